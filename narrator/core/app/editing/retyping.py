"""Finding a blank that was typed over with its example, such as a plain 1 where the line had «1».

Saved as typed, such a line would say 1 at every hour. Where the example plainly stands for the blank, the
blank is put back. Anything less certain is left for the user to decide.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from narrator.core.app.editing.blanks import BLANK, LineWithBlanks
from narrator.core.language import values

_TOKEN = re.compile(
    rf"{BLANK.pattern}|\d+(?:[.．]\d+)?|[零〇一二兩三四五六七八九十百]+|[A-Za-zＡ-Ｚａ-ｚÀ-ÖØ-öø-ž]+|[^\W_]"
)
_ENGLISH_NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
_LIST_JOINERS = ("and", "和", "跟", "與")
_STAND_IN_MARKS = (("«", ""), ("", "»"), ("<<", ">>"), ("《", "》"), ("<", ">"), ("〈", "〉"))
"""What is left of « and » after a backspace, or is typed for them on a keyboard that has neither."""


class _Token(NamedTuple):
    """A blank, a number, an English word or a Chinese character. Spaces and punctuation are not tokens."""

    meaning: str
    """The token in a standard form, which is the same for 1, １, 一 and one."""
    start: int
    end: int


class _Match(NamedTuple):
    """A stretch of a line that reads like a blank's example."""

    start: int
    end: int
    neighbours: tuple[str, str]
    """The tokens before and after the match. "" stands for an end of the line."""


class Retyped(NamedTuple):
    words: str
    """The typed words, with the blanks put back where their place was certain."""
    missing: list[str]
    """The line's blanks that `words` still lacks."""
    suggestion: str | None
    """`words` with every missing blank in its likely place. None if one has no place, or none is missing."""


def with_blanks_restored(shown: LineWithBlanks, typed: str) -> Retyped:
    """Put the blanks back into `typed`, the new wording for the line that the editor has `shown`."""
    words = _restored(shown, typed, only_if_plain=True)
    missing = _missing(shown, words)
    guess = _restored(shown, words, only_if_plain=False)
    return Retyped(words, missing, guess if missing and not _missing(shown, guess) else None)


def _missing(shown: LineWithBlanks, typed: str) -> list[str]:
    lost = Counter(BLANK.findall(shown.words)) - Counter(BLANK.findall(typed))
    return [blank for blank in lost if blank in shown.placeholders]


def _restored(shown: LineWithBlanks, typed: str, only_if_plain: bool) -> str:
    """Put back each missing blank that has exactly one place, unless another blank could go there too."""
    find = _plain_places if only_if_plain else _likely_places
    places = {blank: find(shown, blank, typed) for blank in _missing(shown, typed)}
    every = [place for found in places.values() for place in found]
    chosen = [
        (found[0], blank)
        for blank, found in places.items()
        if len(found) == 1 and sum(_overlap(found[0], other) for other in every) == 1
    ]
    for place, blank in sorted(chosen, reverse=True):
        before, after = typed[: place.start], typed[place.end :]
        for opening, closing in _STAND_IN_MARKS:
            if before.endswith(opening) and after.startswith(closing):
                before, after = before.removesuffix(opening), after.removeprefix(closing)
        typed = before + blank + after
    return typed


def _overlap(one: _Match, other: _Match) -> bool:
    return one.start < other.end and other.start < one.end


def _plain_places(shown: LineWithBlanks, blank: str, typed: str) -> list[_Match]:
    """Where `typed` has the blank's example, and nothing else can be meant by it.

    A name speaks for itself. A digit needs one of the blank's old neighbours beside it. A number in words
    needs both, because 一 and "one" are in many sentences, and so does whatever the old line also had in
    plain words.
    """
    example = _example(blank)
    is_number = len(example) == 1 and example[0].isdecimal()
    is_also_plain = any(_matches(example, shown.words))

    def is_plain(match: _Match) -> bool:
        pairs = [tuple(zip(old, match.neighbours, strict=True)) for old in _neighbours_of(blank, shown)]
        if is_also_plain or (is_number and not typed[match.start].isdecimal()):
            return any(all(old == new for old, new in sides) for sides in pairs)
        return not is_number or any(old and old == new for sides in pairs for old, new in sides)

    return list(filter(is_plain, _matches(example, typed)))


def _likely_places(shown: LineWithBlanks, blank: str, typed: str) -> list[_Match]:
    """Where `typed` newly has the blank's example or, failing that, any number in the place of a number."""
    example = _example(blank)
    found = list(_matches(example, typed))
    if not found and len(example) == 1 and example[0].isdecimal():
        numbers = {token.meaning for token in _tokens(typed) if token.meaning.isdecimal()}
        found = [match for number in numbers for match in _matches([number], typed)]
    # What the old line had in plain words, between the same neighbours, is no new place.
    return [
        match
        for match in found
        if all(
            match.neighbours != old.neighbours
            for old in _matches(_meanings(typed[match.start : match.end]), shown.words)
        )
    ]


def _tokens(text: str) -> list[_Token]:
    return [_Token(_meaning(found[0]), *found.span()) for found in _TOKEN.finditer(text)]


def _meanings(text: str) -> list[str]:
    return [token.meaning for token in _tokens(text)]


def _meaning(token: str) -> str:
    if BLANK.fullmatch(token):
        return token
    folded = values.fold(token)
    number = _ENGLISH_NUMBERS.index(folded) if folded in _ENGLISH_NUMBERS else values.signed(folded)
    return folded if number is None else str(number)


def _example(blank: str) -> list[str]:
    return _meanings(blank[1:-1])


def _neighbours_of(blank: str, shown: LineWithBlanks) -> Iterator[tuple[str, str]]:
    """The tokens on either side of each use of the blank. A blank beside it may have been retyped too."""
    for match in _matches([blank], shown.words):
        yield match.neighbours
        before, after = (_meanings(each.strip("«»")) or [""] for each in match.neighbours)
        yield before[-1], after[0]


def _matches(wanted: list[str], text: str) -> Iterator[_Match]:
    """Each run of tokens in `text` that is `wanted`. A list may have gained an "and" between its names."""
    tokens = _tokens(text)
    meanings = ["", *(token.meaning for token in tokens), ""]
    for first in range(1, len(tokens) + 1) if wanted else ():
        at = first
        for meaning in wanted:
            if at > first and meanings[at] != meaning and meanings[at] in _LIST_JOINERS:
                at += 1
            if meanings[at] != meaning:
                break
            at += 1
        else:
            yield _Match(tokens[first - 1].start, tokens[at - 2].end, (meanings[first - 1], meanings[at]))
