"""Reading a turn: a call, a time to act, a time to read the result, and a close."""

from collections.abc import Callable

from narrator.core.language import grammar, values
from narrator.core.language.cards import RoleNames
from narrator.core.language.conditions import ALWAYS, Test, both
from narrator.core.language.model import (
    Ask,
    Group,
    Order,
    Private,
    Say,
    Step,
    Tell,
    Text,
    Timed,
    TurnStyle,
    Use,
    inside,
)
from narrator.core.language.problems import Invalid, Place, unknown
from narrator.core.language.reading import fields
from narrator.core.language.reading.advice import KEEP_ONE
from narrator.core.language.reading.fields import Fields, Reader
from narrator.core.language.reading.keys import TURN_STYLE_KEYS
from narrator.core.language.reading.scopes import ME, Scope
from narrator.core.language.reading.tree import Node, every_pair
from narrator.core.messages import Message

ReadSteps = Callable[[Reader, Node], tuple[Step, ...]]
LAST = 1000
"""The place in the night, and among the answers to an event, of a role that gives none."""


def read_length(node: Node) -> float | str:
    """Return seconds, or a timing's name."""
    text = fields.scalar(node)
    return values.length(text) if values.is_length(text) else values.name(text)


def read_turn_style(reader: Reader, old: TurnStyle, node: Node) -> TurnStyle:
    """Return what a game's `turn` key says of all its turns, on top of `old`."""
    found = reader.fields(node, TURN_STYLE_KEYS)
    return TurnStyle(
        time=found.read("time", read_length, old.time),
        read=found.read("read", read_length, old.read),
        gap=found.read("gap", read_length, old.gap),
        call=found.read("call", reader.text, old.call),
        close=found.read("close", reader.text, old.close),
        blocked=found.read("except", fields.expression, old.blocked),
        excused=found.read("excused", reader.text, old.excused),
    )


def numbered(number: int, name: str) -> Order:
    """Return a place in an order. Names settle ties, so that the order of loading does not."""
    return number, name, 0


def read_order(reader: Reader, name: str, found: Fields) -> Order:
    """Return the place that `order`, `after` or `before` gives a turn."""
    known = reader.script.night_order
    if len(keys := [key for key in ("order", "after", "before") if key in found]) > 1:
        cause = Message("`order`, `after` and `before` each give a place in the night.")
        raise Invalid(cause, KEEP_ONE, found[keys[1]].place)
    if not keys:
        return known.get(name, numbered(LAST, name))
    if keys == ["order"]:
        return numbered(found.read("order", fields.typed(values.whole), LAST), name)
    typed, roles = values.fold(fields.scalar(found[keys[0]])), reader.script.roles
    # A role with no turn of its own, such as the werewolf, wakes with its side.
    role = RoleNames(roles, reader.language).find(typed)
    meant = (typed, *((role.role, roles[role.role].side) if role else ()))
    if not (other := next((each for each in meant if each in known), None)):
        raise unknown(Message("turn"), typed, known, found[keys[0]].place)
    return (*known[other][:-1], 1 if keys == ["after"] else -1, name, 0)


def read_turn(reader: Reader, name: str, found: Fields, read_steps: ReadSteps) -> Group:
    """Return a turn as one instruction of plain steps. A role's is played only if the role is in the deck."""
    style, place, is_role = reader.script.turn_style, found.place, name in reader.script.roles
    # Steps are told apart by their places, so each of those that nobody wrote gets a column of its own.
    call_at, time_at, read_at, close_at, gap_at = (
        place._replace(column=place.column + n) for n in range(1, 6)
    )
    scope = _scope(reader, name) if is_role else Scope({})

    def private_steps(key: str) -> tuple[Step, ...]:
        return found.read(
            key, lambda node: read_steps(reader, scope._replace(private=True).applied(node)), ()
        )

    steps, result = private_steps("steps"), private_steps("result")
    only_shows = bool(steps) and not any(isinstance(step, Ask | Use) for step in inside(steps, {}))
    length = found.read("time", read_length, style.read if only_shows else style.time)
    screen = found.read("screen", fields.expression, "")
    times: list[Step] = []
    if result:
        # The result is shown at once, then for a time of its own, so a last-second answer's can be read too.
        block = reader.new_block(f"{name}-result", Group(result, place=found["result"].place))
        steps += (Use(block, place=found["result"].place),)
        times.append(Private((Timed("wait", style.read, place=read_at), steps[-1]), screen, place=read_at))
    if is_role and _has_own_audience(found):
        steps += _excusing(style, name, place)
    time = Timed("wait" if only_shows else "countdown", length, place=time_at)
    times.insert(0, Private((time, *steps), screen, place=time_at) if steps or screen else time)
    call, close = _line(reader, name, found, "call", call_at), _line(reader, name, found, "close", close_at)
    return Group(
        (call, *times, close, Timed("wait", style.gap, place=gap_at)),
        together=True,
        verb="together",
        id=f"{name}-turn",
        when=Test(place, name) if is_role else ALWAYS,
        order=read_order(reader, name, found),
        place=place,
    )


def _scope(reader: Reader, role: str) -> Scope:
    blocked = reader.script.turn_style.blocked
    return Scope({ME: f"{role}.alive"}, f"{role}.alive except ({blocked})" if blocked else role)


def _has_own_audience(found: Fields) -> bool:
    """Return whether the turn asks or shows anything that a blocked player would miss."""
    keys = [key for part in ("steps", "result") for key, _ in every_pair(found.get(part))]
    return "ask" in keys or keys.count("show") > keys.count("to")


def _excusing(style: TurnStyle, role: str, place: Place) -> tuple[Step, ...]:
    if not (style.blocked and style.excused):
        return ()
    blocked = grammar.value(f"{role}.alive where it in ({style.blocked})")
    when = both(Test(place, style.blocked), Test(place, blocked))
    return (Tell(style.excused, (blocked,), tag=f"{role}-turn/excused", when=when, place=place),)


def _line(reader: Reader, name: str, found: Fields, part: str, place: Place) -> Say:
    """Return a turn's call or close: its own, or else the game's usual one with the role's name in it."""
    usual, role = getattr(reader.script.turn_style, part), reader.script.roles.get(name)
    if part in found or not (usual and role):
        text = reader.text(found.need(part))
    else:
        # With a name in one language only, the line is in that one.
        languages = [each for each in usual.versions if each in role.name.versions] or list(usual.versions)
        named = {
            each: usual.versions[each].replace("{role}", _as_subject(role.name, each)) for each in languages
        }
        text = usual._replace(place=place, versions=named)
    return Say(text, part=part, id=f"{name}-{part}", place=text.place)


def _as_subject(name: Text, language: str) -> str:
    return name.written(language).replace("{", "{{").replace("}", "}}")
