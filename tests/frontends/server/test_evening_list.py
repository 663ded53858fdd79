"""The list of saved evenings, and what else the chooser says about the owner's files."""

import json
import os
import time
from dataclasses import replace

import pytest

from narrator.adapters.desktop import settings
from narrator.adapters.desktop.disk import evenings
from narrator.adapters.files import places
from narrator.core.host import evening_json
from narrator.core.host.evening import Began, Bookmark, Reached
from narrator.core.host.saved import EveningFile
from narrator.core.host.setting_up import new_evening
from tests.frontends.cli.running import narrate
from tests.frontends.server.laptop import running
from tests.frontends.site_builder.small import write
from tests.rounds import table

LATER = json.dumps({"format": 99, "rounds": "of a later kind"})


def saved(game, players, **changes):
    evening = new_evening(table(game, players, score=game == "animals"))
    evening = replace(evening, setup=evening.setup._replace(**changes))
    (file := EveningFile(evenings.disk)).save(
        evening.after(Began(1, 0)).after(Reached(1, Bookmark("welcome/say")))
    )
    return file


def games(laptop):
    return laptop.http.get("api/games").json()


@pytest.mark.parametrize("renamed", [False, True])
def test_nothing_that_is_listed_tells_when_a_game_with_secrets_was_last_saved(laptop, renamed):
    path = saved("werewolf", 9).path
    path = path.rename(path.with_name("ours.json")) if renamed else path
    lists = []
    for last_answer in (time.time() + 7, time.time() + 90_000):
        os.utime(path, (last_answer, last_answer))
        lists.append((games(laptop), narrate("resume", "--list").stdout))
    assert lists[0] == lists[1]
    [listed] = lists[0][0]["evenings"]
    assert listed["saved"] is None if renamed else listed["saved"] == evenings.disk.started(path)


def test_a_files_name_tells_its_start_even_after_the_evening_splits(monkeypatch):
    monkeypatch.setattr(type(evenings.disk), "new_name", lambda _: "2024-02-03-1930-abc")
    file = saved("werewolf", 9)
    first = file.path
    evening = evening_json.decoded(first.read_bytes())
    first.write_text("{")
    file.save(evening)
    assert file.path != first
    assert time.localtime(evenings.disk.started(file.path))[:6] == (2024, 2, 3, 19, 30, 0)


@pytest.mark.parametrize(
    "scripts",
    [
        (),
        ({},),
        ({"shipped": "gone"},),
        ({"path": "a\0", "text": "x"},),
        ({"path": "/far away/x.yaml", "text": "["},),
    ],
)
def test_an_evening_that_cannot_be_set_up_again_says_why_and_can_be_dismissed(laptop, scripts):
    saved("animals", 4, scripts=scripts)
    assert "narrate resume 1 --dismiss" in narrate("resume").stderr
    [listed] = games(laptop)["evenings"]
    fault = laptop.post("resume", evening=listed["evening"]).json()["fault"]
    assert "Cannot resume" in fault[0] and "/" not in "".join(fault)
    laptop.post("dismiss", evening=listed["evening"])
    assert games(laptop)["evenings"] == []


def test_the_terminal_numbers_damaged_evenings_after_the_others_and_dismisses_them():
    good = saved("animals", 4).path
    torn = write("torn.json", "{", places.evenings())
    assert "narrate resume 2 --dismiss" in narrate("resume", "--list").stderr
    assert [narrate("resume", *rest).exit_code for rest in ([2], [3, "--dismiss"], ["--dismiss"])] == [
        1,
        2,
        2,
    ]
    assert narrate("resume", 2, "--dismiss").exit_code == 0
    assert (torn.parent / "dismissed" / "torn.json").read_text() == "{"
    assert ([each.path for each in evenings.unfinished()[0]], evenings.unfinished()[1]) == ([good], [])


def test_a_later_releases_evening_is_only_hidden_and_comes_back_once_it_can_be_read():
    path = saved("animals", 4).path
    readable = path.read_bytes()
    path.write_text(LATER)
    assert "later Narrator" in narrate("resume", "--dismiss").stdout
    assert (evenings.unfinished(), path.read_text()) == (([], []), LATER)
    path.write_bytes(readable)
    assert len(evenings.unfinished()[0]) == 1


def test_warnings_about_the_settings_name_no_folder(tmp_path):
    far = tmp_path / "my own files"
    background, rule = (json.dumps(str(far / name)) for name in ("hum.wav", "slow.yaml"))
    places.settings_file().write_text(
        f"rules: {{chese: [ten-second-hours], animals: [{rule}]}}\nbackground: {background}"
    )
    with running(settings.load()._replace(background=None)) as laptop:
        told = games(laptop)["settings_warnings"]
    english = " ".join(words[0] for words in told)
    assert len(told) == 3
    assert all(part in english for part in ("settings.yaml, line 1", "“chese”", "“slow.yaml”", "“hum.wav”"))
    assert not any(part in text for words in told for text in words for part in (os.sep, far.name))
