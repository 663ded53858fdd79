"""Keys that ran on into the value before them, as `eyes` does in `{say: 請閉眼，eyes：closed}`.

YAML sees one value there, which would be spoken whole.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TypeGuard

from narrator.core.language import limits
from narrator.core.language.problems import Problems
from narrator.core.language.reading.advice import full_width
from narrator.core.language.reading.tree import Mapping, Node, Scalar, entries
from narrator.core.messages import Message, sentences

Pair = tuple[Node, Node]
# A key can follow a comma or Chinese text, but not an English word: "Please wait：" is a sentence.
_KEY = (
    r"(?:(?P<comma>[，、；,;])\s?|(?<=[^\x00-\x7f])\s?(?:- )?|(?<=[.!?0-9])\s(?:- )?)"
    r"(?P<key>[A-Za-z][A-Za-z_-]{0,20}) ?(?P<colon>[:：])\s?"
)


def pairs_in(node: Mapping, known: Collection[str] | None, problems: Problems) -> Iterable[Pair]:
    """Return a mapping's pairs, splitting off any that ran on, with a warning. `known` are keys to seek."""
    if not any(_may_hold_a_key(value) for _, value in node.pairs):
        return node.pairs
    written = entries(node)

    def is_key(word: str) -> bool:
        if known is None:
            return node.in_braces and word.islower()
        # A word that starts with a capital is someone's name. Later capitals are allowed, for zh-TW.
        return word[0].islower() and word.lower() in known and word.lower() not in written

    return (pair for key, value in node.pairs for pair in _parted(key, value, is_key, problems))


def _may_hold_a_key(value: Node) -> TypeGuard[Scalar]:
    return isinstance(value, Scalar) and not value.quoted and (":" in value.text or "：" in value.text)


def _parted(key: Node, value: Node, is_key: Callable[[str], bool], problems: Problems) -> Iterator[Pair]:
    """Yield `key` with its own value, and then each pair that ran on into it."""
    if not _may_hold_a_key(value) or len(value.text) > limits.LINE_CHARACTERS:
        yield key, value
        return
    start, text = 0, value.text
    for found in re.finditer(_KEY, text):
        if found.start() == start or found.end() == len(text) or not is_key(found["key"]):
            continue
        yield key, value._replace(text=text[start : found.start()], comment="")
        place = value.place._replace(column=value.place.column + found.start("key"))
        key, start = Scalar(place, found["key"]), found.end()
        cause = Message("`{key}` has run on into the value before it.", key=found["key"])
        marks = [mark for mark in (found["comma"], found["colon"]) if mark and not mark.isascii()]
        problems.warn(
            place,
            sentences(full_width(marks), cause) if marks else cause,
            Message(
                "It is read as a key. Give `{key}: ` a line of its own, or inside braces "
                "type `, {key}: `. If it is text, put the whole value in double quotes.",
                key=found["key"],
            ),
        )
    yield key, value._replace(text=text[start:]) if start else value
