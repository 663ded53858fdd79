"""Copies of the user's own sounds, which let a saved evening go on after the originals have gone.

Evenings with the same scripts and voice share one folder of copies. An original that is still there is
always preferred, so recording a sound again takes effect in an evening that has begun.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from narrator.core import shipped
from narrator.core.host.ports import Disk
from narrator.core.host.saved import Evenings, UnreadableEvening
from narrator.core.language.loading import keep
from narrator.core.language.table import Table
from narrator.core.messages import Message, plain

_FOLDER = "kept-sounds"
_DIGEST = re.compile("[0-9a-f]{16}")


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def _folder_name(scripts: Iterable[Mapping[str, str]], voice: str | None) -> str:
    return _digest([[file.get("shipped") or file.get("text") for file in scripts], voice])


class EveningSounds:
    """The folder of copies for the evenings that are played at one table."""

    def __init__(self, disk: Disk, table: Table) -> None:
        self._disk = disk
        self.folder = disk.folder() / _FOLDER / _folder_name(keep(table.script), table.voice)

    def copy_of(self, recording: Path) -> Path:
        """Where the copy of a script's recording is, or would be."""
        return self.folder / f"recording-{_digest(os.path.normcase(recording))}{recording.suffix}"

    def store(self, path: Path, data: bytes) -> None:
        """Write one file of the folder, unless the file already holds `data`. Raises OSError."""
        if not path.is_file() or path.read_bytes() != data:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._disk.write(path, data)


def stand_in(is_background: bool) -> Path:
    """The shipped sound that is played in place of a recording of which there is no copy."""
    return shipped.sounds("backgrounds")["insects"] if is_background else shipped.sounds("effects")["night"]


def stand_in_notice(recording: Path, is_background: bool) -> Message:
    name = plain(recording.name)
    if is_background:
        return Message(
            "The recording {name} is missing, so the usual background plays in its place.", name=name
        )
    return Message("The recording {name} is missing, so a chime plays in its place.", name=name)


def sound_folders(disk: Disk) -> list[Path]:
    """Every evening's folder of copies."""
    return [path for path in (disk.folder() / _FOLDER).glob("*") if _DIGEST.fullmatch(path.name)]


def remove_unneeded_sounds(evenings: Evenings, spare: int) -> None:
    """Delete the copies that no unfinished evening needs, apart from the `spare` newest folders of them."""
    # What cannot be deleted now is tried again after the next game.
    with suppress(OSError):
        if len(folders := sound_folders(evenings.disk)) <= spare:
            return
        needed, unknown_until = _needs(evenings)
        times = {
            folder: [file.stat().st_mtime for file in folder.iterdir()] or [float("inf")]
            for folder in folders
            if folder.name not in needed
        }
        unneeded = [folder for folder in times if min(times[folder]) > unknown_until]
        for folder in sorted(unneeded, key=lambda folder: -max(times[folder]))[spare:]:
            for file in list(folder.iterdir()):
                evenings.disk.remove(file)
            folder.rmdir()


def _needs(evenings: Evenings) -> tuple[set[str], float]:
    """The folders that unfinished evenings need, and when an unreadable evening was last saved.

    An unreadable one may yet be mended, or opened by a later release, and may need any copy made before then.
    """
    found, faults = evenings.unfinished(with_hidden=True)
    setups = (saved.evening.setup for saved in found)
    times = (
        each.path.lstat().st_mtime if isinstance(each, UnreadableEvening) else float("inf") for each in faults
    )
    return {_folder_name(setup.scripts, setup.voice) for setup in setups}, max(times, default=0.0)
