"""The real hub and the real model. It downloads 92 MB, so it runs only where every test must."""

import os

import numpy as np
import pytest

from narrator.adapters.speech import download, model_files, names, neural
from narrator.adapters.speech.pack import Pack
from narrator.adapters.speech.speech import Prepared, Speech
from narrator.adapters.speech.worker import WORKER
from narrator.core.round.lines import Utterance
from narrator.core.sample_rate import RATE
from tests.frontends.cli.running import narrate


def spectrum(clip):
    """The logarithm of each band's power, over the whole clip."""
    power = np.abs(np.fft.rfft(clip, 2**17)[: 2**15]) ** 2
    return np.log(power.reshape(128, -1).mean(axis=1))


@pytest.mark.skipif(
    os.environ.get("NARRATOR_TEST_ALL") != "1", reason="it downloads; set NARRATOR_TEST_ALL=1"
)
def test_the_model_comes_from_the_hub_in_two_goes_and_speaks_like_the_pack(monkeypatch):
    monkeypatch.delenv("NARRATOR_MODELS")
    monkeypatch.delitem(vars(WORKER), "starmap")

    def cut(what, done, total):
        if done > 5_000_000:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        download.fetch(model_files.QUANTIZED, cut)
    [part] = model_files.folder().rglob("*.part")
    assert 5_000_000 < part.stat().st_size < model_files.QUANTIZED.size
    assert narrate("voices", "--download").exit_code == 0

    lines, speech = [Utterance("好，Amy拍手。", "zh-TW"), Utterance("Clap three times.", "en")], Speech()
    shipped = Utterance("Close your eyes.", "en")
    try:
        assert speech.prepare(lines) == Prepared()
        clip = WORKER.call(neural.speak, shipped, names.USUAL["en"], 1.0)
    finally:
        WORKER.stop()
    assert all(0.8 < len(speech.clip(line)) / RATE < 2.5 for line in lines)
    packed = Pack("en").clip(shipped)
    assert len(clip) == pytest.approx(len(packed), rel=0.1)
    assert np.corrcoef(spectrum(clip), spectrum(packed))[0, 1] > 0.9
