"""The wins of an evening that has no score sheet, and what is worth a remark in any standings."""

from collections.abc import Sequence

Points = Sequence[int | None]
"""One round's points, by person. Someone who did not play that round has None."""


def totals(rounds: Sequence[Points]) -> list[int]:
    return [sum(filter(None, column)) for column in zip(*rounds, strict=True)]


def leaders(points: Sequence[int]) -> list[int]:
    return [person for person, each in enumerate(points) if each == max(points)]


def remark(rounds: Sequence[Points], target: int | None) -> tuple[str, list[int]] | None:
    """Return the phrase for what the last round has changed, if anything, and the people that it is about.

    Those who sat that round out are never spoken of, though one of them may still have the lead.
    """
    if len(rounds) < 2:
        return None
    before, now = totals(rounds[:-1]), totals(rounds)
    present = [person for person, points in enumerate(rounds[-1]) if points is not None]
    if target is not None:
        # Within reach of the target means that a round as good as the best so far would do it.
        near = target - max(each or 0 for points in rounds for each in points)
        close = [person for person in present if now[person] >= near]
        if close and all(before[person] < near for person in present):
            return "match-point", close
    ahead = leaders(now)
    if len(ahead) > 1 or ahead == leaders(before):
        return None
    veterans = [person for person in present if any(points[person] is not None for points in rounds[:-1])]
    fewest = min((before[each] for each in veterans), default=0)
    was_last = ahead[0] in veterans and before[ahead[0]] == fewest < max(before)
    return "comeback" if was_last else "new-leader", ahead
