"""What the narrator says, with every placeholder filled in."""

from dataclasses import dataclass
from typing import NamedTuple

AS_A_NAME = ""
"""A reading that marks a text as a player's name, so that a surname in it gets a surname's sound."""


class Utterance(NamedTuple):
    """Text that is voiced as one clip."""

    text: str
    language: str
    readings: tuple[tuple[str, str], ...] = ()
    """The script's `pronounce` entries that occur in `text`: (as written, how to say it)."""
    counted: bool = False
    """True for a number of a countdown, which keeps its usual speed and must fit in one second."""


@dataclass(frozen=True)
class Line:
    """One caption, and the clips and pauses (in seconds) that are played for it."""

    text: str
    parts: tuple[Utterance | float, ...]

    @property
    def utterances(self) -> tuple[Utterance, ...]:
        return tuple(part for part in self.parts if isinstance(part, Utterance))
