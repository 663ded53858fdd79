import numpy as np
import pyloudnorm
import pytest
import soundfile

from narrator.adapters.audio import recordings
from narrator.adapters.audio.samples import SPEECH_LUFS
from narrator.adapters.speech.finish import CEILING_DB, finish, loudness
from narrator.adapters.speech.stretch import stretch
from narrator.core.sample_rate import RATE


def hum(seconds, rate=RATE, pitch=220):
    time = np.arange(round(seconds * rate)) / rate
    return sum(np.sin(2 * np.pi * pitch * n * time) / n for n in range(1, 12)).astype(np.float32) / 2


def pitch(clip):
    return np.abs(np.fft.rfft(clip)).argmax() * RATE / len(clip)


@pytest.mark.parametrize(
    ("rate", "gains"), [(8000, [0.01]), (44100, [1, 0]), (96000, [1, -1]), (RATE, [1] * 6)]
)
def test_any_recording_comes_out_mono_trimmed_and_level(rate, gains, tmp_path):
    soundfile.write(tmp_path / "a.wav", np.outer(np.pad(hum(1, rate), rate), gains), rate, "FLOAT")
    clip = finish(recordings.read(tmp_path / "a.wav", 10))
    assert (clip.dtype, clip.ndim) == (np.float32, 1)
    assert len(clip) / RATE == pytest.approx(1.05, abs=0.02)
    assert pitch(clip) == pytest.approx(220, abs=2)
    assert pyloudnorm.Meter(RATE).integrated_loudness(clip) == pytest.approx(SPEECH_LUFS, abs=0.3)


def test_peaks_are_limited_without_losing_loudness():
    sound = hum(2) / 10
    sound[::6000] = 1
    clip = finish(sound)
    assert 20 * np.log10(np.abs(clip).max()) <= CEILING_DB + 0.01
    assert loudness(clip) == pytest.approx(SPEECH_LUFS, abs=0.2)


@pytest.mark.parametrize("sound", [np.zeros(0), np.zeros(500), np.full(500, 0.5), np.full(500, np.nan)])
def test_silence_gives_an_empty_clip(sound):
    assert len(finish(sound)) == 0


@pytest.mark.parametrize("length", [RATE // 2, 19_001, 2 * RATE])
def test_stretching_keeps_pitch_and_loudness(length):
    clip = stretch(finish(hum(1)), length)
    assert len(clip) == length
    assert pitch(clip) == pytest.approx(220, abs=3)
    assert loudness(clip) == pytest.approx(SPEECH_LUFS, abs=0.2)
    assert min(part.std() for part in np.array_split(clip, 20)) > 0.8 * clip.std()
