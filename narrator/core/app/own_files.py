"""The owner's folder of scripts and voices. Every file that a page writes there goes through this module."""

import errno
import hashlib
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from narrator.core.messages import Fault, Message, UsageError, plain, system_cause

Commit = Callable[[Mapping[Path, bytes | None]], None]
"""A function that writes each file whole, or removes it. Raises OSError; a full disk changes none of them."""

_NAME_BYTES = 200
# Windows' rules hold everywhere, since these files are sent from one machine to another.
_FORBIDDEN = re.compile(
    r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f]|^[. ]|[. ]$|^(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)', re.IGNORECASE
)


def is_name(part: str) -> bool:
    """True if `part` can be the name of one file or folder on every system."""
    return 0 < len(part.encode(errors="replace")) <= _NAME_BYTES and not _FORBIDDEN.search(part)


def version_of(data: bytes | None) -> str:
    """Return the hash by which a page sees that a file has changed, or "" if there is no file."""
    return "" if data is None else hashlib.sha256(data).hexdigest()


def read_only(changes: Mapping[Path, bytes | None]) -> None:
    """A Commit that refuses every change."""
    raise OSError(errno.EROFS, os.strerror(errno.EROFS))


class OwnFiles:
    """The folder's files, by relative names with `/` between their parts: `mine.yaml`, `voices/Dad/1.wav`."""

    def __init__(self, folder: Callable[[], Path], commit: Commit) -> None:
        self.folder, self.commit = folder, commit

    def path(self, name: str) -> Path:
        """Return a file's path. Raises UsageError for a bad name, or one that leads out of the folder."""
        parts, folder = name.split("/"), self.folder()
        if not all(map(is_name, parts)):
            raise UsageError(
                "“{name}” cannot be a file's name. Use letters, digits and spaces.",
                name=plain(name[:80]),
            )
        path = folder.joinpath(*parts)
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
            raise UsageError(
                "“{name}” is a link to somewhere outside your folder, so it is left alone.",
                name=plain(name),
            )
        return path

    def read(self, name: str) -> bytes | None:
        """Return a file's contents, or None if there is no such file."""
        try:
            return self.path(name).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise Fault(
                "Cannot read {path}: {strerror}.", path=plain(name), strerror=system_cause(error)
            ) from None

    def change(self, files: Mapping[str, bytes | None]) -> None:
        """Write or replace these files together, in this order. None removes a file."""
        changes = {self.path(name): data for name, data in files.items()}
        try:
            self.commit(changes)
        except OSError as error:
            raise Fault(not_saved(system_cause(error))) from None


def not_saved(cause: Message) -> Message:
    return Message("It could not be saved: {cause}. What was saved before is still there.", cause=cause)
