"""Kokoro-82M on onnxruntime: phonemes to sound.

Three habits of the model shape this module. It expects its usual silence at both ends of a run, and
swallows syllables if that is hurried. Its Mandarin voices run straight through punctuation. And they add
stray sounds to a run of a few syllables.
"""

import json
import re
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime

from narrator.adapters.audio.samples import Samples
from narrator.adapters.speech import kokoro_graph
from narrator.adapters.speech.finish import finish
from narrator.adapters.speech.text import PAUSES
from narrator.core.sample_rate import frames

# The model takes 510 phonemes, but hurries long before that.
_LONGEST_RUN = 220
_SHORT_RUN = 30
_LEAD_IN = "ʂwo→: "
_MANDARIN_PACE = 0.9
_PAUSE_SECONDS = {",": 0.16, ":": 0.2, ";": 0.25, ".": 0.35, "!": 0.35, "?": 0.35}

# The model times each phoneme in steps of 25 ms.
_STEP = frames(0.025)
_HELD_STEPS = 4
# A hiss begins this long before the model's time for it, with no dip ahead of it.
# Cut short, 四 sounds like 自.
_HISSES, _HISS_LEAD = "sʂɕxf", frames(0.055)
_STYLE_WIDTH = 256


class ModelRun(NamedTuple):
    """One run of the model."""

    phonemes: str
    style: int
    """The row of the voice file to use. The file has a row for each length of `phonemes`."""
    pace: float = 1.0
    breaks: tuple[tuple[int, float], ...] = ()
    """The pauses to cut into the sound: each one's index in `phonemes`, and its seconds."""
    led_in: bool = False
    """Whether `phonemes` starts with a lead-in, whose sound is thrown away up to the first break."""


def model_runs(phonemes: str) -> list[ModelRun]:
    """Split a long line at sentences, else at commas, else between words, else anywhere."""
    found = []
    while len(phonemes) > _LONGEST_RUN:
        head = phonemes[:_LONGEST_RUN]
        ends = (re.match(f".{{40,}}[{marks}]", head) for marks in (".!?", PAUSES, " "))
        cut = next((match.end() for match in ends if match), _LONGEST_RUN)
        found.append(phonemes[:cut].strip())
        phonemes = phonemes[cut:].lstrip(PAUSES + " ")
    return [_plan(part) for part in (*found, phonemes) if part]


def _plan(phonemes: str) -> ModelRun:
    """Plan one run of the model. Mandarin gets pauses cut in, and a lead-in if it is short."""
    if phonemes[-1] not in PAUSES:
        phonemes += "."
    if not re.search("[→↗↓↘]", phonemes):
        return ModelRun(phonemes, len(phonemes))
    if short := len(phonemes) < _SHORT_RUN:
        phonemes = _LEAD_IN + phonemes
    breaks = tuple(
        (mark.start(), _PAUSE_SECONDS[mark[0]]) for mark in re.finditer(f"[{PAUSES}](?= )", phonemes)
    )
    return ModelRun(phonemes, max(len(phonemes), _SHORT_RUN), _MANDARIN_PACE, breaks, short)


def _products_overflow() -> bool:
    """Whether this processor gets large products of signed 8-bit weights wrong, as x86 without VNNI does."""
    size = 64
    model = kokoro_graph.product_with(np.full((size, size), 127, np.int8))
    session = onnxruntime.InferenceSession(model, None, ["CPUExecutionProvider"])
    [product] = session.run(None, {"rows": np.full((size, size), 255, np.uint8)})
    return bool((product != size * 255 * 127).any())


def session_options(threads: int) -> Any:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = threads
    if _products_overflow():
        # It makes the weights unsigned, which is exact but slower.
        options.add_session_config_entry("session.x64quantprecision", "1")
    # A thread that spins while it waits would take a core from another line, or from the player.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


class Kokoro:
    def __init__(self, model: Path, tokenizer: Path, threads: int = 0) -> None:
        """`threads` is for each line; 0 uses every core. Lines may be spoken from several threads."""
        self._ids: dict[str, int] = json.loads(tokenizer.read_bytes())["model"]["vocab"]
        self._session: Any = onnxruntime.InferenceSession(
            kokoro_graph.load(model), session_options(threads), ["CPUExecutionProvider"]
        )

    def speak(self, phonemes: str, voice: Path, speed: float = 1.0) -> Samples:
        """Speak a line's phonemes as one clip, trimmed and levelled."""
        styles = np.fromfile(voice, "<f4").reshape(-1, 1, _STYLE_WIDTH)
        pause = _silence(_PAUSE_SECONDS["."] / speed)
        parts = [part for run in model_runs(phonemes) for part in (pause, self._infer(run, styles, speed))]
        return parts[1] if len(parts) == 2 else finish(np.concatenate(parts))

    def _infer(self, run: ModelRun, styles: Samples, speed: float) -> Samples:
        # Each duration governs the sound of the *next* id. With the 0 in front, that makes duration i the
        # length of phoneme i; the first duration and the last three also hold the silence at the ends.
        ids = [0, *(self._ids[symbol] for symbol in run.phonemes), 0]
        pace, least = np.ones((2, len(ids)), np.float32)
        pace[1:-3] = run.pace * speed
        for index, _ in run.breaks:
            least[index] = _HELD_STEPS
        inputs = {
            "input_ids": np.array([ids], np.int64),
            "style": styles[run.style],
            "pace": pace,
            "least": least,
        }
        sound, durations = (output.ravel() for output in self._session.run(None, inputs))

        ends = durations.cumsum().astype(int) * _STEP
        onsets = [(ends[index + 1], run.phonemes[index + 2]) for index, _ in run.breaks]
        inner = (at - _HISS_LEAD if first in _HISSES else _quietest(sound, at) for at, first in onsets)
        cuts = [0, *inner, len(sound)]
        clauses = [_faded(sound[start:end]) for start, end in pairwise(cuts)]
        parts = clauses[:1]
        for (_, seconds), clause in zip(run.breaks, clauses[1:], strict=True):
            parts += [_silence(seconds / speed), clause]
        return finish(np.concatenate(parts[2:] if run.led_in else parts))


def _silence(seconds: float) -> Samples:
    return np.zeros(frames(seconds), np.float32)


def _quietest(sound: Samples, onset: int) -> int:
    """Where to cut ahead of a word. A consonant's closure shows as a dip; with none, cut at `onset`."""
    window, start = _STEP // 2, onset - 3 * _STEP
    strength = sound[start : onset + window].reshape(-1, window).std(axis=1)
    return int(start + window * (strength * np.linspace(2.5, 1, len(strength))).argmin())


def _faded(clause: Samples) -> Samples:
    """Fade a clause in and out, so that a vowel held for a pause dies away as at the end of a phrase."""
    at = np.arange(len(clause))
    gain = np.minimum(at / frames(0.012), at[::-1] / frames(0.09)).clip(0, 1)
    return np.asarray(clause * np.sin(gain * np.pi / 2) ** 2, np.float32)
