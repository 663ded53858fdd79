"""A script's nodes as JSON. A site ships its scripts in this form, since YAML parses slowly in a browser."""

import json
from typing import Any

from narrator.core.language.problems import Place, Source
from narrator.core.language.reading.tree import Mapping, Node, Scalar, Sequence

SUFFIX = ".parsed"
"""The ending of a parsed script's file, in place of `.yaml`."""


def encoded(node: Node, size: float) -> str:
    """Write `node` as JSON, with the `size` that it counts for against the limit on nodes."""
    return json.dumps([_flat(node), size], ensure_ascii=False, separators=(",", ":"))


def decoded(data: bytes, source: Source) -> tuple[Node, float]:
    """Read back the node and the size that `encoded` wrote."""
    flat, size = json.loads(data)
    return _node(flat, source), size


def _flat(node: Node) -> list[object]:
    _, line, column = node.place
    if isinstance(node, Scalar):
        return ["scalar", line, column, *node[1:]]
    if isinstance(node, Sequence):
        return ["sequence", line, column, *map(_flat, node.items)]
    return ["mapping", line, column, *(_flat(each) for pair in node.pairs for each in pair)]


def _node(flat: list[Any], source: Source) -> Node:
    kind, line, column, *parts = flat
    place = Place(source, line, column)
    if kind == "scalar":
        return Scalar(place, *parts)
    inner = tuple(_node(each, source) for each in parts)
    return Sequence(place, inner) if kind == "sequence" else Mapping.of(place, inner)
