"""Giving names their meaning inside a role: `me`, an event's values, and facts that had to be renamed.

This rewrites a role's nodes before they are read, so that its steps are ordinary ones. Each node keeps its
place, and errors point at what the author wrote.
"""

import re
from collections.abc import Mapping, Set
from typing import NamedTuple

from narrator.core.language import values
from narrator.core.language.placeholders import PLACEHOLDER
from narrator.core.language.reading import tree
from narrator.core.language.reading.tree import Node, Scalar, entries, key_of

ME = "me"
_TEXTS = {"say", "short", "resume", "ask", "show", "note", "call", "close", "excused", "about", "label"}
_AUDIENCES = {"by", "to"}
_EXPRESSIONS = _AUDIENCES | {
    *("when", "until", "in", "from", "into", "among", "except", "range", "count", "end", "screen"),
    *("voters", "casting", "weights", "against", "owner", "answered_by", "mark", "seats", "own_seat"),
    *("shuffle", "pick", "roll", "draw", "which", "swap"),
}
_CHANGES, _EVENT_VALUES = {"set", "add", "take"}, {"with", "kill"}
_STEP_NAMES = {"id", "use", "leave"}
_ANSWERERS = {"by", "voters", "owner", "volunteers"}


def _is_a_cause(key: Node, value: Node) -> bool:
    """Return whether a value is a plain word under `cause`, which a fact of that name has no bearing on."""
    return key_of(key) == "cause" and key_of(value) != "cause" and "." not in key_of(value)


class Scope(NamedTuple):
    """What names mean in some steps, and whom they are for if they do not say."""

    names: Mapping[str, str]
    audience: str = ""
    """Who is shown and asked things. It is also what `me` means after `by` and `to`."""
    private: bool = False
    """True if the steps are played on players' own screens."""
    ids: Mapping[str, str] = {}
    """New names for steps and blocks."""

    def applied(self, node: Node) -> Node:
        """Return steps, or anything that holds steps, with this scope's names written out."""
        if isinstance(node, Scalar) or not (self.names or self.audience or self.ids):
            return node
        if isinstance(node, tree.Sequence):
            return tree.Sequence(node.place, tuple(map(self.applied, node.items)))
        pairs = [(key, self._value(key_of(key), value)) for key, value in node.pairs]
        if self.audience and (missing := self._missing_audience(entries(node).keys())):
            pairs.append((Scalar(node.place, missing), Scalar(node.place, self.audience, quoted=True)))
        return tree.Mapping(node.place, tuple(pairs))

    def _missing_audience(self, keys: Set[str]) -> str:
        """Return `to` or `by`, if a step with these keys needs that one and lacks it."""
        if "show" in keys and "to" not in keys:
            return "to"
        return "by" if "ask" in keys and self.private and not keys & _ANSWERERS else ""

    def _value(self, key: str, node: Node) -> Node:
        if key in _AUDIENCES and self.audience and key_of(node) == ME:
            return Scalar(node.place, self.audience, quoted=True)
        if key in _STEP_NAMES and key_of(node) in self.ids:
            return Scalar(node.place, self.ids[key_of(node)])
        if key in _TEXTS or key in _EXPRESSIONS:
            return self.rewritten(node, only_in_braces=key in _TEXTS)
        if (key in _CHANGES or key in _EVENT_VALUES) and isinstance(node, tree.Mapping):
            pairs = (
                (
                    self.rewritten(name) if key in _CHANGES else name,
                    value if _is_a_cause(name, value) else self.rewritten(value),
                )
                for name, value in node.pairs
            )
            return node._replace(pairs=tuple(pairs))
        return (self._replace(private=True) if key == "privately" else self).applied(node)

    def rewritten(self, node: Node, only_in_braces: bool = False) -> Node:
        if isinstance(node, tree.Sequence):
            return node._replace(items=tuple(self.rewritten(item, only_in_braces) for item in node.items))
        if isinstance(node, tree.Mapping):
            pairs = ((key, self.rewritten(value, only_in_braces)) for key, value in node.pairs)
            return node._replace(pairs=tuple(pairs))
        text = PLACEHOLDER.sub(self._placeholder, node.text) if only_in_braces else self.renamed(node.text)
        return node if text == node.text else node._replace(text=text)

    def _placeholder(self, braces: re.Match[str]) -> str:
        """Rename the value in braces, but not the words for one and for several that may follow it."""
        value, *forms = re.split("(?=[|｜])", braces[0])
        return braces[0] if len(forms) == 1 else self.renamed(value) + "".join(forms)

    def renamed(self, text: str) -> str:
        return values.NAME.sub(lambda name: self.names.get(values.fold(name[0]), name[0]), text)
