"""The public story of a round so far: the lines that its script keeps, and its open votes."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from narrator.core.host.evening import Round
from narrator.core.round.cues import Cue
from narrator.core.round.display import Displays
from narrator.core.round.vote_result import VoteResult


class Happening(NamedTuple):
    """A line that was said, or else a vote that was cast on the screens."""

    line: str = ""
    vote: VoteResult | None = None


class Period(NamedTuple):
    """What happened while the display's counter said one thing, such as `Day 2`."""

    title: str
    happenings: tuple[Happening, ...]


def looking_back(
    displays: Displays, language: str, played: Round, heard: Sequence[Cue]
) -> tuple[Period, ...]:
    """Return the story, the earliest first. It comes from the cues that are over, and so holds no secret."""
    happenings = ((cue, _happening(cue, played, language)) for cue in heard)
    titled = ((displays.counter(played.number, cue.known), each) for cue, each in happenings if each)
    return tuple(
        Period(title, tuple(happening for _, happening in group))
        for title, group in groupby(titled, itemgetter(0))
    )


def _happening(cue: Cue, played: Round, language: str) -> Happening | None:
    if cue.prompt:
        vote = played.vote_on(cue.prompt, language)
        return Happening(vote=vote) if vote else None
    return Happening(cue.line.text) if cue.kept and cue.line else None
