"""How a round goes with its answers: what is heard, what is known by then, and what is kept private."""

from collections.abc import Mapping
from typing import NamedTuple

from narrator.core.language.fact_values import FactValue
from narrator.core.language.facts import Variables
from narrator.core.language.model import Ask, Say, Tell
from narrator.core.round.board import Shown
from narrator.core.round.cues import Cue
from narrator.core.round.display import Known
from narrator.core.round.questions import Question


class PrivateMessage(NamedTuple):
    """Something in a private turn, for some seats alone."""

    seats: tuple[int, ...]
    text: str
    prompt: Question | None = None
    """The question that this message asks, if it can still be answered."""
    kept: bool = False
    """True if the message can be read again after the turn."""
    marked: tuple[int, ...] = ()
    """The seats whose tiles are marked while the message is shown."""


class DrawnEntry(NamedTuple):
    """What one draw took from one of the script's lists."""

    name: str
    source: str
    words: tuple[str, ...]


class Exit(NamedTuple):
    """One of a script's `leave` steps, as a round has come to it."""

    name: str
    serial: int
    """The serial of the first cue after the exit."""
    seats: tuple[int, ...]
    """The seats that leave here."""
    still_in: tuple[int, ...]
    """The leaving seats that the game had not put out since they asked to leave."""


class Moment(NamedTuple):
    """A note, a kept line, an answer, or a change in who is still in. It may be a secret.

    The record tells a round's story from these, in any language.
    """

    step: Say | Tell | Ask | None
    """The step that was played, or None for a change in who is still in."""
    variables: Variables
    """A copy of the variables as they stood, before any answer was followed."""
    looped: tuple[str, ...]
    phase: str
    known: Known
    eyes_closed: bool
    question: Question | None = None
    answer: str = ""


class RoundResult(NamedTuple):
    """The result of running a round with the answers so far."""

    cues: tuple[Cue, ...]
    facts: Mapping[str, FactValue]
    board: tuple[Shown, ...]
    winner: str | None
    cut_short: bool
    """True if the run stopped at a question or a seal that waits, or in a loop whose answers ran out."""
    unused: int = 0
    """How many of the given answers the run did not use."""
    turns: tuple[tuple[PrivateMessage, ...], ...] = ()
    """What each private turn shows and asks."""
    sealed_turns: int = 0
    """How many of `turns`, from the first, can no longer be answered."""
    cards: tuple[str, ...] = ()
    shown_cards: tuple[tuple[int, tuple[str, ...]], ...] = ()
    """What the seats' own screens show as their cards, after the cue with each serial. Empty if as dealt."""
    drawn: tuple[DrawnEntry, ...] = ()
    notes: tuple[str, ...] = ()
    """The texts of the round's `note` steps and open votes, which are shown when the round is over."""
    known: Known = ()
    """What the display reads, as it stands at the end."""
    moments: tuple[Moment, ...] = ()
    exits: tuple[Exit, ...] = ()

    @property
    def went_home(self) -> set[int]:
        """The seats that are out only because their players had to go."""
        return {seat for each in self.exits for seat in each.still_in}
