"""The menu in which players join, leave and change seats. Nothing happens until "Play on" is chosen."""

from contextlib import suppress
from functools import partial

from narrator.core.host import regrouping
from narrator.core.host.host import Host
from narrator.core.host.roster import Roster, RosterFile
from narrator.core.host.setting_up import seated
from narrator.core.host.view import Person
from narrator.core.language.inline_readings import caption
from narrator.core.language.values import fold
from narrator.core.messages import Fault, Message, UsageError, joined, labelled, sentences, verbatim
from narrator.frontends.cli.terminal.menus import Item, Menu

_MOST_TYPED = 100


class PlayersMenu:
    def __init__(self, host: Host, people: tuple[Person, ...], roster: RosterFile) -> None:
        self._host, self._people, self._has_names = host, people, bool(host.table.names)
        self._roster = Roster()
        # A roster that cannot be used was reported when the game began.
        with suppress(Fault):
            self._roster = roster.read()
        self._seats = [self._player(person) for person in people if person.is_here]
        self.is_open, self._is_inside = True, False
        self.menu = self._table()
        self.typed: str | None = None
        """What has been typed of a newcomer's name. None unless the menu is asking for a name."""

    def _player(self, person: Person) -> str | int | None:
        return person.name or person.number

    def _label(self, player: str | int | None) -> Message:
        if isinstance(player, str):
            return verbatim(caption(player))
        return next((each.who for each in self._people if each.number == player), Message("A new player"))

    def _table(self, first: int = 0, trouble: Message | None = None) -> Menu:
        rows = [
            Item(labelled(str(seat + 1), self._label(player)), partial(self._show_player, seat))
            for seat, player in enumerate(self._seats)
        ]
        table, evening = self._host.table, self._host.store.evening
        try:
            lineup = regrouping.lineup_for(table, evening, self._seats)
            news = regrouping.deck_changes(table.script, evening.lineup, lineup)
            rows.append(Item(Message("Play on with these {count}", count=len(self._seats)), self._finish))
        except UsageError as refusal:
            news = refusal.words
        items = (Item(Message("Add a player…"), self.offer), *rows, Item(Message("Cancel"), self._close))
        title = sentences(Message("Who plays the next round?"), *filter(None, (trouble, news)))
        return Menu(items, title, first)

    def _show_table(self, first: int = 0, trouble: Message | None = None) -> None:
        self.menu, self.typed, self._is_inside = self._table(first, trouble), None, False

    def go_back(self) -> None:
        if self._is_inside:
            self._show_table()
        else:
            self._close()

    def _close(self) -> None:
        self.is_open = False

    def _finish(self) -> None:
        self._host.regroup(self._seats)
        self._close()

    def _show_player(self, seat: int) -> None:
        moves = (
            Item(Message("Moves to seat {number}", number=other + 1), partial(self._move, seat, other))
            for other in range(len(self._seats))
            if other != seat
        )
        items = (Item(Message("Leaves the table"), partial(self._remove, seat)), *moves)
        self.menu = Menu((*items, Item(Message("Go back"), self.go_back)), self._label(self._seats[seat]))
        self._is_inside = True

    def _remove(self, seat: int) -> None:
        del self._seats[seat]
        self._show_table()

    def _move(self, seat: int, target: int) -> None:
        self._seats.insert(target, self._seats.pop(seat))
        self._show_table(first=target + 1)

    def offer(self, typed: str = "") -> None:
        """List those who could be added. With names, typing narrows the list or adds a new name."""
        others = [self._player(person) for person in self._people]
        if self._has_names:
            self.typed = typed[:_MOST_TYPED]
            known = {fold(caption(str(name))): str(name) for name in (*others, *self._roster.names)}
            wanted = fold(caption(self.typed).strip())
            taken = {fold(caption(str(name))) for name in self._seats}
            others = [name for key, name in known.items() if wanted in key and key not in taken]
            # What was typed comes first, so that Enter never adds someone with a longer name.
            if wanted:
                exact = known.get(wanted, self.typed) if caption(self.typed) == self.typed else self.typed
                others = list(dict.fromkeys([exact, *others]))
            title = joined(" ", (Message("Choose someone, or type a name:"), f"{self.typed}_"))
        else:
            others, title = (
                [None, *(each for each in others if each not in self._seats)],
                Message("Who joins?"),
            )
        items = (Item(self._label(player), partial(self._add, player)) for player in others)
        self.menu, self._is_inside = Menu((*items, Item(Message("Go back"), self.go_back)), title), True

    def _add(self, player: str | int | None) -> None:
        try:
            if isinstance(player, str):
                player = seated([*map(str, self._seats), player], len(self._seats) + 1)[-1]
        except UsageError as refusal:
            self._show_table(trouble=refusal.words)
        else:
            self._seats.append(player)
            self._show_table(first=len(self._seats) + 1)
