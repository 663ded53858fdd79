"""The app on a phone. There is one thread, so each message from the page moves the table on a little."""

import json
from collections.abc import Callable, Generator, Iterator
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from narrator.adapters.browser import readings
from narrator.adapters.browser.browser import Browser, PlaybackReport
from narrator.adapters.browser.clips import SiteClips
from narrator.adapters.browser.disk import BrowserDisk, Keep
from narrator.adapters.browser.last_table import LastTable
from narrator.adapters.browser.offers import RecordedOffers
from narrator.adapters.browser.own_folder import OwnFolder
from narrator.adapters.browser.own_voice import OwnVoice
from narrator.adapters.browser.site_manifest import MANIFEST, READINGS, SCRIPTS, SiteManifest, file_named
from narrator.adapters.browser.speaker import WebSpeaker
from narrator.core.app import api
from narrator.core.app.bodies import Form, SoundCheck
from narrator.core.app.lobby import Lobby
from narrator.core.app.own_files import Commit, OwnFiles, not_saved, read_only
from narrator.core.app.page_messages import PageMessages
from narrator.core.app.ports import Home
from narrator.core.app.room import Room
from narrator.core.host.booking import Booking, book_saved, worth_saving
from narrator.core.host.evening_sounds import remove_unneeded_sounds
from narrator.core.host.saved import Evenings
from narrator.core.host.sound_check import sample_line
from narrator.core.json_codec import convert
from narrator.core.language.library import Library
from narrator.core.messages import Fault, Message
from narrator.core.recorded_voice.voices import Voices
from narrator.core.round.lines import Line, Utterance

_FETCHING = Message("Getting the sounds ready")
_FULL = not_saved(Message("this browser's storage is full, or switched off"))
_OWN_VOICE_CHECK = Message("Names and new lines are said in this voice.")
_SAVE_SECONDS = 3
_AT_REST = ("paused", "stopping", "done")
"""The host's states in which a table is not set up again for new voices, since that would end the state."""


def home_of(manifest: SiteManifest, root: Path, evenings: Evenings, commit: Commit = read_only) -> Home:
    """Return the Home for a site whose files are in `root`. The builder uses it to see what a phone will."""

    def path(name: str) -> str:
        return str(file_named(name, root).resolve())

    rules = {path(game): tuple(map(path, own)) for game, own in manifest.rules.items()}
    messages = PageMessages([root / SCRIPTS, evenings.disk.folder()])
    files = OwnFiles(lambda: root / SCRIPTS, commit)
    return Home(
        Library(files.folder),
        evenings,
        messages,
        manifest.language,
        manifest.interface,
        rules,
        files,
        Voices(files.folder),
        lambda: readings.read(root / READINGS),
    )


class Phone:
    """What the worker's JavaScript calls. Its arguments and results are JSON text."""

    def __init__(
        self, site: str, kept: str, send: Callable[[str], None], keep: Keep, now: float, cached: str = "null"
    ) -> None:
        """`site` is the folder that the builder filled, and `kept` the one that the browser stores.

        `cached` is a JSON list of the large files that the browser has.
        """
        root, self._browser = Path(site), Browser(send)
        self._browser.report = PlaybackReport(now)
        manifest = convert(json.loads((root / MANIFEST).read_bytes()), SiteManifest)
        disk = BrowserDisk(Path(kept), keep, self._browser.now)
        self._own_voice = OwnVoice(root / READINGS, manifest.speed)
        self._clips = SiteClips(
            root, self._browser, disk, root / SCRIPTS, manifest.voice, self._own_voice, json.loads(cached)
        )
        self._last = LastTable(disk)
        volume = self._last.volume or manifest.volume
        self._speaker = WebSpeaker(self._browser, self._clips, volume, manifest.background_volume)
        self._folder = OwnFolder()
        home = home_of(manifest, root, Evenings(disk, keeps_all=True), self._folder.commit)
        home = replace(home, voices=self._clips.voices)
        # No tap is held up on its way here, so the room's clock can stand still.
        self.room = Room(home, self._speaker, lambda: 0.0, nullcontext(), alone=True)
        self._offers = RecordedOffers(home, root)
        self._lobby = Lobby(self.room, self._offers, self._clips, nullcontext())
        self._calls = api.calls(self.room, self._lobby)
        self._calls["prepare"] = api.Call(self._prepare, Form)
        self._calls["sound-check"] = api.Call(self._check_sound, SoundCheck)
        self._hosting: Iterator[bool] | None = None
        if cut_off := self._last.cut_off():
            with suppress(Fault):
                self.room.book(book_saved(home.evenings, cut_off))

    def handle(self, report: str, route: str, body: str) -> str:
        """Handle a request, or a tick if there is no `route`. Returns the answer and the room's state."""
        self._browser.report = PlaybackReport(**json.loads(report))
        if not self._hosting:
            self._own_voice.languages = self._browser.report.voices
        # A tap must be judged by where the sound has got to.
        self._advance()
        answer: object = None
        status = 200
        if route:
            try:
                answer = self._calls[route].answer(body.encode())
            except Fault as fault:
                answer, status = api.refusal(fault, self.room.home.messages)
            self._advance()
        return self._reply(answer, status)

    def unstored(self) -> str:
        """List the owner's files that the last message changed. If there are any, `settle` must come next."""
        return json.dumps(self._folder.unstored())

    def settle(self, stored: bool, reply: str) -> str:
        """Return the reply to the last message, now that the browser has stored its files or refused to."""
        self._folder.settle(stored)
        return reply if stored else self._reply(*api.refusal(Fault(_FULL), self.room.home.messages))

    def _reply(self, answer: object, status: int) -> str:
        room = self.room.describe()
        if not self.room.table:
            room["uses_own_voice"] = bool(self._clips.own_voice_languages())
        return api.encoded({"answer": answer, "status": status, "room": room})

    def _check_sound(self, check: SoundCheck) -> bool:
        """Play the sound check, with the phone's own voice if the table needs it: that may be mute."""
        line = sample_line(check.language)
        own = (Utterance(_OWN_VOICE_CHECK(each), each) for each in self._clips.own_voice_languages())
        return self.room.say(Line(line.text, (*line.parts, *(part for clip in own for part in (0.5, clip)))))

    def _prepare(self, choice: Form) -> None:
        """Have the page fetch and decode the clips of a table that may be started soon."""
        self._browser.order("ahead", files=self._clips.addresses_for(self._lobby.table(choice)))

    def lack(self, files: str) -> None:
        """Note the sound files that the page neither has nor can fetch."""
        self._clips.lacking = frozenset(json.loads(files))

    def _advance(self) -> None:
        if self.room.table:
            self._hosting = self._hosting or self._host()
            if not next(self._hosting, False):
                self._hosting = None

    def _host(self) -> Iterator[bool]:
        """Host the booked table, yielding whenever it must wait for the page's next message."""
        # The room shows a Fault.
        with suppress(Fault), self.room.hosting() as booking:
            ended = False
            try:
                while again := (yield from self._play(booking)):
                    booking = again
                ended = True
            finally:
                self._last.leave(ended)
                remove_unneeded_sounds(self.room.home.evenings, spare=0)
                self._clips.kept.pin()
                self._speaker.stop()

    def _play(self, booking: Booking) -> Generator[bool, None, Booking | None]:
        """Host one table. If its players or the phone's own voices change, return it to be set up again."""
        browser, table = self._browser, booking.table
        self._own_voice.languages = browser.report.voices
        if booking.evening.history:
            self._clips.resume(table)
        rehearsal, total = booking.rehearse(self._clips, self.room.report), 0
        while not (report := browser.since(self._clips.last_order)) or report.loading:
            if report and report.unreachable:
                raise self._clips.unreachable()
            left = report.loading if report else 0
            total = max(total, left)
            self.room.report(_FETCHING, total - left, total)
            yield True
        self._clips.keep_sounds(table)
        self._speaker.script = table.script
        host = booking.host(rehearsal, self._speaker, "tap", browser.now, nullcontext())
        self.room.start(host, [*self._clips.missing.values(), *booking.notes(rehearsal)])
        told = len(self._clips.missing)
        browser.order("stock", game=self._offers.name_of(table.script), language=table.language)
        saved_at = 0.0
        while host.state != "done":
            if abs(browser.now() - saved_at) >= _SAVE_SECONDS:
                saved_at = browser.now()
                host.save_place()
            # A line of a later round is found to be missing only when that round is prepared.
            if len(self._clips.missing) > told:
                told = len(self._clips.missing)
                host.store.saver.remark = [*self._clips.missing.values()][-1]
            self._last.note(not worth_saving(table), self._speaker.volume)
            yield True
            if self._clips.would_change_with(browser.report.voices) and host.state not in _AT_REST:
                host.save_place()
                self._speaker.silence()
                self.room.prepare_again()
                return replace(booking, evening=host.store.evening, storage=host.store.storage)
            host.tick()
        if following := booking.following(host.store):
            self._speaker.silence()
            self.room.prepare_again(following)
        return following
