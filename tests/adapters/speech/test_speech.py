import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from narrator.adapters.files import places
from narrator.adapters.speech import cache, system_voices
from narrator.adapters.speech.speech import Prepared, Speech
from narrator.core.messages import Fault, UsageError
from narrator.core.round.estimates import estimate
from narrator.core.round.lines import Utterance
from narrator.core.sample_rate import RATE

SHIPPED = Utterance("請閉眼。", "zh-TW")
SHIPPED_ENGLISH = Utterance("Close your eyes.", "en")
FIVE = Utterance("五", "zh-TW", counted=True)
NEW = Utterance("請大家拍手三下。", "zh-TW")


def entries():
    return list((places.cache() / "clips").iterdir())


def test_a_shipped_line_loads_no_engine():
    code = """
import sys
from narrator.core.round.lines import Utterance
from narrator.adapters.speech.speech import Speech
speech, line = Speech(), Utterance("Close your eyes.", "en")
assert speech.length(line)
speech.prepare([line]), speech.clip(line)
print(*sys.modules)
"""
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    slow = {"onnxruntime", "pyttsx3", "pypinyin", "cn2an", "inflect", "onnx", "huggingface_hub", "scipy"}
    assert not slow & set(loaded.split())


@pytest.mark.parametrize("speed", [0.5, 1, 1.3, 2])
def test_the_pack_changes_speed_with_no_engine_but_counts_do_not(system_engine, speed):
    speech = Speech(speed=speed)
    assert speech.prepare([SHIPPED, FIVE]) == Prepared()
    assert speech.length(SHIPPED) == len(speech.clip(SHIPPED)) == round(Speech().length(SHIPPED) / speed)
    assert np.array_equal(speech.clip(FIVE), Speech().clip(FIVE))
    assert system_engine.spoken == []


def test_a_new_line_is_voiced_once_and_then_comes_from_the_cache(system_engine):
    first, told = Speech(), []
    assert first.missing([SHIPPED, NEW, NEW]) == [NEW]
    prepared = first.prepare([SHIPPED, NEW, NEW], lambda what, done, total: told.append((done, total)))
    assert prepared.by_system == (NEW,)
    assert ["cannot run" in notice("en") for notice in prepared.notices] == [True]
    assert told == [(0, 1), (1, 1)]

    second = Speech()
    assert second.prepare([NEW]) == Prepared()
    assert np.allclose(second.clip(NEW), first.clip(NEW), atol=1e-4)
    assert len(system_engine.spoken) == 1


def test_the_cache_tells_readings_voices_and_speeds_apart(install_neural):
    install_neural()
    Speech().prepare([NEW])
    assert Speech().length(NEW)
    assert Speech().length(Utterance(NEW.text, NEW.language, (("三", "san1"),))) is None
    assert Speech("zm_yunxi").length(NEW) is None
    assert Speech(speed=1.2).length(NEW) is None


def test_a_stand_in_is_voiced_again_once_the_neural_engine_is_there(system_engine, install_neural):
    Speech().prepare([NEW])
    neural = install_neural()
    assert Speech().prepare([NEW]) == Prepared()
    assert len(neural.spoken) == 1


def test_the_system_voice_stands_in_when_the_download_fails(system_engine, install_neural):
    install_neural().fault = "No network."
    prepared = Speech().prepare([NEW])
    assert prepared.by_system == (NEW,)
    assert "No network." in prepared.notices[0]("en")
    assert Speech().prepare([NEW]).by_system == ()


def test_a_chosen_voice_speaks_only_its_own_language(install_neural):
    neural = install_neural()
    Speech("ZM_yunxi").prepare([SHIPPED, SHIPPED_ENGLISH])
    assert neural.spoken == [(SHIPPED.text, "zm_yunxi", 1.0)]


def test_a_chosen_neural_voice_gets_no_stand_in(system_engine):
    with pytest.raises(Fault, match=r"請閉眼.*cannot run"):
        Speech("zm_yunxi").prepare([SHIPPED])


def test_a_system_voice_is_chosen_by_part_of_its_name(system_engine, monkeypatch):
    hanhan = system_voices.SystemVoice("id", "Microsoft Hanhan Desktop", "zh-TW", "sapi5")
    monkeypatch.setattr(system_voices, "installed", lambda: (hanhan,))
    assert Speech("hanhan").prepare([SHIPPED, SHIPPED_ENGLISH]) == Prepared()
    assert system_engine.spoken == [(SHIPPED.text, hanhan.name, 1.0)]
    with pytest.raises(UsageError, match=r"nobody.*zf_xiaoxiao.*system.*Hanhan"):
        Speech("nobody")


def test_a_slow_voice_still_counts_within_the_second(system_engine):
    assert len(Speech("system", speed=0.5).clip(FIVE)) < RATE
    assert system_engine.spoken == [("五", "system", 1.0)]


def test_a_line_that_nothing_can_speak_is_named_with_both_causes(no_neural_engine, monkeypatch):
    monkeypatch.setattr(system_voices, "installed", tuple)
    with pytest.raises(Fault, match=r"請大家拍手三下.*no voice for zh-TW.*cannot run"):
        Speech().prepare([NEW])


def test_a_line_with_no_words_is_named_before_anything_is_voiced(system_engine):
    with pytest.raises(Fault, match="🐺！"):
        Speech().prepare([NEW, Utterance("🐺！", "zh-TW")])
    assert system_engine.spoken == []


def test_letters_that_no_voice_reads_are_pointed_out(install_neural):
    install_neural()
    lines = [Utterance(text, "zh-TW") for text in ("さくら請睜眼", "مرحبا你好", "請さくら(=小櫻)睜眼")]
    for _ in ("voiced now", "from the cache"):
        rough, dropped = (notice("en") for notice in Speech().prepare(lines).notices)
        assert "“sakura”" in rough
        assert "“مرحبا” in “مرحبا你好” will not be spoken" in dropped


def test_a_clip_from_other_reading_rules_is_not_reused(install_neural, monkeypatch):
    install_neural()
    Speech().prepare([NEW])
    monkeypatch.setattr(cache, "_edition", lambda: 0)
    assert Speech().missing([NEW]) == [NEW]


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:1000], lambda b: b[:99] + b"??" + b[101:]])
def test_a_damaged_entry_is_made_again(system_engine, damage):
    Speech().prepare([NEW])
    [entry] = entries()
    whole = entry.read_bytes()
    entry.write_bytes(damage(whole))
    assert Speech().prepare([NEW]).by_system == (NEW,)
    assert entry.read_bytes() == whole


def test_a_prepared_line_outlives_its_entry(system_engine):
    Speech().prepare([NEW])
    speech = Speech()
    speech.prepare([NEW])
    entries()[0].unlink()
    system_engine.fault = "Gone."
    assert len(speech.clip(NEW)) == speech.length(NEW)


def test_a_cache_that_cannot_be_written_costs_only_a_notice(system_engine):
    places.cache().write_text("a file where the folder should be")
    speech = Speech()
    assert "NARRATOR_CACHE" in speech.prepare([NEW]).notices[-1]("en")
    assert len(speech.clip(NEW)) == speech.length(NEW)


def test_runs_at_once_leave_one_whole_entry(system_engine):
    with ThreadPoolExecutor(4) as pool:
        lengths = set(pool.map(lambda speech: len(speech.clip(NEW)), [Speech() for _ in range(4)]))
    assert lengths == {Speech().length(NEW)}
    assert len(entries()) == 1


@pytest.mark.parametrize("u", [SHIPPED, SHIPPED_ENGLISH, Utterance("骰到3點的玩家請睜眼。", "zh-TW")])
def test_an_estimate_is_near_the_real_length(u):
    assert estimate(u, 0.8) == pytest.approx(Speech(speed=0.8).length(u), rel=0.35)
