"""A user's sound files, held to the limits and made ready to mix: trimmed and levelled."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np

from narrator.adapters.audio import recordings
from narrator.adapters.audio.samples import SPEECH_LUFS, Samples
from narrator.adapters.speech.finish import finish, limit, loudness
from narrator.core.language import limits
from narrator.core.messages import Fault
from narrator.core.sample_rate import frames

_BACKGROUND_LUFS = SPEECH_LUFS - 10
_BACKGROUND_PEAK_DB = -12
_BACKGROUND_SECONDS = 180


def first_over_total(paths: Iterable[Path]) -> Path | None:
    """The recording that takes a script past its total, found before any is kept in memory."""
    total = 0.0
    for path in paths:
        # `recording` reports a file that cannot be read, or is too long by itself.
        with suppress(Fault):
            total += recordings.seconds(path, limits.SOUND_SECONDS)
        if total > limits.ALL_SOUNDS_SECONDS:
            return path
    return None


def too_long(path: Path) -> Fault:
    one, together = limits.SOUND_SECONDS, limits.ALL_SOUNDS_SECONDS
    return Fault(
        "{path} is too long. The limit is {one} seconds for a sound, and {together} in all.",
        path=path,
        one=one,
        together=together,
    )


def recording(path: Path) -> Samples:
    if recordings.seconds(path, limits.SOUND_SECONDS + 1) > limits.SOUND_SECONDS:
        raise too_long(path)
    if not len(sound := finish(recordings.read(path, limits.SOUND_SECONDS))):
        raise _silent(path)
    return sound


def background(path: Path) -> Samples:
    """Read a user's background, as loud as the shipped ones. Its end fades into its start, for looping."""
    sound = recordings.read(path, _BACKGROUND_SECONDS)
    if len(sound) < frames(0.1):
        raise _silent(path)
    sound -= sound.mean()
    heard = [piece for piece in _pieces(sound, 1) if np.ptp(piece) > 2e-4]
    if not heard:
        raise _silent(path)
    # The median second sets the level, and a thunderclap or a bump of the microphone is held down.
    usual = sorted(map(loudness, heard))[(len(heard) - 1) // 2]
    sound *= 10 ** ((_BACKGROUND_LUFS - usual) / 20)
    for piece in _pieces(sound, 30):
        piece[:] = limit(piece, 10 ** (_BACKGROUND_PEAK_DB / 20))
    seam = min(frames(1), len(sound) // 4)
    angle = np.linspace(0, np.pi / 2, seam, dtype=np.float32)
    sound[:seam] = sound[:seam] * np.sin(angle) + sound[-seam:] * np.cos(angle)
    return sound[:-seam]


def _pieces(sound: Samples, seconds: float) -> list[Samples]:
    return np.array_split(sound, max(1, len(sound) // frames(seconds)))


def _silent(path: Path) -> Fault:
    return Fault("{path} holds only silence. Record it again.", path=path)
