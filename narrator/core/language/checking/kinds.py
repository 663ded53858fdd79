"""What kind of value each name has, and whether a step uses it as that."""

from collections.abc import Mapping
from typing import NamedTuple

from narrator.core.language import conditions, grammar, limits, values
from narrator.core.language.conditions import ARITHMETIC, IT, Condition, Operation, Test, Value
from narrator.core.language.facts import EVERYONE, NO_ONE, RANDOM_PLAYER
from narrator.core.language.model import (
    CARD,
    HOLDERS,
    Ask,
    AtOnce,
    Change,
    DrawEntry,
    End,
    FactKind,
    Kill,
    Leave,
    Loop,
    Over,
    Pick,
    Private,
    Resume,
    Roll,
    Say,
    Script,
    Shuffle,
    Step,
    Tell,
    Text,
    fact_changed_by,
    spoken,
)
from narrator.core.language.problems import Invalid, Place, Problems, check_known, too_much, unknown
from narrator.core.language.reading.advice import KEEP_ONE, write
from narrator.core.messages import Message

BUILT_IN: dict[str, Value] = {"players": 0, "round": 0, "teach": False, "scoring": False, "named": False}
"""What a condition can always ask about, each with a value of its type."""
SPOKEN_ONLY = ("deck", RANDOM_PLAYER)
SEAT_WORDS = (*NO_ONE, *EVERYONE)


class Kind(NamedTuple):
    """The type of a name: its kind of value, its choices if it is a word, and whether each seat has one."""

    name: FactKind
    choices: tuple[str, ...] = ()
    each: bool = False
    strict: bool = False
    """True for facts and operations. A strict number and a yes-or-no cannot be compared; settings can."""
    single: bool = False
    """True for a list that holds one seat at most, such as `seer.alive`, and so may stand for a seat."""


Loops = Mapping[str, Kind]
NUMBER = Kind("number")

_CALLED: dict[FactKind, Message] = {
    "number": Message("a number"),
    "yes-no": Message("yes or no"),
    "word": Message("a word"),
    "words": Message("a list of words"),
    "seat": Message("a seat"),
    "seats": Message("a list of seats"),
    "text": Message("a text"),
}


def _wrong(name: object, found: FactKind, wanted: FactKind) -> Invalid:
    return Invalid(
        Message("`{name}` is {found}.", name=name, found=_CALLED[found]),
        Message("Use {wanted} here.", wanted=_CALLED[wanted]),
    )


class Kinds:
    """Checks names against their kinds, and raises Invalid. `loops` holds the loop variables in scope."""

    def __init__(self, script: Script, problems: Problems, of_facts: bool = True) -> None:
        """Without `of_facts`, only what is known before a round begins has a name."""
        self.script, self.problems, self.of_facts = script, problems, of_facts
        seat_words = SEAT_WORDS if of_facts else ()
        self.known: dict[str, Kind] = {
            **{name: Kind("seat" if name in NO_ONE else "seats") for name in seat_words},
            **dict.fromkeys((*script.timings, *script.sides, *script.roles, *script.groups), NUMBER),
            **{name: _of_value(each.default, tuple(each.choices)) for name, each in script.options.items()},
            **{name: _of_value(value) for name, value in BUILT_IN.items()},
        }
        for name, fact in script.all_facts.items() if of_facts else ():
            self.known[name] = Kind(fact.kind, tuple(fact.choices), fact.each, strict=True)

    def knows(self, name: str, loops: Loops) -> bool:
        owner = name.partition(".")[0]
        return isinstance(name, Operation) or owner in loops or owner in self.known

    def of(self, name: str, loops: Loops) -> Kind:
        """Return the kind of a name, which may be dotted as in `coins.leader`, or of an operation."""
        if isinstance(name, Operation):
            return self._of_operation(name, loops)
        owner, _, seat = name.partition(".")
        if seat in self.known and self.known[seat].each:
            cause = Message("In `{name}`, the fact comes first.", name=name)
            raise Invalid(cause, write(f"{seat}.{owner}"))
        if not self.knows(owner, loops):
            raise self._unknown(owner, loops)
        kind = loops[owner] if owner in loops else self.known[owner]
        if not seat:
            return kind
        if seat in HOLDERS and self.is_group(owner):
            role = self.script.roles.get(owner)
            return Kind("seats", strict=True, single=role is not None and role.copies[-1] == 1)
        if kind.name == "words" and not kind.each:
            self.number(seat, loops)
            return kind._replace(name="word")
        if not kind.each:
            raise Invalid(
                Message("The seats do not each have a `{name}`.", name=owner),
                Message("Give the fact `each:` in place of `default:`."),
            )
        self.seat(seat, loops)
        return kind._replace(each=False)

    def _unknown(self, name: str, loops: Loops) -> Invalid:
        missing = unknown(Message("fact, role, option or number called"), name, self._names(loops))
        left, _, right = name.rpartition("-")
        if self.knows(left, loops) and (right.isdecimal() or self.knows(right, loops)):
            missing.hint = write(f"{left} - {right}")
        return missing

    def _of_operation(self, operation: Operation, loops: Loops) -> Kind:
        operator, parts = operation.operator, operation.parts
        if operator in ARITHMETIC:
            for part in parts:
                if not self.knows(part, loops) or self.one(part, loops).name != "yes-no":
                    self.number(part, loops)
            return NUMBER._replace(strict=True)
        if not self.of_facts:
            raise self._unknown(operation, loops)
        if operator == "of":
            self.number(parts[0], loops)
            return self._list(parts[1], loops)
        if operator == "first" and self.knows(parts[0], loops) and self.of(parts[0], loops).name == "words":
            return self.one(parts[0], loops)._replace(name="word")
        for part in parts:
            self.seat(part, loops, or_list=operator not in ("after", "before"))
        for test in conditions.tests(operation.condition) if operation.condition else ():
            self.test(test, {**loops, IT: Kind("seat", strict=True)})
        if operator in ("after", "before", "first"):
            return Kind("seat", strict=True)
        narrows = operator in ("except", "where") and self.knows(parts[0], loops)
        return Kind("seats", strict=True, single=narrows and self.of(parts[0], loops).single)

    def _list(self, name: str, loops: Loops) -> Kind:
        if (kind := self.one(name, loops)).name not in ("seats", "words"):
            raise _wrong(name, kind.name, "words")
        return kind

    def is_group(self, name: str) -> bool:
        """Return whether the name is a role or a side, in a script that knows who holds which card."""
        return bool(self.script.dealer) and (name in self.script.roles or name in self.script.sides)

    def _names(self, loops: Loops) -> list[str]:
        return list(dict.fromkeys((*loops, *self.script.facts, *self.known)))

    def one(self, name: str, loops: Loops) -> Kind:
        """Return the kind of a name that must have one value, and not one for each seat."""
        if (kind := self.of(name, loops)).each:
            raise Invalid(
                Message("Each seat has its own `{name}`.", name=name),
                Message("Say whose, as in `{name}.leader` or `{name}.3`.", name=name),
            )
        return kind

    def of_variable(self, loop: Loop, loops: Loops) -> Kind:
        """Return the kind of a loop's variable, and note an error if its list is of the wrong kind."""
        if not isinstance(loop, Over):
            words = tuple(values.fold(value) for value in loop.passes if isinstance(value, str))
            return Kind("word", words) if words else NUMBER
        with self.problems.at(loop.place):
            kind = self.one(loop.over, loops)
            if kind.name not in ("seats", "words") or (loop.first and kind.name != "seats"):
                raise _wrong(loop.over, kind.name, "seats")
            if loop.first:
                self.seat(loop.first, loops)
            return kind._replace(name="seat" if kind.name == "seats" else "word")
        return Kind("seat")

    # Steps.

    def step(self, step: Step, loops: Loops) -> None:
        """Check the names in one step, but not those in its `when` or in the steps inside it."""
        match step:
            case Change():
                kind = self.fact(step.target, loops)
                if step.verb != "set" and kind.name not in ("number", "seats", "words"):
                    cause = _wrong(step.target, kind.name, "number").cause
                    raise Invalid(cause, Message("Change it with `set`."))
                self.given(step.target, kind, step.given, step.place, loops)
            case Say() | Resume():
                for text in (step.text, step.short) if isinstance(step, Say) and step.short else (step.text,):
                    self.line(text, loops)
                    self._refuse_texts(text, loops)
            case Tell():
                self.line(step.text, loops)
                self.audience((*step.to, *step.mark), loops)
            case Ask():
                for text in (step.text, step.about) if step.about else (step.text,):
                    self.line(text, loops)
                if spoken(step):
                    self._refuse_texts(step.text, loops)
                self.question(step, loops)
                self.condition(step.own_seat, loops)
            case Private() if step.screen:
                self.seat(step.screen, loops)
            case Kill():
                self.given(step.target, Kind("seats"), step.who, step.place, loops)
            case Leave():
                if (kind := self._one_fact(step.into, loops)).name != "seats":
                    raise _wrong(step.into, kind.name, "seats")
            case Pick():
                self.question(step.offer, loops)
                if isinstance(step, Roll) and (kind := self.of(step.offer.into, loops)).name != "number":
                    raise _wrong(step.offer.into, kind.name, "number")
            case Shuffle():
                self.fact(step.targets[0], loops)
                self._list(step.targets[0], loops)
            case DrawEntry():
                self._entry(step, loops)
            case AtOnce():
                for change in step.changes:
                    self._one_fact(change.target, loops)
            case End() if "." in step.winner and self.knows(step.winner, loops):
                self.one(step.winner, loops)

    def _one_fact(self, target: str, loops: Loops) -> Kind:
        """Return the kind of a step's target, which must be a fact or one seat's share of it."""
        self.fact(target, loops)
        return self.one(target, loops)

    def _refuse_texts(self, line: Text, loops: Loops) -> None:
        for name in line.placeholders:
            if self.knows(name, loops) and self.of(name, loops).name == "text":
                raise Invalid(
                    Message("`{name}` is a text, which can be shown but not spoken.", name=name),
                    Message("Use `show` or `note`, or give the fact an `about`."),
                    line.place,
                )

    def _entry(self, step: DrawEntry, loops: Loops) -> None:
        for target in step.targets:
            if (kind := self._one_fact(target, loops)).name != "text":
                example = f'{target.partition(".")[0]}: ""'
                raise Invalid(_wrong(target, kind.name, "text").cause, write(example))
        # A list with no entries has been reported.
        if (width := self.script.lists[step.source].width) not in (0, len(step.targets)):
            raise Invalid(
                Message("Words in each entry of `{name}`: {width}.", name=step.source, width=width),
                Message("Name one fact for each word."),
            )

    def audience(self, texts: tuple[str, ...], loops: Loops) -> None:
        for text in texts:
            if not self.is_group(text):
                self.seat(text, loops, or_list=True)

    def fact(self, target: str, loops: Loops) -> Kind:
        """Return the kind of what a step changes: a fact, or the shares of one seat or of several."""
        name, _, seats = target.partition(".")
        if name not in self.script.all_facts or name in loops:
            missing = unknown(Message("fact"), name, self.script.all_facts)
            hint = Message("{hint} A new one goes under `facts:`.", hint=missing.hint)
            raise Invalid(missing.cause, hint)
        if self.knows(seats, loops) and self.of(seats, loops).name == "seats" and self.known[name].each:
            return self.known[name]._replace(each=False)
        return self.of(target, loops)

    def line(self, text: Text, loops: Loops) -> None:
        for name in text.placeholders:
            if name in SPOKEN_ONLY and name not in loops:
                continue
            owner, dot, part = name.partition(".")
            is_share = self.script.all_facts.keys() & {owner, part} or self.is_group(owner)
            if not self.knows(name, loops) or (dot and not is_share and not isinstance(name, Operation)):
                missing = unknown(Message("placeholder"), name, [*self._names(loops), *SPOKEN_ONLY])
                hint = Message("{hint} For a brace itself, double it.", hint=missing.hint)
                raise Invalid(missing.cause, hint, text.place)
            self.one(name, loops)
        for name in (name for each in text.braces if each.is_sum for name in each.names):
            if name == "deck":
                continue
            if name == RANDOM_PLAYER or self.of(name, loops).name in ("word", "seat", "text"):
                cause = Message("`{name}` is a word, not a number or yes-or-no.", name=name)
                raise Invalid(cause, Message("Only numbers and lists can be counted."), text.place)

    def question(self, step: Ask, loops: Loops) -> None:
        kind = self.fact(step.into, loops) if step.into else Kind("seats" if step.enter else "word")
        if step.enter:
            self.word(step.enter, self.of(CARD, loops)._replace(each=False), loops)
        if step.because:
            check_known(Message("placeholder"), step.because.placeholders, (), step.because.place)
        for seat in filter(None, (step.casting, step.owner)):
            self.seat(seat, loops)
        if sum(map(bool, (step.by, step.voters, step.owner, step.volunteers))) > 1:
            raise Invalid(Message("`by`, `voters`, `owner` and `volunteers` each say who answers."), KEEP_ONE)
        self.audience(step.by, loops)
        if step.into:
            self.one(step.into, loops)
        declared = self.known[fact_changed_by(step)].name if step.into else kind.name
        if declared in ("words", "text") or (step.choices and kind.name != "word"):
            raise _wrong(fact_changed_by(step), declared, "word")
        is_ballot, of_words = self.script.is_ballot(step), bool(step.into) and kind.name == "word"
        for choice in step.choices if step.into else ():
            if choice.answer not in kind.choices:
                raise unknown(Message("choice"), choice.answer, kind.choices, choice.place)
        suits = {
            "among": not step.among or kind.name in ("seat", "seats") or (of_words and not step.choices),
            "except": not step.barred or kind.name in ("seat", "seats"),
            "enter": not step.enter or (not step.into and bool(step.by)),
            "voters": not step.voters or kind.name == "seats" or is_ballot,
            "own_seat": step.own_seat is conditions.ALWAYS or (bool(step.voters) and kind.name == "seats"),
            "volunteers": not step.volunteers or kind.name == "seats",
            "vote`, `interrupts": not (step.vote or step.interrupts)
            or (bool(step.by) and kind.name != "seats"),
            "optional": not step.optional or kind.name in ("seat", "seats"),
            "weights`, `against": not (step.weights or step.against) or bool(step.voters or step.vote),
            "casting`, `weights": not (
                is_ballot and kind.name == "number" and (step.casting or step.weights)
            ),
            "casting`, `weights`, `secret": not (step.secret and (step.casting or step.weights)),
            "against": not (is_ballot and step.against),
            "range`, `count": step.numbers == Ask.numbers
            or (kind.name in ("number", "seats") and not is_ballot),
        }
        if key := next((key for key, fits in suits.items() if not fits), None):
            raise Invalid(
                Message(
                    "`{key}` does not suit an answer that is {found}.", key=key, found=_CALLED[kind.name]
                ),
                Message("Take it out, or ask `into` a fact of another kind."),
            )
        for name in filter(None, (step.weights, step.against)):
            if (each := self.of(name, loops)).name != "number" or not each.each:
                raise Invalid(
                    Message("The seats do not each have a `{name}`.", name=name),
                    write(f"{name}: {{each: 1}}"),
                )
        if step.volunteers and step.numbers != Ask.numbers:
            raise Invalid(
                Message("Volunteers decide for themselves how many they are."),
                Message("Take out `count`."),
            )
        if step.secret and not step.voters:
            raise Invalid(Message("Only a vote can be `secret`."), write("voters: alive"))
        offered = kind._replace(name="words") if of_words else Kind("seats")
        self.given(step.into, offered, step.among, step.place, loops)
        self.given(step.into, Kind("seats"), (*step.barred, *step.voters), step.place, loops)
        for end in step.numbers:
            self.number(end, loops)

    # Values as they are written in a step.

    def given(self, name: str, kind: Kind, texts: tuple[str, ...], place: Place, loops: Loops) -> None:
        """Check that the texts written for the fact `name` are values of its kind."""
        if kind.name not in ("seats", "words") and len(texts) != 1:
            raise Invalid(_wrong(name, kind.name, kind.name).cause, Message("Give it one value."))
        if kind.each and kind.name == "seat" and texts == (IT,):
            return
        for text in texts:
            if kind.name == "number":
                self.number(text, loops)
            elif kind.name == "yes-no" and values.signed(text) not in (None, 0, 1):
                raise _wrong(text, "number", "yes-no")
            elif kind.name == "yes-no" and not values.is_switch(text):
                self.condition(grammar.condition(text, place), loops)
            elif kind.name in ("seat", "seats"):
                self.seat(text, loops, or_list=kind.name == "seats")
            elif kind.name == "text":
                if text and (found := self.one(text, loops).name) != "text":
                    raise _wrong(text, found, "text")
            elif kind.name != "yes-no":
                self.word(text, kind, loops)

    def number(self, text: str, loops: Loops) -> None:
        if (written := values.signed(text)) is not None:
            if abs(written) > limits.NUMBER:
                raise too_much(Message("in a fact"), limits.NUMBER)
        elif values.is_yes_or_no(text) and not self.knows(text, loops):
            raise _wrong(text, "yes-no", "number")
        elif not isinstance(text, Operation) and not grammar.NAME.fullmatch(text):
            raise Invalid(
                Message("`{text}` is neither a whole number nor a name.", text=text),
                Message("Write {right}.", right="`3`, `score`, `score + 1`, `count alive`"),
            )
        elif (kind := self.one(text, loops)).name not in ("number", "seats", "words"):
            raise _wrong(text, kind.name, "number")

    def seat(self, text: str, loops: Loops, or_list: bool = False) -> None:
        if " " in text and not isinstance(text, Operation):
            if " where " in text:
                grammar.value(text)
            raise Invalid(
                Message("`{text}` is not a seat.", text=text),
                Message("For a neighbour, write `after {seat}` or `before {seat}`.", seat=text.split()[-1]),
            )
        if values.is_number(text):
            values.whole(text, range(1, self.script.players[-1] + 1))
        elif text not in (RANDOM_PLAYER, *NO_ONE, *(EVERYONE if or_list else ())):
            kind = self.one(text, loops)
            if self.is_group(text):
                raise Invalid(
                    Message("`{name}` is how many such cards the deck has.", name=text),
                    Message("For their seats, write `{name}.alive` or `{name}.seats`.", name=text),
                )
            counted = text in self.script.roles or text in self.script.sides
            is_fit_list = kind.name == "seats" and (or_list or kind.single)
            if counted or not (kind.name in ("seat", "number") or is_fit_list):
                raise _wrong(text, kind.name, "seat")

    def word(self, text: str, kind: Kind, loops: Loops) -> None:
        other = self.one(text, loops) if text not in kind.choices and self.knows(text, loops) else None
        words = other.choices if other and other.name in ("word", kind.name) else (text,)
        check_known(Message("choice"), filter(None, words), kind.choices)

    # Conditions.

    def condition(self, condition: Condition, loops: Loops) -> None:
        for test in conditions.tests(condition):
            with self.problems.at(test.place):
                self.test(test, loops)

    def test(self, test: Test, loops: Loops) -> None:
        if test.sign == "in":
            self._membership(test, loops)
            return
        kind, other = self.of(test.name, loops), test.other
        if kind.name == "text" and test.sign:
            if test.sign not in ("==", "!=") or not isinstance(other, str):
                raise _wrong(test.name, "text", "number")
            self.given(test.name, kind, (other,), test.place, loops)
        elif kind.name == "word":
            if test.sign not in ("==", "!="):
                example = f"`{test.name} == {next(iter(kind.choices), '')}`"
                cause = Message("`{name}` is a word, not a number or yes-or-no.", name=test.name)
                raise Invalid(cause, Message("Write {example}.", example=example))
            named = self.one(other, loops) if isinstance(other, str) and self.knows(other, loops) else NUMBER
            if values.show(other) not in kind.choices and not (named.strict and named.name == "word"):
                raise unknown(Message("choice"), values.show(other), kind.choices)
        elif test.sign:
            self._comparison(test, kind, loops)

    def _membership(self, test: Test, loops: Loops) -> None:
        def is_list(name: str) -> bool:
            return self.knows(name, loops) and self.of(name, loops).name in ("seats", "words")

        assert isinstance(test.other, str)
        if (each := test.for_each_item(is_list)) is not None:
            for one in each:
                self.test(one, loops)
        elif not grammar.NAME.match(test.other) and not is_list(test.other):
            raise Invalid(Message("`in` looks into a list."), write(f"{test.name} in [5, 6]"))
        elif (items := self.one(test.other, loops)).name == "seats":
            self.seat(test.name, loops, or_list=True)
        elif items.name == "words":
            self.word(test.name, items._replace(name="word"), loops)
        else:
            raise _wrong(test.other, items.name, "seats")

    def _comparison(self, test: Test, kind: Kind, loops: Loops) -> None:
        other = test.other
        if not isinstance(other, str):
            right = NUMBER
        elif values.is_yes_or_no(other) and not self.knows(other, loops):
            right = Kind("yes-no")
        else:
            right = self.one(other, loops)
        if right.name in ("word", "text"):
            cause = Message(
                "`{name}` cannot be compared with the word in `{other}`.", name=test.name, other=other
            )
            raise Invalid(cause, Message("Compare it with a number."))
        kinds = {kind.name, right.name}
        if kinds == {"seat", "seats"} and test.sign in ("==", "!="):
            return
        mixed = len(kinds) > 1 and ("yes-no" in kinds or ("seat" in kinds and "number" not in kinds))
        if mixed and (kind.strict or right.strict):
            raise Invalid(
                _wrong(test.name, kind.name, kind.name).cause,
                Message("It cannot be compared with {found}.", found=_CALLED[right.name]),
            )


def _of_value(value: Value, choices: tuple[str, ...] = ()) -> Kind:
    if isinstance(value, str):
        return Kind("word", choices)
    return Kind("yes-no") if isinstance(value, bool) else NUMBER
