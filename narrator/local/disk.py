"""Where this computer keeps evenings, so that a crash or a flat battery loses nothing that was entered."""

import os
import time
from contextlib import suppress
from pathlib import Path

from narrator import places, scratch
from narrator.host.saved import Evenings


class LocalDisk:
    def folder(self) -> Path:
        scratch.sweep_drafts(places.evenings())
        return places.evenings()

    def now(self) -> float:
        return time.time()

    def new_name(self) -> str:
        return f"{time.strftime('%Y-%m-%d-%H%M')}-{os.urandom(6).hex()}"

    def write(self, path: Path, data: bytes) -> None:
        try:
            _replace(path, data)
        except FileNotFoundError:
            # Another Narrator, just starting, took the draft for one that a kill had left.
            _replace(path, data)
        # A rename outlasts a power cut only once its folder is flushed. Windows cannot open a folder.
        with suppress(OSError):
            descriptor = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

    def move(self, path: Path, target: Path) -> None:
        path.replace(target)


def _replace(path: Path, data: bytes) -> None:
    with scratch.replacing(path) as draft:
        draft.write_bytes(data)


evenings = Evenings(LocalDisk())
