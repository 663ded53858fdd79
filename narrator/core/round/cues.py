"""A compiled round: a flat list of cues, with nothing left to look up."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from narrator.core.language.problems import Place
from narrator.core.round.board import Shown
from narrator.core.round.lines import Line
from narrator.core.round.questions import Question

Kind = Literal["say", "count", "sound", "wait", "timer", "hold", "ask"]

OPEN_TIMER_SECONDS = 180.0
CLOSING_GAP = 1.5
"""The least silence between a call to close eyes and the next call to open them."""


class Branch(NamedTuple):
    """One choice of a question, and the cues that follow it.

    Only an outline has branches. That is a round compiled with no answers, to show where each choice leads.
    """

    label: str
    cues: tuple["Cue", ...]


class Cue(NamedTuple):
    """One thing that the table hears or waits for: a line, a sound, a silence, a timer or a question."""

    kind: Kind
    phase: str = ""
    step: str = ""
    """The id of the cue's step, as a house rule would name it."""
    seconds: float | None = None
    """The cue's length, or None if it lasts as long as its audio."""
    breath: float = 0.0
    """The seconds of silence after the cue."""
    line: Line | None = None
    sound: Path | None = None
    number: int = 0
    """In a countdown, the seconds that are left."""
    spent: float = 0.0
    """In a timer that was interrupted, the seconds that had gone by."""
    open: bool = False
    """True if playing stops here: at a question with no answer yet, or at a timer with no set end.

    Such a timer's usual length is `seconds`. A seal is open until the program notes that it was reached.
    """
    warnings: tuple[tuple[int, Line], ...] = ()
    """What a timer can say, by the seconds that are left."""
    prompt: Question | None = None
    choices: tuple[Branch, ...] = ()
    """What follows each answer to a question, in an outline (see `Branch`). `otherwise` follows no answer."""
    otherwise: tuple["Cue", ...] = ()
    eyes_closed: bool = False
    covered: bool = False
    """True if the background sound plays under this cue."""
    starts: bool = False
    """True if an instruction starts at this cue. With eyes closed, instructions.py has the last word."""
    together: bool = False
    """True if the cue is inside a `together` step, which makes its cues one instruction."""
    passes: str = ""
    """The passes of the loops around the cue, such as `.3` in the third pass."""
    resume: Line | None = None
    """A line that is said before this cue, only when its instruction is given again."""
    about: Line | None = None
    """For a question, the line that names its subject when its answer is corrected."""
    stands_for: str = ""
    """The original words, if a house rule changed this line or another of its wordings was picked."""
    part: str = ""
    """`call` or `close`, if the cue is that line of a script's `turn` step."""
    kept: bool = False
    """True if every screen can look back at this line once it has been said."""
    serial: int = 0
    """The cue's position in the round. Later answers do not change it."""
    address: str = ""
    """The cue's step, passes and kind, as in `hour-call.3/say`. Edits to other steps do not change it."""
    origin: tuple[Place, str] | None = None
    """Where the cue's step is written, and all its passes. Correcting an earlier answer changes neither."""
    board: tuple[Shown, ...] = ()
    """The public facts, as they stand while the cue plays."""
    known: tuple[tuple[str, object], ...] = ()
    """The public values that the script's `display` reads, as they stand while the cue plays."""
    turn: int = 0
    """The number, from 1, of the private turn whose time this cue fills, or 0. No cue holds its secrets."""
    screen: int = 0
    """The seat that holds a shared screen during that private turn, or 0."""
    seals: str = ""
    """If the cue is a seal, its name. A seal takes no time, and after it no earlier answer can change."""


def unattended(cues: Iterable[Cue]) -> Iterator[Cue]:
    """Yield the cues that play with nobody at the keys, when no question is asked."""
    for cue in cues:
        if cue.kind == "ask":
            yield from unattended(cue.otherwise)
        elif not cue.seals:
            yield cue


def every_cue(cues: Iterable[Cue]) -> Iterator[Cue]:
    """Yield each cue, and those of every branch of its questions."""
    for cue in cues:
        yield cue
        for branch in (*(choice.cues for choice in cue.choices), cue.otherwise):
            yield from every_cue(branch)


def every_line(cues: Iterable[Cue]) -> Iterator[Line]:
    """Yield each line that these cues can say, with their `resume` lines and a timer's warnings."""
    for cue in every_cue(cues):
        if cue.line:
            yield cue.line
        if cue.resume:
            yield cue.resume
        yield from (line for _, line in cue.warnings)
