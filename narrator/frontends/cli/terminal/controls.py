"""What each key does. Space, Enter and the arrows reach everything: an input method swallows letters."""

import random

from narrator.adapters.desktop.disk import evenings
from narrator.core.host.host import Host
from narrator.core.host.roster import RosterFile
from narrator.core.host.seating import TERMINAL
from narrator.core.host.view import Command, OwnView, View
from narrator.frontends.cli.terminal.keys import Character
from narrator.frontends.cli.terminal.menus import PLAYERS, Item, Menu, Path, confirmation, menu_for
from narrator.frontends.cli.terminal.players_menu import PlayersMenu
from narrator.frontends.cli.terminal.private_menus import WHO, private_menu

_KEYS = {
    "enter": Command.GO_ON,
    "left": Command.AGAIN,
    "right": Command.SKIP,
    "up": Command.LOUDER,
    "down": Command.SOFTER,
    "+": Command.MORE_TIME,
}
_MOMENT_SECONDS = 0.5
_SETTLE_SECONDS = 3


class Controls:
    """Turns keys into commands. It keeps only the cursor: phones may be commanding the same host."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.menu: Menu | None = None
        self.own = OwnView()
        self.at = 0
        """The index of the menu's row that the cursor is on."""
        self._chance = 0.0
        """A random number from 0 to 1, new for each question. It sets the cursor's first row in the dark."""
        self.path: Path = ()
        self._paused = self._paused_here = False
        self._deaf: tuple[tuple[str, ...], float] = (), 0
        """The keys that are ignored, since they were meant for the previous state, and when that ends."""
        self._moment: object = None
        """The state, turn, viewer and question when last seen. A change closes any submenu."""
        self._showing: object = None
        self._unconfirmed: Item | None = None
        """The item that has been chosen, while its question waits on the screen for a yes."""
        self._players: PlayersMenu | None = None

    @property
    def is_typing(self) -> bool:
        return self._players is not None and self._players.typed is not None

    def follow(self, view: View) -> None:
        if self._paused != (paused := view.state == "paused"):
            # Someone reaching for Space must not undo a phone's pause, nor a second Enter pick a winner.
            if paused and view.eyes_closed and not self._paused_here:
                self._deaf = ("space", "enter"), self.host.now() + _SETTLE_SECONDS
            elif view.state in ("asking", "holding", "discussing"):
                self._deaf = ("enter",), self.host.now() + _MOMENT_SECONDS
            else:
                self._deaf = (), 0
            self._paused, self._paused_here = paused, False
        own = self.own = self.host.own_view(TERMINAL)
        turn = "" if view.state == "paused" else view.turn
        moment = view.state, turn, view.private_turn, own.viewer, own.question and own.question.id
        if moment != self._moment:
            if (view.private_turn or own.viewer) and self._deaf[1] <= self.host.now():
                self._deaf = ("enter",), self.host.now() + _MOMENT_SECONDS
            self._moment, self.path, self._chance, self._unconfirmed = moment, (), random.random(), None
        if self.path == PLAYERS:
            self._players, self.path = PlayersMenu(self.host, view.people, RosterFile(evenings.disk)), ()
        if self._players and not (self._players.is_open and paused and view.people):
            self._players = None
        players = self._players.menu if self._players else None
        private = private_menu(self.host, view, own, self.path, self._chance)
        self.menu = players or private or menu_for(self.host, view, () if self.path == WHO else self.path)
        if self._unconfirmed:
            self.menu = confirmation(self._unconfirmed)
        showing = moment, self.path, self._unconfirmed, players
        if self.menu and showing != self._showing:
            self.at = self.menu.first
        self._showing = showing
        self.at = min(self.at, len(self.menu.items) - 1) if self.menu else 0

    def press(self, key: str) -> None:
        host, view = self.host, self.host.view()
        self.follow(view)
        if key == "next":
            # A clicker has no Enter.
            key = "enter" if view.state in ("holding", "discussing") else "right"
        if key in self._deaf[0] and host.now() < self._deaf[1]:
            return
        items = self.menu.items if self.menu else ()
        if self._players and self._players.typed is not None and isinstance(key, Character):
            self._players.offer(self._players.typed + key.typed)
        elif self._players and self._players.typed and key == "backspace":
            self._players.offer(self._players.typed[:-1])
        elif self._players and key in ("left", "backspace"):
            self._players.go_back()
        elif key == "q":
            host.do(Command.QUIT)
        elif key == "space":
            self._paused_here = view.state != "paused"
            host.do(Command.RESUME if view.state == "paused" else Command.PAUSE)
        elif key == "tab" and self.own.can_look:
            self.path = WHO
        elif items and key in ("up", "down"):
            self.at = (self.at + (1 if key == "down" else -1)) % len(items)
        elif items and (key == "enter" or (key == "right" and view.sheet)):
            self._choose(items[self.at])
        elif chosen := next((item for item in items if item.key == key), None):
            self._choose(chosen)
        elif key in ("left", "backspace") and self._unconfirmed:
            self._unconfirmed = None
        elif key in ("left", "backspace") and self.path and not (view.state == "asking" or self.own.question):
            self.path = self.path[:1] if self.path[1:] else ()
        elif key in ("left", "backspace") and view.sheet:
            self._go_back(view)
        elif key in _KEYS:
            host.do(_KEYS[key], view.turn)

    def _choose(self, item: Item) -> None:
        if item.asks:
            self._unconfirmed = item
            return
        self.path, self._unconfirmed = item.opens, None
        if item.act:
            item.act()

    def _go_back(self, view: View) -> None:
        """Erase the sheet's last answer, and rest the cursor on it, so that Enter gives it again."""
        if view.sheet and view.sheet.answered and self.host.do(Command.ERASE, view.turn):
            erased, view = view.sheet.answered[-1], self.host.view()
            self.follow(view)
            self.at = next(iter(view.question.picks(erased.answer)), 0) if view.question else 0
