"""What house rules leave in a script besides their steps: who did what, and what that undoes."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from narrator.core.language.conditions import ALWAYS, Condition, both
from narrator.core.language.problems import Place, Source


class Amendment(NamedTuple):
    """One change of a house rule, or a block, phrase or deck that it sets. A Place identifies a step."""

    place: Place
    verb: str
    target: str
    passes: tuple[str, ...] = ()
    when: Condition = ALWAYS
    makes: frozenset[Place] = frozenset()
    """The steps that the change adds, rewords or retimes."""
    drops: frozenset[Place] = frozenset()
    """The steps that the change takes out."""
    names_dropped: frozenset[str] = frozenset()
    anchor: Place | None = None
    """The step that the change names as its target."""
    values: Mapping[str, object] = {}
    """The new text in each language, or the new length."""


class UndoneChange(NamedTuple):
    """A house rule's change that has no effect, at tables where `when` holds, because of another rule's."""

    lost: Place
    by: Place
    when: Condition = ALWAYS


class RolePart(NamedTuple):
    """A step that a house rule wrote for a role, and that should be played if the role is dealt."""

    role: str
    place: Place
    wakes: bool
    """True if the step belongs to a turn or a private question, and so is more than a remark."""


class RuleFile(NamedTuple):
    """A house rule's file, and how it stands to the other rules."""

    names: frozenset[str]
    """The names by which another file's `extends` can refer to this rule."""
    builds_on: frozenset[Source]
    """This rule's file and those of the house rules that it extends, which it overrules with no warning."""


def undone(amendments: Sequence[Amendment], files: Mapping[Source, RuleFile]) -> Iterator[UndoneChange]:
    """Yield each conflict between two house rules, unless the later one extends the earlier."""
    for at, new in enumerate(amendments):
        for old in amendments[:at]:
            if old.place.source not in files[new.place.source].builds_on:
                yield from _conflict(old, new)


def _conflict(old: Amendment, new: Amendment) -> Iterator[UndoneChange]:
    if any(first != second for first, second in zip(old.passes, new.passes, strict=False)):
        return
    when = both(old.when, new.when)
    # Taking out one pass of a loop leaves a change to all of its passes in force.
    if len(new.passes) <= len(old.passes) and _undoes(new, old):
        yield UndoneChange(old.place, new.place, when)
    elif len(old.passes) <= len(new.passes) and _prevents(old, new):
        yield UndoneChange(new.place, old.place, when)


def _undoes(new: Amendment, old: Amendment) -> bool:
    if old.verb == "remove":
        return new.verb == "replace" and new.target == old.target
    if not new.values:
        return bool(old.makes & new.drops)
    # A line can be reworded by one rule in Chinese and by another in English.
    differs = not old.values or any(old.values.get(key, value) != value for key, value in new.values.items())
    return differs and bool(old.makes & new.makes)


def _prevents(old: Amendment, new: Amendment) -> bool:
    """Return whether `new` changes a step that `old` has already taken out of play."""
    if new.verb == "remove":
        return False
    if new.values:
        return bool(new.makes & old.drops) or (old.verb == "remove" and old.target == new.target)
    return new.anchor in old.drops and new.target != old.target
