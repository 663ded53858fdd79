"""Kokoro-82M on onnxruntime: phonemes to sound."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime

from narrator.samples import RATE, Samples, frames
from narrator.voice.finish import finish
from narrator.voice.text import PAUSES

# The model takes 510 phonemes, but hurries long before that.
_LONGEST_TAKE = 220
_BETWEEN_TAKES = frames(0.3)
# The model times each phoneme in steps of 25 ms, in this tensor.
_DURATIONS = "/encoder/Clip_output_0"
_STEP = frames(0.025)
_STYLE_WIDTH = 256
CAP = (5, 8)
FLOOR = 0
LEAD = ""


def takes(phonemes: str) -> list[str]:
    """Split a long line at sentences, else at commas, else between words, else anywhere."""
    found = []
    while len(phonemes) > _LONGEST_TAKE:
        head = phonemes[:_LONGEST_TAKE]
        breaks = (re.match(f".{{40,}}[{marks}]", head) for marks in (".!?", PAUSES, " "))
        cut = next((match.end() for match in breaks if match), _LONGEST_TAKE)
        found.append(phonemes[:cut].strip())
        phonemes = phonemes[cut:].lstrip(PAUSES + " ")
    return [*found, phonemes] if phonemes else found


def _with_timing(file: Path) -> bytes:
    """The model, made to take bounds on each phoneme's duration and to report the durations."""
    model = onnx.load(file)
    graph, real = model.graph, onnx.TensorProto.FLOAT
    index, node = next((i, node) for i, node in enumerate(graph.node) if _DURATIONS in node.output)
    node.output[0] = "predicted"
    graph.node.insert(index + 1, onnx.helper.make_node("Max", ["predicted", "shortest"], ["raised"]))
    graph.node.insert(index + 2, onnx.helper.make_node("Min", ["raised", "longest"], [_DURATIONS]))
    graph.input.extend(onnx.helper.make_tensor_value_info(name, real, [None]) for name in ("shortest", "longest"))
    graph.output.append(onnx.helper.make_tensor_value_info(_DURATIONS, real, None))
    return bytes(model.SerializeToString())


class Kokoro:
    def __init__(self, model: Path, tokenizer: Path, threads: int = 0) -> None:
        """`threads` is for each line; 0 uses every core. Lines may be spoken from several threads."""
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        options.intra_op_num_threads = threads
        self._ids: dict[str, int] = json.loads(tokenizer.read_bytes())["model"]["vocab"]
        self._session: Any = onnxruntime.InferenceSession(_with_timing(model), options, ["CPUExecutionProvider"])

    def speak(self, phonemes: str, voice: Path, speed: float = 1.0) -> Samples:
        """A finished clip."""
        styles = np.fromfile(voice, "<f4").reshape(-1, 1, _STYLE_WIDTH)
        pause = np.zeros(round(_BETWEEN_TAKES / speed), np.float32)
        parts = [part for take in takes(phonemes) for part in (pause, self._take(take, styles, speed))]
        return parts[1] if len(parts) == 2 else finish(np.concatenate(parts), RATE)

    def _take(self, phonemes: str, styles: Samples, speed: float) -> Samples:
        if phonemes[-1] not in PAUSES:
            phonemes += "."
        lead = LEAD
        ids = [0, *(self._ids[symbol] for symbol in lead + phonemes), 0]
        shortest, longest = np.ones(len(ids), np.float32), np.full(len(ids), np.inf, np.float32)
        longest[0] = CAP[0]
        longest[-3:] = CAP[1] / speed
        if lead:
            shortest[len(lead) - 2] = 14
        sound, durations = self._session.run(
            None,
            {
                "input_ids": np.array([ids], np.int64),
                "style": styles[max(len(ids) - 2, FLOOR)],
                "speed": np.array([speed], np.float32),
                "shortest": shortest,
                "longest": longest,
            },
        )
        sound = sound.ravel()
        self.last = (lead + phonemes, durations, sound)
        if lead:
            end = int(durations.ravel()[: len(lead) + 1].sum())
            strength = sound.reshape(-1, _STEP).std(axis=1)
            sound = sound[(end - 12 + int(strength[end - 12 : end].argmin())) * _STEP :]
        return finish(sound, RATE)
