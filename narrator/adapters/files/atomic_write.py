"""Writing a file whole or not at all, by way of a draft. The next run deletes drafts that a kill has left."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from narrator.adapters.files import leftovers
from narrator.core.messages import Fault

_PREFIX, _SUFFIX = ".narrator-", ".draft"
_WINDOWS = sys.platform == "win32"
# After a colon comes the name of a hidden stream, and a device's name is a device whatever its ending.
_FORBIDDEN = re.compile(r'[<>:"|?*\x00-\x1f]|^(con|prn|aux|nul|(com|lpt)[1-9]) *(\.|$)', re.IGNORECASE)
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a draft path beside `target`; it becomes `target`, whole, only if the block succeeds."""
    if _WINDOWS and (found := _FORBIDDEN.search(target.name)):
        raise Fault(
            "Windows does not allow `{part}` in a file's name. Choose another name than {name}.",
            part=found[0].rstrip(". "),
            name=target.name,
        )
    sweep_drafts(target.parent)
    draft = target.with_name(f"{leftovers.owned_prefix(_PREFIX)}{os.urandom(4).hex()}{_SUFFIX}")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        _replace(draft, target)
    finally:
        # One that cannot go now is swept next time.
        with suppress(OSError):
            draft.unlink()


def write(target: Path, data: bytes) -> None:
    """Replace `target` with `data`, whole or not at all."""
    with replacing(target) as draft:
        draft.write_bytes(data)


def _replace(draft: Path, target: Path) -> None:
    """Rename the draft. Windows refuses while the target is open, so retry: a virus scanner soon lets go."""
    if not _WINDOWS:
        draft.replace(target)
        return
    for seconds in _WAITS:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(seconds)
    raise Fault(
        "{name} is open in another program, or is read-only, and was left as it is. Close it and try again.",
        name=target.name,
    )


def create(path: Path, text: str) -> None:
    """Write a new file, whole or not at all. One that is already there is left as it is."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write(text)
    except BaseException:
        path.unlink()
        raise


def sweep_drafts(folder: Path) -> None:
    """Delete the drafts that a kill has left in a folder. One that is still being written stays."""
    with suppress(OSError):
        for draft in leftovers.abandoned(folder, _PREFIX, _SUFFIX):
            draft.unlink(missing_ok=True)
