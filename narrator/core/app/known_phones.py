"""Whose phone is whose, from one game to the next, so that nobody has to find their seat again."""

from narrator.core.host.evening import Evening
from narrator.core.host.host import Host
from narrator.core.language.values import fold


class KnownPhones:
    """Each player's screen, by name: another person may have their seat's number in the next game."""

    def __init__(self) -> None:
        self._screens: dict[str, str] = {}
        self._expected: dict[tuple[Host, str], list[int]] = {}
        """The seats that each screen has yet to be offered. Their numbers hold only at that host's table."""

    def learn(self, evening: Evening) -> None:
        """Note who had which screen at a table. One that others have used is no longer its old owner's."""
        names, self._expected = evening.lineup.captions, {}
        used = {fold(names[seat - 1]): screen for seat, screen in evening.screens.items() if names}
        self._screens = {
            name: each for name, each in self._screens.items() if each not in used.values()
        } | used

    def expect(self, host: Host) -> None:
        """Work out which seats of a new table belong to which screens."""
        self._expected = {}
        for seat, name in enumerate(host.table.names, 1):
            if screen := self._screens.get(fold(name)):
                self._expected.setdefault((host, screen), []).append(seat)

    def seat(self, host: Host, screen: str) -> None:
        """Seat a screen that has shown up. That happens once, so its owner can give the seat up again."""
        if seats := self._expected.pop((host, screen), None):
            host.offer_seats(screen, seats)
