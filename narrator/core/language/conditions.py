"""Conditions and the values in them, as grammar.py reads them, and whether a condition holds or may hold."""

import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from narrator.core.language import values
from narrator.core.language.fact_values import PerSeat, Seat, Word
from narrator.core.language.problems import Place

Value = bool | int | float | str
Facts = Mapping[str, Value]

SIGNS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
ARITHMETIC = ("+", "-", "count")
IT = "it"
"""The name by which the condition of a `where` refers to the seat that is being tested."""


class Operation(str):
    """A value that is worked out from others, such as `n + 1`. As a string, it is the text for it.

    So it can stand wherever a name can: `Variables` works it out when it is looked up.
    """

    operator: str
    parts: tuple[str, ...]
    """The operands: names, numbers as text, and other operations."""
    condition: "Condition | None"
    """What follows `where`."""

    def __new__(
        cls, text: str, operator: str, parts: tuple[str, ...], condition: "Condition | None" = None
    ) -> "Operation":
        operation = super().__new__(cls, text)
        operation.operator, operation.parts, operation.condition = operator, parts, condition
        return operation

    def __getnewargs__(self) -> tuple[Any, ...]:
        return str(self), self.operator, self.parts, self.condition


def is_arithmetic(name: object) -> bool:
    return isinstance(name, Operation) and name.operator in ARITHMETIC


def terms(name: str, sign: int = 1) -> Iterator[tuple[int, str]]:
    """Yield each term of a sum, with 1 if it is added and -1 if it is taken away."""
    if not isinstance(name, Operation) or name.operator not in ARITHMETIC:
        yield sign, name
        return
    for at, part in enumerate(name.parts):
        yield from terms(part, -sign if at and name.operator == "-" else sign)


def total(name: str, facts: Mapping[str, Any]) -> float:
    """Return what a sum comes to. A list counts as its length."""

    def number(term: str) -> float:
        if (written := values.signed(term)) is not None:
            return written
        value = facts[term]
        return len(value) if isinstance(value, tuple) else float(value)

    return sum(sign * number(term) for sign, term in terms(name))


def _looked_up(name: str, facts: Mapping[str, Any]) -> Any:
    return total(name, facts) if is_arithmetic(name) else facts[name]


class Test(NamedTuple):
    """One test in a condition: `name` alone asks for yes or at least one, and a sign compares it.

    A list counts as its length, except beside `in` or when it is compared with a seat: a list equals any seat
    that it holds. A test of a fact that each seat has passes if it passes for any seat.
    """

    place: Place
    name: str
    sign: str = ""
    other: Value = 0

    def __str__(self) -> str:
        return f"{self.name} {self.sign} {values.show(self.other)}" if self.sign else self.name

    def holds(self, facts: Mapping[str, Any]) -> bool:
        if self.sign == "in":
            return self._is_in(facts)
        value = _looked_up(self.name, facts)
        if isinstance(value, PerSeat):
            return any(self._passes(share, facts) for share in value.shares)
        return self._passes(value, facts)

    def for_each_item(self, is_list: Callable[[str], bool]) -> "list[Test] | None":
        """For `a in [b, c]`, return a test for each item, of which one must hold. Else return None."""
        if not (isinstance(self.other, Operation) and self.other.operator == "list"):
            return None
        return [
            self._replace(other=item)
            if is_list(item)
            else self._replace(sign="==", other=item if (number := values.signed(item)) is None else number)
            for item in self.other.parts
        ]

    def _is_in(self, facts: Mapping[str, Any]) -> bool:
        if (each := self.for_each_item(lambda item: type(facts.get(item)) is tuple)) is not None:
            return any(test.holds(facts) for test in each)
        items = facts[self.other]  # type: ignore[index]
        if self.name in items:
            return True
        value = _looked_up(self.name, facts) if self.name in facts else None
        return any(one in items for one in value) if type(value) is tuple else value in items

    def _passes(self, value: object, facts: Mapping[str, Any]) -> bool:
        other: Any = self.other
        if not self.sign:
            return bool(value)
        if isinstance(value, str):
            is_fact = isinstance(other, str) and other in facts and isinstance(facts[other], Word)
            value, other = values.fold(value), values.fold(facts[other]) if is_fact else values.show(other)
        elif isinstance(other, str):
            is_named = other in facts or isinstance(other, Operation)
            other = _looked_up(other, facts) if is_named else values.yes_or_no(other)
        for one, several in ((value, other), (other, value)):
            if isinstance(one, Seat) and isinstance(several, tuple):
                return (one in several) == (self.sign == "==")
        return SIGNS[self.sign](*(len(each) if isinstance(each, tuple) else each for each in (value, other)))


class Joined(NamedTuple):
    """Conditions joined by `and` or by `or`, or one condition after `not`."""

    word: str
    parts: tuple["Condition", ...]

    def __str__(self) -> str:
        inner = f" {self.word} ".join(map(str, self.parts))
        return f"not {inner}" if self.word == "not" else f"({inner})"

    def holds(self, facts: Mapping[str, Any]) -> bool:
        if self.word == "not":
            return not self.parts[0].holds(facts)
        return (all if self.word == "and" else any)(part.holds(facts) for part in self.parts)


Condition = Test | Joined
ALWAYS = Joined("and", ())
NEVER = Joined("or", ())


def both(first: Condition, second: Condition) -> Condition:
    """Return the condition that holds when both of these do."""
    if first is ALWAYS or second is ALWAYS:
        return second if first is ALWAYS else first
    # Kept flat, so that many changes to one phase do not nest without end.
    parts = first.parts if isinstance(first, Joined) and first.word == "and" else (first,)
    return Joined("and", (*parts, second))


def tests(condition: Condition) -> Iterator[Test]:
    """Yield each test in a condition, from left to right."""
    waiting = [condition]
    while waiting:
        if isinstance(part := waiting.pop(), Test):
            yield part
        else:
            waiting += reversed(part.parts)


def names(condition: Condition) -> list[str]:
    """Return the names and words in a condition, in order and as written."""
    sides = (side for test in tests(condition) for side in (test.name, test.other))
    return [name for side in sides if isinstance(side, str) for name in names_within(side)]


def names_within(value: str) -> list[str]:
    """Return the names and words in a value, which is one name unless it is an Operation."""
    if not isinstance(value, Operation):
        return [value]
    tested = names(value.condition) if value.condition else []
    return [*(name for part in value.parts for name in names_within(part)), *tested]


def conjuncts(condition: Condition) -> Iterator[Condition]:
    """Yield the parts of a condition that are joined by `and`."""
    if isinstance(condition, Joined) and condition.word == "and":
        for part in condition.parts:
            yield from conjuncts(part)
    else:
        yield condition


def names_in(condition: Condition) -> set[str]:
    """Return the names and words that a condition mentions. `wolves.alive` counts as `wolves`."""
    return {name.partition(".")[0] for name in names(condition)}


def verdict(condition: Condition, known: Facts) -> bool | None:
    """Return whether the condition holds, or None if that depends on a name that `known` lacks."""
    return verdict_by_tests(condition, lambda test: _test_verdict(test, known))


def verdict_by_tests(condition: Condition, decide: Callable[[Test], bool | None]) -> bool | None:
    """Return whether the condition holds, given what `decide` says of each test. None means unknown."""
    if isinstance(condition, Test):
        return decide(condition)
    parts = [verdict_by_tests(part, decide) for part in condition.parts]
    if condition.word == "not":
        return None if parts[0] is None else not parts[0]
    # One true part decides an `or`, and one false part an `and`.
    decisive = condition.word == "or"
    if decisive in parts:
        return decisive
    return None if None in parts else not decisive


def _test_verdict(test: Test, known: Facts) -> bool | None:
    if test.name not in known or test.sign == "in":
        return None
    is_word = isinstance(known[test.name], str) or test.other in ("yes", "no")
    if isinstance(test.other, str) and not is_word and test.other not in known:
        return None
    return test.holds(known)
