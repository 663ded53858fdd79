"""On a laptop, a saved evening goes on after its recordings, its voice or a shipped rule have gone."""

import errno
import shutil

import numpy as np
import pytest

from narrator.adapters.desktop.clips import ClipStore
from narrator.adapters.desktop.disk import LocalDisk, evenings
from narrator.adapters.desktop.hosting import host_here, resuming, starting
from narrator.adapters.files import places
from narrator.core import shipped
from narrator.core.host.evening_sounds import sound_folders
from narrator.core.host.setting_up import new_evening, set_up_again
from narrator.core.messages import Fault
from narrator.core.sample_rate import frames
from tests.core.recorded_voice import studio
from tests.frontends.site_builder.small import record, write
from tests.rounds import FakeOutput, table

RULE = """
extends: animals
background: noise/hum.wav
changes: [{before: deal, steps: [{sound: gong.wav, when: round == 4}]}]
"""


def hosted(booking):
    """The table's clips, the notes that it starts with, and its host. The evening is saved."""
    clips = ClipStore()
    rehearsal = booking.rehearse(clips, lambda *_: None)
    host = host_here(booking, rehearsal, clips, FakeOutput(), None)
    host.start()
    host.store.save()
    return clips, [note("en") for note in booking.notes(rehearsal)], host


def start(rule=RULE, voice=None):
    record("gong.wav"), record("noise/hum.wav"), write("ours.yaml", rule)
    return hosted(starting(table("ours", 4, score=True, language="en")._replace(voice=voice)))


def resume():
    return hosted(resuming(evenings.unfinished()[0][0]))


def own_sounds(clips, host):
    return clips.clip(places.user_scripts().resolve() / "gong.wav"), clips.background(host.table.script)


def test_recordings_that_are_removed_are_still_played_however_often_it_is_resumed():
    clips, _, host = start()
    before = own_sounds(clips, host)
    shutil.rmtree(places.user_scripts())
    for _ in range(2):
        clips, notes, host = resume()
        assert notes == []
        assert all(map(np.array_equal, own_sounds(clips, host), before))
    assert len(evenings.unfinished()[0]) == 1


def test_an_evening_with_no_copies_goes_on_and_names_what_is_missing():
    start()
    shutil.rmtree(sound_folders(evenings.disk)[0])
    shutil.rmtree(places.user_scripts())
    clips, notes, host = resume()
    assert notes == [
        "The recording gong.wav is missing, so a chime plays in its place.",
        "The recording hum.wav is missing, so the usual background plays in its place.",
    ]
    gong, background = own_sounds(clips, host)
    assert np.array_equal(gong, clips.clip(shipped.sounds("effects")["night"]))
    assert np.array_equal(background, clips.background(table("animals", 4).script))


def test_an_evening_with_no_copies_makes_them_when_it_is_resumed():
    start()
    shutil.rmtree(sound_folders(evenings.disk)[0])
    resume()
    shutil.rmtree(places.user_scripts())
    assert resume()[1] == []


def test_a_new_table_still_needs_its_recordings():
    start()
    (places.user_scripts() / "gong.wav").unlink()
    with pytest.raises(Fault, match=r"No sound `gong\.wav`"):
        table("ours", 4)


def test_a_voice_that_is_renamed_is_still_heard():
    folder = studio.store("Mum", {studio.CLOSE: 1})
    start(voice="Mum")
    folder.rename(folder.with_name("Mother"))
    clips, notes, _ = resume()
    assert clips.length(studio.CLOSE) == frames(1)
    assert notes == [
        "The voice “Mum” is missing. Lines that were not kept with this evening are in the usual voice."
    ]


def test_copies_do_not_pile_up_and_those_of_an_unfinished_evening_stay():
    start()
    [needed] = sound_folders(evenings.disk)
    [first] = evenings.unfinished()[0]
    for number in range(8):
        start(f"{RULE}# {number}")
        [latest] = [saved for saved in evenings.unfinished()[0] if saved.path != first.path]
        evenings.dismiss(latest.path)
    assert len(sound_folders(evenings.disk)) == 5
    assert len(list(needed.iterdir())) == 2


def test_a_full_disk_is_told_and_the_game_starts(monkeypatch):
    write_file = LocalDisk.write

    def write_only_evenings(disk, path, data):
        if path.suffix == ".wav":
            raise OSError(errno.ENOSPC, "No space left on device")
        write_file(disk, path, data)

    monkeypatch.setattr(LocalDisk, "write", write_only_evenings)
    assert "could not be copied" in start()[2].view().notices[0]("en")


def test_a_shipped_rule_that_a_release_drops_is_still_played(monkeypatch):
    before = table("cheese", 6, rules=("ten-second-hours",))
    setup, left = new_evening(before).setup, shipped.games()
    monkeypatch.setattr(shipped, "games_and_rules", lambda: left)
    again = set_up_again(setup)
    assert again.script.defaults(6)["hour"] == 10
    assert new_evening(again).setup == setup
    with pytest.raises(Fault, match="needs `ten-second-hours`"):
        set_up_again(setup._replace(scripts=({"shipped": "cheese"}, {"shipped": "ten-second-hours"})))
