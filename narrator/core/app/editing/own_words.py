"""A table's own entries for one of a game's lists. They are kept, and shared, as a house rule."""

from pathlib import Path

from narrator.core.app.bodies import WordsRequest
from narrator.core.app.editing.document import quoted
from narrator.core.app.lobby import Lobby
from narrator.core.app.offers import Game
from narrator.core.app.own_files import version_of
from narrator.core.app.page_messages import MOST_PROBLEMS
from narrator.core.app.ports import Home
from narrator.core.language import limits
from narrator.core.language.loading import name_of
from narrator.core.language.model import Script
from narrator.core.language.problems import Place, Problems, ScriptFault, Source, too_much
from narrator.core.language.reading.fields import Reader
from narrator.core.language.reading.word_lists import entries_of, rows_of
from narrator.core.language.word_lists import Entry
from narrator.core.messages import (
    CHINESE,
    LANGUAGES,
    Fault,
    Message,
    UsageError,
    joined,
    labelled,
    plain,
    sentences,
)

_TITLE = Message("Our own words")
_OUR_KEYS = {"extends", "title", "lists"}


class OwnWords:
    """The page's calls for reading and saving a table's own entries."""

    def __init__(self, home: Home, lobby: Lobby) -> None:
        self._home, self._lobby = home, lobby

    def open(self, request: WordsRequest) -> dict[str, object]:
        with self._lobby.at_game(request.choice) as (game, choice):
            file, language = _file_name(game, request.list), choice.language or game.script.language
            data = self._home.files.read(file)
            entries = () if data is None else self._entries_in(file, request.list)
            comma = "，" if language == CHINESE else ", "
            return {
                "text": "".join(f"{comma.join(entry)}\n" for entry in entries),
                "version": version_of(data),
                "example": comma.join(game.script.lists[request.list].next_entries(language, ())[0]),
            }

    def save(self, request: WordsRequest) -> dict[str, object]:
        """Write the rule or, with no entries, remove it. The old file stays as a `.bak`."""
        files = self._home.files
        with self._lobby.at_game(request.choice) as (game, choice):
            file = _file_name(game, request.list)
            if version_of(old := files.read(file)) != request.version:
                raise Fault("This file was changed somewhere else after you opened it, so nothing was saved.")
            if old is not None:
                self._entries_in(file, request.list)
            entries = _typed_entries(request.text, game.script, request.list)
            text = _rule(choice.game, request.list, entries) if entries else None
            if text:
                self._home.library.with_draft(files.path(file), text).load(files.path(file))
            backup = {} if old is None else {f"{file}.bak": old}
            files.change({**backup, file: text.encode() if text else None})
            return {"rule": name_of(Path(file)), "count": len(entries)}

    def _entries_in(self, file: str, name: str) -> tuple[Entry, ...]:
        """Return the rule's entries. Raises Fault if it holds anything that saving would lose."""
        script = self._home.library.load(self._home.files.path(file))
        own = script.sources[-1]
        keys = {key for key, place in script.places.items() if place.source is own}
        parts = [
            (each, part)
            for each, whole in script.lists.items()
            for part in whole.parts
            if part.place.source is own
        ]
        kinds = [(each, part.language, part.file) for each, part in parts]
        if keys == _OUR_KEYS and kinds == [(name, "", None)]:
            return parts[0][1].entries
        raise Fault("{file} holds more than words. Change it under “Change the rules”.", file=plain(file))


def _file_name(game: Game, name: str) -> str:
    if name not in game.script.lists:
        raise UsageError("No {what} `{name}`.", what=Message("list"), name=plain(name))
    return f"{game.script.name}-{name}.yaml"


def _typed_entries(text: str, script: Script, name: str) -> tuple[Entry, ...]:
    """Return the entries in a text. Raises UsageError, which names each line that is wrong."""
    known, problems, entries = script.lists[name], Problems(), tuple[Entry, ...]()
    room = limits.LIST_ENTRIES - max(map(known.size, LANGUAGES))
    try:
        with problems.at(Place(Source(Path()))):
            entries = entries_of(Reader(problems), rows_of(Path(), text, script.roles), known.width)
            if len(entries) > room:
                raise too_much(Message("entries in a list"), room)
        problems.stop_on_errors()
    except ScriptFault as fault:
        told = [
            (each.place.line, sentences(each.cause, each.hint)) for each in fault.problems[:MOST_PROBLEMS]
        ]
        rows = (labelled(Message("Line {line}", line=line), words) if line else words for line, words in told)
        raise UsageError(joined("\n", rows)) from None
    return entries


def _rule(game: str, name: str, entries: tuple[Entry, ...]) -> str:
    title = ", ".join(f"{language}: {quoted(_TITLE(language))}" for language in LANGUAGES)
    rows = "".join(f"    - {quoted(', '.join(entry))}\n" for entry in entries)
    return f"extends: {quoted(game)}\ntitle: {{{title}}}\nlists:\n  {name}:\n{rows}"
