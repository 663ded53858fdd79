"""Evenings on disk: every released format, damaged files, and kills."""

import errno
import itertools
import json
import os
import shutil
import signal
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from narrator.adapters.desktop.disk import evenings
from narrator.adapters.desktop.hosting import resuming
from narrator.adapters.files import places
from narrator.core.host import evening_json
from narrator.core.host.evening import Began, Evening, Finished, Scored
from narrator.core.host.saved import EveningFile, load
from narrator.core.host.setting_up import new_evening
from narrator.core.host.view import Command
from narrator.core.messages import Fault
from tests.frontends.cli.running import narrate
from tests.rounds import Hosted, table

# People have files like these, which 681464d wrote. Never change one: a new format gets a new folder.
FORMAT_1 = Path(__file__).with_name("format-1")
OLD = (FORMAT_1 / "two-rounds.json").read_text("utf-8")
NEW = evening_json.encoded(evening_json.decoded(OLD.encode())).decode()


def edited(old, new, text=NEW):
    assert old in text
    return text.replace(old, new, 1).encode()


def evening(*points):
    history = [(Began(at, 0), Finished(at), Scored(at, each)) for at, each in enumerate(points, 1)]
    return Evening(new_evening(table("animals", 4, score=True)).setup, sum(history, ()))


def saved(what):
    (file := EveningFile(evenings.disk)).save(what)
    return file


def from_format_1(name):
    places.evenings().mkdir(exist_ok=True)
    return Hosted(resuming(load(Path(shutil.copy(FORMAT_1 / f"{name}.json", places.evenings())))))


def test_format_1_opens_with_its_table_its_totals_and_every_sheet():
    played = from_format_1("two-rounds")
    view, table = played.view(), played.host.table
    assert [(row.who("en"), row.total) for row in view.standings][:2] == [("小明", 4), ("小華", 4)]
    assert (view.round, view.target, table.settings["ability"], table.deck[-1]) == (3, 15, 3, "tortoise")
    for number, old in enumerate(json.loads(OLD)["rounds"], 1):
        played.do(Command.UNDO, round=number)
        scores = played.view().sheet.verdict.scores
        assert [(each.card, each.points) for each in scores] == list(
            zip(old["seats"], old["points"], strict=True)
        )
        played.score()
    assert json.loads(played.storage.path.read_bytes())["format"] == 3
    assert [kept.evening.totals for kept in evenings.unfinished()[0]] == [(4, 4, 5, 3, 8)]


def test_format_1_resumes_at_the_sheet_after_a_reveal_with_its_own_house_rule():
    played = from_format_1("revealed-with-a-house-rule")
    assert (played.view().state, played.view().round, played.evening.totals) == (
        "scoring",
        2,
        (3, 0, 4, 0, 3),
    )
    assert (played.host.table.settings["stamp"], played.host.table.settings["centre_counts"]) == (7.5, False)


def test_format_1_resumes_in_its_first_round():
    assert from_format_1("just-begun").run(8)[0] == "welcome"


def test_points_stay_as_they_were_announced():
    assert (
        evening_json.decoded(edited("        4,\n        1,", "        9,\n        1,", OLD)).totals[0] == 9
    )


def test_an_evening_whose_table_is_damaged_is_listed_and_refused_with_the_reason():
    kept = load(FORMAT_1 / "totals-only.json")
    assert kept.evening.totals == (4, 4, 5, 3, 8)
    with pytest.raises(Fault, match=r"Cannot resume.*totals-only"):
        resuming(kept)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [OLD, NEW], ids=["1", "2"])
def test_a_file_saved_by_notepad_opens(text, encoding):
    assert evening_json.decoded(text.replace("\n", "\r\n").encode(encoding)) == evening_json.decoded(
        NEW.encode()
    )


def test_names_are_only_ever_text_and_any_path_comes_back():
    names, scripts = (
        ("[red]{seat}", '"], "target": 1', "\x1b[2J\n", "../😀"),
        ({"path": "\udcff.yaml", "text": ""},),
    )
    setup = load(saved(Evening(evening().setup._replace(names=names, scripts=scripts))).path).evening.setup
    assert (setup.names, setup.scripts) == ((*names[:2], " [2J ", names[3]), scripts)


DAMAGED = {
    "it is empty": b"",
    "damaged at line 5": NEW[: NEW.index('"小明"')].encode(),
    "not UTF-8": NEW.encode("big5"),
    "over 1 MB": NEW.encode() + b" " * evening_json.MOST_BYTES,
    "nested too deeply": b"[" * 500_000,
    "got `array`": b"[]",
    "format 4, and this Narrator reads format 3. Upgrade": b'{"format": 4}',
    "no format 0": edited('"format": 3', '"format": 0'),
    "`format`": edited('"format": 3,', ""),
    "$.players": edited('"players": 5', '"players": 5000000000'),
    "5 names, not 4": edited('"Ken",', ""),
    "$.target": edited('"target": 15', '"target": 0'),
    '"target" is given more than once': edited('"target": 15', '"target": 15, "target": 3'),
    "impossible number": edited('"zh-TW"', "NaN"),
    "no event `won`": edited('"finished"', '"won"'),
    "round 7 cannot have gone": edited('"round": 2', '"round": 7'),
    "round 2 cannot have gone": edited("[0, 3,", "[3,"),
    ">= 0": edited("[0, 3,", "[-1, 3,"),
    'round 1: The referee knows no animal called "yak"': edited('"cow"\n      ],', '"yak"\n      ],', OLD),
    'round 1: "seats" must list': edited('"seats": [\n        "rooster"', '"seats": ["wolf"', OLD),
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_a_damaged_file_is_named_with_the_cause_and_kept(tmp_path, cause):
    path = tmp_path / "evening.json"
    path.write_bytes(DAMAGED[cause])
    with pytest.raises(Fault) as fault:
        load(path)
    assert cause in fault.value.words("en")
    assert all(str(path) in message for message in fault.value.words.in_every_language())
    assert path.read_bytes() == DAMAGED[cause]


@pytest.mark.parametrize("value", [None, True, 0, 2.5, "wolf", [], [[]], [None], {}, {"a": 1}], ids=repr)
@pytest.mark.parametrize("text", [OLD, NEW], ids=["1", "2"])
def test_any_field_replaced_gives_a_fault_or_an_evening_that_plays(text, value, tmp_path):
    whole = json.loads(text)
    rows = "rounds" if "rounds" in whole else "history"
    changes = [whole | {key: value} for key in whole]
    changes += [whole | {"table": whole["table"] | {key: value}} for key in ("scripts", "deck", "settings")]
    for at, row in enumerate(whole[rows][:4]):
        changes += [
            whole | {rows: [*whole[rows][:at], row | {key: value}, *whole[rows][at + 1 :]]} for key in row
        ]
    for change in changes:
        (path := tmp_path / "evening.json").write_text(json.dumps(change))
        try:
            kept = load(path)
            booking = resuming(kept) if kept.evening != evening_json.decoded(text.encode()) else None
        except Fault:
            continue
        assert not booking or len(Hosted(replace(booking, storage=None)).view().standings) == 5


def test_a_full_disk_is_reported_and_the_last_save_is_kept(monkeypatch):
    file = saved(evening((1, 2, 3, 4)))

    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Fault, match="No space left"):
        file.save(evening((1, 2, 3, 4), (1, 1, 1, 1)))
    assert load(file.path).evening == evening((1, 2, 3, 4))
    assert list(file.path.parent.iterdir()) == [file.path]


def test_a_file_that_was_damaged_meanwhile_is_left_alone():
    file = saved(evening())
    (damaged := file.path).write_text("{ half an edit")
    assert file.save(evening((1, 2, 3, 4)))
    assert (damaged.read_text(), load(file.path).evening.totals) == ("{ half an edit", (1, 2, 3, 4))


def test_a_file_in_place_of_the_folder_is_reported():
    assert evenings.unfinished() == ([], [])
    places.evenings().write_text("")
    with pytest.raises(Fault, match="a file is where a folder should be"):
        saved(evening())
    assert str(places.evenings()) in evenings.unfinished()[1][0].words("en")


def test_evenings_are_listed_last_saved_first_with_their_time_and_can_be_dismissed():
    paths = [saved(evening((points, 0, 0, 0))).path for points in (1, 2, 3, 10)]
    for path, day in zip(paths, (2, 3, 1, 4), strict=True):
        os.utime(path, (0, 1_700_000_000 + day * 86_400))
    for stray in ("damaged.json", "._damaged.json", "notes.txt"):
        (places.evenings() / stray).write_text("{")
    listed = narrate("resume", "--list")
    assert [row.split("Player 1: ")[1][0] for row in listed.stdout.splitlines()] == ["2", "1", "3"]
    assert ("2023-11-1" in listed.stdout, listed.stderr.count("damaged.json")) == (True, 1)
    assert narrate("resume", "--dismiss").exit_code == 2
    moved = Path(narrate("resume", 2, "--dismiss").stdout.strip().partition(" now ")[2])
    assert load(moved).evening.totals[0] == 1
    assert [kept.path for kept in evenings.unfinished()[0]] == [paths[1], paths[2]]


def killed_at(call, work):
    """Runs `work` in a child, which dies as it enters or leaves a system call. False if it lived."""

    def count(frame, event, function):
        module = event.startswith("c_") and (function.__module__ or type(function.__self__).__module__)
        if module in ("posix", "io", "_io") and function.__name__ != "fspath" and next(calls) == call:
            os.kill(os.getpid(), signal.SIGKILL)

    calls = itertools.count(1)
    if not (child := os.fork()):
        try:
            sys.setprofile(count)
            work()
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status != 1, "the child failed instead of being killed"
    return status != 0


@pytest.mark.skipif(sys.platform != "linux", reason="forks")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_kill_at_any_system_call_leaves_the_old_evening_or_the_new_and_no_draft():
    old, new = evening((1, 0, 0, 0)), evening((1, 0, 0, 0), (1, 0, 0, 0))
    file, survivors = saved(old), []
    for call in itertools.count(1):
        file.path.write_bytes(evening_json.encoded(old))
        if not killed_at(call, lambda: file.save(new)):
            break
        (kept,), damaged = evenings.unfinished()
        assert (damaged, list(places.evenings().iterdir())) == ([], [file.path])
        survivors.append((old, new).index(kept.evening))
    assert survivors == sorted(survivors) and set(survivors) == {0, 1}
