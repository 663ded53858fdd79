"""How closely a recording of a round keeps to its plan.

    python -m tools.timing RECORDING.wav GAME PLAYERS

The round must have been played with no keyboard, so that holds last their usual length.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import signal

from narrator.adapters.audio import recordings
from narrator.adapters.audio.mixer import Mix
from narrator.adapters.audio.samples import Samples
from narrator.adapters.desktop.choosing import table_for
from narrator.adapters.desktop.clips import ClipStore
from narrator.adapters.desktop.track import Track
from narrator.core.language.table import Request
from narrator.core.sample_rate import RATE, frames
from tools.listening import find

_WINDOW = frames(0.05)
_SEEDS = 100
"""Enough to bring up every choice of wordings in a night."""


@dataclass(frozen=True)
class Timing:
    clips: int
    missing: int
    counts: int
    off_grid_ms: float
    """The worst count, against whole seconds from the first of its countdown."""
    night_end_ms: float
    """The last line with eyes closed, against the plan from the round's first sound."""
    slip_ms: float
    """The worst clip against the plan. An output that runs dry makes all that follows late."""
    dropouts: int
    """50 ms windows in which the plan has sound and the recording has under half of it."""


def measure(recording: Samples, request: Request) -> Timing:
    """Hold a recording against the plan. An evening picks its own wordings, so the nearest plan counts."""
    clips, table = ClipStore(), table_for(request)
    timelines = (Track(table._replace(seed=seed), clips).timeline() for seed in range(_SEEDS))
    different = {timeline.sounding: timeline for timeline in timelines}.values()
    timings = (_against(recording, clips.mix(table.script, timeline)) for timeline in different)
    return min(timings, key=lambda timing: (timing.missing, timing.dropouts))


def _against(recording: Samples, mix: Mix) -> Timing:
    timeline = mix.timeline
    plan = mix.render(0, timeline.length)
    recording = np.pad(recording, (0, 2 * RATE))
    # The opening chime sounds again at nightfall, so the start is found with the words after it.
    origin = find(recording[: 30 * RATE], plan[: 6 * RATE]).start
    heard = {
        each.start: find(recording, plan[each.start : each.end], origin + each.start, frames(0.4))
        for each in timeline.sounding
    }
    off_grid, first = [], None
    for placed in timeline.cues:
        if placed.cue.kind != "count":
            first = None
            continue
        first = first or placed
        seconds = first.cue.number - placed.cue.number
        off_grid.append(abs(heard[placed.start].start - heard[first.start].start - seconds * RATE))
    last = [placed for placed in timeline.cues if placed.cue.eyes_closed and placed.cue.kind == "say"][-1]
    length = min(len(plan), len(recording) - origin) // _WINDOW * _WINDOW
    # The sound server's resampler dulls what is above 8 kHz, which would make every s look like a gap.
    band = signal.butter(4, 6000, fs=RATE, output="sos")
    planned, recorded = (
        signal.sosfilt(band, each[:length]).reshape(-1, _WINDOW).std(axis=1)
        for each in (plan, recording[origin:])
    )
    return Timing(
        clips=len(heard),
        missing=sum(match.likeness < 0.7 for match in heard.values()),
        counts=len(off_grid),
        off_grid_ms=max(off_grid) * 1000 / RATE,
        night_end_ms=(heard[last.start].start - origin - last.start) * 1000 / RATE,
        slip_ms=max(abs(match.start - origin - start) for start, match in heard.items()) * 1000 / RATE,
        dropouts=int(np.sum((planned > 0.005) & (recorded < planned / 2))),
    )


if __name__ == "__main__":
    path, game, players = sys.argv[1:]
    print(measure(recordings.read(Path(path), 3600), Request(game, players)))
