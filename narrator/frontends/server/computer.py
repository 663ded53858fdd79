"""A room on this computer. Requests come in on the server's threads; the main thread hosts each table."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

from narrator.adapters.audio.output import Output
from narrator.adapters.desktop.clips import ClipStore, clips_for
from narrator.adapters.desktop.home import home_for
from narrator.adapters.desktop.hosting import host_here
from narrator.adapters.desktop.settings import Settings
from narrator.adapters.desktop.sound_check import speak_lines
from narrator.adapters.desktop.speaker import output_or_captions, unheard
from narrator.adapters.speech.download_offer import Offer
from narrator.adapters.speech.names import Voice
from narrator.core.app.lobby import Lobby
from narrator.core.app.offers import Offers
from narrator.core.app.room import Room
from narrator.core.host.booking import Booking
from narrator.core.host.host import Host
from narrator.core.messages import Fault
from narrator.core.round.lines import Line
from narrator.frontends.server.model_prompt import ModelPrompt


class _Postponed(Exception):
    """A line needs the voice model. A page's request cannot wait for a question and a download."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice


def _postpone(voice: Voice) -> None:
    raise _Postponed(voice)


class Computer:
    """This computer as the home of a room: its speaker between games, and the hosting of each table."""

    def __init__(
        self,
        settings: Settings,
        open_output: Callable[[str | None], Output] = output_or_captions,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        """Raises UsageError for a voice, a background or a device that does not exist."""
        self.settings, self._open_output = settings, open_output
        self._levels = clips_for(settings).levels
        self._speaker_in_use, self._check_running = threading.Lock(), threading.Lock()
        self._booked = threading.Event()
        self.audible = False
        self.room = Room(home_for(settings), self, now, threading.Lock())
        self.model_prompt = ModelPrompt(self.room)
        self.lobby = Lobby(self.room, Offers(self.room.home), clips_for(settings), threading.Lock())
        with self._speaker():
            pass

    @property
    def volume(self) -> int:
        return round(self._levels.volume * 100)

    @volume.setter
    def volume(self, per_cent: int) -> None:
        self._levels.volume = per_cent / 100

    @property
    def checking(self) -> bool:
        return self._check_running.locked()

    def _clips(self) -> ClipStore:
        """A new store of clips, so that a sound that was recorded again is read again."""
        return clips_for(self.settings, self._levels)

    @contextmanager
    def _speaker(self) -> Iterator[Output]:
        """Open the sound device for one use, so that a speaker plugged in between games is found."""
        with self._speaker_in_use, closing(self._open_output(self.settings.device)) as speaker:
            self.audible, self.unheard = bool(speaker.name), unheard(speaker)
            yield speaker

    def can_say(self, line: Line) -> bool:
        return True

    def say(self, line: Line) -> bool:
        """Speak a line between games, and return when it is over. False if it could not be played.

        A line that needs the voice model returns at once, and is spoken when the pages have answered.
        """
        try:
            return self._say(line, _postpone if self.model_prompt.can_ask() else None)
        except _Postponed as postponed:
            threading.Thread(target=self._offer_and_say, args=(postponed.voice, line), daemon=True).start()
            return True

    def _offer_and_say(self, voice: Voice, line: Line) -> None:
        # The pages have shown a failed download, and the system's voice stands in.
        with suppress(Fault):
            self.model_prompt.offer(voice)
        with suppress(Fault):
            if not self.room.table:
                self._say(line, None)

    def _say(self, line: Line, offer: Offer | None) -> bool:
        if not self._check_running.acquire(blocking=False):
            return False
        try:
            with self._speaker() as speaker:
                if speaker.name:
                    clips = self._clips()
                    with clips.speech.offering(offer):
                        clips.voice(line.utterances)
                    speak_lines([line], clips, speaker, stop=self._booked)
                return bool(speaker.name)
        finally:
            self._check_running.release()

    def claim(self) -> None:
        self._booked.set()

    def booked(self, timeout: float) -> bool:
        return self._booked.wait(timeout)

    def host(self, attend: Callable[[Host], None]) -> None:
        """Prepare the booked table and start it. `attend` must tick its host until that is done.

        A Fault is shown on the pages and raised again. Either way the room is free afterwards.
        """
        with self.room.hosting() as booking:
            try:
                clips = self._clips()
                while following := self._play(booking, clips, attend):
                    booking = following
                    self.room.prepare_again(following)
            finally:
                self._booked.clear()

    def _play(self, booking: Booking, clips: ClipStore, attend: Callable[[Host], None]) -> Booking | None:
        """Host one table. If its players change, return the next."""
        with clips.speech.offering(partial(self.model_prompt.offer, check_in=self.room.check_in)):
            rehearsal = booking.rehearse(clips, self.room.report)
        with self._speaker() as speaker:
            host = host_here(booking, rehearsal, clips, speaker, "tap")
            self.room.start(host, booking.notes(rehearsal))
            attend(host)
        return booking.following(host.store)
