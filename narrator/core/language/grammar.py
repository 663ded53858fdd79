"""The one grammar of `when`, `set`, `among` and placeholders. Text is parsed, and never run as code.

From the loosest to the tightest: `where`, `or`, `and`, `not`, a comparison or `in`, `except` and `of`,
`+` and `-`, and then `count`, `first`, `after`, `before` and `beside`.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import parsy

from narrator.core.language import limits, values
from narrator.core.language.conditions import SIGNS, Condition, Joined, Operation, Test
from narrator.core.language.problems import Invalid, Place, Source, too_much
from narrator.core.messages import Message

KEYWORDS = ("and", "or", "not", "is")
OPERATOR_WORDS = ("in", "where", "except", "after", "before", "beside", "first", "count")
NAME = re.compile(r"[^\W\d][\w-]*(?:\.[\w-]+)*")
"""A name with any parts after dots, as in `card.leader`."""

_NUMBER = re.compile(r"[0-9]{1,9}(?:\.[0-9]{1,9})?")
_TOKEN = re.compile(rf"[<>=!]=|{_NUMBER.pattern}|{NAME.pattern}|\S")
_SPELLINGS = {
    "=": "==",
    "is": "==",
    "≥": ">=",
    "≤": "<=",
    "≠": "!=",
    "且": "and",
    "或": "or",
    "−": "-",
    "–": "-",
    "—": "-",
    "、": ",",
}
_BRACKETS = frozenset("()[]")
_MOST_LEVELS = limits.NESTING // 3
_NOWHERE = Place(Source(Path()))

Expression = str | Condition


def _token(*wanted: str) -> parsy.Parser:
    return parsy.test_item(wanted.__contains__, " ".join(wanted))


def _as_value(expression: Expression) -> str:
    if not isinstance(expression, str):
        raise Invalid(
            Message("A condition stands where a number, a seat or a list belongs."),
            Message("To pick seats by a condition, write {right}.", right="`alive where card.it == seer`"),
        )
    return expression


def _as_condition(expression: Expression) -> Condition:
    if not isinstance(expression, str):
        return expression
    if _is_number(expression):
        raise _stuck(expression)
    return Test(_NOWHERE, expression)


def _is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text.removeprefix("-")))


def _bracketed(value: str) -> str:
    return f"({value})" if isinstance(value, Operation) and value.operator != "list" else value


def _listed(items: list[Expression]) -> Operation:
    parts = tuple(map(_as_value, items))
    return Operation(f"[{', '.join(parts)}]", "list", parts)


def _prefixed(words: list[str], operand: Expression) -> Expression:
    for word in reversed(words):
        operand = Operation(f"{word} {_bracketed(_as_value(operand))}", word, (_as_value(operand),))
    return operand


def _from_the_left(first: Expression, rest: list[tuple[str, Expression]]) -> Expression:
    for operator, operand in rest:
        left, right = _as_value(first), _as_value(operand)
        first = Operation(f"{left} {operator} {_bracketed(right)}", operator, (left, right))
    return first


def _compared(left: Expression, rest: tuple[str, Expression] | None) -> Expression:
    if rest is None:
        return left
    sign, name, other = rest[0], _as_value(left), _as_value(rest[1])
    if _is_number(name):
        name = Operation(name, "+", (name,))
    if sign == "not in":
        return Joined("not", (Test(_NOWHERE, name, "in", other),))
    return Test(_NOWHERE, name, sign, float(other) if _is_number(other) and sign != "in" else other)


def _negated(nots: list[str], operand: Expression) -> Expression:
    if len(nots) > _MOST_LEVELS:
        raise too_much(Message("levels in a condition"), _MOST_LEVELS)
    for _ in nots:
        operand = Joined("not", (_as_condition(operand),))
    return operand


def _joined(word: str, first: Expression, rest: list[tuple[str, Expression]]) -> Expression:
    return Joined(word, tuple(map(_as_condition, (first, *(each for _, each in rest))))) if rest else first


def _filtered(seats: Expression, test: Expression | None) -> Expression:
    if test is None:
        return seats
    condition = _as_condition(test)
    if " where " in str(condition):
        raise Invalid(
            Message("A `where` cannot hold another."), Message("First `set` a fact to the inner list.")
        )
    return Operation(f"{_as_value(seats)} where {condition}", "where", (_as_value(seats),), condition)


def _chain(operand: parsy.Parser, operators: parsy.Parser, build: Callable[..., Expression]) -> parsy.Parser:
    return parsy.seq(operand, parsy.seq(operators, operand).many()).combine(build)


def _grammar() -> parsy.Parser:
    whole = parsy.forward_declaration()
    number = parsy.test_item(_NUMBER.fullmatch, "number")
    name = parsy.test_item(lambda token: NAME.match(token) and token not in (*KEYWORDS, "in"), "name")
    atom = parsy.alt(
        name,
        number,
        _token("(") >> whole << _token(")"),
        _token("[") >> whole.sep_by(_token(",")).map(_listed) << _token("]"),
        (_token("-") >> number).map("-".__add__),
    )
    # With nothing after it to work on, such a word is a name: a script may have a fact called `count`.
    prefix = _token("count", "first", "after", "before", "beside") << parsy.peek(
        name | number | _token("(", "[")
    )
    total = _chain(parsy.seq(prefix.many(), atom).combine(_prefixed), _token("+", "-"), _from_the_left)
    value = _chain(total, _token("except", "of"), _from_the_left)
    sign = parsy.alt(
        (_token("==") >> _token("not")).result("!="),
        _token(*SIGNS, "in"),
        (_token("not") >> _token("in")).result("not in"),
    )
    test = parsy.seq(value, parsy.seq(sign, value).optional()).combine(_compared)
    negation = parsy.seq(_token("not").many(), test).combine(_negated)
    every = _chain(negation, _token("and"), lambda first, rest: _joined("and", first, rest))
    either = _chain(every, _token("or"), lambda first, rest: _joined("or", first, rest))
    whole.become(parsy.seq(either, (_token("where") >> either).optional()).combine(_filtered))
    return whole


_GRAMMAR = _grammar()


@lru_cache(maxsize=1024)
def _parse(text: str) -> Expression:
    if len(text) > limits.CONDITION_CHARACTERS:
        raise too_much(Message("characters in a condition"), limits.CONDITION_CHARACTERS)
    tokens = [_SPELLINGS.get(token, token) for token in _TOKEN.findall(values.fold(text))]
    if len(tokens) == 1 and NAME.match(tokens[0]) and tokens[0] not in (*KEYWORDS, "=="):
        return str(tokens[0])
    depth = 0
    for token in tokens:
        if (depth := depth + (token in "([") - (token in ")]")) > _MOST_LEVELS:
            raise too_much(Message("levels in a condition"), _MOST_LEVELS)
    try:
        parsed: Expression = _GRAMMAR.parse(tokens)
    except parsy.ParseError as error:
        raise _stuck("".join(tokens[error.index : error.index + 1])) from None
    return parsed


def _stuck(token: str) -> Invalid:
    cause = Message("The condition stops too soon.")
    if token:
        cause = Message("`{tokens}` does not belong here.", tokens=token)
    example = "`players >= 5 and not reminders`, `players in [5, 6]`"
    return Invalid(cause, Message("A condition looks like {example}.", example=example))


@lru_cache(maxsize=256)
def condition(text: str, place: Place) -> Condition:
    """Return the condition that a text means. Its tests are blamed on `place`. Raises Invalid."""
    return _placed(_as_condition(_parse(text)), place)


def _placed(part: Condition, place: Place) -> Condition:
    if isinstance(part, Test):
        return part._replace(place=place)
    return Joined(part.word, tuple(_placed(each, place) for each in part.parts))


def value(text: str) -> str:
    """Return a name or a number as it is, and anything longer as an Operation. Raises Invalid."""
    parsed = _as_value(_parse(text))
    if isinstance(parsed, Operation):
        return Operation(text, parsed.operator, parsed.parts, parsed.condition)
    return parsed


def value_or_word(text: str) -> str:
    """Like `value`, but other text is left as it is: it may be a condition, or one of a fact's choices."""
    if " " in text or not text.replace("-", "").replace("_", "").replace(".", "").isalnum():
        with suppress(Invalid):
            return value(text)
    return text


def split(text: str) -> list[str]:
    """Return the values in a text that has commas between them. A comma inside brackets parts nothing."""
    if _BRACKETS.isdisjoint(text):
        return values.split(text)
    found, depth = [""], 0
    for letter in text:
        depth += (letter in "([") - (letter in ")]")
        if letter in ",，、" and depth <= 0:
            found.append("")
        else:
            found[-1] += letter
    return [item.strip() for item in found if item.strip()]
