"""What the numbers and switches of a round can be at one step, without knowing the answers."""

import math
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from narrator.core.language.conditions import MIRRORED, SIGNS

Span: TypeAlias = tuple[float, float]
"""The least and the most that a value can be. For a switch, no is 0 and yes is 1."""
Case: TypeAlias = tuple[Span, ...]
"""One state that a round can be in: a span for each number and switch that is being tracked."""
Cases: TypeAlias = set[Case]
Split: TypeAlias = tuple[Cases, Cases]
"""The cases in which a condition holds, and those in which it does not."""

_FAR = 10**9


def put(case: Case, slot: int, span: Span) -> Case:
    """Return the case with another span for the name at `slot`."""
    return (*case[:slot], span, *case[slot + 1 :])


def merged(cases: Iterable[Case]) -> Case:
    """Return one case whose spans cover those of all these cases."""
    return tuple(
        (min(low for low, _ in spans), max(high for _, high in spans)) for spans in zip(*cases, strict=True)
    )


def summed(terms: Iterable[tuple[int, Span]]) -> Span:
    """Return the span of a sum. Each term has 1 if it is added, and -1 if it is taken away."""
    signed = [sorted((sign * low, sign * high)) for sign, (low, high) in terms]
    return sum(low for low, _ in signed), sum(high for _, high in signed)


def compare(
    case: Case, sign: str, left: Span, right: Span, slots: tuple[int | None, int | None]
) -> Iterator[tuple[bool, Case]]:
    """Yield each outcome that a comparison can have, with the case narrowed to the values that give it."""
    if right[0] != right[1] and left[0] == left[1]:
        sign, left, right, slots = MIRRORED.get(sign, sign), right, left, slots[::-1]
    if right[0] != right[1]:
        yield from ((True, case), (False, case))
    elif left[0] == left[1]:
        yield SIGNS[sign](left[0], right[0]), case
    else:
        for piece in _pieces_around(left, min(_FAR, right[0])):
            yield SIGNS[sign](piece[0], right[0]), case if slots[0] is None else put(case, slots[0], piece)


def _pieces_around(span: Span, mark: float) -> list[Span]:
    """Return the whole numbers of a span that are below `mark`, at it and above it, where there are any."""
    low, high = span
    below = low, min(high, math.ceil(mark) - 1)
    at = max(low, math.ceil(mark)), min(high, math.floor(mark))
    above = max(low, math.floor(mark) + 1), high
    return [piece for piece in (below, at, above) if piece[0] <= piece[1]]
