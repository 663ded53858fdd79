"""Where this computer keeps evenings, so that a crash or a flat battery loses nothing that was entered."""

import os
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from narrator.adapters.files import atomic_write, places
from narrator.core.host.saved import Evenings

_START_TIME = "%Y-%m-%d-%H%M"


class LocalDisk:
    def folder(self) -> Path:
        atomic_write.sweep_drafts(places.evenings())
        return places.evenings()

    def now(self) -> float:
        return time.time()

    def new_name(self) -> str:
        return f"{time.strftime(_START_TIME)}-{os.urandom(6).hex()}"

    def started(self, path: Path) -> float | None:
        with suppress(ValueError, OverflowError):
            return time.mktime(time.strptime(path.stem.rpartition("-")[0], _START_TIME))
        return None

    def write(self, path: Path, data: bytes) -> None:
        atomic_write.write(path, data)
        # A rename outlasts a power cut only once its folder is flushed. Windows cannot open a folder.
        with suppress(OSError):
            descriptor = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

    def move(self, path: Path, target: Path) -> None:
        path.replace(target)

    def remove(self, path: Path) -> None:
        path.unlink(missing_ok=True)


def commit(changes: Mapping[Path, bytes | None]) -> None:
    """Write files, and remove those given as None. Drafts come first, so a full disk changes nothing."""
    with ExitStack() as drafts:
        # The stack unwinds backwards, so this replaces the files in the order given.
        for path, data in reversed(list(changes.items())):
            if data is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
                with drafts.enter_context(atomic_write.replacing(path)).open("wb") as draft:
                    draft.write(data)
                    draft.flush()
                    os.fsync(draft.fileno())
    for path, data in changes.items():
        if data is None:
            path.unlink(missing_ok=True)


evenings = Evenings(LocalDisk())
