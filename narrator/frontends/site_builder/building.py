"""Putting a site together. Large files are named by their contents, so an update fetches only what is new."""

import gzip
import json
from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from narrator.adapters.browser.offers import recorded
from narrator.adapters.browser.phone import home_of
from narrator.adapters.browser.site_manifest import CLIPS, MANIFEST, OFFERS, READINGS, SCRIPTS, Clip, file_of
from narrator.adapters.desktop.clips import clips_for
from narrator.adapters.desktop.home import home_for
from narrator.adapters.desktop.settings import Settings
from narrator.adapters.files import temporary
from narrator.adapters.speech.download_offer import Offer
from narrator.core import shipped
from narrator.core.app import rule_order
from narrator.core.app.offers import Game, Offers
from narrator.core.host import envelopes
from narrator.core.language.library import is_script
from narrator.core.messages import CHINESE, Message
from narrator.core.progress import Progress
from narrator.core.sample_rate import RATE
from narrator.frontends.site_builder import copies, pages, pyodide, python_files, readings, sounds
from narrator.frontends.site_builder.cache import Findings
from narrator.frontends.site_builder.packs import Packs, Urgency
from narrator.frontends.site_builder.sounds import Sounds
from narrator.frontends.site_builder.usual_tables import LISTS, Json, Recall, Trial, TrialPhone, try_out

_CLICK = "click"


class Site(NamedTuple):
    files: dict[str, bytes]
    """The files by path, in a safe order to write them: a file comes after those that it names."""
    notices: tuple[Message, ...]


def build(
    settings: Settings,
    runtime: Mapping[str, bytes],
    progress: Progress,
    offer: Offer | None = None,
    address: str = "",
) -> Site:
    """Build a site from the user's settings and scripts. `runtime` has Pyodide's files."""
    home = home_for(settings)
    # A phone lays a recorded voice over the usual one, table by table.
    voice = home.voices.open(home.voices.find(settings.voice) or "")
    clips = clips_for(settings._replace(voice=None) if voice.name else settings)
    core = _json(python_files.files())
    findings = Findings(core)
    with temporary.folder() as folder:
        root = folder.resolve() / "site"
        root.mkdir()
        manifest = copies.copy(home, settings, root)
        copied = home_of(manifest, root, home.evenings)
        copies.check(copied, root)
        offers = Offers(copied)
        offered = recorded(offers, copied, root)
        with clips.speech.offering(offer):
            made = sounds.of_games(offers.games(), clips, voice, root, findings, progress)
        scripts = {
            path.relative_to(root).as_posix(): path.read_text("utf-8")
            for path in sorted(root.rglob("*"))
            if path.is_file() and is_script(path)
        }
        if order := rule_order.read(home.files):
            scripts[f"{SCRIPTS}/{rule_order.FILE}"] = rule_order.as_text(order)
        own = {**scripts, OFFERS: offered, MANIFEST: json.dumps(asdict(manifest))}
        own[READINGS] = readings.as_json()
        recall = _earlier_trials(findings, offers.games(), made, voice.name)
        trial = try_out(_trial_phone(own, made, folder.resolve() / "trial"), recall, progress)
    packs = Packs()
    addresses, stock = _pack_sounds(packs, made, trial)
    own[CLIPS] = _index(made, addresses)
    edition = {
        "abi": pyodide.ABI,
        "parts": {
            **packs.add(_gzipped(pyodide.repacked(runtime))),
            **packs.add(_gzipped({"core": core, "site": _json(own)})),
        },
        "sizes": {file: len(data) for file, data in sorted(packs.files.items())},
        "games": stock,
        "lists": LISTS,
        "click": addresses[_CLICK],
        "rate": RATE,
        "limiter": [envelopes.KNEE, envelopes.CEILING],
        "awake": [envelopes.AWAKE_HERTZ, envelopes.AWAKE_LEVEL],
    }
    small = pages.files(edition, trial.answers, settings.interface or settings.language or CHINESE, address)
    return Site({**{f"files/{name}": data for name, data in packs.files.items()}, **small}, made.notices)


def _trial_phone(own: Mapping[str, str], made: Sounds, folder: Path) -> TrialPhone:
    """Start a phone's Python on the files that it will have. For now, a clip's address is its name."""
    for name, text in {**own, CLIPS: _index(made, {name: name for name in made.clips})}.items():
        (path := folder / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    return TrialPhone(folder / "site", folder / "kept")


def _earlier_trials(findings: Findings, games: Mapping[str, Game], made: Sounds, voice: str) -> Recall:
    """A table of shipped scripts in the usual voice is tried again only if its clips change."""

    def recall(choice: Json, try_it: Callable[[], Json]) -> Json:
        game = games[choice["game"]]
        paths = [game.path, *(game.rules[rule] for rule in choice["rules"])]
        if voice or not all(path.is_relative_to(shipped.SCRIPTS) for path in paths):
            return try_it()
        names = made.games[choice["game"]][choice["language"]]
        found: Json = findings.recall([choice, {name: made.clips[name].frames for name in names}], try_it)
        return found

    return recall


def _pack_sounds(
    packs: Packs, made: Sounds, trial: Trial
) -> tuple[dict[str, str], dict[str, dict[str, list[str]]]]:
    """Return each clip's address, and the files of each game in each language, the soonest needed first."""
    needs = {
        (game, language): {
            _CLICK: Urgency.USUAL,
            **dict.fromkeys(names, Urgency.RARE),
            **trial.needs[game, language],
        }
        for game, languages in made.games.items()
        for language, names in languages.items()
    }
    clips = {name: clip.data for name, clip in made.clips.items()}
    addresses = packs.add_clips({**clips, _CLICK: sounds.click()}, needs)
    stock: dict[str, dict[str, list[str]]] = {}
    for (game, language), own in needs.items():
        files = sorted((need, file_of(addresses[name])) for name, need in own.items())
        stock.setdefault(game, {})[language] = list(dict.fromkeys(file for _, file in files))
    return addresses, stock


def _index(made: Sounds, addresses: Mapping[str, str]) -> str:
    return _json({name: Clip(addresses[name], clip.frames) for name, clip in made.clips.items()}).decode()


def _gzipped(parts: Mapping[str, bytes]) -> dict[str, bytes]:
    """Compress each part, since not every host does. Some would unpack a .gz, so no pack has that name."""
    return {name: gzip.compress(data, 6, mtime=0) for name, data in parts.items()}


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")
