import json
import re

import mutagen
import numpy as np
import pytest
import soundfile
import srt

from narrator import __version__
from narrator.adapters.audio.encoding import subtitles
from narrator.adapters.desktop.track import Track
from narrator.core.sample_rate import RATE
from tests.core.language.authoring import game, write
from tests.core.language.remembering import BEST_OF_FIVE
from tests.frontends.cli.running import narrate
from tests.rounds import cues, end, rendered, shared_clips, table

NIGHT = ("animals", 5, "--only", "night,dawn")
ROUND = ("--farm", "rooster,cow,goose", "--forest", "wolf,pig,fox", "--centre", "pig,cow")


def shown(*arguments):
    result = narrate("show", *arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_help_has_examples_and_the_version_is_told():
    assert re.search(r"narrate GAME 6.*  cheese +Cheese Thief, 4", narrate("--help").stdout, re.DOTALL)
    assert narrate().stdout == narrate("--help").stdout
    assert __version__ in narrate("--version").stdout


@pytest.mark.parametrize(
    ("call", "allowed"),
    [
        ("cheese 9", "4–8"),
        ("cheese", "4–8"),
        ("animals three", "4–10"),
        ("chese 6", "`cheese`"),
        ("cheese 5 --with fall-mouse", "6–8"),
        ("cheese 6 --with wolf", "fall-mouse"),
        ("animals 4 --roles rooster,wolf,fox", "6 cards"),
        ("animals 4 --roles rooster,wolf,cow,pig,owl,cub", "fox"),
        ("cheese 6 --set huor=8", "`hour`"),
        ("cheese 6 --set hour=-1", "negative"),
        ("cheese 6 --set hour=open", "timer"),
        ("animals 6 --set signal=clap", "stamp, slap"),
        ("cheese 6 --only nite", "`night`"),
        ("cheese 5 --only followers", "nothing to say"),
        ("cheese 6 --lang fr", "zh-TW, en"),
        ("cheese 6 --rules animals-kids", "not for cheese"),
        ("cheese 6 --speed nan", "0.5 to 2"),
        ("cheese 6 --speed 0.49", "0.5 to 2"),
        ("cheese 6 --speed 2.1", "0.5 to 2"),
        ("cheese 6 --volume 0", "10–150"),
        ("cheese 6 --background disco", "insects, rain, off"),
        ("cheese 6 --score", "animals"),
        ("animals 4 --names a,b", "4 names"),
        ("export cheese 6 -o night.m4a", ".mp3"),
        ("export cheese 6 --all -o tracks", "not both"),
        ("score animals --farm wolf,wolf", "twice"),
        ("score cheese", "animals"),
    ],
)
def test_a_wrong_call_is_refused_with_what_is_allowed(call, allowed):
    result = narrate(*call.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert allowed in result.stderr


def test_messages_follow_the_systems_language(monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_TW.UTF-8")
    assert "適合 4–8 人" in narrate("cheese", 9).stderr
    assert "4–8 players" in narrate("cheese", 9, "--lang", "en").stderr


def test_chinese_names_and_full_width_typing_mean_the_same():
    typed = shown("奶酪大盜", "６", "--with", "背鍋鼠", "--set", "hour＝８秒")
    assert typed == shown("cheese", 6, "--with", "fall-mouse", "--set", "hour=8")
    assert "4–8" in narrate("奶酪大盜\u3000９").stderr


def test_show_json_has_its_fixed_keys():
    described = shown("cheese", 6)
    assert (described["game"], described["players"], described["language"]) == ("cheese", 6, "zh-TW")
    assert described["duration"] == pytest.approx(end(described["cues"][-1]), abs=0.5)
    assert {cue["kind"] for cue in described["cues"]} == {"say", "count", "sound", "wait", "timer", "hold"}
    for cue in described["cues"]:
        assert {
            "phase",
            "start",
            "duration",
            {"say": "text", "count": "number"}.get(cue["kind"], "kind"),
        } <= set(cue)
        assert "estimated" not in cue


def test_show_marks_a_line_with_no_audio_and_gives_step_ids(tmp_path):
    rule = tmp_path / "clap.yaml"
    rule.write_text("extends: cheese\nchanges: [{after: hour.3, steps: [say: 請大家拍手三下。]}]", "utf-8")
    assert [cue["text"] for cue in shown(rule, 6)["cues"] if cue.get("estimated")] == ["請大家拍手三下。"]
    readable = narrate("show", rule, 6).stdout
    assert "請大家拍手三下。 ~" in readable
    assert "hour-count.3" in readable


def test_an_hour_of_no_time_gets_a_warning():
    assert "no time to act" in narrate("show", "cheese", 6, "--set", "hour=0", "--lang", "en").stderr


def test_a_sheep_with_no_sheepdog_gets_a_warning():
    result = narrate("show", "animals", 4, "--with", "sheep")
    assert result.exit_code == 0
    assert "sheepdog" in result.stderr


@pytest.mark.parametrize("kind", ["wav", "flac", "ogg", "mp3"])
def test_an_export_is_the_timeline_with_a_title_and_subtitles(tmp_path, kind):
    track = tmp_path / f"夜.{kind}"
    assert narrate("export", *NIGHT, "-o", track).exit_code == 0
    planned, found = rendered("animals", 5, only=("night,dawn",))
    samples, rate = soundfile.read(track, dtype="float32")
    assert (rate, len(samples)) == (RATE, len(planned))
    assert np.corrcoef(samples, planned)[0, 1] > 0.98
    assert abs(samples).max() <= 10 ** (-1 / 20)
    with soundfile.SoundFile(track) as file:
        assert (mutagen.File(track)["TIT2"].text[0] if kind == "mp3" else file.title) == "動物夜怕怕 5 人"
    subtitles = list(srt.parse(track.with_suffix(".srt").read_text("utf-8")))
    lines = [cue for cue in found if cue["kind"] == "say"]
    assert [each.content for each in subtitles] == [cue["text"] for cue in lines]
    assert [each.start.total_seconds() for each in subtitles] == pytest.approx(
        [c["start"] for c in lines], abs=0.002
    )


def test_an_mp3_has_a_chapter_for_each_phase(tmp_path):
    narrate("export", *NIGHT, "--lang", "en", "-o", tmp_path / "a.mp3")
    chapters = sorted(
        mutagen.File(tmp_path / "a.mp3").tags.getall("CHAP"), key=lambda chapter: chapter.start_time
    )
    dawn = next(
        cue for cue in cues("animals", 5, only=("night,dawn",), language="en") if cue["phase"] == "dawn"
    )
    assert [chapter.sub_frames["TIT2"].text[0] for chapter in chapters] == ["Night", "Dawn"]
    assert chapters[0].end_time == chapters[1].start_time == pytest.approx(dawn["start"] * 1000, abs=1)


def test_export_all_writes_each_count_that_the_roles_allow(tmp_path):
    result = narrate(
        "export", "cheese", "--all", "--with", "fall-mouse", "--only", "vote", "-o", tmp_path / "new"
    )
    assert sorted(path.name for path in tmp_path.glob("new/*.mp3")) == [f"cheese-{n}.mp3" for n in (6, 7, 8)]
    assert "5 players left out" in result.stderr


@pytest.mark.parametrize(("error", "status"), [(OSError(28, "No space left"), 1), (KeyboardInterrupt(), 130)])
def test_a_failed_export_keeps_what_was_there(tmp_path, monkeypatch, error, status):
    def fail(*_):
        raise error

    for name in ("a.wav", "a.srt"):
        (tmp_path / name).write_text("before")
    monkeypatch.setattr(soundfile.SoundFile, "write", fail)
    assert narrate("export", *NIGHT, "-o", tmp_path / "a.wav").exit_code == status
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "a.wav": "before",
        "a.srt": "before",
    }


def test_a_missing_folder_is_named(tmp_path):
    result = narrate("export", *NIGHT, "-o", tmp_path / "nowhere" / "a.wav")
    assert result.exit_code == 1
    assert "nowhere" in result.stderr


def test_a_line_is_never_subtitle_structure(tmp_path):
    game = tmp_path / "odd.yaml"
    game.write_text(
        r'phases: [{name: a, steps: [say: "<b>a</b>\n\n2\n00:00:01,000 --> 00:00:02,000 {{\\an8}}"]}]'
    )
    text = subtitles(Track(table(game, 3), shared_clips()).timeline())
    assert (len(list(srt.parse(text))), text.count("-->")) == (1, 1)
    assert not set("<{\\") & set(text)


def test_score_gives_points_with_reasons():
    scored = json.loads(narrate("score", "animals", *ROUND, "--json").stdout)
    assert scored["points"] == {"rooster": 3, "goose": 4, "wolf": 1, "fox": 0}
    typed = ("--farm", "公雞、乳牛，呆頭鵝", "--forest", "大餓狼,肥豬,狐狸", "--centre", "肥豬、乳牛")
    scored = json.loads(narrate("score", "動物夜怕怕", *typed, "--set", "centre_counts=no", "--json").stdout)
    assert scored["points"] == {"rooster": 2, "goose": 3, "wolf": 0, "fox": 0}
    assert narrate("score", "animals", *ROUND).stdout.split()[:2] == ["4", "Goose"]


def test_resume_reports_a_damaged_evening_and_keeps_it(home):
    (home / "evenings").mkdir()
    (home / "evenings" / "a.json").write_text('{"format": 1, "pla')
    result = narrate("resume")
    assert result.exit_code == 1
    assert "a.json" in result.stderr
    assert (home / "evenings" / "a.json").read_text() == '{"format": 1, "pla'


def test_settings_apply_and_flags_override_them(home):
    (home / "settings.yaml").write_text(
        "Language: EN\nvolume: 80%\nrules:\n  奶酪大盜: ten-second-hours\n", "utf-8"
    )
    assert shown("cheese", 6) == shown("ten-second-hours", 6, "--lang", "en", "--rules", "none")
    assert shown("animals", 6)["language"] == "en"
    assert shown("cheese", 6, "--lang", "zh-TW", "--rules", "none")["cues"] == cues("cheese", 6)


def test_a_mistake_in_the_settings_is_located(home):
    (home / "settings.yaml").write_text("speed: 1\nvolum: 80\n")
    result = narrate("show", "cheese", 6)
    assert result.exit_code == 1
    assert "settings.yaml:2:1" in result.stderr
    assert "`volume`" in result.stderr


def test_every_line_of_the_settings_starter_works_and_it_is_never_overwritten(home):
    path = home / "settings.yaml"
    assert narrate("settings").stdout.strip() == str(path)
    switched_on = "\n".join(row.removeprefix("# ") for row in path.read_text("utf-8").splitlines()[1:])
    path.write_text(switched_on)
    assert narrate("settings").exit_code == 0
    assert path.read_text() == switched_on
    assert shown("cheese", 6)["language"] == "en"


def test_voices_lists_the_shipped_ones():
    assert narrate("voices").stdout.count("shipped") == 2


def test_show_plays_a_game_on_paper(tmp_path):
    script, answers = write(BEST_OF_FIVE), tmp_path / "answers.yaml"
    answers.write_text(
        "answers:\n  Result.1: Success\n  result.２: It succeeded\n  result.3: success\n", "utf-8-sig"
    )
    shown = json.loads(narrate("show", script, 5, "--answers", answers, "--json").stdout)
    assert (shown["winner"], shown["facts"]) == ("good", {"good": 3, "evil": 0, "warned": False})
    assert [cue.get("answer") or cue["text"] for cue in shown["cues"][1:]] == [
        *["success"] * 3,
        "Good wins, 3 to 0.",
    ]
    answers.write_text("answers:\n  result.1: maybe\n")
    refused = narrate("show", script, 5, "--answers", answers)
    assert refused.exit_code == 1 and "answers.yaml:2:3: error: result.1" in refused.output


def test_an_export_says_what_it_does_at_a_question(tmp_path):
    script = game("- repeat: n\n  until: x\n  steps: [wait: 1, {ask: Enough, into: x}]", "facts: {x: no}")
    told = narrate("export", write(script), 5, "-o", tmp_path / "round.wav").output
    assert "cannot ask “Enough”" in told and "stops where the game would repeat" in told
