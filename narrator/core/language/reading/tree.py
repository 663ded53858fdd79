"""The nodes of a YAML file, which keep their raw text and their place.

Nothing is typed here: YAML would turn `no` into false and `1:30` into 90. Each field is typed by what it
means, later.
"""

from collections.abc import Container, Iterator
from typing import NamedTuple

from narrator.core.language import values
from narrator.core.language.problems import Place


class Scalar(NamedTuple):
    place: Place
    text: str
    comment: str = ""
    """What follows unquoted text on its line, from the `#` on."""
    quoted: bool = False
    """True for quoted text and for a block (`|`, `>`): the author has marked where it ends."""


class Sequence(NamedTuple):
    place: Place
    items: tuple["Node", ...]


class Mapping(NamedTuple):
    place: Place
    pairs: tuple[tuple["Node", "Node"], ...]

    @classmethod
    def of(cls, place: Place, keys_and_values: tuple["Node", ...]) -> "Mapping":
        return cls(place, tuple(zip(keys_and_values[::2], keys_and_values[1::2], strict=True)))

    def without(self, keys: Container[str]) -> "Mapping":
        return Mapping(self.place, tuple(pair for pair in self.pairs if key_of(pair[0]) not in keys))

    @property
    def in_braces(self) -> bool:
        return self.place.text.startswith("{", self.place.column - 1)


Node = Scalar | Sequence | Mapping


def key_of(node: Node) -> str:
    """Return a key or a single value in the form that is compared. Any other node gives ""."""
    return values.fold(node.text) if isinstance(node, Scalar) else ""


def entries(node: Node | None) -> dict[str, Node]:
    """Return a mapping's values by key, with no checks. Any other node has none."""
    return {key_of(key): value for key, value in node.pairs} if isinstance(node, Mapping) else {}


def every_pair(node: Node | None) -> Iterator[tuple[str, Node]]:
    """Yield each key and value in a node, at any depth."""
    waiting = [node]
    while waiting:
        if isinstance(part := waiting.pop(), Sequence):
            waiting += part.items
        for key, value in entries(part).items():
            yield key, value
            waiting.append(value)


def texts_in(node: Node | None) -> Iterator[str]:
    """Yield every key and value in a node, at any depth, in the form that is compared."""
    waiting = [node]
    while waiting:
        match waiting.pop():
            case Scalar() as scalar:
                yield key_of(scalar)
            case Sequence() as sequence:
                waiting += sequence.items
            case Mapping() as mapping:
                waiting += (each for pair in mapping.pairs for each in pair)
