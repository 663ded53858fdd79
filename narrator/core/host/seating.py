"""Which screen has which seat, and who has picked a shared screen up."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from narrator.core.host.evening import Seated
from narrator.core.host.evening_store import EveningStore
from narrator.core.host.playback import Announcement, Playback
from narrator.core.host.view import SeatRow
from narrator.core.messages import UsageError
from narrator.core.round import phrases
from narrator.core.round.questions import seat_label

TERMINAL = "terminal"
"""The screen that has every seat when no page is served."""
TRIES = 5
"""How many wrong codes may be typed for one screen's seats. Guessing then succeeds once in 2,000 times."""


class _Move(NamedTuple):
    seated: tuple[Seated, ...]
    announcement: Announcement


class _Look(NamedTuple):
    screen: str
    seat: int
    moment: object
    """The private turn or the wait during which the seat may look."""
    announcement: Announcement | None
    """The line that tells the table who is looking. The look begins once it has been heard."""


class Seats:
    """The seats of a game with secrets, and the screens that hold them. Any other game has none."""

    def __init__(self, store: EveningStore, playback: Playback) -> None:
        self._store, self._playback, self._table = store, playback, store.table
        self.numbers = range(1, self._table.players + 1) if self._table.script.has_secrets else range(0)
        self._labels = {seat: seat_label(self._table, seat) for seat in self.numbers}
        self._connected: set[str] = set()
        self._move: _Move | None = None
        self._look: _Look | None = None
        self._wrong_codes: Counter[str] = Counter()

    @property
    def _holders(self) -> Mapping[int, str]:
        return self._store.evening.screens if self._store.by_phone else dict.fromkeys(self.numbers, TERMINAL)

    def held_by(self, screen: str) -> tuple[int, ...]:
        return tuple(sorted(seat for seat, holder in self._holders.items() if holder == screen))

    @property
    def all_taken(self) -> bool:
        return set(self.numbers) <= set(self._holders)

    @property
    def on_several_screens(self) -> bool:
        return len(set(self._holders.values())) > 1

    def connect(self, screen: str) -> None:
        """Note that a screen is following this host."""
        if self.held_by(screen):
            self._connected.add(screen)

    @property
    def away(self) -> tuple[int, ...]:
        """The seats whose screens have not been heard from since this host started."""
        return tuple(seat for seat, screen in self._holders.items() if screen not in self._connected)

    def rows(self, cards: Sequence[str], away: Sequence[int]) -> tuple[SeatRow, ...]:
        holders = self._holders
        screens = list(holders.values())
        return tuple(
            SeatRow(
                seat,
                self._labels[seat],
                taken=seat in holders,
                shared=screens.count(holders.get(seat, "")) > 1,
                card=cards[seat - 1] if cards else None,
                away=seat in away,
            )
            for seat in self.numbers
        )

    def take(self, screen: str, seats: Sequence[int], move: bool) -> None:
        """Give seats to a screen. During a round, they move only after the table has heard of it."""
        holders, rounds = self._holders, self._store.evening.rounds
        if not self._store.by_phone or not seats or not set(seats) <= set(self.numbers):
            raise UsageError("There is no such seat.")
        if not (wanted := sorted({seat for seat in seats if holders.get(seat) != screen})):
            return
        if not move and any(seat in holders for seat in wanted):
            raise UsageError("Another screen has that seat.")
        seated = Seated(screen, tuple(wanted))
        if not rounds or rounds[-1].finished:
            self._store.note(seated)
        elif self._playback.eyes_closed and not self._playback.paused:
            raise UsageError("Pause the night first.")
        else:
            # This cuts short any move that is being announced, so it names that one again.
            self.tick()
            moves = (*(self._move.seated if self._move else ()), seated)
            moved = sorted({seat for each in moves for seat in each.seats})
            players = tuple(phrases.player(self._store.spoken, seat - 1) for seat in moved)
            line = phrases.phrase(self._table, "seat-moved", seats=players)
            self._move = _Move(moves, self._playback.announce(line))

    def code(self, screen: str) -> str:
        """The four digits that bring this screen's seats to another window, or "" if it has none.

        They are those that it came back with, or else follow from its own secret token.
        """
        if not (self._store.by_phone and self.held_by(screen)):
            return ""
        from_token = int(hashlib.sha256(screen.encode()).hexdigest(), 16) % 10_000
        return self._store.evening.codes.get(screen) or f"{from_token:04}"

    def take_back(self, screen: str, seat: int, typed: str) -> None:
        """Give `screen` all that the seat's screen has, at once and unannounced. Raises UsageError."""
        if not (self._store.by_phone and (holder := self._holders.get(seat))):
            raise UsageError("There is no such seat.")
        if self.held_by(screen):
            raise UsageError("This screen already has a seat.")
        code = "".join(unicodedata.normalize("NFKC", typed).split())
        if not (len(code) == 4 and code.isdecimal()):
            raise UsageError("A seat's code has four digits.")
        if self._wrong_codes[holder] >= TRIES:
            raise UsageError("Too many wrong codes were tried for that seat. Move it instead.")
        if code != self.code(holder):
            self._wrong_codes[holder] += 1
            raise UsageError("That is not this seat's code.")
        self.put_down(holder)
        self._store.note(Seated(screen, self.held_by(holder), code))

    def leave(self, screen: str, seats: Sequence[int]) -> None:
        if own := tuple(seat for seat in self.held_by(screen) if seat in seats):
            self._store.note(Seated("", own))

    def tick(self) -> None:
        """A move or a look happens once its announcement has been heard, and never if that is cut short."""
        playback = self._playback
        if (move := self._move) and playback.has_said(move.announcement):
            self._move = self._look = None
            self._store.note(*move.seated)
        elif move and not playback.is_saying(move.announcement):
            self._move = None
        if (look := self._look) and look.announcement:
            if playback.has_said(look.announcement):
                self._look = look._replace(announcement=None)
            elif not playback.is_saying(look.announcement):
                self._look = None
        if self._look and (playback.paused or self._look.moment != self._moment):
            self._look = None

    # Picking a shared screen up.

    @property
    def _moment(self) -> object:
        cue = self._playback.cue
        return len(self._store.evening.rounds), cue.turn or -cue.serial

    def can_look(self, screen: str) -> tuple[int, ...]:
        """The seats that could pick this screen up now."""
        seats, playback = self.held_by(screen), self._playback
        if playback.cue.eyes_closed or len(seats) < 2 or not (playback.sounding.turn or playback.waiting):
            return ()
        return (playback.cue.screen,) if playback.cue.screen in seats else seats

    def pick_up(self, screen: str, seat: int) -> bool:
        """Have a seat pick a shared screen up. Unless the script called that seat, the table hears first."""
        if seat not in self.can_look(screen):
            return False
        announcement = None
        if seat != self._playback.cue.screen:
            player = phrases.player(self._store.spoken, seat - 1)
            announcement = self._playback.announce(phrases.phrase(self._table, "seat-looks", player=player))
        self._look = _Look(screen, seat, self._moment, announcement)
        return True

    def put_down(self, screen: str) -> None:
        if self._look and self._look.screen == screen:
            self._look = None

    def viewers(self, screen: str) -> tuple[int, ...]:
        """The seats whose secrets this screen may show. In the dark, it is whoever is awake that looks."""
        seats, look = self.held_by(screen), self._look
        if len(seats) == 1 or self._playback.cue.eyes_closed:
            return seats
        if look and look.screen == screen and look.moment == self._moment and not look.announcement:
            return (look.seat,)
        return ()
