"""Commands as a Chinese input method types them, and the help and refusals that come back."""

import json
import re
import shlex
import subprocess
import sys

import click
import pytest

from narrator.frontends.cli import COMMANDS, main, running
from narrator.frontends.cli.wrapping import cells, wrapped
from tests.frontends.cli.running import narrate

# What is typed as it stands, and so is no English to be read.
TYPED = re.compile(
    r"`[^`]*`|narrate( [a-z]+)?|-+[a-z-]+|\.?\b(mp3|ogg|flac|wav|srt|yaml|miniaudio|simpleaudio|zm_yunxi)\b"
    rf"|\b({'|'.join(COMMANDS)}|insects|rain|off|zh-TW|en|JSON|YAML|Pyodide|npm|tgz|Enter|Ctrl-C|Wi-Fi)\b"
    r"|\.narrator\b"
)


def english(text):
    return re.findall("[A-Za-z]{2,}", TYPED.sub("", text))


@pytest.fixture
def chinese(monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_TW.UTF-8")


@pytest.fixture
def played(monkeypatch):
    """The table and the settings that a command line would start."""
    started = []
    monkeypatch.setattr(
        running, "run", lambda booking, settings, *_: started.append((booking.table, settings))
    )
    monkeypatch.setattr("narrator.frontends.cli.keyboard.present", lambda: True)

    def play(line):
        result = narrate(*shlex.split(line))
        assert result.exit_code == 0, result.stderr
        table, settings = started.pop()
        return table._replace(script=[source.path for source in table.script.sources]), settings

    return play


SAME = {
    "cheese 6": [
        "奶酪大盜6",
        "奶酪大盜６人",
        "奶酪大盜六人",
        "奶酪大盜，6",
        "《奶酪大盜》 6 人",
        "奶酪大盜　六個人",
        "6人 奶酪大盜",
        "Cheese Thief 6 players",
        "ＰＬＡＹ　ｃｈｅｅｓｅ６",
    ],
    "animals 7 --teach": [
        "動物夜怕怕 7人 －－teach",
        "動物夜怕怕 7位 —teach",
        "animals 7 ——ＴＥＡＣＨ",
        "animals 7 -teach",
        "動物夜怕怕7--teach",
        "–teach animals 7",
        "動物夜怕怕　7　－－teach",
    ],
    "animals 6 --with sheep,sheepdog": [
        "animals 6 --with 綿羊 牧羊犬",
        "animals 6 --with綿羊、 牧羊犬",
        "animals 6 －－with＝「綿羊　牧羊犬」",
        "--with 綿羊 牧羊犬 animals 6",
        "--with sheep animals --with sheepdog 6",
    ],
    "cheese 6 --set discussion=180 --set hour=8": [
        "cheese 6 --set 討論時間=3分鐘 --set 每個點數睜眼的時間＝八秒",
        "cheese 6 --set 討論時間 = 3 分鐘 hour = 8",
        "cheese 6 --set 討論=3:00，hour=8",
        "cheese 6 --set 討論時間：3分鐘 --set hour 8",
        "--set discussion=180 --set hour=8 cheese 6",
        "cheese --set 討論時間3分鐘 --set hour=8 6",
        "cheese 6 --set discussion=3:00 --set 'Time awake in each hour=8'",
    ],
    "animals 4 --names 小明,小華,阿美,Ken": [
        "animals 4 --names 小明 小華 阿美 Ken",
        "animals 4 --names '小明 小華 阿美 Ken'",
        "animals 4 --names 小明， 小華， 阿美 Ken",
        "動物夜怕怕4人 --names：“小明　小華　阿美　Ken”",
        "animals --names 小明 小華 阿美 Ken 4",
    ],
    "animals 4 --names 'Mary Ann,B,C,D'": ["animals 4 --names Mary Ann, B, C, D"],
    "animals 5 --rules animals-quick --lang en --background rain --background-volume 80": [
        "animals 5 --rules 老手版 --lang 英語 --background 雨聲 －－background＿volume８０"
    ],
    "cheese 6 --device 'JBL　GO' --teach": ["cheese 6 --device JBL　GO　—teach"],
}


@pytest.mark.parametrize(
    ("clean", "typed"), [(clean, each) for clean, lines in SAME.items() for each in lines]
)
def test_it_means_what_the_clean_line_does(played, clean, typed):
    assert played(typed) == played(clean)


def test_the_clean_lines_are_read_rightly(played):
    table, settings = played("animals 4 --names 'Mary Ann,B,C,D' --set target=5 --device 'A　B'")
    assert (table.names, table.settings["target"], settings.device) == (
        ("Mary Ann", "B", "C", "D"),
        5,
        "A　B",
    )


@pytest.mark.parametrize("name", ["規則2", "我的　規則.yaml", "—teach.yaml", "「好」.yaml"])
def test_a_file_that_exists_is_taken_as_typed(played, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text("extends: cheese\ntimings: {hour: 9}\n")
    assert played(f"{name} 6")[0].settings["hour"] == 9


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("shwo 奶酪大盜 6", "`show`"),
        ("cheese 6 --only 討論", "、投票"),
        ("resum", "`resume`"),
        ("奶酪大到6", "`奶酪大盜`"),
        ("cheese 6 －－teech", "`--teach`"),
        ("cheese 6 teach", "`--teach`"),
        ("cheese 6 --teach=是", "單獨寫"),
        ("cheese 6 --with --teach", "--with 角色"),
        ("cheese 6 --output 喇叭", "miniaudio、simpleaudio"),
        ("export cheese 6", "-o 檔案"),
        ("show", "遊戲 人數"),
        ("new", "名稱"),
        ("games 全部", "`全部`"),
        ("resume 上次", "整數"),
        ("serve --port 70000", "0–65535"),
    ],
)
def test_a_refusal_is_in_chinese_with_its_mend(chinese, line, told):
    result = narrate(*line.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert told in result.stderr
    assert english(result.stderr) == []


def test_a_part_that_fits_two_settings_is_refused(chinese):
    result = narrate("show", "cheese", 6, "--set", "睜眼=8")
    assert result.exit_code == 2
    assert "hour" in result.stderr and "gap" in result.stderr and "discussion" not in result.stderr


def test_the_systems_own_refusal_is_translated(chinese, tmp_path):
    result = narrate("export", "cheese", 6, "--only", "vote", "-o", tmp_path / "沒有" / "a.wav")
    assert "找不到這個檔案或資料夾" in result.stderr


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_has_no_english_under_a_chinese_locale(chinese, command):
    result = narrate(*command.split(), "--help")
    assert result.stdout.startswith(f"用法：narrate {command}")
    assert english(result.stdout) == []


@pytest.mark.parametrize(
    "line", ["show --help --lang 中文", "help show --interface=zh-TW", "show 6 －ｈ —lang 國語"]
)
def test_a_flag_chooses_the_language_of_help_wherever_it_stands(line):
    assert "步驟代號" in narrate(*line.split()).stdout
    assert "step ids" in narrate("show", "-h").stdout


def test_help_names_every_flag_and_fits_a_narrow_window(chinese, monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    options = narrate("play", "--help").stdout.partition("選項：\n")[2]
    flags = {flag for each in main.get_command(click.Context(main), "play").params for flag in each.opts}
    assert {flag for flag in flags if flag[0] == "-"} <= set(options.split())
    assert max(map(cells, options.split("\n"))) < 50


def test_chinese_is_wrapped_by_width_and_no_line_starts_with_a_stop():
    assert wrapped("請大家閉眼，Ken 睜眼。", 10) == ["請大家閉", "眼，Ken 睜", "眼。"]


def test_show_gives_a_question_with_its_choices_and_their_steps(tmp_path):
    game = tmp_path / "quiz.yaml"
    game.write_text(
        "language: en\nphases:\n- name: a\n  steps:\n  - {id: first, wait: 2}\n"
        "  - id: tea\n    ask: Tea?\n    otherwise: [{id: water, say: Water then.}]\n    choices:\n"
        "    - {label: Please, steps: [{id: milk, ask: 'Milk?', choices: [label: Some, label: Black]}]}\n"
        "    - {label: Later, steps: [{id: rest, wait: 4}]}\n"
    )
    described = json.loads(narrate("show", game, 3, "--json").stdout)
    [question], water = described["questions"], described["cues"][-1]
    assert (question["step"], question["text"], question["start"]) == ("tea", "Tea?", water["start"])
    assert question["choices"][1] == {
        "id": "2",
        "label": "Later",
        "cues": [{"kind": "wait", "step": "rest", "duration": 4}],
    }
    assert "ask" not in {cue["kind"] for cue in described["cues"]}
    text = " ".join(narrate("show", game, 3).stdout.split())
    assert "tea [question] Tea? > Please milk [question] Milk? > Some > Black > Later rest [wait 4 s]" in text
    assert text.index("With no answer") < text.index("water Water then.")


def test_the_screen_the_prompts_and_the_decoders_are_not_loaded_before_the_first_sound():
    play = "narrator.frontends.cli.commands.play, narrator.frontends.cli.running"
    code = f"import sys, {play}; print({{'rich', 'prompt_toolkit', 'soundfile'}} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
