"""The values that facts hold. Each has a type of its own, by which a line knows how to say it."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias


class Count(int):
    """A number that changes as the round goes on."""


class Seat(int):
    """A player's seat, counted from 1."""


NOBODY = Seat(0)


class Word(str):
    """One of a fact's choices."""

    label: Mapping[str, str]
    """What is shown and said for the word, by language."""

    def __new__(cls, name: str, label: Mapping[str, str]) -> "Word":
        word = super().__new__(cls, name)
        word.label = label
        return word


NO_WORD = Word("", {})
"""The value that is read past the end of a list. Setting a fact to NO_WORD leaves the fact as it was."""


def as_text(text: str) -> Word:
    """Return a text fact's value. It is shown as it is in any language."""
    return Word(text, {"": text})


class PerSeat(NamedTuple):
    """The value of a fact that each seat has its own share of."""

    blank: "FactValue"
    """The share that is read for `nobody`."""
    shares: tuple["FactValue", ...]

    def of(self, seat: int) -> "FactValue":
        return self.shares[seat - 1] if seat else self.blank


FactValue: TypeAlias = bool | Count | Seat | Word | tuple[Seat, ...] | tuple[Word, ...] | PerSeat


def plainly(value: FactValue) -> object:
    """Return a fact's value in the form that JSON has it."""
    if isinstance(value, tuple):
        return list(map(plainly, value.shares if isinstance(value, PerSeat) else value))
    if isinstance(value, Seat):
        return int(value) or None
    return value if isinstance(value, bool) else str(value) if isinstance(value, str) else int(value)
