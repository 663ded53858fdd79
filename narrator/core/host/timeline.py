"""Cues laid on one clock, counted in samples."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from narrator.core.round.cues import Cue
from narrator.core.round.lines import Line, Utterance
from narrator.core.sample_rate import RATE, frames

Playable = Utterance | Path

ENDLESS = float(10**7)
"""The length in seconds of a cue that lasts until the table decides."""
SAME_LINE = frames(0.5)


class Lengths(Protocol):
    """Knows how long each clip and sound is."""

    def length(self, source: Playable) -> int:
        """The length of a clip or a sound, in frames."""


class Placed(NamedTuple):
    """A cue, with its start and length in frames."""

    cue: Cue
    start: int
    length: int

    @property
    def end(self) -> int:
        return self.start + self.length


class Sounding(NamedTuple):
    """A clip or a sound, with the frames between which it is heard."""

    source: Playable
    start: int
    end: int


class Timeline(NamedTuple):
    """Cues and their clips, each at its frame."""

    cues: tuple[Placed, ...]
    """The cues as they were given, one after the other."""
    starts: tuple[int, ...]
    """The frame at which each of `cues` starts."""
    placed: tuple[Placed, ...]
    """All of `cues`, and the lines that a timer, a hold or a question speaks, in order of their starts."""
    sounding: tuple[Sounding, ...]
    """Every clip, in order. No two overlap."""
    length: int

    def index_at(self, frame: int) -> int:
        """The index of the cue that is playing at `frame`, or was last."""
        return max(0, bisect_right(self.starts, frame) - 1)


def lay_out(cues: Iterable[Cue], clips: Lengths) -> Timeline:
    placed, asides = [], []
    sounding: list[Sounding] = []

    def sound(source: Playable, start: int) -> int:
        sounding.append(Sounding(source, start, start + clips.length(source)))
        return sounding[-1].end

    def speak(line: Line, start: int) -> int:
        for part in line.parts:
            start = sound(part, start) if isinstance(part, Utterance) else start + frames(part)
        return start

    def aside(cue: Cue, line: Line, start: int) -> int:
        say = cue._replace(kind="say", line=line, seconds=None, warnings=(), choices=(), otherwise=())
        asides.append(Placed(say, start, speak(line, start) - start))
        return asides[-1].end

    now, cues = 0, tuple(cues)
    padding = _padding(cues, clips)
    for index, cue in enumerate(cues):
        heard = now
        if cue.sound:
            heard = sound(cue.sound, now)
        elif cue.line:
            heard = speak(cue.line, now) if cue.kind in ("say", "count") else aside(cue, cue.line, now)
        end = heard if cue.seconds is None else now + frames(cue.seconds)
        placed.append(Placed(cue, now, end - now))
        if cue.kind == "count" and heard > end:
            # A reworded number must not push the next one off its second.
            while sounding[-1].start >= end:
                sounding.pop()
            sounding[-1] = sounding[-1]._replace(end=min(end, sounding[-1].end))
            heard = end
        for left, line in sorted(cue.warnings, key=lambda warning: -warning[0]):
            # A warning in the first half of a discussion only interrupts it.
            if not left or (end - left * RATE >= heard and left <= ((cue.seconds or 0) + cue.spent) / 2):
                heard = aside(cue, line, max(heard, end - left * RATE))
        now = max(end, heard) + frames(cue.breath) + padding.get(index, 0)
    in_order = tuple(sorted((*placed, *asides), key=lambda each: each.start))
    return Timeline(tuple(placed), tuple(each.start for each in placed), in_order, tuple(sounding), now)


def _padding(cues: Sequence[Cue], clips: Lengths) -> dict[int, int]:
    """Silence that makes a line as long in every pass of its loop: "one" is quicker to say than "six"."""
    passes: dict[str, dict[int, int]] = {}
    for index, cue in enumerate(cues):
        step, in_loop, _ = cue.step.partition(".")
        if in_loop and cue.kind == "say" and cue.line:
            passes.setdefault(step, {})[index] = sum(map(clips.length, cue.line.utterances))
    padding: dict[int, int] = {}
    for lengths in passes.values():
        longest = max(lengths.values())
        if longest - min(lengths.values()) < SAME_LINE:
            padding |= {index: longest - length for index, length in lengths.items()}
    return padding
