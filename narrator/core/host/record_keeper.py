"""Keeping the record in step with an evening: a game enters it as it ends, and leaves if it is reopened.

The record itself is imported only once a game has ended, so that no game waits for it to start.
"""

import hashlib
import os
from collections.abc import Callable, Mapping
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.core.host.evening import Evening, Round
from narrator.core.host.ports import Disk, Storage
from narrator.core.language.table import Table
from narrator.core.messages import Fault, Message
from narrator.core.round.round_result import RoundResult

if TYPE_CHECKING:
    from narrator.core.record.file import Record
    from narrator.core.record.game import PastGame


def record_on(disk: Disk) -> "Record":
    from narrator.core.record.file import Record

    def write(files: Mapping[Path, bytes]) -> None:
        for path, data in files.items():
            disk.write(path, data)

    return Record(disk.folder(), write, disk.now)


class RecordKeeper:
    """Notes the games that end. Only changes are written, so a resume does not bring back a deleted game."""

    def __init__(self, disk: Disk) -> None:
        self._disk, self._unsaved_name = disk, disk.new_name()
        self._wanted: dict[str, PastGame | None] = {}
        self._written = self._wanted
        self._reopened: dict[str, PastGame] = {}
        """The games that corrections have taken out, with the owner's changes, until they end again."""

    @property
    def is_behind(self) -> bool:
        return self._wanted is not self._written

    def _id(self, storage: Storage | None, number: int) -> str:
        name = storage.name if storage else self._unsaved_name
        return f"{hashlib.sha256(os.fsencode(name)).hexdigest()[:14]}-{number}"

    def latest(self, storage: Storage | None, evening: Evening) -> str | None:
        """Return the id of the game that has just ended, unless it was too little of one to be kept."""
        game_id = self._id(storage, 0 if evening.setup.scoring else len(evening.rounds))
        return game_id if self._wanted.get(game_id, True) else None

    def note(
        self,
        table: Table,
        storage: Storage | None,
        before: Evening,
        after: Evening,
        result_of: Callable[[Round], RoundResult],
    ) -> None:
        """Work out what a change to the evening means for the record. The caller holds the host's lock."""
        if after.setup.scoring:
            changed = [0] if before.winners != after.winners else []
        else:
            changed = []
            for number, (old, new) in enumerate(zip_longest(before.rounds, after.rounds), 1):
                if old and new and old.luck.key != new.luck.key:
                    self._reopened.pop(self._id(storage, number), None)
                if old is not new and _settled(old) != _settled(new):
                    changed.append(number)
        for number in changed:
            from narrator.core.host.finished_games import finished_game

            game_id, game = self._id(storage, number), finished_game(table, after, number, result_of)
            # A new dictionary, since `save` may be reading the old one.
            self._wanted = {**self._wanted, game_id: game and game._replace(id=game_id)}

    def save(self, evening: Evening) -> Message | None:
        """Write what has been noted. If that fails, return why: the evening's next change tries again."""
        wanted, written = self._wanted, self._written
        changes = {key: game for key, game in wanted.items() if key not in written or written[key] != game}
        try:
            record_on(self._disk).put(changes, self._reopened)
        except Fault as fault:
            return fault.words
        self._written = wanted
        return None


def _settled(played: Round | None) -> object:
    """Return all that decides how a finished round turned out, or None for any other."""
    return (played.deal, played.choices, played.ballots) if played and played.finished else None
