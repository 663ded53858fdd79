"""The one way to parse a script's YAML, for the game and for the editor.

PyYAML parses with libyaml where it has that, and in Python where it does not, as in a browser. The Python
parser refuses a tab within a line, and a question mark in unquoted text within brackets (`{ask: Who?}`).
So neither parser is shown those two characters. Each is swapped for one other, so lines and columns hold.
"""

import re
from collections.abc import Iterator
from typing import cast

import yaml

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_QUESTION_MARK = "\ufdd0"
"""Stands for `?` during parsing. Unicode reserves it for a program's internal use, so no text has it."""
# Where `?` is YAML's own mark for a key: among the marks that start a line, or first in a bracketed item.
_KEY_MARKS = re.compile(r"(^(?: *[-?:](?=\s))+|[\[{,]\s*\?)", re.MULTILINE)


def events(text: str) -> Iterator[yaml.Event]:
    """Parse `text` one event at a time. Raises YAMLError."""
    for event in iter(LOADER(_for_either_parser(text)).get_event, None):
        if isinstance(event, yaml.ScalarEvent):
            event.value = event.value.replace(_QUESTION_MARK, "?")
        yield event


def compose(text: str) -> yaml.Node:
    """Parse `text` into PyYAML's own nodes, which know where they start and end. Raises YAMLError."""
    root = cast(yaml.Node, yaml.compose(_for_either_parser(text), LOADER))
    for node in walk(root):
        if isinstance(node, yaml.ScalarNode):
            node.value = node.value.replace(_QUESTION_MARK, "?")
    return root


def children(node: yaml.Node) -> list[yaml.Node]:
    """Return a sequence's items, or a mapping's keys and values in turn."""
    if isinstance(node, yaml.MappingNode):
        return [each for pair in node.value for each in pair]
    return node.value if isinstance(node, yaml.SequenceNode) else []


def walk(node: yaml.Node) -> Iterator[yaml.Node]:
    """Yield `node` and every node inside it, in the order of the text."""
    yield node
    for child in children(node):
        yield from walk(child)


def first_disagreement(text: str) -> int | None:
    """Return the first line of valid YAML that a browser would still parse differently, if there is one."""
    text = _for_either_parser(text)
    try:
        for there, here in zip(yaml.parse(text, yaml.SafeLoader), yaml.parse(text, LOADER), strict=True):
            if (type(there), getattr(there, "value", None)) != (type(here), getattr(here, "value", None)):
                return there.start_mark.line + 1 if there.start_mark else 1
    except yaml.MarkedYAMLError as error:
        return error.problem_mark.line + 1 if error.problem_mark else 1
    return None


def _for_either_parser(text: str) -> str:
    # Splitting leaves the key marks at the odd positions, and all other text at the even ones.
    parts = _KEY_MARKS.split(text.replace("\t", " "))
    parts[::2] = [part.replace("?", _QUESTION_MARK) for part in parts[::2]]
    return "".join(parts)
