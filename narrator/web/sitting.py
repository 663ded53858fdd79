"""One table in play, as the pages see and command it."""

import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from narrator.host.host import Host
from narrator.host.view import Command, View
from narrator.web.bodies import Mark, Order
from narrator.web.form import role_card
from narrator.web.sheet import Sheet
from narrator.words import Words


class Sitting:
    def __init__(self, host: Host, notes: Sequence[Words]) -> None:
        self.host, self._notes = host, notes
        self._lock = threading.Lock()
        self._sheet: Sheet | None = None
        table = host.table
        self._roles = [
            {**role_card(table.script, name), "count": count} for name, count in Counter(table.deck).items()
        ]

    def _sheet_at(self, view: View) -> Sheet | None:
        if view.state != "scoring" or not self.host.keeper:
            return None
        if self._sheet is None or self._sheet.turn != view.turn:
            self._sheet = Sheet(self.host.keeper, view.turn, self.host.undone)
        return self._sheet

    def do(self, order: Order) -> bool:
        # At the keyboard a second quit means "now". From a second phone it would cut off "open your eyes".
        if order.command is Command.QUIT and self.host.view().state == "stopping":
            return False
        return self.host.do(order.command, order.turn, order.choice)

    def mark(self, mark: Mark) -> bool:
        """False if the sheet has changed since the page drew it."""
        with self._lock:
            sheet = self._sheet_at(self.host.view())
            if sheet is None or sheet.revision != mark.revision:
                return False
            if mark.action == "record":
                return self.host.record(sheet.round, sheet.turn)
            sheet.mark(mark.action, mark.value)
            return True

    def describe(self) -> dict[str, object]:
        with self._lock:
            view = self.host.view()
            sheet = self._sheet_at(view)
            return {
                "view": {**asdict(view), "commands": sorted(view.commands)},
                "roles": self._roles,
                "notes": self._notes,
                "sheet": sheet and sheet.describe(),
            }
