"""The one grammar of `when`, `set`, `among` and placeholders. Text is parsed, and never run as code.

From the loosest to the tightest: `where`, `or`, `and`, `not`, a comparison or `in`, `except` and `of`,
`+` and `-`, and then `count`, `first`, `after`, `before` and `beside`.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from narrator.core.language import limits, values
from narrator.core.language.conditions import SIGNS, Condition, Joined, Operation, Test
from narrator.core.language.problems import Invalid, Place, Source, too_much
from narrator.core.messages import Message

KEYWORDS = ("and", "or", "not", "is")
_PREFIXES = ("after", "before", "beside", "first", "count")
OPERATOR_WORDS = ("in", "where", "except", *_PREFIXES)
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


def _is_name(token: str) -> bool:
    return bool(NAME.match(token)) and token not in (*KEYWORDS, "in")


def _is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text.removeprefix("-")))


def _bracketed(value: str) -> str:
    return f"({value})" if isinstance(value, Operation) and value.operator != "list" else value


class _Parser:
    """Reads a list of tokens. There is a method for each level of the grammar, from the loosest down."""

    def __init__(self, tokens: list[str]) -> None:
        self._waiting = ["", "", *reversed(tokens)]
        """The next token is the last of these. An empty one stands for the end."""

    def _take(self, *wanted: str) -> str:
        """Return the next token and go past it, if it is one of these. Otherwise return ""."""
        return self._waiting.pop() if self._waiting[-1] in wanted else ""

    def expect(self, wanted: str) -> None:
        if (token := self._waiting.pop()) != wanted:
            raise _stuck(token)

    def expression(self) -> Expression:
        seats = self._either()
        if not self._take("where"):
            return seats
        condition = _as_condition(self._either())
        if " where " in str(condition):
            raise Invalid(
                Message("A `where` cannot hold another."), Message("First `set` a fact to the inner list.")
            )
        return Operation(f"{_as_value(seats)} where {condition}", "where", (_as_value(seats),), condition)

    def _either(self) -> Expression:
        return self._joined("or", lambda: self._joined("and", self._negation))

    def _joined(self, word: str, operand: Callable[[], Expression]) -> Expression:
        parts = [operand()]
        while self._take(word):
            parts.append(operand())
        return Joined(word, tuple(map(_as_condition, parts))) if len(parts) > 1 else parts[0]

    def _negation(self, levels: int = 0) -> Expression:
        if levels > _MOST_LEVELS:
            raise too_much(Message("levels in a condition"), _MOST_LEVELS)
        if self._take("not"):
            return Joined("not", (_as_condition(self._negation(levels + 1)),))
        return self._comparison()

    def _comparison(self) -> Expression:
        left = self._value()
        if not (sign := self._take(*SIGNS, "in", "not")):
            return left
        if sign == "not":
            self.expect("in")
        elif sign == "==" and self._take("not"):
            sign = "!="
        other, name = _as_value(self._value()), _as_value(left)
        if _is_number(name):
            name = Operation(name, "+", (name,))
        if sign == "not":
            return Joined("not", (Test(_NOWHERE, name, "in", other),))
        return Test(_NOWHERE, name, sign, float(other) if _is_number(other) and sign != "in" else other)

    def _value(self) -> Expression:
        return self._from_the_left(("except", "of"), lambda: self._from_the_left(("+", "-"), self._term))

    def _from_the_left(self, operators: tuple[str, ...], operand: Callable[[], Expression]) -> Expression:
        first = operand()
        while operator := self._take(*operators):
            right, left = _as_value(operand()), _as_value(first)
            first = Operation(f"{left} {operator} {_bracketed(right)}", operator, (left, right))
        return first

    def _term(self) -> Expression:
        token, following = self._waiting.pop(), self._waiting[-1]
        # With nothing after it to work on, such a word is a name: a script may have a fact called `count`.
        if token in _PREFIXES and (_is_name(following) or _is_number(following) or following in ("(", "[")):
            operand = _as_value(self._term())
            return Operation(f"{token} {_bracketed(operand)}", token, (operand,))
        if token == "(":
            inner = self.expression()
            self.expect(")")
            return inner
        if token == "[":
            return self._list()
        if token == "-":
            if not _is_number(following):
                raise _stuck(following)
            return token + self._waiting.pop()
        if not (_is_name(token) or _is_number(token)):
            raise _stuck(token)
        return token

    def _list(self) -> Operation:
        items = [] if self._waiting[-1] == "]" else [_as_value(self.expression())]
        while self._take(","):
            items.append(_as_value(self.expression()))
        self.expect("]")
        return Operation(f"[{', '.join(items)}]", "list", tuple(items))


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
    parser = _Parser(tokens)
    parsed = parser.expression()
    parser.expect("")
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
