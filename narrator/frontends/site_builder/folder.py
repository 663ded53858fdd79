"""The folder that a site is written to. It lists its own files, and nothing else in it is ever touched."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from narrator.adapters.files import atomic_write
from narrator.core.messages import Fault, UsageError

LIST = ".narrator-site"
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def made_before(folder: Path) -> set[str]:
    """Return the files that an earlier build wrote. Raises UsageError for a folder that has only others."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise UsageError("{path} is a file. Give -o a new or empty folder.", path=folder)
    # A first build that was killed may have left only a draft, which is not one of the user's files.
    atomic_write.sweep_drafts(folder)
    with suppress(OSError, ValueError, TypeError, KeyError):
        names = json.loads((folder / LIST).read_bytes())["files"]
        return {name for name in names if _is_inside(folder, name)}
    if any(path.name not in _LITTER for path in folder.iterdir()):
        raise UsageError(
            "{path} has other files in it, and was left as it is. Give -o a new or empty folder.",
            path=folder,
        )
    return set()


def _is_inside(folder: Path, name: str) -> bool:
    return (folder / name).resolve().is_relative_to(folder.resolve())


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write `files` in order, and remove an earlier build's. The next run finishes an interrupted one."""
    before = made_before(folder)
    for name in files:
        if not _is_inside(folder, name) or (name not in before and (folder / name).exists()):
            raise Fault(
                "{path} was not made by `narrate site`, and is in the way. Move it and try again.",
                path=folder / name,
            )
    folder.mkdir(parents=True, exist_ok=True)
    _list(folder, {*before, *files})
    for name, data in files.items():
        path = folder / name
        # A file that keeps its time is not uploaded or fetched again.
        if not path.is_file() or path.read_bytes() != data:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    for name in before - files.keys():
        (folder / name).unlink(missing_ok=True)
    _list(folder, files)


def _list(folder: Path, names: Iterable[str]) -> None:
    atomic_write.write(folder / LIST, json.dumps({"files": sorted(names)}, indent=0).encode())
