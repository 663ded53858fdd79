"""Tables, rounds and a speaker whose clock the test turns."""

from contextlib import nullcontext
from functools import cache

import numpy as np

from narrator.adapters.desktop.choosing import table_for
from narrator.adapters.desktop.clips import ClipStore
from narrator.adapters.desktop.hosting import starting
from narrator.adapters.desktop.speaker import MixingSpeaker
from narrator.adapters.desktop.track import Track
from narrator.core.host.booking import Booking
from narrator.core.host.regrouping import lineup_for
from narrator.core.host.rehearsal import Rehearsal
from narrator.core.host.view import Command
from narrator.core.language.table import Request
from narrator.core.sample_rate import RATE, frames


@cache
def shared_clips():
    """Decoding the pack once is enough for tests that leave the levels alone."""
    return ClipStore()


def table(game, players, **request):
    return table_for(Request(str(game), str(players), **request))


def plain_table(game, players, settings=(), **request):
    """A table with no lines of colour, for tests of what comes next."""
    return table(game, players, settings=(*settings, "flavour=no"), **request)


def cues(game, players, **request):
    """The round as `narrate show --json` gives it."""
    return Track(table(game, players, **request), shared_clips()).describe()["cues"]


def step(found, name):
    return next(cue for cue in found if cue["step"] == name)


def end(cue):
    return cue["start"] + cue["duration"]


def rendered(game, players, clips=None, **request):
    clips = clips or shared_clips()
    track = Track(table(game, players, **request), clips)
    timeline = track.timeline()
    return clips.mix(track.table.script, timeline).render(0, timeline.length), track.describe()["cues"]


def during(samples, start, stop):
    return samples[frames(start) : frames(stop)]


def decibels(samples):
    return 10 * np.log10(np.mean(np.square(samples, dtype=float)) + 1e-20)


class FakeOutput:
    name, dummy = "fake", False

    def __init__(self):
        self.mix, self.position, self.broken, self.unplugged = None, 0, False, False

    def play(self, mix):
        self.mix, self.position = mix, 0

    def relevel(self):
        pass

    def failed(self):
        return self.broken

    def recover(self):
        self.broken = self.unplugged
        return not self.broken

    def close(self):
        pass


@cache
def _length(source):
    return shared_clips().length(source)


class FakeSpeaker(FakeOutput):
    """All that the core needs: the clips' lengths and a position. Nothing is decoded, voiced or mixed."""

    volume, audible, timeline = 100, True, None
    length = staticmethod(_length)

    def prepare(self, cues):
        pass

    def play(self, timeline):
        self.timeline, self.position = timeline, 0

    def give_up(self):
        self.broken = self.audible = False


class Hosted:
    """A host, and a log of what it said and when. With `clips`, lines are really voiced and mixed."""

    def __init__(self, table, remote="key", clips=None):
        booking = table if isinstance(table, Booking) else starting(table)
        self.storage, self.now, self.log = booking.storage, 0.0, []
        self.booking, self._remote = booking, remote
        if clips:
            self.speaker, spoken = FakeOutput(), booking.rehearse(clips, lambda *_: None).table
            speaker = MixingSpeaker(self.speaker, clips, spoken.script)
        else:
            speaker = self.speaker = FakeSpeaker()
            spoken = booking.table
        self.host = booking.host(Rehearsal(spoken, (), ()), speaker, remote, lambda: self.now, nullcontext())
        self.do, self.view = self.host.do, self.host.view
        self.host.start()

    @property
    def evening(self):
        return self.host.store.evening

    def regroup(self, *players):
        """Change the players, and return the table that is hosted next."""
        assert self.host.regroup(players) and self.host.state == "done"
        return Hosted(self.booking.following(self.host.store), self._remote)

    def lineup_for(self, players):
        return lineup_for(self.host.table, self.evening, players)

    def notes(self):
        return [note("en") for note in self.booking.notes(Rehearsal(self.host.table, (), ()))]

    def tick(self, tenths=1):
        if not self.speaker.broken:
            self.speaker.position += tenths * RATE // 10
        self.now += tenths / 10
        self.log += [(self.now, cue) for cue in self.host.tick()]

    def run(self, seconds):
        """What was said meanwhile: numbers, the names of the narrator's phrases, and steps' ids."""
        start = len(self.log)
        for _ in range(round(seconds * 10)):
            self.tick()
        heard = [cue for _, cue in self.log[start:] if cue.kind in ("say", "count")]
        return [cue.number or self._name(cue) for cue in heard]

    def _name(self, cue):
        own = {text(self.host.table.language): name for name, text in self.host.table.script.phrases.items()}
        return own.get(cue.line.text) or (cue.step if cue.step != cue.phase else None) or cue.line.text

    def until(self, step=None, state=None):
        """Play on, going on from each hold, until a step starts or a state is reached."""
        for _ in range(20_000):
            seen = len(self.log)
            self.tick(1 if step else 5)
            now = self.host.state
            if now == state or any(cue.step == step for _, cue in self.log[seen:]):
                return self
            if now in ("holding", "discussing", "asking") and self.host.attended:
                self.do(Command.GO_ON) or self.do(Command.CHOOSE)
        raise AssertionError(f"never reached {step or state}")

    def enter(self, answers):
        for answer in answers.split():
            assert self.host.do(Command.CHOOSE, choice=answer)
        return self

    def score(self, answers=""):
        """The lines that are then announced."""
        assert self.enter(answers).host.do(Command.SCORE)
        start, turn = len(self.log), self.view().round
        while (view := self.view()).state == "playing" and view.phase is None and view.round == turn:
            self.tick(5)
        return [cue.line.text for _, cue in self.log[start:] if cue.kind == "say"]
