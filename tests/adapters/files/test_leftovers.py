"""Two Narrators at once: each clears what a kill has left, and nothing that the other is using."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from narrator.adapters.desktop.disk import evenings
from narrator.adapters.files import atomic_write, places, temporary
from narrator.frontends.site_builder import folder

_WRITES = """
with atomic_write.replacing(Path(sys.argv[1])) as draft:
    draft.write_text("theirs")
    pause()
"""
_USES_A_FOLDER = """
tempfile.tempdir = sys.argv[1]
with temporary.folder() as made:
    (made / "track").write_text("sound")
    pause()
    assert (made / "track").read_text() == "sound"
"""
_PREAMBLE = """
import os, sys, tempfile
from pathlib import Path
from narrator.adapters.files import atomic_write, temporary

def pause():
    # It kills itself, since on Windows the process that the test started is only a launcher.
    if input("ready\\n") == "die":
        os.kill(os.getpid(), 9)
"""


@contextmanager
def halfway(code, path):
    """Another process, which has run `code` as far as its `pause`."""
    command = [sys.executable, "-c", _PREAMBLE + code, str(path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:
        assert other.stdout.readline() == "ready\n"
        yield other


def finishes(other):
    other.communicate("\n")
    return other.returncode == 0


def kill_halfway(code, path):
    with halfway(code, path) as other:
        other.communicate("die\n")


def test_two_programs_can_write_one_file_and_the_later_to_finish_wins(tmp_path):
    with halfway(_WRITES, tmp_path / "a.zip") as other:
        atomic_write.write(tmp_path / "a.zip", b"ours")
        assert finishes(other)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["theirs"]


@pytest.mark.skipif(
    sys.platform == "win32", reason="Windows may refuse to replace a file that is being replaced"
)
def test_threads_can_write_one_file(tmp_path):
    contents = [bytes([number]) * 1000 for number in range(40)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda data: atomic_write.write(tmp_path / "a.zip", data), contents))
    (written,) = tmp_path.iterdir()
    assert written.read_bytes() in contents


def test_listing_the_evenings_spares_a_save_that_is_under_way():
    places.evenings().mkdir()
    with halfway(_WRITES, places.evenings() / "tonight.json") as other:
        evenings.unfinished()
        assert finishes(other)


def test_the_next_write_clears_the_draft_of_a_killed_program(tmp_path):
    kill_halfway(_WRITES, tmp_path / "a.mp3")
    assert [path.suffix for path in tmp_path.iterdir()] == [".draft"]
    atomic_write.write(tmp_path / "b.mp3", b"sound")
    assert [path.name for path in tmp_path.iterdir()] == ["b.mp3"]


def test_a_site_is_built_where_a_killed_build_left_only_its_draft(tmp_path):
    kill_halfway(_WRITES, tmp_path / folder.LIST)
    folder.write(tmp_path, {"index.html": b"page"})
    assert {path.name for path in tmp_path.iterdir()} == {folder.LIST, "index.html"}


def test_a_temporary_folder_that_a_kill_left_is_cleared_and_one_in_use_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with halfway(_USES_A_FOLDER, tmp_path) as other:
        kill_halfway(_USES_A_FOLDER, tmp_path)
        assert len(list(tmp_path.iterdir())) == 2
        with temporary.folder() as first, temporary.folder() as second:
            assert len(set(tmp_path.iterdir()) - {first, second}) == 1
            assert first.is_dir()
        assert finishes(other)
    assert not list(tmp_path.iterdir())


def test_what_only_looks_like_a_leftover_stays(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    theirs = {tmp_path / f"tabletop-narrator-{name}" for name in ("main", "2027-01", "pidgin")}
    for path in theirs:
        path.mkdir()
    (tmp_path / ".letter.draft").write_text("Dear")
    temporary.sweep()
    atomic_write.sweep_drafts(tmp_path)
    assert set(tmp_path.iterdir()) == {*theirs, tmp_path / ".letter.draft"}
