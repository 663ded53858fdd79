"""Small edits to a YAML file's text. All that they do not touch stays as it was typed, comments included.

The text is spliced at the parser's own marks, because loading and dumping would lay the whole file out anew.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from yaml import MappingNode, Node, ScalarNode, SequenceNode, YAMLError

from narrator.core.language import values
from narrator.core.language.problems import Place
from narrator.core.language.reading.yaml_loader import children, compose, walk
from narrator.core.messages import Fault, Message

Written: TypeAlias = "str | Mapping[str, Written] | Sequence[Written]"
"""A value to write into a file. A string must already be in YAML's notation: see `quoted`."""

BY_HAND = Message("This cannot be changed from the list. Change it in the text view.")


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _flow(value: Written) -> str:
    """Write `value` on one line, in brackets."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_flow(each)}" for key, each in value.items()) + "}"
    return "[" + ", ".join(map(_flow, value)) + "]"


def _block(value: Written) -> Iterator[str]:
    """Write `value` as indented rows."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        for key, each in value.items():
            if isinstance(each, str):
                yield f"{key}: {each}"
            else:
                yield from (f"{key}:", *(f"  {row}" for row in _block(each)))
    else:
        for each in value:
            yield from (f"{'  ' if at else '- '}{row}" for at, row in enumerate(_block(each)))


def _pair(mapping: Node | None, key: str) -> tuple[Node, Node] | None:
    pairs = mapping.value if isinstance(mapping, MappingNode) else ()
    return next((pair for pair in pairs if values.fold(str(pair[0].value)) == values.fold(key)), None)


def get(mapping: Node | None, key: str) -> Node | None:
    pair = _pair(mapping, key)
    return pair[1] if pair else None


def keys(mapping: Node) -> set[str]:
    return {values.fold(str(key.value)) for key, _ in mapping.value}


def items(node: Node | None) -> list[Node]:
    return node.value if isinstance(node, SequenceNode) else []


class Document:
    """A script's text with its YAML nodes. Each edit returns a new Document, or raises Fault.

    The script reader must have accepted the text first, so that it is within the limits.
    """

    def __init__(self, text: str) -> None:
        self.text = text if text.endswith("\n") else text + "\n"
        self._lines = [0, *(found.end() for found in re.finditer("\n", self.text))]
        try:
            self.root = compose(self.text)
        except YAMLError:
            # The reader corrects some typos that YAML itself does not take.
            raise Fault(BY_HAND) from None
        self._parents: dict[Node, Node] = {}
        self._shared: set[Node] = set()
        """Nodes that have an alias, and the alias's parent. They cannot be edited: an alias has no place."""
        for node in walk(self.root):
            for child in children(node):
                if child in self._parents:
                    self._shared |= {child, node}
                self._parents.setdefault(child, node)

    def parent(self, node: Node) -> Node:
        return self._parents[node]

    def at(self, place: Place) -> Node:
        """Return the innermost value that starts at `place`."""
        mark = (place.line - 1, place.column - 1)
        for node, parent in reversed(self._parents.items()):
            if (node.start_mark.line, node.start_mark.column) == mark:
                is_key = isinstance(parent, MappingNode) and any(node is key for key, _ in parent.value)
                if not is_key:
                    return node
        raise Fault(BY_HAND)

    def replace(self, node: Node, value: Written) -> "Document":
        """Replace the scalar `node` with `value`."""
        return self._spliced(self._start(node), self._end(node), _flow(value))

    def put(self, mapping: Node, key: str, value: Written) -> "Document":
        """Set the value of `key` in `mapping`, adding the key at the end if it is new."""
        pair = _pair(mapping, key)
        if pair and isinstance(pair[1], ScalarNode) and pair[1].value:
            return self.replace(pair[1], value)
        if pair and isinstance(pair[1], ScalarNode) and not _is_flow(mapping) and not isinstance(value, str):
            return self._rows(self._line_end(self._end(pair[0])), pair[0].start_mark.column + 2, value)
        if pair:
            return self._spliced(self._end(pair[0]), self._end(pair[1]), f": {_flow(value)}")
        if _is_flow(mapping):
            return self._in_flow(mapping, len(children(mapping)), f"{key}: {_flow(value)}")
        column = mapping.value[0][0].start_mark.column
        return self._rows(self._line_end(self._end(mapping)), column, {key: value})

    def put_after(self, mapping: Node, earlier: str, key: str, value: Written) -> "Document":
        """Set the value of `key` in `mapping`, adding the key after `earlier` if it is new."""
        pair = _pair(mapping, earlier)
        if not pair or _pair(mapping, key) or _is_flow(mapping):
            return self.put(mapping, key, value)
        return self._rows(self._line_end(self._end(pair[1])), pair[0].start_mark.column, {key: value})

    def insert(self, sequence: Node, index: int, value: Written) -> "Document":
        if _is_flow(sequence):
            return self._in_flow(sequence, index, _flow(value))
        first = self._dash(sequence.value[0])
        at = self._line_end(self._end(sequence.value[index - 1])) if index else self._line_start(first)
        return self._rows(at, first - self._line_start(first), [value])

    def delete(self, node: Node) -> "Document":
        """Delete an item, or a key and its value, but not comments. An emptied top-level key goes too."""
        parent = self.parent(node)
        siblings, is_item = children(parent), isinstance(parent, SequenceNode)
        last = siblings.index(node)
        first = last if is_item else last - 1
        if len(parent.value) == 1 and self._parents.get(parent) is self.root:
            return self.delete(parent)
        start, end = self._start(siblings[first]), self._end(node)
        if _is_flow(parent):
            if siblings[last + 1 :]:
                end = self._start(siblings[last + 1])
            elif first:
                start = self._end(siblings[first - 1])
            else:
                end = self._end(parent) - 1
            indent = " " * parent.start_mark.column
            comments = "".join(f" {each}\n{indent} " for each in self._comments(parent, start, end))
            return self._spliced(start, end, comments)
        begins = self._dash(node) if is_item else start
        start, end = self._line_start(begins), self._line_end(end)
        if (indent := self.text[start:begins]).strip():
            raise Fault(BY_HAND)
        comments = "".join(f"{indent}{each}\n" for each in self._comments(parent, start, end))
        return self._spliced(start, end, comments)

    def _comments(self, around: Node, start: int, end: int) -> list[str]:
        """Return the comments between two offsets. A `#` inside one of the scalars of `around` is not one."""
        text = list(self.text[:end])
        for node in walk(around):
            if isinstance(node, ScalarNode):
                span = range(self._offset(node.start_mark), min(end, self._offset(node.end_mark)))
                text[span.start : span.stop] = " " * len(span)
        return re.findall("#.*", "".join(text[start:]))

    def _in_flow(self, collection: Node, index: int, written: str) -> "Document":
        """Insert `written` into a bracketed collection, after `index` of its children."""
        inside = children(collection)
        if index:
            at = self._end(inside[index - 1])
            return self._spliced(at, at, f", {written}")
        at = self._start(collection) + 1
        return self._spliced(at, at, f"{written}, " if inside else written)

    def _rows(self, at: int, column: int, value: Written) -> "Document":
        """Insert `value` at the offset `at`, as rows that are indented to `column`."""
        return self._spliced(at, at, "".join(f"{' ' * column}{row}\n" for row in _block(value)))

    def _spliced(self, start: int, end: int, new: str) -> "Document":
        return Document(self.text[:start] + new + self.text[end:])

    def _offset(self, mark: Any) -> int:
        return int(self._lines[mark.line] + mark.column)

    def _start(self, node: Node) -> int:
        if node in self._shared:
            raise Fault(BY_HAND)
        return self._offset(node.start_mark)

    def _end(self, node: Node) -> int:
        """Return the offset just after `node`. YAML itself ends a block where the next thing starts."""
        start, inside = self._start(node), children(node)
        if inside and not (_is_flow(node) and self.text[start] in "[{"):
            return self._end(inside[-1])
        return start + len(self.text[start : self._offset(node.end_mark)].rstrip())

    def _dash(self, item: Node) -> int:
        """Return the offset of the dash that starts `item`."""
        dashes = list(re.finditer(r"(?m)^ *(-)(?=\s)", self.text[: self._start(item) + 1]))
        return dashes[-1].start(1)

    def _line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        return self.text.index("\n", at) + 1


def _is_flow(node: Node) -> bool:
    return bool(getattr(node, "flow_style", False))
