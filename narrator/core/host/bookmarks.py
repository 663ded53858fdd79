"""Making a bookmark for a cue, and finding a bookmark's cue again."""

from collections.abc import Sequence
from itertools import groupby, islice

from narrator.core.host.evening import Bookmark
from narrator.core.round.cues import Cue

_STEPS_AHEAD = 5


def _step_of(address: str) -> str:
    return address.rpartition("/")[0]


def bookmark_at(cues: Sequence[Cue], index: int, left: float | None = None, spent: float = 0.0) -> Bookmark:
    """Return a bookmark for `cues[index]`. `left` and `spent` are an interrupted timer's seconds."""
    steps = groupby(_step_of(cues[at].address) for at in range(index, len(cues)))
    following = tuple(step for step, _ in islice(steps, 1, 1 + _STEPS_AHEAD))
    return Bookmark(cues[index].address, following, left, spent)


def index_of(mark: Bookmark | None, cues: Sequence[Cue]) -> int:
    """The index of the bookmark's cue. A round with no such cue, or no bookmark, is past its last cue."""
    return next((at for at, cue in enumerate(cues) if mark and cue.address == mark.address), len(cues))


def nearest_index(mark: Bookmark, cues: Sequence[Cue], earliest: int) -> int | None:
    """The index of the bookmark's cue or, if that is gone, of its step or the next step that remains."""
    if (exact := index_of(mark, cues)) < len(cues):
        return exact
    steps = [_step_of(cue.address) for cue in cues]
    for step in (_step_of(mark.address), *mark.following):
        if step in steps[earliest:]:
            return steps.index(step, earliest)
    return None
