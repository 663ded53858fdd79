"""Which voice says what, and that nothing can be read from it."""

import json
import random
from itertools import pairwise

import numpy as np
import pytest
import soundfile

from narrator.adapters.desktop.clips import ClipStore
from narrator.adapters.files import places
from narrator.core.app.bodies import Form, LinesRequest, VoiceRequest
from narrator.core.host.rehearsal import rehearse
from narrator.core.host.setting_up import new_evening, set_up_again
from narrator.core.host.timeline import lay_out
from narrator.core.messages import Fault
from narrator.core.recorded_voice import casting, voices
from narrator.core.recorded_voice.casting import Cast
from narrator.core.recorded_voice.needs import needs_of
from narrator.core.round import phrases
from narrator.core.round.compiler import compile_round
from narrator.core.round.cues import every_line, unattended
from narrator.core.round.reachable_lines import find_reachable_lines
from narrator.core.sample_rate import frames
from tests.core.recorded_voice.studio import (
    CLOSE,
    REWORDED,
    own_files,
    prompter,
    store,
    table_of,
    taking,
    tone,
    write,
)
from tests.frontends.cli.running import narrate


def clips_of(table):
    return [need.clip for family in needs_of(table).families for need in family.needs]


def hours(table):
    return [cue.line.utterances[0] for cue in compile_round(table) if cue.step.startswith("hour-call.")]


def test_the_hours_are_in_one_voice_and_of_one_length_however_they_were_read():
    table = table_of()
    takes = {clip: 1.5 + 0.4 * hour for hour, clip in enumerate(hours(table))}

    def calls():
        coverage, timeline = clips.cast(table), lay_out(unattended(compile_round(table)), clips)
        starts = [placed.start for placed in timeline.cues if placed.cue.step.startswith("hour-call.")]
        assert len({after - before for before, after in pairwise(starts)}) == 1
        return coverage.unused, [np.abs(clips.clip(clip)).max() < 0.21 for clip in takes]

    store("Mum", dict(list(takes.items())[:5]))
    clips = ClipStore("mum")
    assert calls() == (5, [False] * 6)
    store("Mum", takes)
    assert calls() == (0, [True] * 6)
    assert all(len(clips.clip(clip)) == clips.length(clip) for clip in takes)


def test_no_seat_and_no_piece_of_a_line_stands_out_by_its_voice():
    table, chance = table_of("werewolf", 9), random.Random(1)
    every = clips_of(table)
    seats = [phrases.player(table, seat).utterances[0] for seat in range(9)]
    lines, counts = (
        list(every_line(find_reachable_lines(table).cues)),
        [clip for clip in every if clip.counted],
    )
    folder, cast = (
        store("Dad", {clip: 0.05 * chance.randint(1, 16) for clip in every}),
        Cast(places.voices, "Dad"),
    )
    assert cast.choose(table).missing == 0 and all(map(cast.take, every))
    assert np.ptp([cast.length(seat) for seat in seats]) < frames(0.5)
    for gone in (seats[3], *chance.sample(every, 3)):
        (folder / f"{casting.key_of(gone)}.wav").unlink(missing_ok=True)
        cast.choose(table)
        assert not cast.take(gone) and any(map(cast.take, every))
        for together in (seats, counts, *(line.utterances for line in lines)):
            assert len({bool(cast.take(clip)) for clip in together}) <= 1


def test_a_game_in_the_usual_voice_does_none_of_this_work(monkeypatch):
    store("Mum", {CLOSE: 1})
    monkeypatch.setattr(casting, "needs_of", None)
    assert rehearse(table_of(), ClipStore()).notices == ()


def test_the_prompter_begins_with_the_night_and_marks_a_reworded_line():
    def lines(*rules):
        return prompter().lines(LinesRequest("Mum", Form("cheese", 6, "en", rules)))["lines"]

    usual = lines()
    assert [row["part"] for row in usual] == sorted(
        (row["part"] for row in usual), key=["night", "day", "seldom", "keyboard"].index
    )
    assert usual[0]["text"].startswith("Night falls")
    prompter().keep(taking("Mum", usual[0]["line"], tone(1)))
    assert [row["recorded"] for row in lines()[:2]] == [True, False]
    write("ours.yaml", REWORDED)
    assert [(row["text"], row["recorded"], row["was"]) for row in lines("ours") if row["was"]] == [
        ("Lights out, and close your eyes.", False, usual[0]["text"])
    ]


def test_the_terminal_lists_it_and_exports_with_it(home, tmp_path):
    table = table_of()
    store("阿嬤", {clip: 0.5 for clip in clips_of(table) if clip.counted})
    assert "阿嬤" in narrate("voices").stdout
    (home / "settings.yaml").write_text("voice: 阿嬤", "utf-8")
    game = ("cheese", 6, "--lang", "en", "--only", "vote", "--background", "off")
    assert "until “阿嬤” is finished" in narrate("export", *game, "-o", tmp_path / "a.wav").stderr
    sound, rate = soundfile.read(tmp_path / "a.wav")
    cues = json.loads(narrate("show", *game[:6], "--json").stdout)["cues"]
    counts = [round(cue["start"] * rate) for cue in cues if cue["kind"] == "count"]
    wanted = np.sin(np.arange(rate // 2) * 0.1 * 24000 / rate)
    assert len(counts) == 3
    for start in counts:
        near = range(start - rate // 1000, start + rate // 1000)
        assert max(np.corrcoef(sound[at : at + len(wanted)], wanted)[0, 1] for at in near) > 0.99


def test_a_resumed_evening_keeps_its_voice_and_survives_its_loss():
    store("Mum", {CLOSE: 1})
    again = set_up_again(new_evening(table_of()._replace(voice="Mum")).setup)
    clips = ClipStore()
    rehearse(again, clips)
    assert clips.length(CLOSE) == frames(1)
    prompter().remove(VoiceRequest("Mum"))
    assert own_files() == {}
    [notice] = rehearse(again, clips).notices
    assert "Mum" in notice("en") and clips.length(CLOSE) != frames(1)


def test_a_damaged_take_is_missing_and_a_later_format_is_refused():
    folder = store("Mum", {CLOSE: 1})
    [take] = folder.glob("*.wav")
    take.write_bytes(take.read_bytes()[:999])
    assert places.voices.open("Mum").takes == {}
    (folder / "voice.json").write_text('{"format": 2}')
    with pytest.raises(Fault, match="later Narrator"):
        ClipStore("Mum").cast(table_of())


@pytest.mark.parametrize(
    ("voice", "sound", "cause"),
    [("../Mum", 1, "voice's name"), ("Mum", 0, "no sense"), ("Mum", 3, "at most")],
)
def test_a_take_that_cannot_be_kept_changes_nothing(monkeypatch, voice, sound, cause):
    monkeypatch.setattr(voices, "MOST_FRAMES", frames(2))
    store("Mum", {CLOSE: 1})
    before = own_files()
    with pytest.raises(Fault, match=cause):
        prompter().keep(taking(voice, CLOSE, tone(sound)))
    assert own_files() == before
