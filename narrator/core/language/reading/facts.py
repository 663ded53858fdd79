"""Reading `facts`, and the steps that change them."""

import re
from collections.abc import Iterator

from narrator.core.language import conditions, grammar, limits, values
from narrator.core.language.facts import EVERYONE, NO_ONE, RANDOM_PLAYER
from narrator.core.language.model import LASTING, Ask, Change, Fact, FactKind, Group, Loop, Script, Step, Text
from narrator.core.language.problems import Invalid, Place, too_much
from narrator.core.language.reading import fields
from narrator.core.language.reading.advice import KEEP_ONE, write
from narrator.core.language.reading.fields import Reader
from narrator.core.language.reading.keys import FACT_KEYS
from narrator.core.language.reading.tree import Mapping, Node, Scalar
from narrator.core.messages import Message


def reference(text: str) -> str:
    """Return the checked name of a fact, or of one seat's share of it, as in `coins.leader`."""
    owner, *seat = values.fold(text).split(".")
    return ".".join((values.name(owner), *(part if part.isdecimal() else values.name(part) for part in seat)))


def _given(node: Node) -> tuple[str, ...]:
    if isinstance(node, Scalar):
        fields.scalar(node)
    return fields.expressions(node)


def read_numbers(node: Node) -> tuple[str, str]:
    """Return the two ends of a `range` or a `count`, such as `2`, `1-3`, `0-players` or one name."""
    text = values.fold(fields.scalar(node))
    ends = values.ends(text) if values.is_number(values.ends(text)[0]) else [text]
    if (
        all(map(values.is_number, ends))
        and len(values.span(text, range(limits.NUMBER + 1))) > limits.ENTRIES + 1
    ):
        raise too_much(Message("numbers to choose from"), limits.ENTRIES + 1)
    return grammar.value_or_word(ends[0]), grammar.value_or_word(ends[-1])


def _lasting(node: Node) -> str:
    lasts = fields.one_of(Message("length of time"), (*LASTING, "game"), node)
    return lasts if lasts in LASTING else ""


def read_fact(
    script: Script, reader: Reader, place: Place, node: Node, old: Fact | None, secret: bool = False
) -> Fact:
    """Return a fact's declaration, on top of `old`. It may start from `script`'s roles and options.

    With `secret`, it is secret unless it says otherwise or has a label for the screen.
    """
    found = reader.long_form(node, FACT_KEYS)
    fact = old._replace(place=place) if old else Fact(place, secret=secret and "about" not in found)
    fact = fact._replace(
        about=found.read("about", reader.text, fact.about),
        secret=found.read("secret", fields.switch, fact.secret),
        reveal=found.read("reveal", fields.switch, fact.reveal),
        tally=found.read("tally", fields.switch, fact.tally),
        lasts=found.read("lasts", _lasting, fact.lasts),
    )
    if fact.secret and fact.about:
        raise Invalid(Message("`about` would put this secret on every screen."), KEEP_ONE)
    if isinstance(listed := found.get("choices"), Scalar) and values.fold(listed.text) == "roles":
        fact = fact._replace(choices={name: role.name for name, role in script.roles.items()}, of_roles=True)
    elif listed:
        fact = fact._replace(choices=reader.choices(listed), of_roles=False)
    if "default" in found and "each" in found:
        raise Invalid(Message("A fact starts from `default` or from `each`."), KEEP_ONE)
    if (start := found.get("default", found.get("each"))) is None:
        if old:
            return fact
        if not fact.choices:
            found.need("default")
        return fact._replace(kind="word", start=(next(iter(fact.choices)),))
    if isinstance(start, Scalar) and start.quoted and not start.text and not fact.choices:
        return fact._replace(kind="text", start=("",), each="each" in found or bool(old and old.each))
    given = tuple(card for text in _given(start) for card in _copies(fact, text))
    if len(given) > limits.ENTRIES and fact.choices:
        raise too_much(Message("items in a list"), limits.ENTRIES)
    if "each" in found and given == (conditions.IT,) and not fact.choices:
        return fact._replace(kind="seat", start=given, each=True)
    kind = _kind(script, fact, given, isinstance(start, Scalar) and len(given) == 1)
    return fact._replace(kind=kind, start=given, each="each" in found or bool(old and old.each))


def _copies(fact: Fact, text: str) -> tuple[str, ...]:
    """Return `ace x3` as three aces, and any other text as itself."""
    counted = None if text in fact.choices else re.fullmatch(r"(.+?) ?[x×*] ?([0-9]{1,3})", text)
    return (counted[1],) * int(counted[2]) if counted and counted[1] in fact.choices else (text,)


def _kind(script: Script, fact: Fact, given: tuple[str, ...], alone: bool) -> FactKind:
    """Return a fact's kind, going by the value that it starts as. `alone` is false for a list."""
    if fact.choices:
        return "word" if alone else "words"
    if not alone or given[0] in EVERYONE:
        return "seats"
    (text,) = given
    option = script.options[text].default if text in script.options else None
    if values.is_yes_or_no(text) or isinstance(option, bool):
        return "yes-no"
    is_sum = text == "players" or conditions.is_arithmetic(text)
    if values.signed(text) is not None or is_sum or isinstance(option, int):
        return "number"
    if not values.NAME.fullmatch(text):
        raise Invalid(
            Message("A fact cannot start as `{text}`.", text=text),
            Message(
                "Write a whole number, yes or no, a word, `nobody` for a seat, or `[]` for a list.",
            ),
        )
    return "seat" if text in (*NO_ONE, RANDOM_PLAYER) else "word"


def read_changes(reader: Reader, verb: str, node: Node) -> Step:
    """Return a `set`, an `add` or a `take` as a group with one step for each fact that it names."""
    if not isinstance(node, Mapping) or not node.pairs:
        raise Invalid(
            Message("`{verb}` needs a fact and a value.", verb=verb), write(f"{verb}: {{score: 1}}")
        )
    changes = []
    for target, key, value in reader.pairs(node, reference):
        with reader.problems.at(value.place):
            changes.append(Change(verb, target, _given(value), place=key.place))
    return Group(tuple(changes), place=node.place)


def with_words(script: Script) -> Script:
    """Return the script with choices for each word fact that lists none, or is open: all that it is given."""
    unlisted = [
        name for name, fact in script.facts.items() if fact.kind == "word" and (fact.open or not fact.choices)
    ]
    if not unlisted:
        return script
    steps = script.steps()
    names = {
        *(step.variable for step in steps if isinstance(step, Loop)),
        *(name for name, fact in script.facts.items() if fact.kind == "word"),
        *(name for name, option in script.options.items() if option.choices),
    }
    words = {name: dict(script.facts[name].choices) for name in unlisted}
    starts = [(name, script.facts[name].start[0], None) for name in unlisted]
    given = [each for step in steps for each in _words_given(step) if each[0] in words]
    for name, word, label in (*starts, *(each for each in given if each[1].partition(".")[0] not in names)):
        if values.NAME.fullmatch(word):
            own = Text(script.facts[name].place, {script.language: word})
            words[name].setdefault(word, script.roles[word].name if word in script.roles else label or own)
    # One that is given another's value can be all that the other can.
    copied = {(name, other) for name, word, _ in given if (other := word.partition(".")[0]) in words}
    for _ in words if copied else ():
        for name, other in sorted(copied):
            words[name] |= {word: label for word, label in words[other].items() if word not in words[name]}
    facts = {
        name: fact._replace(choices=words.get(name, fact.choices)) for name, fact in script.facts.items()
    }
    return script._replace(facts=facts)


def _words_given(step: Step) -> Iterator[tuple[str, str, Text | None]]:
    if isinstance(step, Change):
        yield from ((step.target.partition(".")[0], word, None) for word in step.given)
    elif isinstance(step, Ask):
        yield from ((step.into.partition(".")[0], each.answer, each.label) for each in step.choices)
