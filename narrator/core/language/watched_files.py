"""Telling whether the user's scripts would load as they did before, without loading them again."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from narrator.core import shipped
from narrator.core.language import limits
from narrator.core.language.reading.tree import Mapping, Node, Scalar, every_pair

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
            self._states[path, contents] = _state(path, contents)

    def have_changed(self) -> bool:
        return any(_state(*watched) != state for watched, state in list(self._states.items()))


def _state(path: Path, contents: bool) -> object:
    try:
        if contents and path.is_dir():
            return {each.name for each in path.iterdir()}
        if contents and path.is_file():
            with path.open("rb") as file:
                return hash(file.read(limits.FILE_BYTES + 1))
        return path.is_file()
    except (OSError, ValueError) as error:
        return type(error)


def is_present(path: Path) -> bool:
    """True if `path` is a file. Unlike `Path.is_file`, this never raises."""
    return _state(path, contents=False) is True


def contents_of(path: Path) -> object:
    """Return something that changes whenever the file at `path` does. This never raises."""
    return _state(path, contents=True)


def _beside_its_script(node: Scalar) -> Iterator[Path]:
    folder = node.place.source.path.absolute().parent
    path = folder / node.text.replace("\\", "/")
    # On Windows, just looking at //host/share would contact that host.
    if path.is_relative_to(folder):
        yield path


def named_list_files(lists: Node | None) -> Iterator[Path]:
    """Yield each file that a script's `lists` may name, there or not."""
    if isinstance(lists, Scalar):
        yield from _beside_its_script(lists)
    elif isinstance(lists, Mapping):
        for _, node in lists.pairs:
            yield from named_list_files(node)


def named_recordings(sections: Iterable[tuple[str, Node]]) -> Iterator[Path]:
    """Yield each file that these top-level keys and values may name as a recording, there or not."""
    for section in sections:
        for key, node in (section, *every_pair(section[1])):
            if key in _SOUND_KEYS and isinstance(node, Scalar):
                yield from _beside_its_script(node)
