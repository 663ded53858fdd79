"""What a changed answer does to a round: what must be told, and where the table goes on."""

from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile

from narrator.core.round.cues import Cue
from narrator.core.round.questions import Question
from narrator.core.round.round_result import RoundResult


def without_played_nights(cues: Sequence[Cue], heard: Iterable[Cue]) -> tuple[Cue, ...]:
    """The cues less any night that has been `heard`: a correction may go back, but nobody acts twice."""
    played, asked = set(map(_spot, heard)), False
    kept: list[Cue] = []
    for eyes_closed, group in groupby(cues, lambda cue: cue.eyes_closed):
        run = list(group)
        waits = bool(run[-1].prompt and run[-1].open)
        if waits or not (asked and eyes_closed and _spot(run[0]) in played):
            kept += run
        asked |= any(cue.prompt for cue in run)
    return tuple(kept)


def missed_question(cues: Sequence[Cue], heard: Iterable[Cue]) -> Question | None:
    """The open question, if a correction has brought it up in a night that has already been played."""
    night = list(takewhile(lambda cue: cue.eyes_closed, reversed(cues)))
    return night[0].prompt if night and night[0].open and _spot(night[-1]) in map(_spot, heard) else None


def revision(
    old: Sequence[Cue], reached: int, new: RoundResult, heard_before: Sequence[Cue]
) -> tuple[list[Cue], int]:
    """Compare a round before and after a correction. The table has heard `heard_before` and `old[:reached]`.

    Returns what it would have heard by now and has not, and the index of the cue to go on from. That is past
    the last if the round is over.
    """
    cues, heard = new.cues, (*heard_before, *old[:reached])
    answered = max((at + 1 for at, cue in enumerate(cues) if cue.prompt and not cue.open), default=0)
    ahead = {_spot(cue): at for at, cue in reversed(list(enumerate(cues))) if at >= answered}
    # If the table's own place is gone, as it is inside the old answer's steps, the next that is left will do.
    kept = (ahead[spot] for spot in map(_spot, old[reached:]) if spot in ahead)
    place = next(kept, None if new.cut_short or reached < len(old) else len(cues))
    if place is not None and not all(map(only_tells, _news(heard, cues[:place]))):
        place = None
    if place is None:
        # The round goes on from its last answer, but for what only tells something, which is news.
        place = next((at for at in range(answered, len(cues)) if not only_tells(cues[at])), len(cues))
        while answered < place < len(cues) and not cues[place].starts:
            place -= 1
    return _news(heard, cues[:place]), place


def _spot(cue: Cue) -> object:
    """Where a cue comes from in the script, which is the same before and after a correction."""
    return cue.origin, cue.kind, cue.number


def only_tells(cue: Cue) -> bool:
    """Return whether a cue is only heard, with eyes open, so that nobody acts or answers in it."""
    return cue.kind in ("say", "sound", "wait") and not (
        cue.eyes_closed or cue.number or cue.turn or cue.seals
    )


def _news(heard: Sequence[Cue], cues: Sequence[Cue]) -> list[Cue]:
    """The cues that the table has not heard, or heard with other words."""
    told = {_spot(cue): cue.line for cue in heard}
    # Of a line that is said in every pass, such as the score, only the last is still true.
    latest = {cue.origin[0]: cue for cue in cues if cue.origin}
    news: list[Cue] = []
    for eyes_closed, group in groupby(cues, lambda cue: cue.eyes_closed):
        run = [cue for cue in group if not (cue.prompt or cue.seals)]
        if eyes_closed and run and _spot(run[0]) in told:
            # A night that has been played is not played again for the sake of one line.
            continue
        news += (
            cue
            for cue in run
            if _spot(cue) not in told
            or (told[_spot(cue)] != cue.line and cue.origin and latest[cue.origin[0]] is cue)
        )
    return news
