"""Making any sound like every other clip: trimmed, and equally loud."""

from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from narrator.adapters.audio.samples import SPEECH_LUFS, Samples
from narrator.core.sample_rate import RATE, frames

# Opus adds to a peak, and the pack must stay under -2.5 dBFS once it is decoded.
CEILING_DB = -3.5

_SILENT = 1e-4
_STEP = frames(0.005)
# An f or an h at the edge of a word is this far below its vowel.
_EDGE_DB = -40
_BEFORE, _AFTER = frames(0.01), frames(0.04)
# ITU-R BS.1770's two K-weighting filters, as it gives them for 48 kHz.
_K_RATE = 48_000
_K_FILTERS = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1.0, -1.69065929318241, 0.73248077421585)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
)


def finish(sound: Samples) -> Samples:
    """Trim a sound and bring it to the loudness of speech. The clip is empty if the sound is silent."""
    sound = np.nan_to_num(sound, posinf=0, neginf=0)
    if not sound.size or np.ptp(sound) < 2 * _SILENT:
        return np.zeros(0, np.float32)
    return level(_trim(sound - sound.mean()))


@lru_cache(maxsize=4)
def _k_weighting(size: int) -> NDArray[np.complex128]:
    """The filters' response at each frequency of a spectrum."""
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(size, 1 / RATE) / _K_RATE)
    stages = [np.polyval(above[::-1], delay) / np.polyval(below[::-1], delay) for above, below in _K_FILTERS]
    return np.asarray(np.prod(stages, axis=0))


def loudness(clip: Samples) -> float:
    """Integrated loudness in LUFS, as mono. A clip shorter than one gating block is a block by itself."""
    size = 1 << (len(clip) + frames(0.1)).bit_length()
    spectrum = np.fft.rfft(clip, size) * _k_weighting(size)
    energy = np.concatenate(([0], np.cumsum(np.fft.irfft(spectrum, size)[: len(clip)] ** 2)))
    block = min(frames(0.4), len(clip))
    starts = np.arange(0, len(clip) - block + 1, frames(0.1))
    power = np.maximum(energy[starts + block] - energy[starts], 1e-12) / block
    return float(-0.691 + 10 * np.log10(power[power >= power.mean() / 10].mean()))


def level(clip: Samples, ceiling_db: float = CEILING_DB) -> Samples:
    """Bring a clip to the loudness of speech, with its peaks held under the ceiling."""
    gain_db = SPEECH_LUFS - loudness(clip)
    # Limiting takes some loudness back, so go round again; a lone click can never get there.
    for _ in range(5):
        levelled = limit(clip * 10 ** (gain_db / 20), 10 ** (ceiling_db / 20))
        short = SPEECH_LUFS - loudness(levelled)
        if abs(short) < 0.1:
            break
        gain_db += min(short, 3)
    return levelled


def _steps(sound: Samples) -> Samples:
    return np.pad(sound, (0, -len(sound) % _STEP)).reshape(-1, _STEP)


def _trim(sound: Samples) -> Samples:
    strength = _steps(sound).std(axis=1)
    heard = np.flatnonzero(strength >= strength.max() * 10 ** (_EDGE_DB / 20))
    clip = sound[max(0, heard[0] * _STEP - _BEFORE) : (heard[-1] + 1) * _STEP + _AFTER].copy()
    fade = np.linspace(0, 1, min(_STEP, len(clip) // 4), dtype=np.float32)
    clip[: len(fade)] *= fade
    clip[len(clip) - len(fade) :] *= fade[::-1]
    return clip


def limit(sound: Samples, ceiling: float) -> Samples:
    """Turn the sound down smoothly wherever it would pass `ceiling`."""
    allowed = ceiling / np.maximum(np.abs(_steps(sound)).max(axis=1), ceiling)
    # The gain at each edge suits the steps on both sides, so no ramp between edges lets a peak through.
    edges = sliding_window_view(np.pad(allowed, 2, mode="edge"), 4).min(axis=1)
    gain = np.interp(np.arange(len(sound)), np.arange(len(edges)) * _STEP, edges)
    return np.asarray(sound * gain, np.float32)
