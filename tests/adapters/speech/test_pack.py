import numpy as np
import pytest
import soundfile

from narrator.adapters.audio.samples import SPEECH_LUFS
from narrator.adapters.speech.finish import finish, loudness
from narrator.adapters.speech.pack import Pack, key
from narrator.core.messages import LANGUAGES, Fault
from narrator.core.round.lines import Utterance
from narrator.core.round.spoken_lines import shipped_lines
from narrator.core.sample_rate import RATE, frames

REBUILD = "run `python -m tools.build_pack`"


@pytest.fixture
def build_pack(engine_installed):
    from tools import build_pack

    return build_pack


def test_the_packs_have_just_the_shipped_lines_as_they_are_read_today(build_pack):
    """This is one test because finding every line takes seconds."""
    said = {u for line in shipped_lines() for u in line.utterances}
    for language in LANGUAGES:
        pack, lines = Pack(language), sorted(u for u in said if u.language == language)
        assert [u.text for u in build_pack.stale(pack, lines)] == [], REBUILD
        files = {file.stem for file in pack.folder.glob("*.ogg")}
        assert files == set(pack.entries) == set(map(key, lines)), REBUILD
        assert [u.text for u in lines if u.counted and pack.length(u) >= RATE] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_clip_is_level_and_trimmed(language, sample):
    pack = Pack(language)
    for name, entry in sample(list(pack.entries.items()), 70):
        clip, text = soundfile.read(pack.file(name), dtype="float32")[0], entry["text"]
        heard = np.flatnonzero(np.abs(clip) > 10 ** (-50 / 20))
        assert len(clip) == entry["frames"], text
        assert loudness(clip) == pytest.approx(SPEECH_LUFS, abs=0.7), text
        assert 20 * np.log10(np.abs(clip).max()) <= -2.5, text
        assert heard[0] < frames(0.03) and len(clip) - heard[-1] < frames(0.1), text


def test_the_packs_leave_room_in_the_wheel():
    assert (
        sum(file.stat().st_size for language in LANGUAGES for file in Pack(language).folder.iterdir()) < 30e6
    )


def test_a_rebuild_renders_what_changed_and_drops_what_is_unused(build_pack, tmp_path, monkeypatch):
    def rebuild(*texts):
        rendered = []

        def render(u):
            rendered.append(u.text)
            return finish(np.sin(np.arange(5000, dtype=np.float32) * 0.05))

        build_pack.build(Pack("en", tmp_path), [Utterance(text, "en") for text in texts], render)
        return sorted(rendered)

    assert rebuild("one", "two") == ["one", "two"]
    assert rebuild("two", "three") == ["three"]
    assert len(list((tmp_path / "en").glob("*.ogg"))) == 2
    monkeypatch.setattr(build_pack, "phonemes", lambda u: "tˈu" if u.text == "two" else "fɹˈi")
    assert rebuild("two", "three") == ["three"]


def test_a_damaged_clip_is_a_plain_fault(tmp_path):
    line, pack = Utterance("Hello", "en"), Pack("en", tmp_path)
    pack.folder.mkdir()
    pack.index_file.write_text(f'{{"{key(line)}": {{"frames": 100}}}}')
    pack.file(key(line)).write_bytes(b"OggS")
    with pytest.raises(Fault, match=r"Hello.*Install Narrator again"):
        pack.clip(line)
