"""Copying the user's scripts and recordings into a site, without any path of this computer."""

import shutil
from pathlib import Path

from narrator.adapters.browser.site_manifest import SCRIPTS, SiteManifest, name_of_file
from narrator.adapters.desktop.settings import Settings
from narrator.adapters.files import places
from narrator.core import shipped
from narrator.core.app.offers import Offers
from narrator.core.app.ports import Home
from narrator.core.language.library import is_script
from narrator.core.language.model import files_beside
from narrator.core.language.problems import Place, Problem, Problems, ScriptFault, Source
from narrator.core.language.reading import typos
from narrator.core.language.reading.advice import QUOTE_IT
from narrator.core.language.reading.yaml_loader import first_disagreement
from narrator.core.messages import Fault, Message, sentences


def _check_yaml(source: Source) -> None:
    if line := first_disagreement(typos.corrected(source, Problems())):
        cause = Message("A phone would not read this line as this computer does.")
        raise ScriptFault([Problem(Place(source, line, 1), cause, QUOTE_IT)])


def copy(home: Home, settings: Settings, root: Path) -> SiteManifest:
    """Copy the user's scripts to `root`. Raises Fault for one with a mistake, so that no site has it."""
    offers = Offers(home)
    games, entries = offers.games(), offers.entries
    if problems := [problem for entry in entries for problem in entry.problems]:
        raise ScriptFault(problems)
    for game in games.values():
        if game.faults:
            raise Fault(game.faults[0])
    folders = {places.user_scripts().resolve(): root / SCRIPTS}

    def copied(path: Path) -> Path:
        if path.is_relative_to(shipped.SCRIPTS):
            return path
        folder = path.parent.resolve()
        for known, target in folders.items():
            if folder.is_relative_to(known):
                return target / folder.relative_to(known) / path.name
        return folders.setdefault(folder, root / f"more-{len(folders)}") / path.name

    ruled = (game.rule(name) for game in games.values() for name in game.rules)
    for script in (*(entry.script for entry in entries), *ruled):
        assert script
        for source in script.sources:
            if (target := copied(source.path)) != source.path:
                _check_yaml(source)
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes("\n".join(source.lines).encode())
        for named_by, sound in files_beside(script):
            target = copied(named_by).parent / sound.relative_to(named_by.resolve().parent)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(sound, target)
    rules = {
        name_of_file(copied(game.path), root): tuple(
            name_of_file(copied(game.rules[rule]), root) for rule in game.usual
        )
        for game in games.values()
    }
    volumes, voice = (settings.volume, settings.background_volume), home.voices.find(settings.voice)
    return SiteManifest(settings.language, settings.interface, *volumes, rules, voice, settings.speed)


def check(home: Home, root: Path) -> None:
    """Raise Fault for a copied script that reaches another by a path, which a phone will not have."""
    for path in root.rglob("*"):
        if path.is_file() and is_script(path):
            try:
                sources = [source.path.resolve() for source in home.library.load(path).sources]
            except ScriptFault:
                sources = []
            if not sources or not all(
                each.is_relative_to(root) or each.is_relative_to(shipped.SCRIPTS) for each in sources
            ):
                cause = Message("{name} needs a file that cannot go into a site.", name=path.name)
                hint = Message(
                    "Put what it extends or plays in {folder}, and name that without a folder.",
                    folder=places.user_scripts(),
                )
                raise Fault(sentences(cause, hint))
