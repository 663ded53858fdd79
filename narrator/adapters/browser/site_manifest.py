"""The files that `narrate site` writes for a phone's Python, and the names that both sides give to sounds."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from narrator.core import shipped
from narrator.core.host.timeline import Playable

MANIFEST, CLIPS, OFFERS, SCRIPTS = "edition.json", "clips.json", "offers.json", "scripts"
READINGS = "readings.json"
TAKE = "take "
"""The start of the clip name of a recorded take. Its key follows."""


@dataclass(frozen=True)
class SiteManifest:
    """The builder's settings. Voice, speed and background are already in the clips."""

    language: str | None
    interface: str | None
    volume: int
    background_volume: int
    rules: dict[str, tuple[str, ...]]
    """Each game's usual house rules. Games and rules are named by `name_of_file`."""
    voice: str | None = None
    """The name of the recorded voice that went into the site, if any."""
    speed: float = 1.0
    """The speed of the phone's own voice."""


class Clip(NamedTuple):
    file: str
    """The clip's address: a range of a pack's bytes or, if an earlier release stored it, a whole file."""
    frames: int


def address_in(pack: str, start: int, end: int) -> str:
    return f"{pack}#{start}-{end}"


def file_of(address: str) -> str:
    """Return the file that a browser fetches and stores for this address."""
    return address.partition("#")[0]


def name_of_file(path: Path, root: Path) -> str:
    """Return a name for `path` that is the same on any machine. `root` has the builder's own files."""
    for mark, folder in (("sounds:", shipped.SOUNDS), ("scripts:", shipped.SCRIPTS)):
        if path.is_relative_to(folder):
            return mark + path.relative_to(folder).as_posix()
    return f"own:{path.relative_to(root).as_posix()}"


def file_named(name: str, root: Path) -> Path:
    """Return the path on this machine for a name from `name_of_file`."""
    mark, _, rest = name.partition(":")
    return {"sounds": shipped.SOUNDS, "scripts": shipped.SCRIPTS, "own": root}[mark] / rest


def name_of_clip(source: Playable, root: Path) -> str:
    return name_of_file(source, root) if isinstance(source, Path) else json.dumps(source, ensure_ascii=False)


def name_of_loop(background: Path | None, root: Path) -> str:
    """Return the clip name of the loop for a script's `background`, which the settings may have replaced."""
    return f"loop {name_of_file(background, root) if background else ''}"
