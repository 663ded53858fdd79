"""Reading `display`: what a game's screen holds beside the line that is being said."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from narrator.core.language import limits, values
from narrator.core.language.model import (
    COLOURS,
    AllCards,
    Badge,
    Display,
    Ending,
    Floor,
    Holder,
    Part,
    ProgressTrack,
    Script,
    Team,
)
from narrator.core.language.problems import too_much
from narrator.core.language.reading import fields, keys, tree
from narrator.core.language.reading.fields import Reader
from narrator.core.language.reading.tree import Node
from narrator.core.messages import Message

_PARTS: dict[str, tuple[type[Part], keys.Keys]] = {
    "notes": (Part, keys.NOTE_KEYS),
    "tracks": (ProgressTrack, keys.TRACK_KEYS),
    "badges": (Badge, keys.BADGE_KEYS),
    "floor": (Floor, keys.FLOOR_KEYS),
    "all_cards": (AllCards, keys.ALL_CARDS_KEYS),
    "endings": (Ending, keys.ENDING_KEYS),
    "cards": (Holder, keys.HOLDER_KEYS),
    "sides": (Team, keys.TEAM_KEYS),
}
"""Each heading under `display` that lists parts, with their class and their keys."""
_FIELDS = {"for": "speaker", "in": "seats"}
"""The field that a key is read into, where it is not called the same."""


def read_display(reader: Reader, old: Display, node: Node) -> Display:
    """Return `old` with one file's scene and counter in place of its own, and that file's parts first."""
    found = reader.fields(node, keys.DISPLAY_KEYS)
    parts: list[Part] = []
    for heading, (kind, known) in _PARTS.items():
        items = fields.items(found[heading]) if heading in found else ()
        if len(items) > limits.ENTRIES:
            raise too_much(Message("{key}", key=heading), limits.ENTRIES)
        parts += (_part(reader, kind, known, item) for item in items)
    return Display(
        scene=found.read("scene", fields.name, old.scene),
        counter=found.read("counter", lambda text: Part(text.place, reader.text(text)), old.counter),
        instead_of=(*old.instead_of, *found.read("instead_of", fields.names, ())),
        parts=(*parts, *old.parts),
    )


def without_redefined(base: Script, script: Script) -> Display:
    """Return `base`'s display, less the parts that read a fact to which `script` gives another kind."""
    changed = {
        name
        for name, old in base.facts.items()
        if (new := script.facts.get(name)) and (new.kind, new.each) != (old.kind, old.each)
    }
    return base.display._replace(parts=tuple(part for part in base.display.parts if not part.names & changed))


def _part(reader: Reader, kind: type[Part], known: keys.Keys, node: Node) -> Part:
    """Return one part. A key is read in the same way in every kind of part that has it."""
    readers: dict[str, Callable[[Node], Any]] = {
        "label": reader.text,
        "when": fields.condition,
        "colour": partial(fields.one_of, Message("colour"), COLOURS),
        "spaces": partial(_spaces, reader),
        **dict.fromkeys(("at", "filled", "art", "for", "winner", "role", "side"), fields.name),
        **dict.fromkeys(("during", "roles"), fields.names),
        **dict.fromkeys(("seats", "in"), fields.expressions),
    }
    found, given = reader.fields(node, known), {}
    for key, about in known.items():
        value = readers[key](found.need(key)) if about.required else found.read(key, readers[key], None)
        if value is not None:
            given[_FIELDS.get(key, key)] = value
    return kind(found.place, **given)


def _spaces(reader: Reader, node: Node) -> tuple[tuple[Sequence[int], tuple[str, ...]], ...]:
    def labels(listed: Node) -> tuple[str, ...]:
        if len(found := fields.short_words(listed)) > limits.PLAYERS:
            raise too_much(Message("{key}", key="spaces"), limits.PLAYERS)
        return found

    if not isinstance(node, tree.Mapping):
        return ((Script.players, labels(node)),)
    return tuple(
        (fields.player_counts(key), labels(each)) for _, key, each in reader.pairs(node, values.fold)
    )
