"""Which entries of a game's lists have been drawn, remembered from one evening to the next."""

import json
from contextlib import suppress
from pathlib import Path

from narrator.core.host.ports import Disk
from narrator.core.json_codec import DecodeError, convert
from narrator.core.language import limits
from narrator.core.language.table import Table
from narrator.core.language.word_lists import Entry, had_after


class ListMemory:
    """The entries that have been drawn. Without a disk, or if its file is lost, some words come again."""

    def __init__(self, table: Table, disk: Disk | None = None) -> None:
        self._disk = disk if table.script.lists else None
        self._name = Path("lists", f"{table.script.name}.{table.language}.json")
        self.had: dict[str, tuple[Entry, ...]] = {}
        """For each list, the entries that have been drawn since the list last started again."""
        if self._disk:
            with suppress(OSError, ValueError, RecursionError, DecodeError):
                stored = json.loads((self._disk.folder() / self._name).read_bytes())
                self.had = convert(stored, dict[str, tuple[Entry, ...]])

    def note(self, source: str, entry: Entry) -> None:
        # Entries that the list has since lost would otherwise pile up.
        had = had_after(self.had.get(source, ()), entry)[-2 * limits.LIST_ENTRIES :]
        self.had = {**self.had, source: had}

    def save(self) -> None:
        if self._disk:
            with suppress(OSError):
                path = self._disk.folder() / self._name
                path.parent.mkdir(parents=True, exist_ok=True)
                self._disk.write(path, json.dumps(self.had, ensure_ascii=False).encode(errors="replace"))
