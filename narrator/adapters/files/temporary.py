"""Temporary folders. The next run deletes those that a kill has left."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from narrator.adapters.files import leftovers

_PREFIX = "tabletop-narrator-"


@contextmanager
def folder() -> Iterator[Path]:
    sweep()
    prefix = leftovers.owned_prefix(_PREFIX)
    with tempfile.TemporaryDirectory(prefix=prefix, ignore_cleanup_errors=True) as made:
        yield Path(made)


def sweep() -> None:
    for path in leftovers.abandoned(Path(tempfile.gettempdir()), _PREFIX):
        shutil.rmtree(path, ignore_errors=True)
