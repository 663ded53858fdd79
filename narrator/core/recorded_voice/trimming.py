"""From what a microphone heard to a take: judged, trimmed, and as loud as the shipped voice.

`adapters/speech/finish.py` does the same for an engine's clips, but it needs numpy, which a phone lacks, and
its clips have no room noise, breath or tapping finger in them.
"""

import math
from array import array
from collections.abc import Sequence
from itertools import pairwise

from narrator.core.language.inline_readings import caption
from narrator.core.messages import Fault, has_han
from narrator.core.recorded_voice.take import LONGEST
from narrator.core.round.lines import Utterance
from narrator.core.sample_rate import RATE, frames

_FULL = 32768
_STEP = frames(0.005)
_BEFORE, _AFTER = frames(0.01), frames(0.04)
_LUFS, _CEILING = -16.0, _FULL * 10 ** (-3.5 / 20)
_LONGEST_COUNT = frames(0.9)
_APART, _SYLLABLE = 30, 16
"""In `_STEP`s, `_APART` is a silence longer than any within a word, and `_SYLLABLE` outlasts a tap."""
# ITU-R BS.1770's two K-weighting filters, worked out for 24 kHz: b0, b1, b2, a1, a2.
_K_FILTERS = (
    (1.48790, -2.24621, 0.90491, -1.39023, 0.53684),
    (1.0, -2.0, 1.0, -1.98014, 0.98024),
)


def usual_seconds(utterance: Utterance) -> float:
    """Estimate how long a person takes to say `utterance`."""
    return 0.2 + sum(
        0.24 if has_han(sign) or sign.isdigit() else 0.07 * sign.isalpha() for sign in caption(utterance.text)
    )


def trimmed(pcm: bytes, utterance: Utterance) -> bytes:
    """Trim and level 16-bit mono samples. Raises Fault if the line should be recorded again."""
    sound = array("h", pcm[: len(pcm) // 2 * 2])
    weighted = _weighted(sound)
    energy = [_power(weighted[at : at + _STEP]) for at in range(0, len(sound) - _STEP + 1, _STEP)]
    first, last, edge = _speech(energy)
    # To the sample, so that every count is heard equally soon after its second.
    onset = next(at for at in range(first * _STEP, len(sound)) if weighted[at] ** 2 >= edge)
    clip = [0] * max(0, _BEFORE - onset) + sound[max(0, onset - _BEFORE) : last * _STEP + _AFTER].tolist()
    _judge(clip, utterance)
    middle = sum(clip) / len(clip)
    return _levelled([sample - middle for sample in clip]).tobytes()


def _weighted(sound: Sequence[float]) -> Sequence[float]:
    """Filter `sound` as the ear weighs it, which also takes out a rumble or an offset."""
    for b0, b1, b2, a1, a2 in _K_FILTERS:
        out: list[float] = []
        x1 = x2 = sound[0] if sound else 0.0
        y1 = y2 = x1 * (b0 + b1 + b2) / (1 + a1 + a2)
        for x in sound:
            y1, y2, x1, x2 = b0 * x + b1 * x1 + b2 * x2 - a1 * y1 - a2 * y2, y1, x, x1
            out.append(y1)
        sound = out
    return sound


def _power(piece: Sequence[float]) -> float:
    return sum(sample * sample for sample in piece) / len(piece)


def _speech(energy: list[float]) -> tuple[int, int, float]:
    """Find the speech: the step at which it begins, the one after its end, and the power at its edge."""
    ranked = sorted(energy)
    # Loud for as long as a syllable lasts: a knock does not set the scale.
    loud = ranked[-_SYLLABLE] if len(ranked) >= _SYLLABLE else 0
    # A recorder may begin with digital silence, which says nothing of the room.
    heard = [power for power in ranked if power > 0.1] or [0.0]
    room = heard[len(heard) // 10] if len(heard) > len(ranked) / 2 else 0
    edge = min(max(loud / 3000, room * 8), loud / 30)
    runs: list[list[int]] = []
    for at in (at for at, power in enumerate(energy) if power >= edge):
        if not runs or at - runs[-1][-1] > _APART:
            runs.append([])
        runs[-1].append(at)
    # What stands apart at either end, and is short or faint, is a finger on the screen or a breath.
    words = [run for run in runs if sum(energy[at] >= loud / 30 for at in run) >= _SYLLABLE]
    if not words or loud < (_FULL * 10 ** (-52 / 20)) ** 2:
        raise Fault("Nothing was heard. Speak up, or come closer to the microphone.")
    if loud < room * 12:
        raise Fault("No voice stands out from the noise. Find a quieter place, or come closer.")
    return words[0][0], words[-1][-1] + 1, edge


def _judge(clip: list[int], utterance: Utterance) -> None:
    """Raise Fault if a trimmed take is distorted, or too long or too short for its line."""
    if sum(abs(sample) >= 0.98 * _FULL for sample in clip) > max(12, len(clip) / 2000):
        raise Fault("That was too loud, and it crackles. Hold the microphone further away.")
    most = _LONGEST_COUNT if utterance.counted else min(LONGEST, frames(3 + 2.5 * usual_seconds(utterance)))
    if len(clip) > most:
        raise Fault(
            "That took {seconds:.1f} seconds, and this line has at most {most:.1f}. Say only the line.",
            seconds=len(clip) / RATE,
            most=most / RATE,
        )
    if len(clip) < frames(usual_seconds(utterance) / 5):
        raise Fault("That was too short to be the whole line.")


def _loudness(energy: list[float]) -> float:
    """Return the loudness in LUFS, given each step's weighted power."""
    block = min(frames(0.4) // _STEP, len(energy))
    starts = range(0, len(energy) - block + 1, frames(0.1) // _STEP)
    powers = [sum(energy[at : at + block]) / block for at in starts]
    gated = [power for power in powers if power >= sum(powers) / len(powers) / 10]
    return -0.691 + 10 * math.log10(sum(gated) / len(gated) / _FULL**2)


def _levelled(clip: list[float]) -> "array[int]":
    """Bring a clip to the standard loudness, limit its peaks, and fade both of its ends."""
    starts, weighted = range(0, len(clip), _STEP), _weighted(clip)
    energy = [_power(weighted[at : at + _STEP]) for at in starts]
    allowed = [_CEILING / max(1.0, *map(abs, clip[at : at + _STEP])) for at in starts]
    # The gain at each edge suits the steps on both sides, so no ramp between edges lets a peak through.
    limits = [min(allowed[max(0, at - 2) : at + 2]) for at in range(len(allowed) + 1)]
    gain = 10 ** ((_LUFS - _loudness(energy)) / 20)
    # Limiting takes some loudness back.
    for _ in range(3):
        limited = [power * min(gain, limit) ** 2 for power, limit in zip(energy, limits, strict=False)]
        gain *= 10 ** (min(3, _LUFS - _loudness(limited)) / 20)
    edges = [0.0, *(min(gain, limit) for limit in limits[1:-2]), 0.0, 0.0]
    ramp = (low + (high - low) * at / _STEP for low, high in pairwise(edges) for at in range(_STEP))
    return array("h", (round(sample * each) for sample, each in zip(clip, ramp, strict=False)))
