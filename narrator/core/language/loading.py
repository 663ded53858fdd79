"""A game's file and its house rules' files, stacked into one checked Script."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from narrator.core import shipped
from narrator.core.language import values
from narrator.core.language.checking.eyes import guessed_marks
from narrator.core.language.checking.leaks import check_secrets
from narrator.core.language.checking.vocabulary import check_new_settings, check_vocabulary
from narrator.core.language.model import Deck, Script, Text
from narrator.core.language.problems import Problems, Source
from narrator.core.language.reading import nodes
from narrator.core.language.reading.facts import with_words
from narrator.core.language.reading.fields import KEPT_LISTS, Fields, Reader
from narrator.core.language.reading.keys import SCRIPT_KEYS
from narrator.core.language.reading.loosening import loosened
from narrator.core.language.reading.misplaced_keys import report_strays
from narrator.core.language.reading.reader import open_file, read_onto
from narrator.core.language.reading.role_files import catalogue_for
from narrator.core.language.reading.weaving import completed
from narrator.core.language.walk import resolve
from narrator.core.language.word_lists import list_files
from narrator.core.messages import CHINESE, Fault, Message, plain

_SHIPPED_RULES = shipped.SCRIPTS / "rules"
_LIST_FILE = "list:"
"""The prefix of the keys under which `keep` stores the text of list files. The file's name follows it."""
_DAMAGED = Message("its table is damaged.")


def name_of(path: Path) -> str:
    """Return a script's name from its file's. Notepad saves `mine.yaml` as `mine.yaml.txt`."""
    return values.fold(Path(path.name.lower().removesuffix(".txt")).stem)


@cache
def shipped_phrases() -> dict[str, Text]:
    """Return the narrator's own phrases, by name."""
    problems = Problems()
    files = [nodes.read_file(path, problems) for path in shipped.phrase_files()]
    problems.stop_on_errors()
    reader = Reader(problems)
    return {name: reader.text(text) for node in files if node for name, _, text in reader.pairs(node, str)}


def assemble(layers: list[Fields], own: int, problems: Problems) -> Script:
    """Read the files in `layers` into one checked Script, the game first. Raises ScriptFault.

    The first `own` files are the script that was asked for. The rest are house rules that are stacked on it,
    and they leave its title alone.
    """
    place = layers[0].place
    name, background = name_of(place.source.path), shipped.sounds("backgrounds")["insects"]
    blank = Script(name, Text(place, {CHINESE: name}), Deck(place), shipped_phrases(), background=background)
    if "phases" not in layers[0]:
        # Without a game, every change would be one more error that says nothing new.
        report_strays(layers[0], SCRIPT_KEYS)
        problems.stop_on_errors()
    catalogue = catalogue_for(layers[0], layers[1:])
    script = read_onto(blank, layers[0], catalogue) if "phases" in layers[0] else blank
    if not script.phases and not problems.errors:
        problems.error(
            place,
            Message("This script has no phases and extends no game."),
            Message("For a house rule, start with `extends: GAME`. For a game, add `phases:`."),
        )
        problems.stop_on_errors()
    for number, layer in enumerate(layers[1:], 1):
        base, script = script, read_onto(script, layer, catalogue)
        check_new_settings(base, script, problems)
        if number >= own or ("role" in layer and number < own - 1):
            script = script._replace(title=base.title, about=base.about, language=base.language)
    script = with_words(completed(loosened(script), catalogue.renamed, problems))
    visits = resolve(script, problems)
    check_vocabulary(script, visits, problems)
    problems.stop_on_errors()
    if script.has_secrets:
        check_secrets(script, visits, problems)
        problems.stop_on_errors()
    return script._replace(guessed_marks=guessed_marks(visits, problems))


def keep(script: Script) -> list[dict[str, str]]:
    """Return what a saved evening stores, so that `load_kept` needs none of the user's files."""
    files = list_files(script.lists.values())
    return [
        _kept_file(source)
        | {_LIST_FILE + file.name: file.text for place, file in files if place.source is source}
        for source in script.sources
    ]


def _kept_file(source: Source) -> dict[str, str]:
    """Keep a shipped script by name. A shipped rule's text is kept too, in case a release drops the rule."""
    path, text = source.path, "\n".join(source.lines)
    if path in shipped.games():
        return {"shipped": path.stem}
    if path.parent == _SHIPPED_RULES:
        return {"shipped": path.stem, "text": text}
    return {"path": str(path.resolve()), "text": text}


def load_kept(kept: Sequence[Mapping[str, str]]) -> Script:
    """The script that `keep` described, whether or not its recordings are still there. Raises Fault."""
    problems = Problems()
    lists = {
        Path(file.get("path", "")).parent / key.removeprefix(_LIST_FILE): text
        for file in kept
        for key, text in file.items()
        if key.startswith(_LIST_FILE)
    }
    token = KEPT_LISTS.set(lists)
    try:
        opened = [_open_kept(file, problems) for file in kept]
        problems.stop_on_errors()
        if not opened:
            raise Fault(_DAMAGED)
        return assemble([found for found in opened if found is not None], 1, problems)
    finally:
        KEPT_LISTS.reset(token)


def _open_kept(file: Mapping[str, str], problems: Problems) -> Fields | None:
    name, path, text = file.get("shipped"), file.get("path"), file.get("text")
    if name is None:
        if not path or "\0" in path or not text:
            raise Fault(_DAMAGED)
        return open_file(Path(path), problems, text)
    if current := next((each for each in shipped.games_and_rules() if each.stem == name), None):
        return open_file(current, problems)
    if not text or not values.NAME.fullmatch(name):
        raise Fault("it needs `{name}`, which does not come with this Narrator.", name=plain(name)[:80])
    return open_file(_SHIPPED_RULES / f"{name}.yaml", problems, text)
