"""The names that this device remembers, how each is read, and who sat at its latest table."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

from narrator.core.host.ports import Disk
from narrator.core.host.setting_up import seated
from narrator.core.json_codec import DecodeError, Within, convert, convert_field
from narrator.core.language.inline_readings import caption
from narrator.core.language.values import fold
from narrator.core.messages import Fault, Message, plain, system_cause

FORMAT = 1
MOST_NAMES = 200
_MOST_BYTES = 1_000_000
_Names = Annotated[tuple[Annotated[str, Within(1, 255)], ...], Within(0, MOST_NAMES)]


def _key(name: str) -> str:
    return fold(caption(name))


class Roster(NamedTuple):
    """The remembered names. Each method that changes them returns a new roster."""

    names: _Names = ()
    """Every remembered name, with any reading in brackets. Those who played most recently come first."""
    latest: _Names = ()
    """The latest table that had names, by seat."""
    tables: Annotated[int, Within(0, 10**9)] = 0
    """A counter that goes up whenever `latest` is replaced, so that a page can tell."""

    def with_readings(self, typed: Sequence[str]) -> tuple[str, ...]:
        """Return these names, with the remembered reading for each that has none of its own."""
        known = {caption(name): name for name in self.names}
        return tuple(known.get(name, name) for name in typed)

    def find(self, name: str) -> str | None:
        return next((each for each in self.names if _key(each) == _key(name)), None)

    def adding(self, typed: Sequence[str]) -> "Roster":
        """Remember these names, as far as there is room. One that is known changes only by a new reading."""
        names = {_key(name): name for name in self.names}
        for name in typed:
            if (caption(name) != name) if _key(name) in names else (len(names) < MOST_NAMES):
                names[_key(name)] = name
        return self._replace(names=tuple(names.values()))

    def reading(self, name: str) -> "Roster":
        """Have a name read just as it is given here: with no brackets, in the usual way."""
        names = tuple(name if _key(each) == _key(name) else each for each in self.names)
        return self._replace(names=names).adding([name])

    def seating(self, typed: Sequence[str]) -> "Roster":
        """Note that these players are at the table."""
        here = set(map(_key, typed))
        names = sorted(self.adding(typed).names, key=lambda name: _key(name) not in here)
        return Roster(tuple(names), tuple(map(caption, typed)), self.tables + 1)

    def forgetting(self, name: str) -> "Roster":
        names, latest = (
            tuple(each for each in group if _key(each) != _key(name)) for group in (self.names, self.latest)
        )
        return Roster(names, latest, self.tables)

    def renaming(self, old: str, new: str) -> "Roster":
        """Give someone another name. If another has it already, the two become one, read as that one is."""
        if _key(old) != _key(new) and caption(new) == new:
            new = self.find(new) or new
        renamed = (_key(old), _key(new))
        names = dict.fromkeys(new if _key(each) in renamed else each for each in self.names)
        latest = tuple(dict.fromkeys(caption(new) if _key(each) in renamed else each for each in self.latest))
        return Roster(tuple(names), latest, self.tables + (latest != self.latest))

    def left_out(self, typed: Sequence[str]) -> Message | None:
        """Return a warning if the roster had no room for some of these names."""
        if all(map(self.find, typed)):
            return None
        return Message(
            "The roster is full, at {most} names. New players can play, but are not remembered.",
            most=MOST_NAMES,
        )


class RosterFile:
    """The file that a device keeps its roster in."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk

    @property
    def path(self) -> Path:
        return self._disk.folder() / "roster" / "names.json"

    def read(self) -> Roster:
        """Read the roster. Raises Fault for an unusable file, which no change will then overwrite."""
        try:
            with self.path.open("rb") as file:
                return _decoded(file.read(_MOST_BYTES))
        except (FileNotFoundError, NotADirectoryError):
            return Roster()
        except OSError as error:
            cause = Message("{error}.", error=system_cause(error))
        except Fault as fault:
            cause = fault.words
        raise Fault(
            "Cannot open the roster in {shown}: {cause} It is left as it is, and no names are remembered.",
            shown=plain(str(self.path)),
            cause=cause,
        )

    def with_readings(self, typed: Sequence[str]) -> tuple[str, ...]:
        """Return these names with their remembered readings or, if the file cannot be used, as they are."""
        with suppress(Fault):
            return self.read().with_readings(typed)
        return tuple(typed)

    def write(self, roster: Roster) -> None:
        """Replace the file whole, or raise Fault and leave it as it was."""
        text = json.dumps({"format": FORMAT, **roster._asdict()}, ensure_ascii=False, indent=2)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._disk.write(self.path, f"{text}\n".encode(errors="replace"))
        except OSError as error:
            raise Fault("The roster could not be saved: {cause}.", cause=system_cause(error)) from None

    def rename(self, old: str, new: str) -> None:
        """Follow a rename in the record. A roster that cannot be used is reported where it is shown."""
        with suppress(Fault):
            if (roster := self.read()).find(old):
                self.write(roster.renaming(old, new))

    def note_table(self, typed: Sequence[str]) -> tuple[tuple[str, ...], Message | None]:
        """Remember a table's players, and return their names with any remembered readings.

        A game goes on without the roster, so any trouble is only returned too, as a warning.
        """
        roster = Roster()
        try:
            if typed:
                roster = self.read()
                self.write(roster := roster.seating(typed))
            warning = roster.left_out(typed)
        except Fault as fault:
            warning = fault.words
        return roster.with_readings(typed), warning


def _decoded(data: bytes) -> Roster:
    """Parse a roster's file. Raises Fault, worded to follow a colon."""
    try:
        parsed = json.loads(data)
        if (version := convert_field(parsed, "format", int)) > FORMAT:
            raise Fault(
                "it is in format {version}, and this Narrator reads format {format}. Upgrade to open it.",
                version=version,
                format=FORMAT,
            )
        # A misspelt key would otherwise be dropped by the next change, with all its names.
        roster = convert({key: parsed[key] for key in parsed if key != "format"}, Roster, exact=True)
    except (DecodeError, ValueError, RecursionError) as error:
        raise Fault("it is damaged ({detail}).", detail=plain(str(error))[:200]) from None
    names = {_key(name): name for each in roster.names for name in seated([each], 1)}
    return Roster(tuple(names.values()), seated(roster.latest, len(roster.latest)), roster.tables)
