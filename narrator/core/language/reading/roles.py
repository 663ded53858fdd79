"""Reading a role: what is on its card, its own facts, and its lesson, turn and answers to events."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from narrator.core.language import grammar, values
from narrator.core.language.conditions import ALWAYS, Test, both
from narrator.core.language.model import (
    LESSONS,
    TURNS,
    Change,
    Event,
    Fact,
    Group,
    Order,
    Role,
    Say,
    Script,
    Text,
)
from narrator.core.language.problems import Place
from narrator.core.language.reading import events, fields, tree, turns
from narrator.core.language.reading.facts import read_fact
from narrator.core.language.reading.fields import Fields, Reader, condition, typed
from narrator.core.language.reading.keys import NIGHT_KEYS, ROLE_KEYS
from narrator.core.language.reading.role_files import Catalogue, free_name
from narrator.core.language.reading.scopes import ME, Scope
from narrator.core.language.reading.steps import read_steps
from narrator.core.language.reading.tree import Node, entries


class WrittenRole(NamedTuple):
    """A role as one file has it. Its steps are read last, when every fact and event is known."""

    name: str
    found: Fields
    language: str
    basic: bool = False
    extra: bool = False
    """True if the role is shipped, but is not one of the game's basic roles."""


def read_card(reader: Reader, place: Place, found: Fields, old: Role | None) -> Role:
    """Return the keys of a role that are not steps, on top of `old`."""
    role = old._replace(place=place) if old else Role(place, Text(place, {reader.language: ""}))
    return role._replace(
        name=found.read("name", reader.short_text, role.name),
        plural=found.read("plural", reader.short_text, None if "name" in found else role.plural),
        about=found.read("about", reader.text, role.about),
        aliases=found.read("aliases", fields.words, role.aliases),
        side=found.read("side", fields.name, role.side),
        wins_with=found.read("wins_with", fields.name, role.wins_with),
        wakes_with=found.read("wakes_with", fields.name, role.wakes_with),
        appears_as=found.read("appears_as", fields.name, role.appears_as),
        shown_as=found.read("shown_as", fields.name, role.shown_as),
        art=found.read("art", fields.name, role.art),
        required=found.read("required", fields.switch, role.required),
        instead_of=found.read("instead_of", fields.name, role.instead_of),
        copies=found.read("copies", typed(partial(values.span, allowed=fields.COUNTS)), role.copies),
        players=found.read("players", fields.player_counts, role.players),
        needs=tuple(dict.fromkeys(found.read("needs", fields.names, role.needs))),
        wants=tuple(dict.fromkeys(found.read("wants", fields.names, role.wants))),
        choices=found.read("choices", partial(_added_choices, reader), role.choices),
    )


def role_keys(reader: Reader, node: Node) -> Fields:
    """Return a role's keys. `seer: 先知` is short for `seer: {name: 先知}`."""
    if isinstance(node, tree.Scalar) and node.text:
        return Fields(reader.problems, node, {"name": node})
    return reader.fields(node, ROLE_KEYS)


def _added_choices(reader: Reader, node: Node) -> dict[str, dict[str, Text]]:
    return {fact: reader.choices(words) for fact, _, words in reader.pairs(node, values.name)}


def read_own_facts(
    script: Script, written: WrittenRole, taken: set[str], catalogue: Catalogue
) -> tuple[dict[str, Fact], dict[str, str]]:
    """Return a role's facts, and the new name of each fact whose name was already taken."""
    reader = Reader(written.found.problems, written.language)
    facts: dict[str, Fact] = {}
    renamed: dict[str, str] = {}
    if "facts" not in written.found:
        return facts, renamed
    if not written.basic:
        taken = taken | catalogue.taken | (catalogue.of_own_roles if written.extra else set())
    with reader.problems.at(written.found["facts"].place):
        for name, key, node in reader.pairs(written.found["facts"], values.name):
            if name in taken:
                renamed[name] = free_name(f"{written.name}_{name}", taken)
            with reader.problems.at(node.place):
                facts[renamed.get(name, name)] = read_fact(script, reader, key.place, node, None, secret=True)
    return facts, renamed


def read_parts(reader: Reader, written: WrittenRole, names: Mapping[str, str]) -> Iterator[tuple[str, Group]]:
    """Yield a role's lesson, turn and answers, each with the slot that it goes in."""
    role, found = written.name, written.found
    order = reader.script.night_order.get(role, turns.numbered(turns.LAST, role))
    if lesson := found.read("lesson", reader.text, None):
        line = Say(lesson, id=f"teach-{role}", when=Test(lesson.place, role), place=lesson.place)
        yield LESSONS, Group((line,), verb="", order=turns.numbered(turns.LAST, role), place=lesson.place)
    if turn := found.read("night", lambda node: _night(reader, role, Scope(names).applied(node)), None):
        order = turn.order
        yield TURNS, turn
    if "on" not in found:
        return
    with reader.problems.at(found["on"].place):
        for name, key, node in reader.pairs(found["on"], values.name):
            with reader.problems.at(key.place):
                event = events.event_called(reader, name, key.place)
                yield event.slot, _answer(reader, written, event, names, node, order)


def _night(reader: Reader, role: str, node: Node) -> Group:
    found = reader.fields(node, NIGHT_KEYS)
    turn = turns.read_turn(reader, role, found, read_steps)
    scope = Scope({ME: f"{role}.alive"}, role)
    when = both(turn.when, found.read("when", lambda node: condition(scope.rewritten(node)), ALWAYS))
    then = found.read("then", lambda node: read_steps(reader, scope.applied(node)), ())
    after = (Group(then, verb="", when=when, place=found["then"].place),) if then else ()
    return Group((turn._replace(when=when), *after), verb="", order=turn.order, place=turn.place)


def _answer(
    reader: Reader, written: WrittenRole, event: Event, names: Mapping[str, str], node: Node, order: Order
) -> Group:
    """Return a role's answer to an event: one step, which may have an `order`, or a list of steps."""
    role, place = written.name, node.place
    if isinstance(node, tree.Mapping):
        if number := entries(node).get("order"):
            order = turns.numbered(values.whole(fields.scalar(number)), role)
        node = tree.Sequence(node.place, (node.without({"order"}),))
    own = {value: event.fact(value) for value in event.values} | {ME: f"{role}.seats"}
    scope = Scope({**names, **own}, event.answered_by or role, private=event.kind == "private")
    reader.answering = event
    steps = read_steps(reader, scope.applied(node))
    reader.answering = None
    if event.answered_by and steps:
        # The condition goes on each step, not on the group, so a step added beside one can do without it.
        is_mine = grammar.condition(f"({event.answered_by}) in {role}.seats", place)
        steps = tuple(step._replace(when=both(is_mine, step.when)) for step in steps)
        when = steps[0].when if len(steps) == 1 else is_mine
        steps = (Change("set", event.fact(events.ANSWERED), ("yes",), when=when, place=place), *steps)
    # A house rule may have a role of its own use a basic role's facts, in a deck without that role.
    dealt = ALWAYS if written.basic else Test(place, role)
    when = both(dealt, events.unless_cancelled(event, place))
    return Group(steps, verb="", order=order, when=when, place=place)
