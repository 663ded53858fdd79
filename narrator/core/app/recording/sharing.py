"""Saving the user's rules and voice as a bundle, and opening one. Nothing of theirs is ever replaced."""

import tempfile
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from narrator.core import shipped
from narrator.core.app import rule_order
from narrator.core.app.bodies import Form, SentFile, ShareRequest, from_base64
from narrator.core.app.lobby import Lobby
from narrator.core.app.own_files import not_saved
from narrator.core.app.page_messages import PageMessages
from narrator.core.app.ports import Home
from narrator.core.app.recording import arrivals, bundle, shared_table
from narrator.core.app.recording.arrivals import ScriptFile
from narrator.core.app.recording.bundle import Bundle
from narrator.core.app.recording.prompter import voice_name
from narrator.core.app.script_check import check_script
from narrator.core.language.library import SUFFIXES, Library, shipped_as
from narrator.core.language.loading import name_of
from narrator.core.language.model import Script, files_beside
from narrator.core.language.problems import Problems, ScriptFault
from narrator.core.messages import Fault, Message, UsageError, plain, sentences, system_cause, verbatim
from narrator.core.recorded_voice.voices import INDEX, VoiceIndex, file_of, read_index, read_take


class OpenedBundle(NamedTuple):
    scripts: list[str]
    """The names that the bundle's scripts have here."""
    voice: str
    news: list[Message]
    table: Form | None
    """The sender's table, with the names that its scripts and its voice have here."""


def gather(home: Home, scripts: Iterable[Script], voice: str) -> Bundle:
    """Make a bundle of `voice` and of the user's own files among those that `scripts` are made of."""
    found = Bundle({}, {}, voice and home.voices.named(voice), {})
    for script in scripts:
        for source in script.sources:
            if not source.path.is_relative_to(shipped.SCRIPTS):
                name = source.path.name if source.path.suffix.lower() in SUFFIXES else source.path.stem
                _add(found.scripts, name, source.path)
        for named_by, sound in files_beside(script):
            _add(found.sounds, sound.relative_to(named_by.resolve().parent).as_posix(), sound)
    if found.voice:
        recorded = home.voices.open(found.voice)
        own = {key: take for key, take in recorded.takes.items() if isinstance(take.file, Path)}
        found.takes.update({f"{key}.wav": read_take(take) for key, take in own.items()})
        if own:
            found.takes[INDEX] = recorded.index.encoded()
    if not found.scripts and not found.takes:
        raise UsageError(
            "There is nothing of your own to save. "
            "Choose a house rule of yours, or a voice that you recorded.",
        )
    _checked(home, found)
    return found if found.takes else found._replace(voice="")


def _add(files: dict[str, bytes], name: str, path: Path) -> None:
    # A site has only an empty stand-in for each of its builder's sounds.
    if not (data := path.read_bytes()) or files.setdefault(name, data) != data:
        raise Fault(
            "{name} cannot go into the file: it is not on this device, or two files have that name.",
            name=plain(name),
        )


class _Sent(NamedTuple):
    """A script in a bundle that has passed the check."""

    file: ScriptFile
    script: Script
    extends: list[str]
    """The names of the bundle's files that this script builds on."""


def _checked(home: Home, found: Bundle) -> list[_Sent]:
    """Check each script of a bundle, with none of the user's other files in reach. Raises Fault."""
    sent = []
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary).resolve()
        for name, data in (found.scripts | found.sounds).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        for name in found.scripts:
            problems = Problems()
            script = check_script(Library(lambda: folder), folder / name, problems, home.check_sounds)
            if not script or problems.errors:
                raise Fault(PageMessages([folder]).explain_fault(ScriptFault(problems)))
            paths = [each.path for each in script.sources[:-1] if each.path not in shipped.games_and_rules()]
            if any(path.parent != folder for path in paths):
                raise Fault("{name} extends a file that is not with it.", name=plain(name))
            sent.append(
                _Sent(arrivals.read_script_file(folder / name), script, [path.name for path in paths])
            )
    return sent


def open_bundle(home: Home, data: bytes) -> OpenedBundle:
    """Add a bundle's files to the user's, renaming any whose name is taken. A Fault means none was added."""
    try:
        found = bundle.unpacked(data)
        changes: dict[str, bytes] = {}
        news: list[Message] = []
        for name, sound in found.sounds.items():
            if home.files.read(name) not in (None, sound):
                raise _in_the_way(name)
            changes[name] = sound
        checked = _checked(home, found)
        names, written = _place_scripts(home, found, checked, news)
        changes |= written
        voice = found.voice and _voice_name(home, found)
        if voice:
            is_new = not home.voices.find(voice)
            news.append(_arrival(found.voice, voice, is_new))
            if is_new:
                # The index is written last, since that makes the folder a voice.
                for name in sorted(found.takes, key=lambda name: name == INDEX):
                    changes[file_of(voice, name)] = found.takes[name]
        home.files.change({name: new for name, new in changes.items() if home.files.read(name) != new})
    except (Fault, OSError) as error:
        cause = error.words if isinstance(error, Fault) else not_saved(system_cause(error))
        refused = Message("The file was not opened, and nothing has changed.")
        raise Fault(sentences(refused, cause)) from None
    table = _table_here(home, found, checked, names)
    return OpenedBundle(list(names.values()), voice, news, table and replace(table, voice=voice or None))


def _table_here(home: Home, found: Bundle, checked: list[_Sent], names: dict[str, str]) -> Form | None:
    """Return the table that the bundle names or, if it names none, the one that its files suggest."""
    index = read_index(found.takes[INDEX], found.voice) if found.voice else VoiceIndex()
    table = found.table or shared_table.of_scripts([each.script for each in _stacked(checked)], index)
    games: dict[str, str] = {}
    rules: dict[str, str] = {}
    for file, script, _ in checked:
        (rules if script.sources[1:] else games)[name_of(Path(file.name))] = names[file.name]
    return table and shared_table.as_named_here(table, games, rules, home.library)


def _stacked(checked: list[_Sent]) -> list[_Sent]:
    """Return the scripts that no other in the bundle builds on."""
    extended = {name for each in checked for name in each.extends}
    return [each for each in checked if each.file.name not in extended]


def _place_scripts(
    home: Home, found: Bundle, checked: list[_Sent], news: list[Message]
) -> tuple[dict[str, str], dict[str, bytes]]:
    """The name here of each of the bundle's scripts, and the files to write. What to tell goes in `news`."""
    here = [arrivals.read_script_file(path) for path in home.library.user_files()]
    extended = {name for each in checked for name in each.extends}
    # A rule on a shipped script needs only the roles in its deck, and finds those by their ids.
    by_name = {name for each in checked if not shipped_as(each.file.extends) for name in each.extends}
    placed = {each.file.name: each.file for each in checked}
    written: dict[str, bytes] = {}
    for name, sent in list(placed.items()):
        copy = arrivals.copy_among(here, sent, must_keep_name=name in by_name)
        if name in extended and (rival := arrivals.same_role(here, sent)) and not rival.is_copy_of(sent):
            raise Fault(
                "It needs its own role “{role}”, and {name} here is a different one. "
                "Give one of them another id.",
                role=plain(sent.role),
                name=plain(rival.name),
            )
        coming = [each for other, each in placed.items() if other != name]
        own = placed[name] = copy or arrivals.set_apart(sent, here, coming)
        if name in by_name and name_of(Path(own.name)) != name_of(Path(name)):
            raise _in_the_way(name)
        news.append(_arrival(name, own.name, is_new=not copy))
        if copy:
            continue
        if own.title == sent.title:
            written[own.name] = found.scripts[name]
        else:
            written[own.name] = own.text.encode()
            news.append(_retitled(sent, own))
    if retitled := [each.file.name for each in checked if placed[each.file.name].title != each.file.title]:
        # A new title must hold, and must not spoil a script that extends this one by the old title.
        again = _checked(
            home, found._replace(scripts={own.name: own.text.encode() for own in placed.values()})
        )
        titles = {each.file.name: {*each.file.title.values()} for each in again}
        for name in retitled:
            if titles[placed[name].name] != {*placed[name].title.values()}:
                raise _in_the_way(name)
    names = {name: name_of(Path(own.name)) for name, own in placed.items()}
    # A bundle lists its rules as the sender's table applied them.
    stacked = _stacked(checked)
    if written and len({each.script.sources[0].path for each in stacked}) < len(stacked):
        written |= rule_order.ending_with(home.files, list(names.values()))
    return names, written


def _retitled(sent: ScriptFile, own: ScriptFile) -> Message:
    return Message(
        "There is a different “{title}” here, so the new one is listed as “{new}”.",
        title=verbatim(sent.title),
        new=verbatim(own.title),
    )


def _in_the_way(name: str) -> Fault:
    return Fault(
        "It needs its own {name}, and there is a different one here. Rename one of them.",
        name=plain(name),
    )


def _arrival(sent: str, own: str, is_new: bool) -> Message:
    if not is_new:
        return Message("“{name}” was already here.", name=plain(own))
    if sent == own:
        return Message("Added “{name}”.", name=plain(own))
    return Message("Added “{sent}” as “{name}”, since its name was taken.", sent=plain(sent), name=plain(own))


def _voice_name(home: Home, found: Bundle) -> str:
    """Return a name for the bundle's voice: a free one, or that of a voice which has all its takes."""
    takes = {name: data for name, data in found.takes.items() if name != INDEX}
    for name in arrivals.numbered(voice_name(found.voice), " "):
        if own := home.voices.find(name):
            if all(home.files.read(file_of(own, each)) == data for each, data in takes.items()):
                return own
        elif not any(home.files.read(file_of(name, each)) for each in takes):
            break
    return name


class BundleApi:
    """The page's calls for saving and opening a bundle."""

    def __init__(self, home: Home, lobby: Lobby) -> None:
        self._home, self._lobby = home, lobby

    def save(self, request: ShareRequest) -> dict[str, object]:
        table = self._lobby.table(request.choice)
        with self._lobby.at_game(request.choice) as (game, choice):
            shared = shared_table.of_choice(choice, game, table)
        found = gather(self._home, [table.script], request.voice)._replace(table=shared)
        name = found.voice or name_of(Path(list(found.scripts)[-1]))
        return {
            "name": name + bundle.SUFFIX,
            "file": b64encode(bundle.packed(found)).decode(),
            "scripts": list(found.scripts),
            "voice": found.voice,
        }

    def open(self, request: SentFile) -> dict[str, object]:
        with self._lobby.between_games():
            return open_bundle(self._home, from_base64(request.file))._asdict()
