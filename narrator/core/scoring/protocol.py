"""What the rest of Narrator knows of a game's rules. A referee never speaks, waits or draws."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from narrator.core.language.table import Table
from narrator.core.messages import Message
from narrator.core.round.lines import Line
from narrator.core.round.questions import Option, Question

Answers: TypeAlias = Mapping[str, str]
"""The chosen option's id, by the question's id."""
Edits: TypeAlias = dict[str, str | None]
"""Answers to set. None withdraws one."""


class Score(NamedTuple):
    card: str
    points: int
    reason: Message


class Verdict(NamedTuple):
    """A referee's result for a round whose questions are all answered."""

    scores: tuple[Score, ...]
    """Each seat's score."""
    out: tuple[str, ...]
    """The cards to cross out."""
    lines: tuple[Line, ...]
    """The lines to announce before the points."""


class Referee(Protocol):
    """Scores one table's rounds. It keeps nothing: the same answers always give the same results."""

    places: tuple[Option, ...]
    """Where cards can lie."""
    invitation: Line
    """The line that asks the table to enter a round's cards."""
    lines: tuple[Line, ...]
    """Lines to voice ahead, which between them hold every clip that a verdict can use."""

    def questions(self, answers: Answers) -> tuple[Question, ...]:
        """The sheet's questions in order, up to the first that has no legal answer yet."""

    def effect(self, answers: Answers, question: Question, option: str) -> Edits:
        """What choosing a legal option changes. A correction may move other answers with it."""

    def verdict(self, answers: Answers) -> Verdict:
        """The scores, once every question is answered."""


class Flag(NamedTuple):
    """A flag of `narrate score`: a list of roles, or else a switch."""

    names: tuple[str, ...]
    help: str
    switch: bool = False


class ScoreCommand(Protocol):
    """What `narrate score` takes and gives for one game."""

    CARD: str
    """What the game calls a card, for the help."""
    FLAGS: tuple[Flag, ...]
    EXAMPLE: str
    """An example that uses `FLAGS`, for the help."""

    def settle(
        self, table: Table, lists: Mapping[str, tuple[str, ...]], switches: Mapping[str, bool]
    ) -> tuple[Sequence[Score], Mapping[str, object]]:
        """The scores for the given flags, and any more JSON. Raises UsageError if no round can end so."""


class Rulebook(NamedTuple):
    """What a game's folder exports, as RULEBOOK."""

    referee: Callable[[Table], Referee]
    """Makes a table's referee. Raises UsageError for a table that cannot be scored."""
    command: ScoreCommand
    format_1: Callable[[Mapping[str, object]], Answers] | None = None
    """Reads a round of a saved evening in format 1, which only one game had. Raises Fault."""
