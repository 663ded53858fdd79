"""The stream's own watch over its device, with a device that the test pulls by hand."""

import numpy as np
import pytest

from narrator.audio import stream as streams
from narrator.audio.speaker import Chime
from narrator.host.track import Track
from tests.rounds import shared_kit, table


class Device:
    backend = "PulseAudio"

    def start(self, pulls):
        self.pulls = pulls

    def close(self):
        pass


@pytest.fixture
def playing(monkeypatch):
    device, clock = Device(), {"steady": 0.0, "wall": 0.0}
    monkeypatch.setattr(streams.devices, "open_device", lambda *_: (device, "fake"))
    monkeypatch.setattr(streams, "_now", lambda: tuple(clock.values()))
    stream, track = streams.Stream(), Track(table("cheese", 6), shared_kit())
    stream.play(shared_kit().mix(track.table.script, track.timeline()))

    def pull(after=0.025, asleep=0.0):
        clock["steady"] += after
        clock["wall"] += after + asleep
        return np.frombuffer(device.pulls.send(600), np.float32)

    for _ in range(20):
        pull()
    return stream, pull, clock


def test_a_mix_takes_over_from_the_opening_chime_without_a_seam(monkeypatch):
    device, track = Device(), Track(table("cheese", 6), shared_kit())
    monkeypatch.setattr(streams.devices, "open_device", lambda *_: (device, "fake"))
    monkeypatch.setattr(streams, "_now", lambda: (0.0, 0.0))
    stream = streams.Stream(chime=Chime(track.cues[0].sound, 1))
    mix = shared_kit().mix(track.table.script, track.timeline())
    heard = device.pulls.send(6000)
    stream.play(mix)
    heard += device.pulls.send(60_000)
    np.testing.assert_allclose(np.frombuffer(heard, np.float32), mix.render(0, 66_000), atol=1e-6)


def test_steady_pulls_move_the_cursor(playing):
    stream, pull, _ = playing
    assert np.any([pull() for _ in range(380)])
    assert (stream.position, stream.failed()) == (400 * 600, False)


def test_a_device_that_stops_pulling_has_failed(playing):
    stream, _, clock = playing
    clock["steady"] += 1
    assert stream.failed()


@pytest.mark.parametrize("gap", [{"after": 5}, {"asleep": 5}], ids=["suspended", "lid closed"])
def test_not_one_block_is_played_after_a_gap(playing, gap):
    stream, pull, _ = playing
    assert not pull(**gap).any()
    assert not pull().any()
    assert (stream.position, stream.failed()) == (20 * 600, True)


def test_a_device_that_swallows_sound_faster_than_time_has_failed(playing):
    stream, pull, _ = playing
    for _ in range(1000):
        pull(after=0)
    assert stream.failed()
    assert stream.position < 4 * 24_000
