"""The record's files. Each has a line with its format, then a line of JSON for each game.

A device spreads its evenings over 64 of them, so a game that ends rewrites little. Each is replaced whole, so
a kill leaves the old one or the new. A line that cannot be read is never dropped.
"""

import json
import re
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from narrator.core.messages import Fault, Message, plain, system_cause
from narrator.core.record.filling_in import after_correction
from narrator.core.record.game import PastGame, evening_of, from_line, line_start, to_line

FORMAT = 1
_KIND = "narrator-record"
_HEADER = json.dumps({"format": FORMAT, "kind": _KIND}).encode()
_BYTE_ORDER_MARK = "\ufeff".encode()
_FILES = 64
_EVENING = re.compile(rb'\{"id":"([^"-]*)')


class Contents(NamedTuple):
    games: list[PastGame]
    """The record's games, the latest first."""
    damaged: list[bytes]
    """The lines that could not be read."""

    @property
    def warning(self) -> Message | None:
        if not self.damaged:
            return None
        return Message("Damaged lines of the record that are left out: {count}.", count=len(self.damaged))

    def lines(self) -> list[bytes]:
        return [*self.damaged, *map(to_line, reversed(self.games))]


def _format_of(data: bytes) -> int | None:
    with suppress(ValueError, TypeError, LookupError, RecursionError):
        header = json.loads(data[:1000].splitlines()[0])
        if header["kind"] == _KIND and type(header["format"]) is int:
            return header["format"]
    return None


def is_record(data: bytes) -> bool:
    return _format_of(data) is not None


def lines_of(data: bytes) -> list[bytes]:
    """Return the lines that follow the header. Raises Fault for the file of a later release."""
    written_in = _format_of(data)
    if written_in and written_in > FORMAT:
        raise Fault("That record is from a later Narrator, and was left as it is. Update this one.")
    lines = data.removeprefix(_BYTE_ORDER_MARK).splitlines()
    return list(filter(bytes.strip, lines if written_in is None else lines[1:]))


def packed(lines: Iterable[bytes]) -> bytes:
    return b"\n".join((_HEADER, *lines, b""))


def contents_of(lines: Iterable[bytes]) -> Contents:
    games, damaged = {}, []
    for line in lines:
        if game := from_line(line):
            games[game.id] = game
        else:
            damaged.append(line)
    return Contents(sorted(games.values(), key=lambda game: (game.ended, game.changed))[::-1], damaged)


class Record:
    """The finished games of one device. Its methods raise Fault."""

    def __init__(
        self, folder: Path, write: Callable[[Mapping[Path, bytes]], None], now: Callable[[], float]
    ) -> None:
        """`folder` is that of the saved evenings. `write` replaces files, each whole, or raises OSError."""
        self.folder, self._write, self.now = folder / "record", write, now
        self._paths = [self.folder / f"games-{number:02}.jsonl" for number in range(_FILES)]

    def _path_for(self, line: bytes) -> Path:
        evening = _EVENING.match(line)
        return self._paths[zlib.crc32(evening[1]) % _FILES if evening else 0]

    def path_of(self, game_id: str) -> Path:
        """Return the file that holds a game, and the rest of its evening."""
        return self._path_for(line_start(game_id))

    def _bytes(self, path: Path) -> bytes:
        try:
            return path.read_bytes()
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise Fault(
                "Cannot read {path}: {strerror}.", path=plain(str(path)), strerror=system_cause(error)
            ) from None

    def _lines(self) -> list[bytes]:
        return [line for path in self._paths for line in lines_of(self._bytes(path))]

    def read(self) -> Contents:
        return contents_of(self._lines())

    def evening(self, game_id: str) -> list[PastGame]:
        """Return the games of one game's evening, the latest first, without reading the whole record."""
        games = contents_of(lines_of(self._bytes(self.path_of(game_id)))).games
        return [game for game in games if evening_of(game.id) == evening_of(game_id)]

    def exported(self) -> bytes:
        return packed(self._lines())

    def change(self, edit: Callable[[list[bytes]], list[bytes]], only: Iterable[str] | None = None) -> None:
        """Replace the lines with what `edit` makes of them. It is called again if they change meanwhile.

        An edit that concerns `only` some games, by their ids, is given only the lines of their files.
        """
        paths = self._paths if only is None else list(map(self.path_of, only))
        before, data = None, {path: self._bytes(path) for path in paths}
        while data != before:
            old = {path: lines_of(each) for path, each in data.items()}
            edited = edit([line for lines in old.values() for line in lines])
            before, data = data, {path: self._bytes(path) for path in paths}
        found_in = {line: path for path, lines in old.items() for line in lines}
        new: dict[Path, list[bytes]] = {path: [] for path in paths}
        for line in edited:
            new[found_in.get(line) or self._path_for(line)].append(line)
        if changes := {path: packed(new[path]) for path in new if sorted(new[path]) != sorted(old[path])}:
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                self._write(changes)
            except OSError as error:
                raise Fault(
                    "The record could not be saved: {cause}. What was saved before is still there.",
                    cause=system_cause(error),
                ) from None

    def change_games(
        self, edit: Callable[[list[PastGame]], list[PastGame]], only: Iterable[str] | None = None
    ) -> None:
        """Do as `change`, with the games that the lines hold. Damaged lines stay as they are."""

        def edit_lines(lines: list[bytes]) -> list[bytes]:
            found = contents_of(lines)
            games = edit(found.games)
            return lines if games == found.games else found._replace(games=games).lines()

        self.change(edit_lines, only)

    def put(self, games: Mapping[str, PastGame | None], removed: dict[str, PastGame] | None = None) -> None:
        """Add or correct games by their ids, and remove those given as None.

        A corrected game keeps its date, any names that its players have been given since, and any cards
        that the owner has filled in. So does one that comes back after it was put in `removed`.
        """
        removed = {} if removed is None else removed

        def edit(lines: list[bytes]) -> list[bytes]:
            for game_id, game in games.items():
                start, now = line_start(game_id), self.now()
                stored = (from_line(line) for line in lines if line.startswith(start))
                old = next(stored, None) or removed.get(game_id)
                lines = [line for line in lines if not line.startswith(start)]
                if game and old and len(old.players) == len(game.players):
                    game = after_correction(old, game)._replace(
                        players=old.players, ended=old.ended, changed=now
                    )
                    lines.append(to_line(game))
                elif game:
                    lines.append(to_line(game._replace(ended=int(now), changed=now)))
                elif old:
                    removed[game_id] = old
            return lines

        self.change(edit, games)
