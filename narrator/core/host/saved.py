"""Saved evenings, one file each."""

import json
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from narrator.core.host import evening_json
from narrator.core.host.evening import Evening
from narrator.core.host.ports import Disk
from narrator.core.language.loading import load_kept
from narrator.core.messages import Fault, Message, plain, system_cause, verbatim

_TALLY_STAYS_SECONDS = 6 * 3600
_DISMISSED = "dismissed"
_HIDDEN = ".hidden"
"""The ending of an empty file that keeps a later release's evening off this release's list."""
_SPLIT = Message(
    "This evening is also being played, or was changed, somewhere else. "
    "From here on this one is saved apart.",
)


class Saved(NamedTuple):
    """An evening as it was read from its file."""

    path: Path
    evening: Evening
    time: float
    """When the file was last saved. That may reveal a secret answer, so show `listing`'s time instead."""

    def can_go_on(self, now: float) -> bool:
        """Whether the evening can be resumed. A tally of wins has no last round, so it stays for hours."""
        evening = self.evening
        has_tally = evening.setup.tallies and any(played.finished for played in evening.rounds)
        return evening.unfinished or (has_tally and now - self.time < _TALLY_STAYS_SECONDS)


class ListedEvening(NamedTuple):
    """What a list of saved evenings may say about one. None of it depends on a secret answer."""

    title: Message
    time: float | None
    """When the evening was last saved or, in a game with secrets, when it started. None if unknown."""


def listing(saved: Saved, disk: Disk) -> ListedEvening:
    """The title and time to show. The file's own time would tell when the last secret answer was given."""
    setup = saved.evening.setup
    try:
        script = load_kept(setup.scripts)
    except Fault:
        return ListedEvening(verbatim(setup.game), disk.started(saved.path))
    return ListedEvening(script.title.words, disk.started(saved.path) if script.has_secrets else saved.time)


class UnreadableEvening(Fault):
    """An evening's file that cannot be opened, because it is damaged or from a later release."""

    def __init__(self, path: Path, cause: Message) -> None:
        super().__init__(
            Message("Cannot open the evening in {shown}: {cause}", shown=plain(str(path)), cause=cause)
        )
        self.path = path


class EveningFile:
    """The file that one evening is saved in. It is not created until the first save."""

    def __init__(self, disk: Disk, path: Path | None = None) -> None:
        self._disk, self.path = disk, path or disk.folder() / f"{disk.new_name()}.json"
        self._written = b""

    @property
    def name(self) -> str:
        return self.path.stem

    def another(self) -> "EveningFile":
        return EveningFile(self._disk)

    def save(self, evening: Evening) -> Message | None:
        """Replace the file whole, or raise Fault and leave it as it was."""
        try:
            data = evening_json.encoded(evening)
            if len(data) > evening_json.MOST_BYTES:
                raise Fault("it is over 1 MB, too large for an evening.")
            if split := self._holds_more_than(evening):
                self.path = self._disk.folder() / _sibling_name(self.path)
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._disk.write(self.path, data)
            self._written = data
        except (Fault, OSError) as error:
            raise Fault(
                "Cannot save the evening to {shown}: {cause}",
                shown=plain(str(self.path)),
                cause=_cause(error),
            ) from error
        return _SPLIT if split else None

    def _holds_more_than(self, evening: Evening) -> bool:
        """Whether saving would lose another process's changes. No lock is used: a kill would leave it."""
        try:
            data = _read(self.path)
            return data != self._written and not evening.includes(evening_json.decoded(data))
        except (FileNotFoundError, NotADirectoryError):
            return False
        except Fault:
            return True


def _sibling_name(path: Path) -> str:
    """An unused name for another file of the same evening. It tells the same start time."""
    return f"{path.stem.rpartition('-')[0] or path.stem}-{os.urandom(6).hex()}.json"


def is_from_later_release(path: Path) -> bool:
    """Whether the file says that it is in a format which this release cannot read yet."""
    with suppress(Fault, OSError, ValueError, TypeError, LookupError, RecursionError):
        return bool(json.loads(_read(path))["format"] > evening_json.FORMAT)
    return False


def _read(path: Path) -> bytes:
    if not stat.S_ISREG(path.stat().st_mode):
        raise Fault("it is not a file.")
    with path.open("rb") as file:
        return file.read(evening_json.MOST_BYTES + 1)


def load(path: Path) -> Saved:
    """Read a saved evening, never changing its file. Raises UnreadableEvening with the path and cause."""
    try:
        return Saved(path, evening_json.decoded(_read(path)), path.stat().st_mtime)
    except (Fault, OSError) as error:
        raise UnreadableEvening(path, _cause(error)) from error


class Evenings:
    """The folder of saved evenings."""

    def __init__(self, disk: Disk, keeps_all: bool = False) -> None:
        """`keeps_all` saves every game, for a phone or other device that may close the narrator any time."""
        self.disk, self.keeps_all = disk, keeps_all

    def unfinished(self, with_hidden: bool = False) -> tuple[list[Saved], list[Fault]]:
        """The evenings to go on with, last saved first, and a Fault for each file that will not open.

        `with_hidden` includes the files of a later release that were dismissed.
        """
        folder = self.disk.folder()
        try:
            # Hidden files are a file manager's notes.
            paths = sorted(
                path for path in folder.iterdir() if path.suffix == ".json" and not path.name.startswith(".")
            )
        except FileNotFoundError:
            return [], []
        except OSError as error:
            return [], [
                Fault(
                    "Cannot look for evenings in {shown}: {cause}",
                    shown=plain(str(folder)),
                    cause=_cause(error),
                )
            ]
        found, faults = [], []
        for path in paths:
            try:
                found.append(load(path))
            except Fault as fault:
                if with_hidden or not (path.with_suffix(_HIDDEN).exists() and is_from_later_release(path)):
                    faults.append(fault)
        going_on = (saved for saved in found if saved.can_go_on(self.disk.now()))
        return sorted(going_on, key=lambda saved: saved.time)[::-1], faults

    def dismiss(self, path: Path) -> Path:
        """Take the evening in this file off the list, and return where the file now is.

        It is moved, and moving it back undoes this. A later release's file is only hidden from this one.
        """
        target = path.parent / _DISMISSED / path.name
        try:
            if is_from_later_release(path):
                self.disk.write(path.with_suffix(_HIDDEN), b"")
                return path
            target.parent.mkdir(exist_ok=True)
            if target.exists():
                target = target.with_name(_sibling_name(path))
            self.disk.move(path, target)
        except OSError as error:
            raise Fault(
                "Cannot move {shown}: {cause}", shown=plain(str(path)), cause=_cause(error)
            ) from error
        return target


def _cause(error: Fault | OSError) -> Message:
    match error:
        case Fault():
            return error.words
        case FileNotFoundError():
            return Message("there is no such file.")
        case PermissionError():
            return Message("permission was denied.")
        case FileExistsError() | NotADirectoryError():
            return Message("a file is where a folder should be.")
        case _:
            return Message("{error}.", error=system_cause(error))
