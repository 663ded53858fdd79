"""What the narrator is doing: waiting for a choice, getting a table's lines ready, or hosting it."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

from narrator.core.app import playing
from narrator.core.app.bodies import AtTable, FromScreen, Order
from narrator.core.app.known_phones import KnownPhones
from narrator.core.app.ports import Home, IdleSpeaker
from narrator.core.host.booking import Booking
from narrator.core.host.host import Host
from narrator.core.host.seating import TERMINAL
from narrator.core.host.view import Command, OwnView
from narrator.core.language.table import Table
from narrator.core.messages import Fault, Message
from narrator.core.round.lines import Line

T = TypeVar("T", bound=AtTable)
S = TypeVar("S", bound=FromScreen)
JsonAnswer = Mapping[str, object] | bool | None
"""What a request gives back. True or None is sent as `{"done": true}`, and False as `{"done": false}`."""

_LATE_SECONDS = 3


def digest(token: str) -> str:
    """Return the name by which the host knows a screen. It is safe to save, since no request accepts it."""
    return hashlib.sha256(token.encode()).hexdigest()


class Busy(Fault):
    """Raised for a request that cannot be met while a game is being played."""

    def __init__(self) -> None:
        super().__init__(Message("A game has already started."))


class _CalledOff(BaseException):
    """Ends the preparing of a table.

    Like Ctrl-C, it must pass through a voice engine's own error handling.
    """


class Room:
    """The one table that a set of pages share. Every request about a game in play goes through it."""

    def __init__(
        self,
        home: Home,
        sound: IdleSpeaker,
        now: Callable[[], float],
        lock: AbstractContextManager[object],
        alone: bool = False,
    ) -> None:
        """A room that is `alone` has only one screen, which has every seat."""
        self.home, self._sound, self._lock, self.alone = home, sound, lock, alone
        self._now, self._opened = now, now()
        self._booking: Booking | None = None
        self._host: Host | None = None
        self._notes: list[Message] = []
        self._tables = 0
        self._phones = KnownPhones()
        self._called_off = False
        self._progress: dict[str, object] | None = None
        self._trouble: Message | None = None
        self.download: dict[str, object] | None = None
        """The `question` or the `progress` of a laptop's download of the voice model."""

    @property
    def table(self) -> Table | None:
        """The table that is being prepared or played, if there is one."""
        booking = self._booking
        return booking.table if booking else None

    @property
    def is_playing(self) -> bool:
        return self._host is not None

    @property
    def is_over(self) -> bool:
        """Whether the table's game has ended, and no other has begun."""
        host = self._host
        return host is not None and host.state == "over"

    @property
    def _time(self) -> int:
        return int(self._now() - self._opened)

    def is_late(self, seen: str) -> bool:
        """Whether a request that names the `time` of the state it was made in has been held up on its way."""
        return seen.isdecimal() and self._time - float(seen) > _LATE_SECONDS

    def set_volume(self, per_cent: int) -> None:
        self._sound.volume = per_cent

    def can_say(self, line: Line) -> bool:
        return self._sound.can_say(line)

    def say(self, line: Line) -> bool:
        if self._booking:
            raise Busy
        return self._sound.say(line)

    def book(self, booking: Booking) -> None:
        with self._lock:
            if self._booking:
                raise Busy
            self._booking, self._tables = booking, self._tables + 1
            self._called_off, self._progress, self._trouble = False, None, None
            self._sound.claim()

    @contextmanager
    def hosting(self) -> Iterator[Booking]:
        """A context around all the work for the booked table: `report`, then `start`, then its ticks.

        A Fault is shown on the pages and raised again. Either way the room is free afterwards.
        """
        booking = self._booking
        assert booking
        try:
            yield booking
        except _CalledOff:
            return
        except Fault as fault:
            self._trouble = self.home.messages.explain_fault(fault, booking.table.script)
            raise
        finally:
            with self._lock:
                self._drop_host()
                self._booking = None

    def _drop_host(self) -> None:
        if self._host:
            self._phones.learn(self._host.store.evening)
        self._host = None

    def start(self, host: Host, notes: Sequence[Message]) -> None:
        shown = [self.home.messages.for_page(note, host.table.script) for note in notes[:3]]
        with self._lock:
            if self._called_off:
                raise _CalledOff
            host.store.by_phone = not self.alone
            host.start()
            self._phones.expect(host)
            self._host, self._notes = host, shown

    def prepare_again(self, following: Booking | None = None) -> None:
        """Drop the table's host within `hosting`, so that `report` and `start` can follow once more.

        With the booking `following` a change of players, whatever was meant for the old table is dropped.
        """
        with self._lock:
            self._drop_host()
            self._progress = None
            if following:
                self._booking, self._tables = following, self._tables + 1

    def check_in(self) -> None:
        """Ends the work within `hosting`, if a page has cancelled the table."""
        if self._called_off:
            raise _CalledOff

    def report(self, what: Message, done: int, total: int) -> None:
        self.check_in()
        self._progress = {"what": what, "done": done, "total": total}

    def do(self, order: Order) -> bool:
        """Give a command to the host. False if it was dropped, as one for an earlier table is."""
        with self._lock:
            host = self._host
            if order.table != self._tables or not self._booking:
                return False
            if host is None:
                self._called_off |= order.command is Command.QUIT
                return order.command is Command.QUIT
        return playing.do(host, order)

    def at_table(self, act: Callable[[Host, T], JsonAnswer], request: T) -> JsonAnswer:
        """Have `act` put a request to the host. False if its table is not the one in play."""
        host = self._host
        return host is not None and request.table == self._tables and act(host, request)

    def for_screen(self, act: Callable[[Host, str, S], bool], request: S) -> JsonAnswer:
        """As `at_table`, and `act` is also given the name by which the host knows the request's screen."""
        return self.at_table(lambda host, _: act(host, self._screen(request.screen), request), request)

    def look_back(self) -> dict[str, object]:
        host = self._host
        return {"chapters": host.look_back() if host else None}

    def _screen(self, token: str) -> str:
        return TERMINAL if self.alone else digest(token)

    def own_view(self, token: str) -> OwnView | None:
        """The secrets of the screen that holds this token. They must be sent to that screen alone."""
        host, screen = self._host, self._screen(token)
        if not (host and host.table.script.has_secrets):
            return None
        self._phones.seat(host, screen)
        return host.own_view(screen)

    def has_seated(self, token: str) -> bool:
        """Whether the screen with that token has a seat in the game that is being played."""
        host = self._host
        return host is not None and digest(token) in host.store.evening.screens.values()

    def describe(self) -> dict[str, object]:
        """All that a page shows. It is sent whole, so a page that missed some needs only the latest."""
        with self._lock:
            booking, host, number = self._booking, self._host, self._tables
        always = {"table": number, "time": self._time, "interface": self.home.interface}
        if host:
            return {
                "stage": "playing",
                **always,
                **playing.describe(host, self._notes, self.home.messages),
                **({"own": self.own_view("")} if self.alone else {}),
            }
        if booking:
            table = booking.table
            return {
                "stage": "preparing",
                **always,
                "language": table.language,
                "title": table.script.title(table.language),
                "progress": self._progress,
                "download": self.download,
            }
        return {
            "stage": "choosing",
            **always,
            "language": self.home.language,
            "audible": self._sound.audible,
            "checking": self._sound.checking,
            "volume": self._sound.volume,
            "trouble": self._trouble,
            "download": self.download,
        }
