"""A list of cards as people write it: `狼人x2`, `werewolf*2`, `2 werewolves`, `兩張狼人`."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from narrator.core.language import limits, values
from narrator.core.language.model import Role
from narrator.core.language.problems import Invalid, too_much, unknown
from narrator.core.messages import Message

_NUMERALS = "[0-9一二三四五六七八九十兩两]+"
_NUMBER = f"(?P<count>{_NUMERALS})"
_TIMES = "[x×✕✖╳*]"
_MEASURE = "[張张個个位名隻只匹]"
# `fox2` can be read as `fo` x 2 or as `fox` 2, so each form is tried against the script's roles.
_FORMS = (
    rf"(?P<role>.+?) ?(?:{_TIMES}|:|\({_TIMES}?) ?{_NUMBER}{_MEASURE}?\)?",
    rf"(?P<role>.+?) ?{_NUMBER}(?:{_MEASURE}|{_TIMES})?",
    rf"{_NUMBER} ?(?:{_TIMES}|{_MEASURE}) ?(?P<role>.+)",
    rf"{_NUMBER} ?(?P<role>.+)",
)
_PLURALS = (
    ("(?<=[^su])s$", "s"),
    ("(?<=[sxz])$|(?<=[cs]h)$", "es"),
    ("(?<=[^aeiou])y$", "ies"),
    ("(?<=l)f$", "ves"),
)
_COPIES = range(1, limits.PLAYERS + 1)


class Entry(NamedTuple):
    """One role in a list of cards, and how many of it."""

    role: str
    copies: int | None = None
    """How many cards of the role, or None if no count was typed."""


def plural(role: Role, language: str) -> str:
    """The role's name after a number: its own `plural`, or else by the regular rules of English."""
    name = role.name.written(language)
    if role.plural and role.name.language_for(language) in role.plural.versions:
        return role.plural.written(role.name.language_for(language))
    if not re.search("[a-z]$", name):
        return name
    return next((re.sub(end, new, name) for end, new in _PLURALS if re.search(end, name)), f"{name}s")


def one_by_one(entries: Sequence[Entry]) -> tuple[str, ...]:
    """Return a role's id for each card that the entries stand for."""
    if sum(entry.copies or 1 for entry in entries) > limits.LOOP_PASSES:
        raise too_much(Message("items in a list"), limits.LOOP_PASSES)
    return tuple(role for role, count in entries for _ in range(count or 1))


def names_role(typed: str, names: Container[str]) -> bool:
    """Return whether one entry in a list of cards is one of these names, with or without a count."""
    forms = (re.fullmatch(form, typed) for form in _FORMS if len(typed) <= 2 * limits.NAME_CHARACTERS)
    return typed in names or any(found["role"] in names for found in forms if found)


class RoleNames:
    """Reads a role from its id, its name in either language, its plural or an alias."""

    def __init__(self, roles: Mapping[str, Role], language: str) -> None:
        self._roles, self._language = roles, language
        # The first spelling wins, and a user's name wins over that of a role which is only shipped.
        roles = dict(sorted(roles.items(), key=lambda each: each[1].extra))
        spellings = [
            *((name, name) for name in roles),
            *(
                (called, name)
                for name, role in roles.items()
                for called in (*role.name.versions.values(), *role.aliases)
            ),
            *((plural(role, each), name) for name, role in roles.items() for each in role.name.versions),
        ]
        self._ids = {values.fold(called): name for called, name in reversed(spellings)}

    def find(self, typed: str) -> Entry | None:
        """Return the role and count that a word means, or None. A role called `agent2` is not two agents."""
        text = values.fold(typed)
        if text in self._ids:
            return Entry(self._ids[text])
        if len(text) > 2 * limits.NAME_CHARACTERS:
            return None
        for found in filter(None, (re.fullmatch(form, text) for form in _FORMS)):
            if found["role"] in self._ids:
                return Entry(self._ids[found["role"]], values.whole(found["count"], _COPIES))
        return None

    def entry(self, typed: str) -> Entry:
        return self.find(typed) or Entry(self.role(typed))

    def role(self, typed: str) -> str:
        """Return the id of a role that is typed with no count. Raises Invalid."""
        if found := self._ids.get(values.fold(typed)):
            return found
        known = (f"{name} ({role.name(self._language)})" for name, role in self._roles.items())
        raise unknown(Message("role"), typed, known)

    def entries(self, words: Sequence[str]) -> list[Entry]:
        """Return the entries in some words. The shell cuts `werewolf x 2` in three; this joins it again."""
        return [self.entry(word) for word in self._rejoined(self._with_signs_joined(words))]

    def _with_signs_joined(self, words: Sequence[str]) -> list[str]:
        joined: list[str] = []
        for word in words:
            before = joined[-1] if joined and not self.find(joined[-1]) and not self.find(word) else ""
            if _is_count(before + word) and before:
                joined[-1] += word
            else:
                joined.append(word)
        return joined

    def _rejoined(self, words: list[str]) -> Iterator[str]:
        counts = [_is_count(word) and not self.find(word) for word in words]
        waiting = list(zip(words, counts, strict=True))
        while waiting:
            word, is_count = waiting.pop(0)
            if waiting and (is_count or (waiting[0][1] and _follows_its_role(waiting[0][0], counts))):
                word += f" {waiting.pop(0)[0]}"
            yield word


def _is_count(word: str) -> bool:
    return bool(re.fullmatch(f"{_TIMES}{_NUMERALS}|{_NUMERALS}(?:{_TIMES}|{_MEASURE})?", values.fold(word)))


def _follows_its_role(count: str, counts: Sequence[bool]) -> bool:
    """Return whether a count belongs to the role before it: `x2` does, and `2x` does not.

    A bare number does if the list ends with a count. `counts` says which words of the list are counts.
    """
    typed = values.fold(count)
    if re.search(_TIMES, typed):
        return bool(re.match(_TIMES, typed))
    if counts[0] == counts[-1]:
        raise Invalid(
            Message("`{count}` could count the role before it or the one after it.", count=count),
            Message("Put each count straight after its role, as in `wolfx2`."),
        )
    return counts[-1]
