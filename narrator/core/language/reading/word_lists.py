"""Reading `lists`: entries in the script, or in a text file beside it with one entry on each line."""

import re
from collections import abc
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from narrator.core import shipped
from narrator.core.language import limits, values
from narrator.core.language.model import Role
from narrator.core.language.problems import Invalid, Place, Source, too_much
from narrator.core.language.reading import fields
from narrator.core.language.reading.fields import Reader
from narrator.core.language.reading.tree import Mapping, Node, Scalar
from narrator.core.language.word_lists import Entry, ListFile, ListPart, WordList
from narrator.core.messages import LANGUAGES, Message, plain

LIST_SUFFIXES = (".txt", ".csv", ".tsv")
_BETWEEN_WORDS = "[,，、;；\t]"
_COLUMN_NAME = (
    r"(?P<whose>.*?)(?:'s|的)?[ _-]*(?P<kind>words?|terms?|col(?:umn)?|詞[語彙]?|词[语汇]?|題目|欄位?)?"
    r"[ _-]*[0-9ab一二三甲乙]?"
)
_LONGEST_HEADER = 40


def read_list(reader: Reader, node: Node, old: WordList | None, roles: abc.Mapping[str, Role]) -> WordList:
    """Return a list with this file's entries added to those of the script that it extends."""
    whole = old or WordList()
    by_language = reader.pairs(node, values.language) if isinstance(node, Mapping) else [("", node, node)]
    for language, _, written in by_language:
        with reader.problems.at(written.place):
            file = _file(written) if isinstance(written, Scalar) else None
            rows = rows_of(file.path, file.text, roles) if file else map(_row, fields.items(written))
            entries = entries_of(reader, rows, whole.width)
            whole = WordList((*whole.parts, ListPart(written.place, language, entries, file)))
    sizes = list(map(whole.size, LANGUAGES))
    if max(sizes) > limits.LIST_ENTRIES:
        raise too_much(Message("entries in a list"), limits.LIST_ENTRIES)
    if not min(sizes) and not reader.problems.errors:
        reader.problems.error(
            node.place, Message("This list is empty."), Message("Write one entry on each line.")
        )
    return whole


def words_in(line: str) -> Entry:
    """Return the words of one entry. A spreadsheet may have quoted them, and added empty cells."""
    cells = (" ".join(plain(cell).split()).strip('"').strip() for cell in re.split(_BETWEEN_WORDS, line))
    return tuple(filter(None, cells))


def _row(node: Node) -> tuple[Place, Entry]:
    cells = (node,) if isinstance(node, Scalar) else fields.items(node)
    return node.place, words_in(",".join(map(fields.scalar, cells)))


def rows_of(path: Path, text: str, roles: abc.Mapping[str, Role]) -> Iterator[tuple[Place, Entry]]:
    """Yield each line's words, but for a header, blank lines, and those that start with `#`."""
    source = Source(path, tuple(text.splitlines()))
    rows = (
        (Place(source, number, 1), words)
        for number, line in enumerate(source.lines, 1)
        if (words := words_in(line)) and not words[0].startswith(("#", "＃"))
    )
    first = list(islice(rows, 2))
    # In a list of roles, the second row is as much like a header as the first.
    headers = [_is_header(words, roles) for _, words in first]
    yield from first[1:] if headers in ([True], [True, False]) else first
    yield from rows


def _is_header(words: Entry, roles: abc.Mapping[str, Role]) -> bool:
    """Return whether each word names a column: `word1`, `詞語A`, a role, or a role's word."""
    names = {
        values.fold(each) for name, role in roles.items() for each in (name, *role.name.versions.values())
    }

    def is_column_name(word: str) -> bool:
        found = re.fullmatch(_COLUMN_NAME, word) if len(word) <= _LONGEST_HEADER else None
        return word in names or bool(
            found and (found["whose"].removesuffix("s") in names or (found["kind"] and not found["whose"]))
        )

    return all(map(is_column_name, map(values.fold, words)))


def entries_of(reader: Reader, rows: Iterable[tuple[Place, Entry]], width: int) -> tuple[Entry, ...]:
    """Return the entries, each once. Note an error for any that has not `width` words, or the first's."""
    entries: dict[Entry, None] = {}
    for place, words in rows:
        with reader.problems.at(place):
            width = width or len(words)
            if len(words) != width or not words:
                raise Invalid(
                    Message(
                        "Words in this entry: {count}. The list needs {width}.", count=len(words), width=width
                    ),
                    Message("Write one entry on each line, with a comma between its words."),
                )
            entries[tuple(map(values.short, words))] = None
        if len(entries) > limits.LIST_ENTRIES:
            raise too_much(Message("entries in a list"), limits.LIST_ENTRIES)
    return tuple(entries)


def _file(node: Scalar) -> ListFile:
    """Read a text file in or below the script's folder. No other can be named."""
    name, folder = fields.scalar(node).replace("\\", "/"), node.place.source.path.absolute().parent
    path, kept = folder / name, fields.KEPT_LISTS.get() or {}
    if path in kept:
        return ListFile(name, path, kept[path])
    if path.suffix.lower() not in LIST_SUFFIXES or not _is_file_in(path, folder):
        raise Invalid(
            Message("No list file `{name}`.", name=name),
            Message(
                "Put a .txt or .csv file of that name in this script's folder, or start each entry with `- `."
            ),
        )
    if path.is_relative_to(shipped.SCRIPTS):
        return ListFile(name, path, path.read_text("utf-8"))
    from narrator.core.language.reading.parsing import text_of

    return ListFile(name, path, text_of(path))


def _is_file_in(path: Path, folder: Path) -> bool:
    try:
        # Checked before resolving too: on Windows, just looking at //host/share would contact that host.
        is_inside = path.is_relative_to(folder) and ".." not in path.relative_to(folder).parts
        return is_inside and path.resolve().is_relative_to(folder.resolve()) and path.is_file()
    except (OSError, RuntimeError, ValueError):
        return False
