"""The requests by which a page reads and changes the roster. Each answers with the whole roster."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

from narrator.core.app.bodies import NewNames, RosterName
from narrator.core.app.ports import Home
from narrator.core.host.regrouping import Players
from narrator.core.host.roster import Roster, RosterFile
from narrator.core.host.setting_up import seated
from narrator.core.language.inline_readings import caption
from narrator.core.messages import Fault, UsageError


def checked_name(name: str) -> str:
    """Return one typed name as a table would keep it. Raises UsageError if no table would."""
    if not caption(name).strip():
        raise UsageError("Type a name first.")
    return seated([name], 1)[0]


class RosterApi:
    """The page's calls for the roster. A fault in its file is only a `warning`: a table can do without."""

    def __init__(self, home: Home, lock: AbstractContextManager[object]) -> None:
        self._file, self._messages, self._lock = RosterFile(home.evenings.disk), home.messages, lock

    def names(self) -> dict[str, object]:
        return self._after(lambda roster: roster)

    def add(self, request: NewNames) -> dict[str, object]:
        names = list(map(checked_name, request.names))
        return self._after(lambda roster: roster.adding(names), names)

    def set_reading(self, request: RosterName) -> dict[str, object]:
        name = checked_name(request.name)
        return self._after(lambda roster: roster.reading(name), [name])

    def forget(self, request: RosterName) -> dict[str, object]:
        return self._after(lambda roster: roster.forgetting(request.name))

    def with_readings(self, players: Players) -> Players:
        """Return a table's players, with the remembered reading of each name that has none of its own."""
        names = iter(self._file.with_readings([each for each in players if isinstance(each, str)]))
        return [next(names) if isinstance(each, str) else each for each in players]

    def _after(self, change: Callable[[Roster], Roster], added: Sequence[str] = ()) -> dict[str, object]:
        with self._lock:
            roster = Roster()
            try:
                roster = self._file.read()
                if (changed := change(roster)) != roster:
                    self._file.write(changed)
                roster, warning = changed, changed.left_out(added)
            except Fault as fault:
                warning = self._messages.explain_fault(fault)
        return {
            "names": [{"name": caption(name), "reading": name} for name in roster.names],
            "latest": roster.latest,
            "tables": roster.tables,
            "added": [caption(roster.find(name) or name) for name in added],
            "warning": warning,
        }
