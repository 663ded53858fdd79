"""What to play after an interruption, by the rules for closed eyes: pure functions of the cues."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from narrator.core.language.table import Table
from narrator.core.round.cues import CLOSING_GAP, Cue
from narrator.core.round.instructions import Instruction
from narrator.core.round.phrases import phrase

BEAT = 0.35
_RESUME_GAP = CLOSING_GAP + 0.5


class Slot(NamedTuple):
    """A cue in a stretch."""

    cue: Cue
    at: int
    """The cue's index in the round or, for an aside, the index of the cue that it leads up to."""
    aside: bool = False
    """True for a cue that is put in around the round's own, such as "carry on" after a pause."""


def say(table: Table, name: str, beside: Cue) -> Cue:
    return alongside(beside, Cue("say", line=phrase(table, name), breath=BEAT))


def wait(seconds: float, beside: Cue) -> Cue:
    return alongside(beside, Cue("wait", seconds=seconds))


def alongside(neighbour: Cue, cue: Cue) -> Cue:
    return cue._replace(phase=neighbour.phase, eyes_closed=neighbour.eyes_closed, covered=neighbour.covered)


def asides(cues: Iterable[Cue], at: int) -> list[Slot]:
    return [Slot(cue, at, aside=True) for cue in cues]


def closing_all_eyes(table: Table, beside: Cue, gap: float = _RESUME_GAP) -> list[Cue]:
    return [say(table, "close-eyes", beside)._replace(breath=0), wait(gap, beside)]


def onwards(cues: Sequence[Cue], first: int) -> Iterator[Slot]:
    """The cues from `first` on, without the questions that have been answered."""
    return (Slot(cues[at], at) for at in range(first, len(cues)) if cues[at].kind != "ask" or cues[at].open)


def given_again(table: Table, cues: Sequence[Cue], instruction: Instruction, begun: bool) -> Iterator[Slot]:
    """The instruction from its start, and what follows. If it was `begun`, nobody is to do anything twice."""
    start, time = instruction.start, instruction.time
    worded = any(cue.resume for cue in cues[start : time + 1])
    if instruction.waking:
        yield from asides((cues[at] for at in instruction.waking), start)
        # Those lines may have asked for something too, which is done by now.
        finish = [] if begun and not worded else [say(table, "finish", cues[start])]
        yield from asides([*finish, wait(CLOSING_GAP, cues[start])], start)
    for slot in onwards(cues, start):
        cue, at, _ = slot
        if begun and at <= time and at < instruction.end:
            if cue.resume:
                yield Slot(alongside(cue, Cue("say", line=cue.resume, breath=BEAT)), at, aside=True)
            elif at == time and not worded and instruction.has_action:
                yield Slot(say(table, "finish", cue), at, aside=True)
        yield slot


def past_the_close(cues: Sequence[Cue], instruction: Instruction, unheard: int) -> Iterator[Slot]:
    """The next instruction, after any closing line from `unheard` on that asks for more than closed eyes."""
    if owed := [Slot(cues[at], at) for at in instruction.reminders if at >= unheard]:
        yield from (*owed, *asides([wait(CLOSING_GAP, owed[-1].cue)], instruction.end))
    yield from onwards(cues, instruction.end)
