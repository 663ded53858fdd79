"""Putting cues one after another, and noting where eyes close and where an instruction starts."""

import math
from collections import Counter
from copy import copy
from typing import Any, NamedTuple

from narrator.core import shipped
from narrator.core.language import limits, values
from narrator.core.language.model import BREATH, Timed, place_of_length
from narrator.core.language.problems import Place, Tally
from narrator.core.language.table import Table
from narrator.core.messages import Message
from narrator.core.round import phrases
from narrator.core.round.board import Shown
from narrator.core.round.cues import CLOSING_GAP, OPEN_TIMER_SECONDS, Cue, Kind
from narrator.core.round.display import Known
from narrator.core.round.lines import Line

USUAL_BREATH = 0.4
_SECONDS_A_CHARACTER = 0.1
_SCREENS_CLEAR = 0.5
"""Seconds for a secret to leave the screens before anyone is told anything more."""


class StepContext(NamedTuple):
    """Where in the script a step is being played: under which id, and inside which other steps."""

    name: str = ""
    """The step's id, or else that of the nearest step around it."""
    step: str = ""
    """`name` with its passes, as a house rule would write it."""
    passes: str = ""
    """The passes of the loops around the step, such as `.3` in the third hour. A block starts with none."""
    all_passes: str = ""
    """The passes of all the loops around the step, those outside its block too."""
    together: bool = False
    in_repeat: bool = False
    in_private: bool = False
    looped: tuple[str, ...] = ()
    """The variables of the loops around the step."""
    fixed_passes: int = 1
    """How many times in a round the step is played by the loops over fixed values around it."""


class CueList:
    """The cues of a round so far, and the state of the table that the next cue will carry."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.breath = float(table.settings.get(BREATH, USUAL_BREATH))
        self.cues: list[Cue] = []
        self.count = Tally(Message("cues in a round"), limits.CUES)
        self.seconds = Tally(Message("seconds in a round"), limits.ROUND_SECONDS)
        self.phase = ""
        self.board: tuple[Shown, ...] = ()
        self.known: Known = ()
        self.eyes_closed = self.covered = False
        self.boundary = True
        """The next cue starts an instruction, whatever it is."""
        self.finished = False
        """The last instruction is complete, so the next line or sound starts another."""
        self.ended_together = False
        """A `together` has just ended. While eyes are closed, nothing else completes an instruction."""
        self.resuming: tuple[Place, Line] | None = None
        self.turn = self.screen = 0
        self._numbered = 0
        self._addresses: Counter[str] = Counter()

    def copy(self) -> "CueList":
        """Return a list that can be added to without changing this one."""
        twin = copy(self)
        twin.cues, twin._addresses = self.cues.copy(), self._addresses.copy()
        twin.count, twin.seconds = copy(self.count), copy(self.seconds)
        return twin

    def number(self) -> None:
        """Give each cue that was added since the last call its serial, its address and its exact pause."""
        first = self._numbered
        for at, cue in enumerate(with_exact_waits(self.cues[first:]), first):
            address = f"{cue.step.partition('.')[0]}{cue.origin[1] if cue.origin else ''}/{cue.kind}"
            self._addresses[address] += 1
            if (times := self._addresses[address]) > 1:
                address += f"#{times}"
            # Serial 0 is the opening chime's.
            self.cues[at] = cue._replace(serial=at + 1, address=address)
        self._numbered = len(self.cues)

    def _cue(self, kind: Kind, **details: Any) -> Cue:
        """Return a cue that carries the present state of the table."""
        return Cue(
            kind,
            self.phase,
            eyes_closed=self.eyes_closed,
            covered=self.covered,
            board=self.board,
            known=self.known,
            **details,
        )

    def eyes(self, closed: bool) -> None:
        self.boundary |= closed != self.eyes_closed
        self.eyes_closed = self.covered = closed

    def call(self, to_close: bool, phase: str) -> list[Cue]:
        """Return the cues of the narrator's own call to close eyes, or to open them."""
        line = phrases.phrase(self.table, "close-eyes" if to_close else "open-eyes")
        gap = self._cue("wait", seconds=CLOSING_GAP)._replace(phase=phase, eyes_closed=True, covered=True)
        say = gap._replace(kind="say", seconds=None, line=line, breath=self.breath, starts=True)
        return [say, gap] if to_close else [gap, say]

    def say(
        self,
        line: Line,
        place: Place,
        scope: StepContext,
        mark: bool | None = None,
        stands_for: str = "",
        part: str = "",
        kept: bool = False,
    ) -> None:
        """Add a line. `mark` is True if it closes everyone's eyes, and False if it opens them."""
        if mark:
            self.eyes(True)
        self.boundary |= mark is False
        self.add(
            "say", place, scope, line=line, breath=self.breath, stands_for=stands_for, part=part, kept=kept
        )
        if mark is False:
            self.eyes_closed = self.covered = False
            self.boundary = True
        self.finished = True

    def seal(self, name: str, scope: StepContext) -> None:
        """Add a seal, which waits until `close_last` is called."""
        self.cues.append(self._cue("wait", step=scope.step, seconds=0.0, open=True, seals=name))

    def close_last(self) -> None:
        """Note that the last cue, a question or a seal, no longer waits."""
        self.cues[-1] = self.cues[-1]._replace(open=False)

    def say_stopped(self) -> None:
        """Add the phrase that ends a round which has run past a limit."""
        if self.eyes_closed:
            self.cues += self.call(True, self.phase)
        line = phrases.phrase(self.table, "stopped")
        self.cues.append(self._cue("say", line=line, breath=self.breath, starts=True))
        self.eyes_closed = False

    def timed(self, step: Timed, scope: StepContext) -> None:
        """Add the cues of a countdown, a hold, a wait or a timer."""
        seconds = float(self.table.settings[step.length] if isinstance(step.length, str) else step.length)
        place, blamed = step.place, place_of_length(self.table.script, step)
        if step.kind == "countdown":
            if odd := seconds % 1:
                self.add("wait", place, scope, blamed, seconds=odd)
            tick = shipped.sounds("effects")["tick"]
            for left in range(math.floor(seconds), 0, -1):
                if left <= phrases.SPOKEN_COUNTS:
                    line = phrases.count(self.table, left)
                    self.add("count", place, scope, blamed, seconds=1.0, line=line, number=left)
                else:
                    self.add("sound", place, scope, blamed, seconds=1.0, sound=tick, number=left)
        elif step.kind == "hold":
            self.add("hold", place, scope, blamed, seconds=seconds)
        elif step.kind == "wait" and seconds:
            self.add("wait", place, scope, blamed, seconds=seconds)
        elif step.kind == "timer" and seconds:
            is_open = seconds == values.OPEN
            length = OPEN_TIMER_SECONDS if is_open else seconds
            warnings = phrases.warnings(self.table)
            self.add(
                "timer",
                place,
                scope,
                blamed,
                seconds=length,
                open=is_open,
                warnings=warnings,
                breath=self.breath,
            )
        self.finished |= step.kind != "wait" or seconds >= CLOSING_GAP

    def add(
        self, kind: Kind, place: Place, scope: StepContext, blamed: Place | None = None, **details: Any
    ) -> None:
        """Add one cue. If that passes a limit, the error is at `blamed`, or else at `place`."""
        tells = kind == "say" or (kind == "sound" and not details.get("number"))
        if tells and self.eyes_closed and self.cues and self.cues[-1].turn:
            blank = self.cues[-1]._replace(
                line=None, sound=None, number=0, warnings=(), resume=None, open=False
            )
            self.cues.append(blank._replace(kind="wait", seconds=_SCREENS_CLEAR, turn=0, starts=False))
        starts = (
            self.boundary
            or (tells and self.ended_together)
            or (tells and self.finished and not (scope.together or self.eyes_closed))
        )
        if starts:
            self.boundary = self.finished = self.ended_together = False
        cue = self._cue(
            kind,
            step=scope.step,
            starts=starts,
            together=scope.together,
            passes=scope.passes,
            resume=self.resuming and self.resuming[1],
            origin=(place, scope.all_passes),
            turn=self.turn,
            screen=self.screen,
            **details,
        )
        self.cues.append(cue)
        self.resuming = None
        self.count.add(1, blamed or place)
        spoken = len(cue.line.text) * _SECONDS_A_CHARACTER if cue.line and cue.seconds is None else 0
        self.seconds.add(cue.breath + (cue.seconds or 0) + spoken, blamed or place)


def with_exact_waits(cues: list[Cue]) -> list[Cue]:
    """Return the cues with no breath before a wait, so that the wait is the whole silence after a line."""
    return [
        cue._replace(breath=0.0)
        if then and then.kind == "wait" and then.seconds and then.seconds >= cue.breath
        else cue
        for cue, then in zip(cues, [*cues[1:], None], strict=False)
    ]


def with_opening(cues: list[Cue]) -> tuple[Cue, ...]:
    """Return the cues with a chime first, since a Bluetooth speaker swallows the first second of sound."""
    effects, first = shipped.sounds("effects"), cues[0]
    if first.sound and shipped.is_sound(first.sound) and first.sound != effects["tick"]:
        return tuple(cues)
    chime = Cue("sound", first.phase, sound=effects["night"], breath=0.1, starts=True, board=first.board)
    return chime._replace(address="/opening", known=first.known), *cues
