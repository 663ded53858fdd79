"""`narrate history`."""

import csv
import json
import shutil

import pytest

from narrator.core.record import edits
from narrator.frontends.cli import running
from tests.core.language.authoring import write
from tests.core.record.games import past_game, record
from tests.core.record.test_file import file_of
from tests.frontends.cli.running import narrate


@pytest.fixture
def two_games():
    edits.take_in(record(), file_of(past_game("old", ("Ken", "小明"))))
    record().put({"new": past_game("new")})


def test_an_empty_record():
    assert narrate("history").output == "No game has been finished yet.\n"
    assert json.loads(narrate("history", "--json").output) == {"games": [], "players": []}


def test_games_come_latest_first_with_totals_for_tonight_and_all_time(two_games):
    found = json.loads(narrate("history", "--json").output)
    assert [(game["game"], game["players"], game["winner"]) for game in found["games"]] == [
        ("werewolf", ["小明", "Ken", "阿美"], "wolves"),
        ("werewolf", ["Ken", "小明"], "wolves"),
    ]
    ken = found["players"][0]
    assert (ken["name"], ken["games"], ken["wins"]) == ("Ken", 2, 1)
    assert (ken["tonight"]["games"], ken["tonight"]["wins"]) == (1, 0)
    assert [(each["side"], each["wins"]) for each in ken["by_game_and_side"]] == [
        ("villagers", 0),
        ("wolves", 1),
    ]
    tonight, all_time = narrate("history").output.split("Tonight")[1].split("All time")
    assert "Ken: won 0 of 1" in tonight
    assert "Ken: won 1 of 2\n    Werewolf (Villagers): won 0 of 1" in all_time
    assert "小明 狼人 ★" in narrate("history", "--lang", "zh-TW").output


def test_names_stay_text_in_a_spreadsheet_and_a_terminal():
    names = ["=1+1", "+1", "-1", "@A1", "＝1", " =1", 'a,"b"', "小明", "\x1b[2J"]
    record().put({"a": past_game("a", names)})
    data = narrate("history", "--csv").stdout_bytes
    assert data.startswith(b"\xef\xbb\xbfdate,")
    rows = list(csv.DictReader(data.decode("utf-8-sig").splitlines()))
    assert [row["player"] for row in rows] == [*(f"'{name}" for name in names[:6]), 'a,"b"', "小明", " [2J"]
    assert [(row["role"], row["won"]) for row in rows[:2]] == [("werewolf", "1"), ("villager", "0")]
    assert "\x1b" not in narrate("history").output + narrate("history", "--json").output


def test_the_record_moves_as_one_file(two_games, home):
    file, before = home / "club.jsonl", narrate("history", "--json").output
    assert [narrate("history", "--save", file).exit_code for _ in range(2)] == [0, 2]
    shutil.rmtree(record().folder)
    assert "added: 2" in narrate("history", "--open", file).output
    assert "added: 0" in narrate("history", "--open", file).output
    assert narrate("history", "--json").output == before
    assert narrate("history", "--open", home / "missing").exit_code == 1
    assert narrate("history", "--json", "--csv").exit_code == 2


def test_a_recap_is_printed_or_saved_by_its_number_in_the_list(two_games, home):
    assert "\n2. 2023-11-1" in narrate("history").output
    assert "  1 Ken  Wolf  ★\n" in narrate("history", "--recap", 2).output
    assert narrate("history", "--recap", "old").output == narrate("history", "--recap", 2).output
    assert [narrate("history", "--html", home / "a.html").exit_code for _ in range(2)] == [0, 2]
    assert "<b>1 小明</b>" in (home / "a.html").read_text("utf-8")
    for wrong in ("0", "3", "x", ""):
        refused = narrate("history", "--recap", wrong)
        assert (refused.exit_code, "from 1 to 2" in refused.output) == (2, True)


def test_a_users_own_script_keeps_the_name(two_games, monkeypatch):
    started = []
    monkeypatch.setattr(running, "run", lambda booking, *_, **__: started.append(booking.table))
    write("extends: cheese\ntitle: Mine", "history")
    assert narrate("history", 6).exit_code == narrate("history", 5, "--lang", "en").exit_code == 0
    assert [(table.script.title("en"), table.players) for table in started] == [("Mine", 6), ("Mine", 5)]
    assert "All time" in narrate("history", "—ALL").output
    assert "All time" in narrate("history", "--all").output
    assert len(json.loads(narrate("history", "--json").output)["games"]) == 2
