"""Turning a script file's bytes into text, and its text into nodes. This is where PyYAML is used."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from narrator.core.language import limits
from narrator.core.language.problems import Invalid, Place, Source, Tally, too_much
from narrator.core.language.reading import yaml_loader
from narrator.core.language.reading.advice import QUOTE_IT, SAVE_AS_TEXT
from narrator.core.language.reading.tree import Mapping, Node, Scalar, Sequence
from narrator.core.messages import Message, system_cause

_DOCUMENTS = {
    "RTF": rb"\{\\rtf",
    "Word/Pages": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    "PDF": rb"%PDF-",
    "HTML": rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html)",
}


def parse(text: str, source: Source, tally: Tally) -> Node:
    """Return the one document in `text`, with its places in `source`. Raises Invalid or YAMLError."""
    return _Builder(source, yaml_loader.events(text), tally).document()


def parse_strictly(source: Source, tally: Tally) -> Node | None:
    """Parse a shipped file, without looking for typos. Returns None if it is not valid."""
    with suppress(Invalid, yaml.YAMLError):
        return parse("\n".join(source.lines), source, tally)
    return None


class _Decoder(yaml.reader.Reader):
    """PyYAML's reader, used only to detect the encoding and decode."""

    def check_printable(self, data: str) -> None:
        """Refuse only NULs, which mean another encoding. Other control characters are reported by line."""
        if "\0" in data:
            super().check_printable(data)


def text_of(path: Path) -> str:
    """Read a script file as text. Raises Invalid if it is unreadable, too large or not plain text."""
    try:
        if path.exists() and not path.is_file():
            raise OSError(0, "not a file")
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Invalid(
            Message("Cannot read the file: {strerror}.", strerror=system_cause(error)),
            Message("Check its name and its permissions."),
        ) from None
    for kind, start in _DOCUMENTS.items():
        if re.match(start, data):
            raise Invalid(Message("The file is saved as {kind}, not as plain text.", kind=kind), SAVE_AS_TEXT)
    if len(data) > limits.FILE_BYTES:
        raise too_much(Message("bytes in a file"), limits.FILE_BYTES)
    try:
        return str(_Decoder(data).buffer).removeprefix("\ufeff").removesuffix("\0")
    except yaml.reader.ReaderError:
        raise Invalid(
            Message("The file is not UTF-8."),
            Message("Save it as UTF-8 (in Notepad: Save As, Encoding)."),
        ) from None


class _Builder:
    """Builds nodes from YAML's events, and stops at a limit before the work is done rather than after."""

    def __init__(self, source: Source, events: Iterator[yaml.Event], tally: Tally) -> None:
        self.source, self.events, self.tally = source, events, tally
        self.anchors: dict[str, tuple[Node, float, int]] = {}
        """For each anchor: its node, its size and its height, which every alias counts again."""
        self.deepest = 0
        self.with_hashes = {at: line for at, line in enumerate(source.lines) if "#" in line}
        """The lines that may have a comment, by their numbers from 0."""

    def document(self) -> Node:
        nodes = (self.node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent))
        documents = (node for node in nodes if not isinstance(node, Scalar) or node.text)
        first = next(documents, Scalar(Place(self.source, 1, 1), ""))
        if second := next(documents, None):
            raise Invalid(
                Message("A second script starts here, after `---`."),
                Message("Delete the `---`, or use two files."),
                second.place,
            )
        return first

    def node(self, event: Any, depth: int) -> Node:
        """Return the node that begins with this event, or that an alias refers to."""
        place = Place(self.source, event.start_mark.line + 1, event.start_mark.column + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                cause = Message("`*{anchor}` refers to nothing.", anchor=event.anchor)
                raise Invalid(cause, QUOTE_IT, place)
            node, size, height = self.anchors[event.anchor]
            self.grow(size, depth + height, place)
            return node
        if event.tag:
            raise Invalid(Message("`!` starts a YAML tag; scripts have none."), QUOTE_IT, place)
        if not event.anchor:
            return self.content(event, depth, place)
        before, deepest_before, self.deepest = self.tally.total, self.deepest, 0
        node = self.content(event, depth, place)
        self.anchors[event.anchor] = (node, self.tally.total - before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return node

    def content(self, event: yaml.NodeEvent, depth: int, place: Place) -> Node:
        if isinstance(event, yaml.ScalarEvent):
            # Long text counts for more, since an alias can repeat it.
            self.grow(1 + len(event.value) // 10, depth, place)
            return Scalar(place, event.value, self.comment(event), bool(event.style))
        self.grow(1, depth, place)
        items = []
        while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
            items.append(self.node(inner, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return Sequence(place, tuple(items))
        return Mapping.of(place, tuple(items))

    def comment(self, event: yaml.ScalarEvent) -> str:
        """Return the comment that follows unquoted text on its line, if any."""
        end = event.end_mark
        if end is None or end.line not in self.with_hashes or event.style:
            return ""
        rest = self.with_hashes[end.line][end.column : end.column + 200].strip()
        return rest if rest.startswith("#") else ""

    def grow(self, nodes: float, depth: int, place: Place) -> None:
        """Count `nodes` more, at `depth`. Raises Invalid past either limit."""
        self.tally.add(nodes, place)
        if depth > self.deepest:
            self.deepest = depth
            if depth > limits.NESTING:
                raise too_much(Message("levels of nesting"), limits.NESTING, place)
