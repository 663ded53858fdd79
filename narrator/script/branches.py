"""Trying a script's branches: each condition over its own variables, not over every possible deck."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from narrator.script import conditions, deck, values
from narrator.script.conditions import Condition, Facts, Joined, Value
from narrator.script.model import Group, Loop, Script, Step, Use
from narrator.script.vocabulary import BUILT_IN


@dataclass(frozen=True)
class Occurrence:
    """A step in one pass of its loops, with every condition on the way to it."""

    step: Step
    when: Condition
    passes: Facts
    around: tuple[Step, ...]


def occurrences(script: Script) -> Iterator[Occurrence]:
    def walk(
        step: Step, when: tuple[Condition, ...], passes: Facts, around: tuple[Step, ...]
    ) -> Iterator[Occurrence]:
        when = when if step.when is conditions.ALWAYS else (*when, step.when)
        yield Occurrence(step, Joined("and", when), passes, around)
        group = script.blocks[step.block] if isinstance(step, Use) else step
        if isinstance(group, Group):
            each = (
                [{**passes, group.variable: value} for value in group.passes]
                if isinstance(group, Loop)
                else [passes]
            )
            for inner_passes, inner in product(each, group.steps):
                yield from walk(inner, when, inner_passes, (*around, step))

    for phase in script.phases:
        yield from walk(phase, (), {}, ())


class Branches:
    def __init__(self, script: Script) -> None:
        self.script, self.settings = script, script.settings
        self.known = {*self.settings, *script.sides, *script.roles, *BUILT_IN}

    def cases(self, asked: Iterable[Condition], fixed: Facts, spoken: Iterable[str] = ()) -> Iterator[Facts]:
        """Enough tables to take `asked` every way that it can go, and to give `spoken` names every value."""
        tests = [test for condition in asked for test in conditions.tests(condition)]
        others = [test.other for test in tests]
        mentioned = [
            *(test.name for test in tests),
            *(other for other in others if isinstance(other, str)),
            *spoken,
        ]
        names = [
            name
            for name in dict.fromkeys(mentioned)
            if name in self.known and name not in fixed and name != "players"
        ]
        marks = {0.0, 1.0, *(other for other in others if not isinstance(other, str))}
        counted = "players" in mentioned or any(
            name not in self.settings and name not in BUILT_IN for name in names
        )
        for players in self.script.players if counted else self.script.players[:1]:
            ranges = [self._values(name, players, None if name in spoken else marks) for name in names]
            for chosen in product(*ranges):
                yield {"players": players, **dict(zip(names, chosen, strict=True)), **fixed}

    def _values(self, name: str, players: int, marks: Iterable[float] | None) -> Sequence[Value]:
        """All that `name` can be; or, given the numbers that it is compared with, those around them."""
        script = self.script
        numbers: Sequence[int]
        if name in BUILT_IN:
            numbers = range(1, 100) if name == "round" else (False, True)
        elif name in script.options:
            option = script.options[name]
            if isinstance(option.default, str):
                return list(option.choices)
            numbers = (False, True) if isinstance(option.default, bool) else option.numbers
        elif name in script.roles:
            numbers = self._copies(name, players)
        elif name in script.sides:
            numbers = range((deck.size(script, players) or players) + 1)
        else:
            return [script.timings[name].default] if marks is None else [*_around(marks), values.OPEN]
        if marks is None or len(numbers) <= 2:
            return numbers
        return sorted({numbers[0], numbers[-1], *(int(n) for n in _around(marks) if int(n) in numbers)})

    def _copies(self, name: str, players: int) -> list[int]:
        roles: Mapping[str, range] = {
            other: role.copies for other, role in self.script.roles.items() if players in role.players
        }
        if name not in roles:
            return [0]
        cards = deck.size(self.script, players)
        least = cards - sum(copies[-1] for other, copies in roles.items() if other != name)
        possible = [*([] if self.script.roles[name].required else [0]), *roles[name]]
        return [count for count in possible if count >= least and (not cards or count <= cards)] or [0]


def _around(marks: Iterable[float]) -> list[float]:
    return sorted({max(0.0, mark + nudge) for mark in marks for nudge in (-1, 0, 1)})
