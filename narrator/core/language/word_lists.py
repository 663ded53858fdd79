"""A script's `lists` of words or pairs, and which entries a table has yet to have."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from narrator.core import shipped
from narrator.core.language.problems import Place

Entry = tuple[str, ...]
"""One entry of a list: a word, a pair of words, or more."""


class ListFile(NamedTuple):
    """A file of entries beside a script."""

    name: str
    """The file's name as the script writes it."""
    path: Path
    text: str


class ListPart(NamedTuple):
    """The entries that one script gives a list."""

    place: Place
    language: str
    """The language of the entries. Empty if they are for every language."""
    entries: tuple[Entry, ...]
    file: ListFile | None = None


class WordList(NamedTuple):
    parts: tuple[ListPart, ...] = ()
    """The entries that the game gives the list, and then those that each house rule adds."""

    @property
    def width(self) -> int:
        """How many words each entry has, or 0 while there is no entry."""
        return next((len(part.entries[0]) for part in self.parts if part.entries), 0)

    def for_language(self, language: str) -> list[ListPart]:
        """Return the parts that a table draws from. If none is in `language`, the first language is used."""
        languages = [part.language for part in self.parts if part.language]
        wanted = language if language in languages else next(iter(languages), "")
        return [part for part in self.parts if part.language in ("", wanted)]

    def size(self, language: str) -> int:
        return sum(len(part.entries) for part in self.for_language(language))

    def next_entries(self, language: str, had: Sequence[Entry]) -> list[Entry]:
        """Return the entries that the next draw is among: the last file's that the table has not `had`.

        When there are none, the list starts again, with any entry but the latest.
        """
        parts = self.for_language(language)[::-1]
        for barred in (set(had), set(had[-1:]), set()):
            for part in parts:
                if fresh := [entry for entry in part.entries if entry not in barred]:
                    return fresh
        return []


def had_after(had: Sequence[Entry], entry: Entry) -> tuple[Entry, ...]:
    """Return what a table has had since its list last started again, once it has drawn this entry."""
    return (entry,) if entry in had else (*had, entry)


def list_files(lists: Iterable[WordList]) -> list[tuple[Place, ListFile]]:
    """Return each of the user's files that these lists were read from, with the place that names it."""
    named = ((part.place, part.file) for each in lists for part in each.parts if part.file)
    return [(place, file) for place, file in named if not file.path.is_relative_to(shipped.SCRIPTS)]
