"""Reading a script file into nodes, within the limits on its size.

The parser is imported at its first use: a phone compiles all that it imports, and has the shipped scripts
already parsed.
"""

import re
from functools import cache
from pathlib import Path

from narrator.core import shipped
from narrator.core.language import limits
from narrator.core.language.problems import Place, Problems, Source, Tally
from narrator.core.language.reading import parsed
from narrator.core.language.reading.tree import Node
from narrator.core.messages import Message


class Allowance:
    """The lines and nodes that a game and its house rules may use between them."""

    def __init__(self) -> None:
        self.lines = Tally(Message("lines"), limits.LINES)
        self.nodes = Tally(Message("values, with aliases written out"), limits.NODES)


def read_file(
    path: Path, problems: Problems, kept: str | None = None, allowance: Allowance | None = None
) -> Node | None:
    """The file's one document, or None if a problem was noted that leaves nothing to read.

    `kept` is a copy of the file's text, to read instead of the file.
    """
    allowance = allowance or Allowance()
    if kept is None and path.is_relative_to(shipped.SCRIPTS) and (ours := read_shipped(path)):
        node, size = ours
        with problems.at(node.place):
            allowance.lines.add(len(node.place.source.lines), node.place)
            allowance.nodes.add(size, node.place)
            return node
        return None
    return _read(path, problems, kept, allowance)


@cache
def read_shipped(path: Path) -> tuple[Node, float] | None:
    """Return a shipped file's nodes and their size, or None if it has a problem to report.

    The result is cached, since every house rule reads the game that it extends.
    """
    try:
        source, tally = _source(path, path.read_text("utf-8-sig")), Allowance().nodes
    except (OSError, UnicodeError):
        return None
    if (ready := path.with_suffix(parsed.SUFFIX)).exists():
        return parsed.decoded(ready.read_bytes(), source)
    from narrator.core.language.reading import parsing

    node = parsing.parse_strictly(source, tally)
    return (node, tally.total) if node else None


def _read(path: Path, problems: Problems, kept: str | None, allowance: Allowance) -> Node | None:
    from narrator.core.language.reading import parsing, typos

    with problems.at(Place(Source(path))):
        source = _source(path, kept or parsing.text_of(path))
        allowance.lines.add(len(source.lines), Place(source))
        return typos.parse_with_typos(source, allowance.nodes, problems)
    return None


def _source(path: Path, text: str) -> Source:
    return Source(path, tuple(re.split("\r\n|[\n\r\x85\u2028\u2029]", text)))
