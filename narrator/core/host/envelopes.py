"""Volume envelopes for a timeline: when its background fades in and out, on a laptop or in a browser."""

from collections.abc import Iterable
from typing import NamedTuple

from narrator.core.host.timeline import Timeline
from narrator.core.sample_rate import frames

UNDER_A_SENTENCE = 10 ** (-10 / 20)
"""The background sits 10 dB below speech, and dips by this much more."""
KNEE, CEILING = 10 ** (-3 / 20), 10 ** (-1.5 / 20)
"""The level above which the limiter softens a sample, and the level that no sample exceeds."""
# Some Bluetooth speakers sleep on digital silence. No small speaker reproduces 20 Hz, and none at -60 dBFS.
AWAKE_HERTZ, AWAKE_LEVEL = 20, 0.001
_LONG_WAIT = frames(8)

Span = tuple[int, int, int, int]
"""Four frames: rise, top, end of top, foot. An envelope is 0 outside its spans and 1 inside."""


class Envelopes(NamedTuple):
    """When the background plays, when it is turned down, and when a speaker is kept awake."""

    cover: list[Span]
    """When the background plays."""
    dip: list[Span]
    """When the background is turned down under a sentence."""
    awake: list[Span]
    """When the inaudible signal that keeps a speaker awake plays."""


def dipped(level: float) -> float:
    """The background's level under a sentence. However loud it is set, it never gets louder there."""
    return min(level, 1.0) * UNDER_A_SENTENCE


def _joined(spans: Iterable[tuple[int, int]], within: int) -> list[tuple[int, int]]:
    joined: list[tuple[int, int]] = []
    for start, end in spans:
        if joined and start - joined[-1][1] <= within:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def envelopes(timeline: Timeline) -> Envelopes:
    cues = timeline.cues
    ends = [*(placed.start for placed in cues[1:]), timeline.length]
    covered = ((placed.start, end) for placed, end in zip(cues, ends, strict=True) if placed.cue.covered)
    sentences = ((placed.start, placed.end) for placed in timeline.placed if placed.cue.kind == "say")
    waiting = (
        (placed.start, placed.end)
        for placed in cues
        if placed.cue.kind in ("hold", "timer", "ask")
        or (placed.cue.kind == "wait" and placed.length > _LONG_WAIT)
    )
    return Envelopes(
        # The background fades inside its span: where the script says quiet, there is nothing left of it.
        [
            (
                start or -1,
                start and start + min(frames(0.6), (end - start) // 2),
                end - min(frames(0.2), (end - start) // 2),
                end,
            )
            for start, end in _joined(covered, 0)
        ],
        [
            (start - frames(0.15), start, end, end + frames(0.2))
            for start, end in _joined(sentences, frames(0.6))
        ],
        [(start, start + 1, end - 1, end) for start, end in _joined(waiting, 0) if end > start + 2],
    )
