"""Telling whether the user's scripts would load as they did before, without loading them again."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from narrator.core import shipped
from narrator.core.language import limits
from narrator.core.language.reading.tree import Node, Scalar, every_pair

_SOUND_KEYS = ("sound", "background")
"""The keys whose value may name a recording beside the script."""


class WatchedFiles:
    """The files and folders that a library has read or looked for, each as it was at the time.

    Contents are compared rather than times, because two quick saves can have the same time.
    """

    def __init__(self) -> None:
        self._states: dict[tuple[Path, bool], object] = {}

    def __contains__(self, path: Path) -> bool:
        return (path, True) in self._states

    def add(self, path: Path, *, contents: bool = True) -> None:
        """Watch `path`, which need not exist. Without `contents`, only its coming or going is a change."""
        if (path, contents) not in self._states and not path.is_relative_to(shipped.SCRIPTS):
            self._states[path, contents] = state_of(path, contents)

    def have_changed(self) -> bool:
        return any(state_of(*watched) != state for watched, state in list(self._states.items()))


def state_of(path: Path, contents: bool) -> object:
    """Return something that changes when a file comes or goes, and with `contents` when those change."""
    try:
        if contents and path.is_dir():
            return {each.name for each in path.iterdir()}
        if contents and path.is_file():
            with path.open("rb") as file:
                return hash(file.read(limits.FILE_BYTES + 1))
        return path.is_file()
    except (OSError, ValueError) as error:
        return type(error)


def named_files(sections: Mapping[str, Node]) -> Iterator[tuple[Path, bool]]:
    """Yield each file that a script's top-level keys may name, there or not, and whether it would be read.

    A list is read with the script. Of a recording, it matters only that it is there.
    """
    for heading, section in sections.items():
        for key, node in ((heading, section), *every_pair(section)):
            if isinstance(node, Scalar) and (heading == "lists" or key in _SOUND_KEYS):
                folder = node.place.source.path.absolute().parent
                path = folder / node.text.replace("\\", "/")
                # On Windows, just looking at //host/share would contact that host.
                if path.is_relative_to(folder):
                    yield path, heading == "lists"
