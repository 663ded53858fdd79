"""Reading the steps of chance and of cards: `shuffle`, `pick`, `roll`, `draw` and `swap`."""

from narrator.core.language.conditions import ALWAYS, Operation, Test
from narrator.core.language.model import (
    Ask,
    AtOnce,
    Change,
    Choice,
    DrawEntry,
    Pick,
    Roll,
    Shuffle,
    Step,
    Text,
)
from narrator.core.language.problems import Invalid, unknown
from narrator.core.language.reading import fields
from narrator.core.language.reading.advice import KEEP_ONE, write
from narrator.core.language.reading.facts import read_numbers, reference
from narrator.core.language.reading.fields import Fields, Reader
from narrator.core.language.reading.tree import Node
from narrator.core.messages import Message

_USUAL_NUMBERS = {"number": ("1", "6"), "seats": ("1", "1")}
_target = fields.typed(reference)


def _targets(node: Node) -> tuple[str, ...]:
    return tuple(map(reference, fields.words(node) or (fields.scalar(node),)))


def _kind_of(reader: Reader, target: str) -> str:
    """Return the kind of a target's value. A name that is no fact is reported later, with all the others."""
    name, _, part = target.partition(".")
    if not (fact := reader.script.all_facts.get(name)):
        return ""
    return "word" if fact.kind == "words" and part and not fact.each else fact.kind


def read_shuffle(found: Fields) -> Step:
    return Shuffle((_target(found["shuffle"]),), place=found.place)


def read_pick(reader: Reader, found: Fields, action: str) -> Step:
    """Return a `pick` or a `roll`. What it is among is written as for a question."""
    into = _target(found[action])
    usual = _USUAL_NUMBERS.get(_kind_of(reader, into), Ask.numbers)
    offer = Ask(
        (Choice((), None, place=found.place),),
        Text(found.place, {reader.language: into}),
        into=into,
        among=found.read("among", fields.expressions, ()),
        barred=found.read("except", fields.expressions, ()),
        numbers=found.read("range" if "range" in found else "count", read_numbers, usual),
        place=found.place,
    )
    return (Roll if action == "roll" else Pick)((into,), offer, place=found.place)


def read_draw(reader: Reader, found: Fields) -> Step:
    """Return a draw from one of the script's lists, or else the changes that move cards from a pile."""
    place, targets, source = found.place, _targets(found["draw"]), _target(found.need("from"))
    script = reader.script
    if source in script.lists:
        if "count" in found or "which" in found:
            raise Invalid(
                Message("A list gives one entry at a time."), Message("Take out `count` and `which`.")
            )
        return DrawEntry(targets, source, place=place)
    if _kind_of(reader, source) not in ("words", "seats"):
        piles = (name for name, fact in script.all_facts.items() if fact.kind in ("words", "seats"))
        raise unknown(Message("list"), source, [*script.lists, *piles], found["from"].place)
    to_a_list = _kind_of(reader, targets[0]) in ("words", "seats")
    if targets[1:] or ("count" in found and not to_a_list):
        raise Invalid(
            Message("Several cards can be drawn only into one list."),
            write("{draw: hand, from: pile, count: 3}"),
        )
    if "count" in found and "which" in found:
        raise Invalid(Message("`count` and `which` each say what is drawn."), KEEP_ONE)
    cards: str = Operation(f"first {source}", "first", (source,))
    if count := found.read("count", fields.expression, ""):
        cards = Operation(f"{count} of {source}", "of", (count, source))
    cards = found.read("which", fields.expression, cards)
    changes = (
        Change("add" if to_a_list else "set", targets[0], (cards,), place=place),
        Change("draw", source, (cards,), place=place),
    )
    is_there = Test(place, cards, "in", source) if "which" in found else ALWAYS
    return AtOnce(changes, verb="draw", when=is_there, place=place)


def read_swap(reader: Reader, found: Fields) -> Step:
    targets, place = _targets(found["swap"]), found.place
    if len(targets) != 2 or any(_kind_of(reader, each) not in ("word", "text", "") for each in targets):
        raise Invalid(
            Message("A swap is of two cards, words or texts."), write("swap: [card.robber, undealt.1]")
        )
    one, other = targets
    changes = Change("set", one, (other,), place=place), Change("set", other, (one,), place=place)
    return AtOnce(changes, verb="swap", place=place)
