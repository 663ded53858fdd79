"""The user's settings file. A flag overrides what it says."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from narrator.adapters.files import places
from narrator.core import shipped
from narrator.core.host.view import VOLUMES
from narrator.core.language import values
from narrator.core.language.library import NO_RULES, is_title_of, shipped_as
from narrator.core.language.loading import name_of
from narrator.core.language.problems import Invalid, Place, Problem, Problems, Source, nearest, unknown
from narrator.core.language.reading import fields, nodes, tree
from narrator.core.language.reading.fields import Reader, Stray, typed
from narrator.core.language.reading.keys import SCRIPT_KEYS
from narrator.core.language.reading.misplaced_keys import goes_under
from narrator.core.language.reading.reader import check_format
from narrator.core.messages import Message, interface_languages, sentences

KEYS = (
    "format",
    "language",
    "interface",
    "voice",
    "speed",
    "device",
    "volume",
    "background",
    "background_volume",
    "rules",
)
BACKGROUND_VOLUMES = range(201)


class Settings(NamedTuple):
    language: str | None = None
    interface: str | None = None
    """The language of screens and messages, where that is not the narration's."""
    voice: str | None = None
    speed: float = 1.0
    device: str | None = None
    volume: int = 100
    background: str | None = None
    background_volume: int = 100
    rules: Mapping[str, tuple[str, ...]] = {}
    """The house rules that each game is played with, unless --rules is given."""
    warnings: tuple[Problem, ...] = ()
    """Warnings of whatever in the settings file was probably not meant."""


USUAL = Settings()


def per_cent(text: str, allowed: range) -> int:
    return values.whole(values.fold(text).removesuffix("%"), allowed)


def interface(text: str) -> str:
    known = {language.lower(): language for language in interface_languages()}
    if values.is_language(text):
        return values.language(text)
    if (name := values.fold(text).replace("_", "-")) not in known:
        raise unknown(Message("language"), text, known.values())
    return known[name]


def speed(text: str) -> float:
    try:
        if 0.5 <= (number := float(values.fold(text).rstrip("x倍"))) <= 2:
            return number
    except ValueError:
        pass
    raise Invalid(
        Message("`{text}` is not a speed.", text=text),
        Message("Write a number from 0.5 to 2; 1 is the usual speed."),
    )


def file_in_use(problems: Problems) -> Path | None:
    """The settings file, or with none the one that an editor saved as `settings.yaml.txt` or the like."""
    path = places.settings_file()
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        used = None
    except OSError:
        return path  # Reading it names the cause.
    else:
        used = path
    for other in _lookalikes(path):
        place = Place(Source(other))
        if used is None and re.search(r"\.ya?ml(\.txt)?$", other.name.lower()):
            used = other
            cause = Message(
                "This is read as the settings file, though its name is not {name}.", name=path.name
            )
            problems.warn(place, cause, Message("Rename it {name}.", name=path.name))
        else:
            cause = Message("This file is not read: the settings file is {name}.", name=(used or path).name)
            hint = Message("Move its lines there, as plain text, and delete it.")
            problems.warn(place, cause, hint)
    return used


def _lookalikes(path: Path) -> list[Path]:
    alike = re.compile(
        rf"{re.escape(path.stem.removesuffix('s'))}s?(\.(ya?ml|txt|rtf|docx?))+", re.IGNORECASE
    )
    with suppress(OSError):
        return [
            other
            for other in sorted(path.parent.iterdir())
            if alike.fullmatch(other.name) and not (path.exists() and path.samefile(other))
        ]
    return []


def load() -> Settings:
    """Read the settings file, if there is one. Raises ScriptFault, with the line, for a mistake in it."""
    problems, settings = Problems(), USUAL
    if (path := file_in_use(problems)) and (node := nodes.read_file(path, problems)):
        with problems.at(node.place):
            settings = _read(node, Reader(problems))
    problems.stop_on_errors()
    return settings._replace(warnings=tuple(problems))


def _beside(name: str) -> str:
    """The path of the file called `name` beside the settings file, if there is one, or else `name`."""
    path = places.settings_file().parent / places.typed_path(name)
    return str(path) if places.is_file(path) else name


def _unknown_key(stray: Stray) -> Invalid:
    slip = unknown(Message("key"), stray.name, KEYS)
    if stray.name in places.library.names() or shipped_as(stray.name):
        return goes_under(stray.name, "rules")
    if stray.name in SCRIPT_KEYS or not nearest(stray.name, KEYS, 0.75):
        elsewhere = Message("A game's timings and options go in a house rule, named here under `rules:`.")
        slip.hint = sentences(slip.hint, elsewhere)
    return slip


def _rules(reader: Reader, node: tree.Node) -> dict[str, tuple[str, ...]]:
    """Read each game's house rules. A mistake is only a warning, so that it does not stop the other games."""
    rules: dict[str, tuple[str, ...]] = {}
    for typed_game, key, listed in reader.pairs(node, values.fold):
        if _is_unset(listed):
            continue
        names, paths = tuple(map(_beside, fields.words(listed))), []
        for name in names:
            try:
                if values.fold(name) != NO_RULES:
                    paths.append(places.library.locate(name))
            except Invalid as slip:
                reader.problems.warn(listed.place, slip.cause, slip.hint)
        game = _game_meant(typed_game, paths, key.place, reader.problems)
        rules[game] = (*rules.get(game, ()), *names)
    return rules


def _game_meant(typed_game: str, rules: list[Path], place: Place, problems: Problems) -> str:
    """The game that a key under `rules` means. A misspelt one means the nearest, if its rules extend that."""
    library = places.library
    ours = shipped_as(typed_game)
    is_our_game = ours and ours.parent == shipped.SCRIPTS and typed_game != ours.name
    if ours and is_our_game and shipped.is_reserved(ours):
        return typed_game
    # A game that is run by its path is known here only through its rules.
    theirs = [game for game in map(library.game_of, rules) if game]
    named = None
    with suppress(Invalid):
        named = library.locate(typed_game)
    for path in filter(None, (*theirs, named)):
        if is_title_of(typed_game, path) or (typed_game == name_of(path) and library.game_of(path) == path):
            # Rules for the user's own game are not for a game of ours that has the same name.
            is_namesake = ours and library.game_of(path) == path != ours
            return str(path.resolve()) if is_namesake else typed_game
    if is_our_game:
        return typed_game
    games = [name_of(path) for path in library.files() if library.game_of(path) == path]
    slip = unknown(Message("game"), typed_game, games)
    meant = nearest(typed_game, games)
    if meant and {name_of(game) for game in theirs} == {meant}:
        taken = Message("Its rules are used for `{meant}`.", meant=meant)
        problems.warn(place, sentences(slip.cause, taken), slip.hint)
        return meant
    problems.warn(place, sentences(slip.cause, Message("Its rules are not used.")), slip.hint)
    return typed_game


def _is_unset(node: tree.Node) -> bool:
    """Whether a value is empty. Programs that write YAML put `null` or `~` for that."""
    return fields.is_empty(node) or (
        isinstance(node, tree.Scalar) and not node.quoted and node.text in ("null", "~")
    )


def _background(reader: Reader, node: tree.Node) -> str:
    name, ours = _beside(fields.scalar(node)), shipped.sounds("backgrounds")
    if values.fold(name) not in (*ours, *fields.NO_BACKGROUND) and not places.is_file(Path(name)):
        slip = unknown(Message("sound"), name, [*ours, "off"])
        reader.problems.warn(node.place, slip.cause, slip.hint)
    return name


def _device(reader: Reader, node: tree.Node) -> str:
    # A second speaker of one make may be called `JBL #2`.
    if isinstance(node, tree.Scalar) and node.comment[1:2].isdigit():
        reader.warn_of_cut(node)
    return fields.scalar(node)


def _read(node: tree.Node, reader: Reader) -> Settings:
    check_format(node)
    found = reader.sorted_out(node, KEYS)
    for stray in found.strays:
        with reader.problems.at(stray.place):
            raise _unknown_key(stray)
    for key in [key for key, value in found.items() if _is_unset(value)]:
        del found[key]
    return USUAL._replace(
        language=found.read("language", typed(values.language), None),
        interface=found.read("interface", typed(interface), None),
        voice=found.read("voice", fields.scalar, None),
        speed=found.read("speed", typed(speed), USUAL.speed),
        device=found.read("device", partial(_device, reader), None),
        volume=found.read("volume", typed(partial(per_cent, allowed=VOLUMES)), USUAL.volume),
        background=found.read("background", partial(_background, reader), None),
        background_volume=found.read(
            "background_volume", typed(partial(per_cent, allowed=BACKGROUND_VOLUMES)), USUAL.background_volume
        ),
        rules=found.read("rules", partial(_rules, reader), USUAL.rules),
    )
