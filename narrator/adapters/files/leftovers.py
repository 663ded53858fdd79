"""Telling the drafts and temporary folders that a kill has left from those that are still in use.

Each has the number of its process in its name from the start, so none is ever without an owner.
"""

import os
import re
from pathlib import Path


def owned_prefix(prefix: str) -> str:
    """How to begin the name of something that should not outlast this process."""
    return f"{prefix}pid{os.getpid()}-"


def abandoned(folder: Path, prefix: str, suffix: str = "") -> list[Path]:
    """What in `folder` was named with `owned_prefix` by a process that has ended."""
    return [
        path
        for path in folder.glob(f"{prefix}pid*{suffix}")
        if (owner := re.search(r"pid(\d{1,10})-", path.name)) and not _is_running(int(owner[1]))
    ]


def _is_running(pid: int) -> bool:
    if pid == os.getpid():
        return True
    # There is seldom another process to ask about, so a game's first sound does not wait for this import.
    import psutil

    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.AccessDenied:
        return True
    except (psutil.NoSuchProcess, OverflowError):
        return False
