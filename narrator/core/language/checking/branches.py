"""Trying a script's branches: each condition over its own variables, not over every possible deck."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from narrator.core.language import conditions, deck, values
from narrator.core.language.checking.kinds import BUILT_IN, SEAT_WORDS
from narrator.core.language.conditions import ALWAYS, Condition, Facts, Joined, Operation, Test, Value, both
from narrator.core.language.model import Ask, Script, Step
from narrator.core.language.problems import Place
from narrator.core.language.walk import ANY_PASS, Visit, walk

# Whether a condition can hold is a hard question in general. These bound the comparisons spent on it.
_EFFORT_FOR_ONE = 30_000
_EFFORT_FOR_ALL = 200_000


@dataclass(frozen=True)
class Occurrence:
    """A step in one pass of its loops."""

    step: Step
    when: Condition
    """Every condition on the way to the step, and the answers to the questions that it is inside."""
    passes: Facts
    answered: Condition
    """The condition that each question around the step has an answer that was on offer."""


class Undecided(Exception):
    """The condition was not seen to hold, but not every case was tried."""


class Branches:
    """Searches for tables, settings and answers under which a script's conditions hold."""

    def __init__(self, script: Script) -> None:
        self.script, self.settings = script, script.settings
        self.known = {*self.settings, *script.sides, *script.roles, *script.groups, *BUILT_IN}
        self._answers: dict[str, range] = {}
        """The values of the extra variables: one for each question, and one for each test of a fact."""
        self._copies: dict[int, dict[str, list[int]]] = {}
        self._effort = 0

    def occurrences(self) -> list[Occurrence]:
        """Return each step in each pass of its loops, in the order of play, with what leads to it."""
        found: list[Occurrence] = []
        # For each group: the `when` and the `answered` that its steps start from.
        inherited: dict[Visit | None, tuple[Condition, Condition]] = {None: (ALWAYS, ALWAYS)}
        is_chosen: dict[Step, Test] = {}
        for visit in walk(self.script, each_pass=True):
            step, (when, answered) = visit.step, inherited[visit.parent]
            if step in is_chosen:
                when = _nested(when, is_chosen[step])
            if step.when is not ALWAYS:
                when = _nested(when, self._in_pass(step.when, visit.passes))
            found.append(Occurrence(step, when, visit.passes, answered))
            if isinstance(step, Ask):
                name = f"answer {len(self._answers)}"
                self._answers[name] = range(len(step.steps))
                is_chosen |= {each: Test(step.place, name, "==", at) for at, each in enumerate(step.steps)}
                offers = (
                    both(is_chosen[each], self._in_pass(each.when, visit.passes)) for each in step.steps
                )
                answered = _nested(answered, Joined("or", tuple(offers)))
            inherited[visit] = when, answered
        return found

    def varies(self, name: object, passes: Facts) -> bool:
        """Return whether a name's value depends on how the round goes."""
        owner, dot, _ = str(name).partition(".")
        if isinstance(name, Operation) or (dot and isinstance(name, str)):
            return True
        if owner in passes:
            return passes[owner] is ANY_PASS
        return owner not in self.known and (owner in self.script.all_facts or owner in SEAT_WORDS)

    def _in_pass(self, condition: Condition, passes: Facts) -> Condition:
        """Return the condition with the loops' values put in, and each test of a fact as a free yes or no."""
        if isinstance(condition, Joined):
            parts = tuple(self._in_pass(part, passes) for part in condition.parts)
            return Joined(condition.word, parts) if parts else condition
        place, name, sign, other = condition
        if self.varies(name, passes) or self.varies(other, passes):
            self._answers[free := f"{name} {sign} {other}"] = range(2)
            return Test(place, free)
        if (value := passes.get(name)) is None:
            is_number = isinstance(other, str) and not isinstance(passes.get(other, ""), str)
            return Test(place, name, sign, passes[str(other)]) if is_number else condition
        if other in self.known and other not in passes and not isinstance(value, str):
            return Test(place, str(other), conditions.MIRRORED.get(sign, sign), value)
        return ALWAYS if condition.holds(passes) else conditions.NEVER

    def reach(self, occurrences: Sequence[Occurrence]) -> tuple[set[Place], list[Facts]]:
        """Return the steps that were not shown to be unreachable, and tables that lead to them."""
        possible: dict[int, bool] = {}
        reached: set[Place] = set()
        examples: dict[object, Facts] = {}
        for found in occurrences:
            if found.step.place in reached:
                continue
            if id(found.when) not in possible:
                try:
                    facts = self.example(found.when)
                    possible[id(found.when)] = facts is not None
                    examples |= {frozenset(facts.items()): facts} if facts else {}
                except Undecided:
                    possible[id(found.when)] = True
            if possible[id(found.when)]:
                reached.add(found.step.place)
        return reached, list(examples.values())

    def example(self, condition: Condition) -> Facts | None:
        """Facts under which `condition` holds, or None if there are none. Raises Undecided."""
        if self._effort > _EFFORT_FOR_ALL:
            raise Undecided
        tests = list(conditions.tests(condition))
        enough = min(_EFFORT_FOR_ALL, self._effort + _EFFORT_FOR_ONE)
        self._effort += 4 * len(tests)
        for facts in self.cases(condition):
            self._effort += 4 + len(tests)
            if condition.holds(facts):
                return facts
            if self._effort > enough:
                raise Undecided
        # Two names that are compared with each other may meet at a value that was not tried.
        if any(test.other in self.known and "players" not in (test.name, test.other) for test in tests):
            raise Undecided
        return None

    def cases(self, asked: Condition, spoken: Collection[str] = ()) -> Iterator[Facts]:
        """Enough tables to take `asked` every way that it can go, and to give `spoken` names every value."""
        marks: dict[str, set[float]] = {name: set() for name in spoken}
        for test in conditions.tests(asked):
            compared = marks.setdefault(test.name, {0.0})
            if not isinstance(test.other, str):
                compared.add(test.other)
            elif test.other in self.known:
                marks.setdefault(test.other, {0.0})
        counted = any(name in self.script.roles or name in self.script.sides for name in marks)
        counted |= marks.pop("players", None) is not None
        for players in self.script.players if counted else self.script.players[:1]:
            ranges = [
                self._values(name, players, None if name in spoken else {*compared, players})
                for name, compared in marks.items()
            ]
            self._effort += sum(5 + len(compared) for compared in marks.values())
            for chosen in product(*ranges):
                yield {"players": players, **dict(zip(marks, chosen, strict=True))}

    def _values(self, name: str, players: int, marks: Iterable[float] | None) -> Sequence[Value]:
        """All that `name` can be; or, given the numbers that it is compared with, those around them."""
        script = self.script
        numbers: Sequence[int]
        if name in self._answers:
            return self._answers[name]
        if name in BUILT_IN:
            numbers = range(1, 10**9) if name == "round" else (False, True)
        elif name in script.options:
            option = script.options[name]
            if isinstance(option.default, str):
                return list(option.choices)
            numbers = (False, True) if isinstance(option.default, bool) else option.numbers
        elif name in script.roles:
            numbers = self._possible_copies(players).get(name, [0])
        elif name in script.groups:
            numbers = range(len(script.groups[name]) + 1)
        elif name in script.sides:
            most = deck.size(script, players) or 100 * len(script.roles)
            numbers = deck.side_sizes(script, players).get(name, range(most + 1))
        else:
            return [script.timings[name].default] if marks is None else [*_around(marks, 0.001), values.OPEN]
        if marks is None or len(numbers) <= 2:
            return numbers
        return sorted({numbers[0], numbers[-1], *(int(n) for n in _around(marks, 1) if int(n) in numbers)})

    def _possible_copies(self, players: int) -> dict[str, list[int]]:
        if players not in self._copies:
            roles = {name: role for name, role in self.script.roles.items() if players in role.players}
            cards, most = deck.size(self.script, players), sum(role.copies[-1] for role in roles.values())
            self._effort += sum(len(role.copies) for role in roles.values()) // 4
            self._copies[players] = {
                name: [
                    count
                    for count in (*([] if role.required else [0]), *role.copies)
                    if not cards or cards - (most - role.copies[-1]) <= count <= cards
                ]
                or [0]
                for name, role in roles.items()
            }
        return self._copies[players]


def _nested(outer: Condition, inner: Condition) -> Condition:
    """Return both conditions as one. Unlike `both`, this shares `outer` and does not copy it."""
    return inner if outer is ALWAYS else Joined("and", (outer, inner))


def _around(marks: Iterable[float], nudge: float) -> list[float]:
    return sorted({max(0.0, mark + side * nudge) for mark in marks for side in (-1, 0, 1)})
