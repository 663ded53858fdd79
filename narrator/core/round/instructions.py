"""A round's cues as instructions: the pieces that can be said again.

In the dark an instruction is a call that wakes someone, an action with its time, and a close. A `turn` says
which is which. Elsewhere that is found from the cues' lengths and wording, so that no author has to mark it,
and a line that a house rule has reworded goes by the words that it had before.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from narrator.core.language.eye_wording import EyeWording, asks_for_a_pose, is_everyone, reworded, wording
from narrator.core.round.cues import Cue

_TIME_TO_ACT = 3.0
"""A shorter wait is only a pause between the lines of a call."""


class Instruction(NamedTuple):
    """One instruction and its parts. Each number is the index of a cue."""

    start: int
    acting: int
    """The first cue at which someone may have done something. With no action, this is `close`."""
    time: int
    """The cue at which the call has ended and the time to act begins."""
    close: int
    end: int
    waking: tuple[int, ...] = ()
    """Earlier lines that woke people who must still be awake."""
    reminders: tuple[int, ...] = ()
    """Closing lines that ask for something besides closed eyes."""

    @property
    def has_action(self) -> bool:
        return self.acting < self.close


def instructions(cues: Sequence[Cue], first: int = 0) -> list[Instruction]:
    """Return the instructions from the cue at `first` on. One must start there, and not in mid-night."""
    found: list[Instruction] = []
    for eyes_closed, run in groupby(range(first, len(cues)), lambda at: cues[at].eyes_closed):
        span = list(run)
        if eyes_closed:
            found += _Night(cues, span).instructions()
        else:
            starts = [at for at in span if cues[at].starts or at == span[0]]
            ends = [*starts[1:], span[-1] + 1]
            found += (Instruction(start, end, end, end, end) for start, end in zip(starts, ends, strict=True))
    return found


class _Piece:
    """An instruction while it is being found. Each number is the index of a cue."""

    def __init__(self, start: int) -> None:
        self.start = self.end = start
        self.lines: list[int] = []
        """The lines of the instruction's call."""
        self.wakes: list[int] = []
        self.waits: list[int] = []
        """Pauses since the call woke someone."""
        self.time: int | None = None
        self.closes: list[int] = []


class _Night:
    """Divides one unbroken run of cues with eyes closed into instructions."""

    def __init__(self, cues: Sequence[Cue], span: list[int]) -> None:
        self.cues, self.span = cues, span
        self.says = {at: _wording_of(cues[at]) for at in span if _tells(cues[at]) and _words_of(cues[at])}
        first = span[0]
        goes_on = any(cues[at].kind == "wait" or _tells(cues[at]) for at in span[1:2])
        if goes_on and first in self.says and not self.says[first].is_order:
            # Whatever its words, the first line of a night sends everyone to sleep.
            self.says[first] = EyeWording(closes="", more=True)
        self._find_unworded_wakes()

    def text(self, *lines: int) -> str:
        return " ".join(_words_of(self.cues[at]) for at in lines).casefold()

    def _find_unworded_wakes(self) -> None:
        """Mark calls that lack the usual words: the first line to name the seer before her close woke her."""
        since: list[int] = []
        for at, (wakes, closes, _) in list(self.says.items()):
            if wakes is not None or closes is None:
                since.append(at)
                continue
            naming = [line for line in since if not is_everyone(closes) and closes in self.text(line)]
            if naming and all(self.says[line].wakes is None for line in naming):
                self.says[naming[0]] = EyeWording(wakes=closes)
            since = []

    def _pieces(self) -> list[_Piece]:
        pieces: list[_Piece] = []
        for at in self.span:
            cue, (wakes, closes, _) = self.cues[at], self.says.get(at, EyeWording())
            closing = closes is not None and wakes is None
            if not pieces or (not closing and self._begins(cue, wakes is not None, pieces[-1])):
                pieces.append(_Piece(at))
            piece = pieces[-1]
            piece.end = at + 1
            if closing:
                piece.closes.append(at)
            elif piece.closes or piece.time is not None:
                continue
            elif _tells(cue):
                piece.lines.append(at)
                piece.wakes += [at] if wakes is not None else []
            if not piece.closes and self._is_time_to_act(at, piece):
                piece.time = at
            elif cue.kind == "wait" and piece.wakes and not piece.closes:
                piece.waits.append(at)
        return pieces

    def _begins(self, cue: Cue, wakes: bool, piece: _Piece) -> bool:
        if piece.closes:
            return cue.kind != "wait"
        if not _tells(cue):
            return False
        return cue.starts or piece.time is not None or (wakes and bool(piece.waits))

    def _is_time_to_act(self, at: int, piece: _Piece) -> bool:
        cue = self.cues[at]
        if cue.kind != "wait":
            return cue.kind == "ask" or not _tells(cue)
        if not cue.together:
            posing = self.says.get(at + 1, EyeWording()).wakes and asks_for_a_pose(self.text(*piece.lines))
            return (cue.seconds or 0) >= _TIME_TO_ACT and not (posing and not piece.wakes)
        rest = range(at + 1, self.span[-1] + 1)
        ends = next((later for later in rest if self.cues[later].starts), self.span[-1] + 1)
        lines = [self.says[later] for later in range(at + 1, ends) if later in self.says]
        if not piece.wakes and any(says.wakes is not None for says in lines):
            return False
        return not lines or (cue.seconds or 0) >= _TIME_TO_ACT

    def instructions(self) -> Iterator[Instruction]:
        pieces = self._pieces()
        awake: list[int] = []
        for number, piece in enumerate(pieces):
            before = pieces[number - 1] if number else None
            ending = next((later for later in pieces[number : number + 20] if later.closes), None)
            if not (before and self._carries_on(piece, before, awake, ending)):
                awake = []
            elif before.closes:
                awake += before.closes
            yield self._instruction(piece, tuple(awake))
            awake += piece.wakes
            if self.cues[piece.start].together and not awake and self._goes_on_together(piece):
                # An author's `together` starts from its first line, whatever that says.
                awake = piece.lines[:1]

    def _goes_on_together(self, piece: _Piece) -> bool:
        return piece.end <= self.span[-1] and not self.cues[piece.end].starts

    def _carries_on(self, piece: _Piece, before: _Piece, awake: list[int], ending: _Piece | None) -> bool:
        """Whether those who were woken for earlier pieces are awake for this one, and needed in it."""
        first = self.cues[piece.start]
        if not awake or (first.together and first.starts) or (piece.time is None and not piece.closes):
            return False
        if before.closes:
            # Some were sent to sleep, and the next close names others who were woken with them.
            slept, later = (self.says[each.closes[0]].closes if each else "" for each in (before, ending))
            named = bool(slept and later and slept != later and later in self.text(*awake))
            return named and not piece.wakes and not is_everyone(slept)
        if not piece.wakes:
            return True
        # One more is woken, and not a word has been said that might have sent the first to sleep.
        return (
            ending is not None
            and piece.wakes[0] == piece.start
            and all(self.says[at].closes is None for at in (*awake, *piece.wakes) if at in self.says)
            and first.passes == self.cues[before.start].passes
        )

    def _instruction(self, piece: _Piece, waking: tuple[int, ...]) -> Instruction:
        close = piece.closes[0] if piece.closes else piece.end
        time = piece.time
        if time is None and piece.wakes and (piece.waits or piece.closes):
            time = next((at for at in piece.waits if at > piece.lines[-1]), close)
        if time is None or not (piece.lines or waking):
            time = acting = close
        else:
            acting = min(time, piece.wakes[0] + 1) if piece.wakes else time
        woken = self.text(*waking, *piece.lines)
        reminders = (
            at
            for at in piece.closes
            if (says := self.says[at]).more or not (is_everyone(says.closes) or str(says.closes) in woken)
        )
        return Instruction(piece.start, acting, time, close, piece.end, waking, tuple(reminders))


def _words_of(cue: Cue) -> str:
    """The words that decide a cue's part in the night.

    A reworded line keeps the part that it had. One that had none may gain one, but not inside a `together`.
    """
    if cue.stands_for and (cue.together or wording(cue.stands_for).is_order):
        return cue.stands_for
    return cue.line.text if cue.line else ""


def _wording_of(cue: Cue) -> EyeWording:
    words, spoken = _words_of(cue), cue.line.text if cue.line else ""
    says = wording(words) if words == spoken else reworded(words, spoken)
    if cue.part == "call":
        return EyeWording(wakes=says.wakes or "")
    return EyeWording(closes=says.closes or "", more=says.more) if cue.part == "close" else says


def _tells(cue: Cue) -> bool:
    """Return whether the cue tells the table something, unlike a silence or a countdown's tick."""
    return cue.kind in ("say", "ask") or (cue.kind == "sound" and not cue.number)
