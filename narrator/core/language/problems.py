"""What is wrong with a script, where, and a hint on how to put it right."""

import difflib
import heapq
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from narrator.core.language import limits
from narrator.core.language.frozen import Frozen
from narrator.core.messages import (
    ENGLISH,
    ComputedMessage,
    Fault,
    Message,
    UsageError,
    joined,
    listed,
    plain,
    sentences,
)


class Source(Frozen):
    """A script's file, as it was read."""

    path: Path
    lines: tuple[str, ...] = ()


class Place(NamedTuple):
    """A line and a column, both counted from 1. Line 0 stands for the whole file."""

    source: Source
    line: int = 0
    column: int = 0

    @property
    def text(self) -> str:
        return self.source.lines[self.line - 1] if 0 < self.line <= len(self.source.lines) else ""

    @property
    def rest(self) -> str:
        """The line from here on, as far as one value could reach."""
        start = max(0, self.column - 1)
        return self.text[start : start + 2 * limits.LINE_CHARACTERS]

    def __str__(self) -> str:
        return f"{self.source.path}:{self.line}:{self.column}" if self.line else str(self.source.path)


def file_and_line(place: Place) -> str:
    """Return a place as a message names it: `mine.yaml:12`."""
    return f"{place.source.path.name}:{place.line}"


class Problem(NamedTuple):
    """An error or a warning: where it is, its cause, and a hint on how to put it right."""

    place: Place
    cause: Message
    hint: Message
    warning: bool = False
    clashes_with: Place | None = None
    """The other change, if the problem is that two changes do not work together."""

    @property
    def words(self) -> Message:
        return ComputedMessage(self.describe)

    def describe(self, language: str) -> str:
        level = Message("warning") if self.warning else Message("error")
        rows = [f"{self.place}: {level(language)}: {_short(self.cause(language))}"]
        if self.place.text.strip():
            skipped = self.place.column - 100 if self.place.column > 300 else 0
            ellipsis = "…" if skipped else ""
            rows.append(f"  {self.place.line:>4} | {ellipsis}{_short(self.place.text[skipped:])}")
        rows.append(f"       {_short(self.hint(language))}")
        return "\n".join(plain(row) for row in rows)


def _short(text: str) -> str:
    return text if len(text) <= 400 else text[:400] + "…"


class Invalid(Exception):
    """A value that makes no sense. Whoever catches it knows where it came from, unless `place` says."""

    def __init__(
        self, cause: Message, hint: Message, place: Place | None = None, clashes_with: Place | None = None
    ) -> None:
        super().__init__(cause(ENGLISH))
        self.cause, self.hint, self.place, self.clashes_with = cause, hint, place, clashes_with


class ScriptFault(Fault):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(joined("\n", (problem.words for problem in self.problems)))


class Problems:
    """Collects every problem, so that an author hears of them all at once."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self.errors = 0

    def __iter__(self) -> Iterator[Problem]:
        return iter(
            sorted(self._found, key=lambda p: (str(p.place.source.path), p.place.line, p.place.column))
        )

    def error(self, place: Place, cause: Message, hint: Message, clashes_with: Place | None = None) -> None:
        self._found[Problem(place, cause, hint, clashes_with=clashes_with)] = None
        self.errors += 1
        if self.errors >= limits.PROBLEMS:
            raise ScriptFault(self)

    def note(self, place: Place, invalid: Invalid) -> None:
        """Note `invalid` as an error at `place`, unless it knows its own place."""
        self.error(invalid.place or place, invalid.cause, invalid.hint, invalid.clashes_with)

    def warn(self, place: Place, cause: Message, hint: Message) -> None:
        if len(self._found) < limits.PROBLEMS:
            self._found[Problem(place, cause, hint, warning=True)] = None

    def at(self, place: Place) -> "_Noting":
        """Return a context that notes an `Invalid` raised inside it, and carries on after the block."""
        return _Noting(self, place)

    def stop_on_errors(self) -> None:
        if self.errors:
            raise ScriptFault(self)


class _Noting:
    """The context of `Problems.at`. It is entered for every step, and a generator is slower."""

    __slots__ = ("place", "problems")

    def __init__(self, problems: Problems, place: Place) -> None:
        self.problems, self.place = problems, place

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, raised: BaseException | None, traceback: object) -> bool:
        if isinstance(raised, Invalid):
            self.problems.note(self.place, raised)
        return isinstance(raised, Invalid)


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Return the known name that was most likely meant, or None if none is close."""
    # difflib is slow on many long names, so it only sees the starts of the few with the most similar letters.
    letters = set(name[: limits.NAME_CHARACTERS])
    likely = heapq.nsmallest(
        8, islice(known, 500), key=lambda other: len(letters ^ set(other[: limits.NAME_CHARACTERS]))
    )
    starts = {other[:24]: other for other in reversed(likely)}
    close = difflib.get_close_matches(name[:24], starts, 3, cutoff)
    # Of the closest few, one with the very same letters was most likely meant.
    best = next((start for start in close if sorted(start) == sorted(name[:24])), next(iter(close), None))
    return None if best is None else starts[best]


def unknown(what: Message, name: str, known: Iterable[str], place: Place | None = None) -> Invalid:
    """Return the error for an unknown name. Its hint suggests the nearest, and lists those that exist."""
    names = list(known)
    choices = listed(names if len(names) <= 30 else [*names[:30], "…"])
    hint = Message("Choose from: {choices}.", choices=choices)
    if meant := nearest(name, names):
        hint = Message("Did you mean `{meant}`? {hint}", meant=meant, hint=hint)
    return Invalid(Message("No {what} `{name}`.", what=what, name=name), hint, place)


def check_known(what: Message, names: Iterable[str], known: Collection[str], at: Place | None = None) -> None:
    """Raise the error for the first of `names` that is not among the `known`."""
    for name in names:
        if name not in known:
            raise unknown(what, name, known, at)


def already_taken(name: str, place: Place | None = None) -> Invalid:
    cause = Message("The name `{name}` is already taken.", name=name)
    return Invalid(cause, Message("Choose another."), place)


def usage_error(invalid: Invalid, flag: str = "") -> UsageError:
    told = sentences(invalid.cause, invalid.hint)
    return UsageError(joined(": ", (flag, told)) if flag else told)


def too_much(what: Message, limit: int, place: Place | None = None) -> Invalid:
    """Return the error for something that is past one of the limits."""
    return Invalid(
        Message("Past the limit of {limit:,} {what}.", limit=limit, what=what),
        Message("Make it smaller."),
        place,
    )


class Tally:
    """Counts towards a limit, so that a script is refused before the work is done rather than after."""

    def __init__(self, what: Message, limit: int) -> None:
        self.what, self.limit = what, limit
        self.total: float = 0

    def add(self, amount: float, place: Place) -> None:
        self.total += amount
        if self.total > self.limit:
            raise too_much(self.what, self.limit, place)
