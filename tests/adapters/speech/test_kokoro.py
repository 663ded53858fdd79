import json
import string

import numpy as np
import pytest

from narrator.adapters.speech import model_files, names, neural, pinyin
from narrator.core.messages import Fault
from narrator.core.round.lines import Utterance

pytestmark = pytest.mark.usefixtures("engine_installed")


def model_runs(phonemes):
    from narrator.adapters.speech.kokoro import model_runs

    return model_runs(phonemes)


def test_a_long_line_is_split_at_its_sentences():
    line = " ".join(["ʨʰi↓ŋ pi↘jɛ↓n, ʨʰi↓ŋ pi↘jɛ↓n, ʨʰi↓ŋ pi↘jɛ↓n!"] * 25)
    parts = [run.phonemes for run in model_runs(line)]
    assert " ".join(parts) == line
    assert all(part.endswith("!") and len(part) < 510 for part in parts)


def test_a_long_line_with_no_punctuation_loses_nothing():
    parts = [run.phonemes for run in model_runs("la" * 600)]
    assert "".join(parts).replace(".", "") == "la" * 600
    assert max(map(len, parts)) < 510


def test_only_short_mandarin_is_cut_from_a_longer_run():
    assert [model_runs(line)[0].led_in for line in ("u↓", "fˈIv", "pi↘jɛ↓n " * 5)] == [True, False, False]


def test_the_model_knows_every_sound_that_can_be_written():
    from narrator.adapters.speech.phonemes import phonemes

    syllables = " ".join(f"{syllable}3" for syllable in pinyin.syllabary().letters)
    words = " ".join(f"{letter} zu{letter}a" for letter in string.ascii_lowercase)
    line = Utterance(
        f"字, {words}; measure the boy thing: church? now! bird book.", "en", (("字", syllables),)
    )
    known = json.loads(model_files.TOKENIZER.read_bytes())["model"]["vocab"]
    assert set(phonemes(line)) <= set(known)
    assert phonemes(line).count("↓") == len(pinyin.syllabary().letters)


def test_files_that_are_no_model_are_a_plain_fault():
    model_files.QUANTIZED.path.parent.mkdir(parents=True)
    model_files.QUANTIZED.path.write_text("junk")
    with pytest.raises(Fault, match="Check the files in"):
        neural.speak(Utterance("Hello", "en"), names.USUAL["en"], 1.0)


@pytest.mark.parametrize(("width", "dilation", "pads"), [(1, 1, [0, 0]), (3, 1, [1, 1]), (7, 3, [9, 2])])
def test_a_convolution_as_a_product_gives_the_same_numbers(width, dilation, pads):
    import onnxruntime
    from onnx import TensorProto, helper, numpy_helper

    from narrator.adapters.speech import kokoro, kokoro_graph

    dice = np.random.default_rng(0)
    constants = {"w": dice.integers(256, size=(5, 8, width)), "silence": 77, "zero": 140}
    shape = {"strides": [1], "group": 1, "dilations": [dilation], "pads": pads}
    graph = helper.make_graph(
        [helper.make_node("ConvInteger", ["x", "w", "silence", "zero"], ["y"], "only", **shape)],
        "convolution",
        [helper.make_tensor_value_info("x", TensorProto.UINT8, [1, 8, None])],
        [helper.make_tensor_value_info("y", TensorProto.INT32, [1, 5, None])],
        [numpy_helper.from_array(np.asarray(value, np.uint8), name) for name, value in constants.items()],
    )
    sound = dice.integers(256, size=(1, 8, 40), dtype=np.uint8)

    def run():
        model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 20)])
        session = onnxruntime.InferenceSession(model.SerializeToString(), kokoro.session_options(1))
        return session.run(None, {"x": sound})[0]

    expected = run()
    kokoro_graph.convolve_by_matrices(graph)
    assert "ConvInteger" not in {node.op_type for node in graph.node}
    assert np.array_equal(run(), expected)
