"""The roster remembers names and their readings, and never loses a file that it cannot read."""

import errno
import os

import pytest

from narrator.adapters.desktop.disk import LocalDisk, evenings
from narrator.adapters.desktop.hosting import starting
from narrator.core.host.roster import MOST_NAMES, Roster, RosterFile
from tests.rounds import table

FILE = RosterFile(evenings.disk)
READ = "曾(ceng2)小明"


def start(*names):
    return starting(table("cheese", len(names), names=names))


def test_a_game_reads_the_roster_once_as_it_starts(monkeypatch):
    reads, read = [], RosterFile.read
    monkeypatch.setattr(RosterFile, "read", lambda file: reads.append(file) or read(file))
    start("A", "B", "C", "D")
    assert len(reads) == 1


def test_a_tables_names_join_the_roster_and_a_remembered_reading_is_used():
    start(READ, "Ken", "阿美", "Di")
    booking = start("Ed", "ken", "曾小明", "Flo")
    assert booking.table.readings == booking.evening.setup.readings == {"曾小明": READ}
    assert FILE.read() == Roster((READ, "Ken", "Ed", "Flo", "阿美", "Di"), ("Ed", "ken", "曾小明", "Flo"), 2)
    assert start("曾(zeng1)小明", "A", "B", "C").table.readings == {"曾小明": "曾(zeng1)小明"}
    assert FILE.read().find("曾小明") == "曾(zeng1)小明"


def test_a_table_with_no_names_writes_nothing():
    starting(table("cheese", 6))
    assert not FILE.path.exists()


@pytest.mark.parametrize(
    ("old", "new", "names", "latest"),
    [
        ("ken", "Kenny", (READ, "Kenny", "Di"), ("Kenny", "Di")),
        ("Ken", "KEN", (READ, "KEN", "Di"), ("KEN", "Di")),
        ("Ken", "曾小明", (READ, "Di"), ("曾小明", "Di")),
        ("曾小明", "di", ("Di", "Ken"), ("Ken", "Di")),
    ],
)
def test_a_rename_or_a_merge(old, new, names, latest):
    FILE.write(Roster((READ, "Ken", "Di"), ("Ken", "Di")))
    FILE.rename(old, new)
    assert (FILE.read().names, FILE.read().latest) == (names, latest)


def test_a_full_roster_keeps_its_names_and_the_table_still_plays():
    FILE.write(Roster(tuple(map(str, range(MOST_NAMES)))))
    assert "full, at 200 names" in start("A", "B", "C", "7").roster_warning("en")
    assert (len(FILE.read().names), FILE.read().names[0]) == (MOST_NAMES, "7")


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "damaged"),
        (b'{"format": 1, "names": ["Ke', "damaged"),
        (b'{"format": 1, "nmes": ["Ken"]}', "unknown field"),
        (b'{"format": 1, "names": [7]}', "damaged"),
        (b'{"format": 1, "names": [" "]}', "names"),
        (b"[" * 100_000, "damaged"),
        (b"\xff\xfe\xfa", "damaged"),
        (b'{"format": 2, "people": {}}', "Upgrade"),
    ],
    ids=range(8),
)
def test_a_damaged_roster_is_reported_and_never_overwritten(data, why):
    FILE.path.parent.mkdir(parents=True)
    FILE.path.write_bytes(data)
    warning = start("A", "B", "C", "D").roster_warning("en")
    FILE.rename("Ken", "Kenny")
    assert why in warning and "names.json" in warning and FILE.path.read_bytes() == data


def test_a_full_disk_is_reported_and_leaves_the_roster_as_it_was(monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    FILE.write(Roster(("Ken",)))
    monkeypatch.setattr(LocalDisk, "write", refuse)
    assert "could not be saved" in start("A", "B", "C", "D").roster_warning("en")
    assert FILE.read() == Roster(("Ken",))
