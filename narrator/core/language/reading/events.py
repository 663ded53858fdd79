"""Reading a game's `events`, and the steps that raise them: `event`, `kill`, `resolve` and `cancel`.

An event's values are facts, called `death_who` and so on. Raising it sets them and plays the roles' answers.
"""

from narrator.core.language import values
from narrator.core.language.conditions import ALWAYS, Condition, Joined, Test
from narrator.core.language.model import (
    ATTACK,
    EVENT_KINDS,
    Change,
    Event,
    Fact,
    Group,
    Kill,
    Resolve,
    Script,
    Step,
    UseSilently,
)
from narrator.core.language.problems import Invalid, Place, already_taken, unknown
from narrator.core.language.reading import fields
from narrator.core.language.reading.advice import write
from narrator.core.language.reading.facts import read_fact
from narrator.core.language.reading.fields import Reader
from narrator.core.language.reading.keys import EVENT_KEYS
from narrator.core.language.reading.tree import Node
from narrator.core.messages import Message

CANCELLED, ANSWERED, WHO = "cancelled", "answered", "who"


def read_event(
    script: Script, reader: Reader, name: str, place: Place, node: Node, old: Event | None
) -> Event:
    """Return an event's declaration."""
    if old:
        raise already_taken(name, place)
    found = reader.fields(node, EVENT_KEYS)
    if (kind := found.read("kind", fields.name, EVENT_KINDS[0])) not in EVENT_KINDS:
        raise unknown(Message("kind of event"), kind, EVENT_KINDS, found["kind"].place)
    declared = {
        value: read_fact(script, reader, key.place, start, None)
        for value, key, start in (reader.pairs(found["with"], values.name) if "with" in found else ())
    }
    answered_by = found.read("answered_by", fields.expression, "")
    flags = {CANCELLED: found.read("may_cancel", fields.switch, False), ANSWERED: bool(answered_by)}
    declared |= {flag: Fact(place, "yes-no", ("no",)) for flag, is_used in flags.items() if is_used}
    own = {
        value: fact._replace(
            secret=kind != "public", transient=True, open=fact.kind == "word" and not fact.of_roles
        )
        for value, fact in declared.items()
    }
    return Event(place, name, kind, own, answered_by)


def event_called(reader: Reader, name: str, place: Place) -> Event:
    if name not in reader.script.events:
        raise unknown(Message("event"), name, reader.script.events, place)
    return reader.script.events[name]


def unless_cancelled(event: Event, place: Place) -> Condition:
    return Joined("not", (Test(place, event.fact(CANCELLED)),)) if CANCELLED in event.values else ALWAYS


def _settings(reader: Reader, event: Event, given: Node | None, place: Place) -> dict[str, Change]:
    """Return a step for each of the event's values, which sets it as given or else as it was declared."""
    changes = {
        name: Change("set", event.fact(name), fact.start, place=place) for name, fact in event.values.items()
    }
    known = [name for name in event.values if name not in (CANCELLED, ANSWERED)]
    for name, node in reader.fields(given, known).items() if given else ():
        changes[name] = Change("set", event.fact(name), fields.expressions(node), place=node.place)
    return changes


def _answers(event: Event, place: Place) -> Step:
    """Return the step that plays the answers to a silent event. It has no name for a house rule to use."""
    return UseSilently(event.slot, tag=f"{event.slot}/answers", place=place)


def read_raising(reader: Reader, name: Node, given: Node | None, place: Place) -> Step:
    """Return the steps of `event: NAME`. A silent event's answers are a block; others' are put here later."""
    event = event_called(reader, fields.name(name), name.place)
    answers: Step = Group((), slot=event.slot, verb="", place=place)
    if event.kind == "silent":
        answers = _answers(event, place)
    return Group((*_settings(reader, event, given, place).values(), answers), verb="event", place=place)


def _attack(reader: Reader, place: Place) -> Event:
    event = reader.script.events.get(ATTACK)
    if not event or event.kind != "silent" or WHO not in event.values:
        raise Invalid(
            Message("This game has no silent event `attack` with a `who`."),
            Message("To put a player out, write {right}.", right="`take: {alive: victim}`"),
            place,
        )
    return event


def read_kill(reader: Reader, node: Node, place: Place) -> Step:
    """Return a `kill`, which is an attack that waits for the next `resolve`."""
    event = _attack(reader, place)
    changes = _settings(reader, event, node, place)
    who = changes.pop(WHO)
    if who.given is event.values[WHO].start:
        raise Invalid(Message("`{key}:` is missing.", key=WHO), write("kill: {who: victim, cause: bite}"))
    return Kill(tuple(changes.values()), who.target, who.given, verb="kill", place=place)


def resolving(reader: Reader, landed: tuple[Step, ...], place: Place) -> Step:
    """Return a `resolve`, whose `landed` steps are played for each attack that no role cancels."""
    event = _attack(reader, place)
    steps = (
        _answers(event, place),
        Group(landed, verb="", when=unless_cancelled(event, place), place=place),
    )
    return Resolve(steps, verb="resolve", place=place)


def read_cancel(reader: Reader, node: Node, place: Place) -> Step:
    event = reader.answering
    if not event or CANCELLED not in event.values:
        names = [name for name, each in reader.script.events.items() if CANCELLED in each.values]
        raise Invalid(
            Message("There is nothing to cancel here."),
            Message("`cancel` goes in a role's answer to one of: {events}.", events=", ".join(names) or "–"),
        )
    cancels = fields.is_empty(node) or fields.switch(node)
    return Group(
        (Change("set", event.fact(CANCELLED), (values.show(cancels),), place=place),),
        verb="cancel",
        place=place,
    )
