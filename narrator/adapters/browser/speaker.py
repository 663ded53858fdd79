"""The host's speaker in a browser. A whole timeline goes to the page, which lays it on Web Audio's clock."""

from collections.abc import Iterable
from contextlib import suppress

from narrator.adapters.browser.browser import Browser
from narrator.adapters.browser.clips import SiteClips
from narrator.core.host import envelopes
from narrator.core.host.sound_check import after_a_chime
from narrator.core.host.timeline import Playable, Timeline
from narrator.core.language.model import Script
from narrator.core.messages import Fault
from narrator.core.round.cues import Cue
from narrator.core.round.lines import Line, Utterance
from narrator.core.sample_rate import frames

_ASLEEP_SECONDS = 1.5
"""With captions only, a gap between reports that is this long means a locked screen, and does not count."""


class WebSpeaker:
    """Acts as the room's `IdleSpeaker` between games, and as the host's `Speaker` during one."""

    def __init__(self, browser: Browser, clips: SiteClips, volume: int, background_volume: int) -> None:
        self._browser, self._clips, self._background_level = browser, clips, background_volume / 100
        self.volume = volume
        self.audible, self.script = True, None
        self._playing = self._check_length = 0
        self._position, self._asked = 0, 0.0

    script: Script | None
    """The script of the table in play."""

    @property
    def volume(self) -> int:
        return self._volume

    @volume.setter
    def volume(self, per_cent: int) -> None:
        self._volume = per_cent
        self._browser.order("volume", level=per_cent / 100)

    @property
    def checking(self) -> bool:
        return self.position < self._check_length and not self.failed()

    def can_say(self, line: Line) -> bool:
        with suppress(Fault):
            return all(self._clips.for_own_voice(part) or self._clips.clip(part) for part in line.utterances)
        return False

    def say(self, line: Line) -> bool:
        if not self.can_say(line):
            raise Fault("These words have no voice on this device until you record them.")
        self._clips.voice(line.utterances)
        timeline = after_a_chime([line], self._clips)
        self.play(timeline)
        self._check_length = timeline.length
        return True

    def claim(self) -> None:
        self.stop()

    def stop(self) -> None:
        """Silence the page and drop its clips, after a sound check or a table."""
        self.audible, self.script, self._check_length = True, None, 0
        self.silence()
        self._clips.forget()

    def silence(self) -> None:
        self._playing = self._browser.order("stop")

    @property
    def position(self) -> int:
        if not self.audible:
            before, self._asked = self._asked, self._browser.now()
            elapsed = self._asked - before
            if 0 < elapsed < _ASLEEP_SECONDS:
                self._position += frames(elapsed)
            return self._position
        report = self._browser.since(self._playing)
        return report.position if report else 0

    def length(self, source: Playable) -> int:
        return self._clips.length(source)

    def prepare(self, cues: Iterable[Cue]) -> None:
        assert self.script
        if self.audible:
            self._clips.prepare(self.script, cues)

    def play(self, timeline: Timeline) -> None:
        self._position, self._asked = 0, self._browser.now()
        if not self.audible:
            return
        clips, lines = [], []
        for source, start, end in timeline.sounding:
            if self._clips.for_own_voice(source):
                lines.append(self._for_own_voice(source, start, end))
            elif file := self._clips.clip(source).file:
                clips.append((file, start, end))
        self._playing = self._browser.order(
            "play",
            clips=clips,
            lines=lines,
            background=self.script and self._clips.background(self.script),
            level=self._background_level,
            dipped=envelopes.dipped(self._background_level),
            **envelopes.envelopes(timeline)._asdict(),
        )

    def _for_own_voice(self, clip: Utterance, start: int, end: int) -> dict[str, object]:
        voice = self._clips.own_voice
        said = {"text": voice.words(clip), "language": voice.language(clip), "speed": voice.speed}
        return {**said, "start": start, "end": end, "counted": clip.counted}

    def failed(self) -> bool:
        report = self._browser.since(self._playing)
        return self.audible and bool(report and report.lost)

    def recover(self) -> bool:
        report = self._browser.report
        return report.ready and not report.loading

    def give_up(self) -> None:
        self._position, self._asked, self.audible = self.position, self._browser.now(), False
        self._browser.order("stop")
