"""All that a round can say, whatever the table answers, so that it can be voiced before the round begins.

Every branch is followed at once. Numbers and switches are followed exactly while there are few cases, and as
spans after that. A seat, a word or a list may be anything. So this errs only towards voicing too much.
"""

from collections.abc import Collection, Mapping
from copy import copy
from typing import NamedTuple

from narrator.core.language import conditions, grammar, limits, values
from narrator.core.language.conditions import ALWAYS, Condition, Operation, Test
from narrator.core.language.fact_values import Count, PerSeat, Seat
from narrator.core.language.facts import Variables
from narrator.core.language.model import (
    Ask,
    Change,
    Either,
    End,
    Group,
    Leave,
    Loop,
    Over,
    Phase,
    Pick,
    Repeat,
    Resolve,
    Step,
    Text,
    Use,
    fact_changed_by,
)
from narrator.core.language.problems import Invalid, Place, Problems, Tally
from narrator.core.language.table import Table
from narrator.core.messages import Message
from narrator.core.round import bounds
from narrator.core.round.bounds import Case, Cases, Span, Split, put
from narrator.core.round.cues import Cue
from narrator.core.round.line_variants import LineVariants
from narrator.core.round.lines import Line
from narrator.core.round.wordings import every_wording

_MOST_CASES = 48
_EXACT_WORK = 20_000
"""The amount of work after which cases are always merged into one."""
_PASSING_OVER = 0.1
"""The work of skipping a settled step. It counts, so that no script can be searched for long."""
_ANY_NUMBER = (-limits.NUMBER, limits.NUMBER)


class ReachableLines(NamedTuple):
    """What one table can reach and hear in a round, over all answers."""

    cues: tuple[Cue, ...]
    """Cues that between them have every clip and sound, in no order."""
    reached: set[Place]
    missed: set[Place]
    """Steps whose `when` was tried and never held."""
    work: int
    wordings: Mapping[tuple[Text, Text], Collection[Line]]
    """The wordings of each text, clause by clause. A name in one stands for all of its set in `names`."""
    names: Collection[tuple[Line, ...]]
    """Each set of seats, words or numbers that can take one place in a line."""


def find_reachable_lines(
    table: Table, rounds: range = range(1, 2), problems: Problems | None = None
) -> ReachableLines:
    """Return every step that a table can reach in these rounds, and every line that it can hear.

    Raises ScriptFault for a loop with no end, a number with no bound, or too many wordings.
    """
    problems = problems or Problems()
    explorer = _Explorer(table, rounds, problems)
    with problems.at(table.script.title.place):
        explorer.steps(table.script.outline, {explorer.start})
    problems.stop_on_errors()
    reached, found, work = explorer.reached, explorer.variants, int(explorer.work.total)
    return ReachableLines(
        found.gathered(), reached, explorer.missed - reached, work, found.lines, found.names
    )


class _SearchScope:
    """What the names mean inside some loops, and all that has been found out there."""

    def __init__(self, variables: Variables, slots: dict[str, int], unknown: set[str]) -> None:
        self.variables = variables
        self.slots = slots
        """Where a case holds each followed name's span. A loop's counter is here only inside its loop."""
        self.unknown = unknown
        """The names that can change, and that are not followed."""
        self.looped: dict[str, object] = {}
        """The loops' variables."""
        self.spans: dict[str, Span | None] = {}
        """The cached spans of the names that are not followed. They are the same in every case."""
        self.settled: set[Step] = set()
        """The steps that change no case, and in which no case could find anything more."""
        self._of_loops: dict[tuple[str, str], _SearchScope] = {}

    def with_value(self, name: str, value: object) -> "_SearchScope":
        """Return a new scope in which a loop's variable has this value."""
        slots = {other: slot for other, slot in self.slots.items() if other != name}
        inner = _SearchScope(copy(self.variables), slots, self.unknown - {name})
        inner.variables[name], inner.looped = value, {**self.looped, name: value}
        return inner

    def in_repeat(self, name: str, slot: int) -> "_SearchScope":
        """Return a new scope in which the cases hold a `repeat`'s counter at `slot`."""
        inner = self.with_value(name, Count(1))
        inner.slots[name] = slot
        return inner

    def over_list(self, loop: Over) -> "_SearchScope":
        """Return the scope in a loop over a list. It is kept, since such a loop is followed many times."""
        name, over = loop.variable, loop.over
        if (name, over) not in self._of_loops:
            inner = self.with_value(name, next(iter(self.variables.possible(over)), Seat(1)))
            inner.unknown.add(name)
            inner.variables.looped_over = {**self.variables.looped_over, name: over}
            self._of_loops[name, over] = inner
        return self._of_loops[name, over]

    def varies(self, name: object) -> bool:
        is_worked_out = isinstance(name, Operation) or (isinstance(name, str) and "." in name)
        return is_worked_out or name in self.slots or name in self.unknown

    def span(self, name: str, case: Case) -> Span | None:
        """Return the least and the most that a name can be in this case, or None for a seat or a word."""
        if name in self.slots:
            return case[self.slots[name]]
        if name not in self.spans:
            if conditions.is_arithmetic(name):
                terms = [
                    (sign, self.span(term, case) or _ANY_NUMBER) for sign, term in conditions.terms(name)
                ]
                return _ANY_NUMBER if any(span == _ANY_NUMBER for _, span in terms) else bounds.summed(terms)
            self.spans[name] = self._span_in_any_case(name)
        return self.spans[name]

    def _span_in_any_case(self, name: str) -> Span | None:
        if name not in self.variables:
            number = values.yes_or_no(name) if values.is_yes_or_no(name) else values.signed(name)
            return None if number is None else (number, number)
        value = self.variables[name]
        value = value.blank if isinstance(value, PerSeat) else value
        if isinstance(value, Seat | str):
            return None
        if isinstance(value, tuple):
            possible = self.variables.possible(name)
            return 0, len(possible) if possible == self.variables.everyone else limits.ENTRIES
        if name.partition(".")[0] in self.unknown:
            return (0, 1) if isinstance(value, bool) else _ANY_NUMBER
        return value, value


class _Explorer:
    """Follows every way through a round at once. Its methods take the cases before a step to those after."""

    def __init__(self, table: Table, rounds: range, problems: Problems) -> None:
        self.table, self.script, self.problems = table, table.script, problems
        variables, facts = table.variables(rounds[0]), self.script.all_facts
        followed = [
            name
            for name, fact in facts.items()
            if fact.kind in ("number", "yes-no") and not (fact.each or fact.secret)
        ]
        counters = {step.variable: (0, 0) for step in self.script.steps() if isinstance(step, Repeat)}
        start = {**counters, **{name: (variables[name],) * 2 for name in followed}}
        self.start: Case = ((rounds[0], rounds[-1]), *start.values())
        self.counters = {name: slot for slot, name in enumerate(start, 1)}
        slots = {"round": 0, **{name: self.counters[name] for name in followed}}
        self.scope = _SearchScope(variables, slots, set(facts) - set(followed))
        self.reached: set[Place] = set()
        self.missed: set[Place] = set()
        self.loose_ends = 0
        """A count of the steps so far that changed a case, or at which other cases might find more."""
        self.left_by: dict[str, tuple[Cases, Cases]] = {}
        """For each block of a `leave`: the cases that have gone into it, and any new ones that came out."""
        self.endings = 0
        self.heard = True
        self.work = Tally(Message("ways through the round"), limits.WAYS)
        self.variants = LineVariants(table, self.work)

    # Following the steps.

    def steps(self, steps: tuple[Step, ...], cases: Cases) -> Cases:
        for step in steps:
            if not cases:
                break
            if step in self.scope.settled:
                self.work.add(_PASSING_OVER, step.place)
                continue
            loose_ends = self.loose_ends
            cases = self.few(self.step(step, cases))
            if self.loose_ends == loose_ends and self.heard:
                self.scope.settled.add(step)
        return cases

    def few(self, cases: Cases) -> Cases:
        """Return the cases, merged into one if they are too many to follow."""
        if len(cases) <= (_MOST_CASES if self.work.total < _EXACT_WORK else 1):
            return cases
        return {bounds.merged(cases)}

    def step(self, step: Step, cases: Cases) -> Cases:
        self.work.add(len(cases) or 1, step.place)
        cases, passed_by = (cases, set()) if step.when is ALWAYS else self.split(step.when, cases)
        (self.reached if cases else self.missed).add(step.place)
        if not cases:
            self.loose_ends += any(name in self.scope.slots for name in conditions.names(step.when))
            return passed_by
        if isinstance(step, Phase):
            self.heard = not self.table.only or step.id in self.table.only
        if self.heard:
            self.listen(step, cases)
        self.loose_ends += isinstance(step, End | Leave | Repeat) or fact_changed_by(step) in self.scope.slots
        match step:
            case Change():
                cases = {changed for case in cases for changed in self.change(step, case)}
            case Pick():
                cases = {self.answered(step.offer, case) for case in cases}
            case End():
                self.endings += 1
                cases = set()
            case Leave():
                cases = self.leave(step, cases)
            case Use():
                cases = self.steps(self.script.blocks[step.block].steps, cases)
            case Ask():
                cases = {self.answered(step, case) for case in cases}
                offers = any(choice.when is ALWAYS for choice in step.choices)
                sure = self.heard and offers and not (step.by or step.owner)
                ways = step.steps[:-1] if sure and not self.script.may_skip(step) else step.steps
                cases = {after for choice in ways for after in self.step(choice, cases)}
            case Either():
                cases = {
                    after for way in step.steps for after in self.step(way, self.split(way.when, cases)[0])
                }
            case Resolve():
                cases = self.any_number_of_times(step.steps, cases, limits.ENTRIES)
            case Loop():
                cases = self.loop(step, cases)
            case Group():
                cases = self.steps(step.steps, cases)
        return cases | passed_by

    def loop(self, step: Loop, cases: Cases) -> Cases:
        outer = self.scope
        if isinstance(step, Repeat):
            self.scope = outer.in_repeat(step.variable, self.counters[step.variable])
            cases = self.repeat(step, cases)
        elif isinstance(step, Over):
            self.scope = outer.over_list(step)
            of_seats = isinstance(self.scope.variables[step.variable], Seat)
            cases = self.any_number_of_times(
                step.steps, cases, self.table.players if of_seats else limits.ENTRIES
            )
        else:
            for value in step.passes:
                if not cases:
                    break
                self.scope = outer.with_value(step.variable, value)
                cases = self.steps(step.steps, cases)
        self.scope = outer
        return cases

    def leave(self, step: Leave, cases: Cases) -> Cases:
        """Follow a `leave`. A game has many with one block, so each case goes through that only once."""
        seen, changed = self.left_by.setdefault(step.block, (set(), set()))
        fresh, endings = cases - seen, self.endings
        seen |= fresh
        changed |= self.steps(self.script.blocks[step.block].steps, fresh) - seen
        self.endings = endings  # A loop must be able to end with nobody going home.
        return cases | changed

    def any_number_of_times(self, steps: tuple[Step, ...], cases: Cases, most: int) -> Cases:
        seen, fresh = set(cases), cases
        for _ in range(most):
            if not (fresh := self.steps(steps, fresh) - seen):
                break
            seen |= fresh
        return seen

    def repeat(self, step: Repeat, cases: Cases) -> Cases:
        """Follow a `repeat` pass by pass. Once a pass brings nothing new, follow the rest together."""
        slot, endings = self.scope.slots[step.variable], self.endings
        left: Cases = set()
        seen: Cases = set()
        last_way_out, together_from = 0, limits.REPEATS + 1
        for number in range(1, limits.REPEATS + 1):
            counter = (number, limits.REPEATS if number >= together_from else number)
            self.work.add(1, step.place)
            done, going = self.split(
                step.until, self.steps(step.steps, {put(case, slot, counter) for case in cases})
            )
            if done or self.endings > endings:
                last_way_out, endings = number, self.endings
            left = self.few(left | {put(case, slot, (0, 0)) for case in done})
            cases = self.few({put(case, slot, (0, 0)) for case in going})
            if not cases or (cases <= seen and number >= together_from):
                break
            if cases <= seen:
                together_from, seen = number + 1, set()
            seen |= cases
        hint = Message(
            "Check that its steps can reach an `end`, or make `until` hold. `>=` is safer than `==`."
        )
        if not last_way_out:
            cause = Message(
                "This loop never ends: nothing stops it within {limit} passes.",
                limit=limits.REPEATS,
            )
            raise Invalid(cause, hint, step.place)
        if cases and last_way_out < min(together_from, limits.REPEATS // 2):
            cause = Message("After some answers, this loop never ends.")
            self.problems.warn(step.place, cause, hint)
        return left

    # Numbers and switches.

    def split(self, condition: Condition, cases: Cases) -> Split:
        if isinstance(condition, Test):
            return self.test(condition, cases)
        if condition.word == "not":
            yes, no = self.split(condition.parts[0], cases)
            return no, yes
        decided: Cases = set()
        for part in condition.parts:
            yes, no = self.split(part, cases)
            cases, decided = (yes, decided | no) if condition.word == "and" else (no, decided | yes)
        return (cases, decided) if condition.word == "and" else (decided, cases)

    def test(self, test: Test, cases: Cases) -> Split:
        if not cases or not (self.scope.varies(test.name) or self.scope.varies(test.other)):
            return (cases, set()) if cases and test.holds(self.scope.variables) else (set(), cases)
        self.work.add(len(cases), test.place)
        if test.sign == "in":
            return cases, cases
        yes: Cases = set()
        no: Cases = set()
        other = test.other
        for case in cases:
            left = self.scope.span(test.name, case)
            right = self.scope.span(other, case) if isinstance(other, str) else (other, other)
            if left is None or right is None:
                return cases, cases
            slots = self.scope.slots.get(test.name), self.scope.slots.get(str(other))
            for holds, narrowed in bounds.compare(case, test.sign or "!=", left, right, slots):
                (yes if holds else no).add(narrowed)
        return self.few(yes), self.few(no)

    def change(self, step: Change, case: Case) -> Cases:
        if (slot := self.scope.slots.get(step.target)) is None:
            return {case}
        (given,) = step.given
        if self.script.all_facts[step.target].kind == "yes-no" and not values.is_switch(given):
            yes, no = self.split(grammar.condition(given, step.place), {case})
            return {put(each, slot, (0, 0)) for each in no} | {put(each, slot, (1, 1)) for each in yes}
        (low, high), (least, most) = case[slot], self.scope.span(given, case) or (0, self.table.players)
        if step.verb == "take":
            least, most = -most, -least
        span = (least, most) if step.verb == "set" else (low + least, high + most)
        # A seat's share is not followed, so nothing is known of a sum that has one in it.
        if _ANY_NUMBER in ((low, high), (least, most)):
            span = _ANY_NUMBER
        elif span[0] < _ANY_NUMBER[0] or span[1] > _ANY_NUMBER[1]:
            raise Invalid(
                Message("`{name}` can grow past {limit:,}.", name=step.target, limit=limits.NUMBER),
                Message(
                    "End its loop sooner with `until`, or guard this step with `when`.",
                ),
                step.place,
            )
        return {put(case, slot, span)}

    def answered(self, step: Ask, case: Case) -> Case:
        """Return the case with the question's fact widened to every answer that it can get."""
        if (slot := self.scope.slots.get(step.into)) is None:
            return case
        if self.script.all_facts[step.into].kind == "yes-no":
            return put(case, slot, (0, 1))
        first, last = (self.scope.span(end, case) or (0, self.table.players) for end in step.numbers)
        return put(case, slot, (first[0], max(first[1], last[1])))

    def listen(self, step: Step, cases: Cases) -> None:
        """Collect the clips that a step needs in these cases."""
        texts, scope = every_wording(step, self.table), self.scope
        if not texts:
            self.variants.wordless(step)
        for text in texts:
            self.loose_ends += any(name in scope.slots for name in text.placeholders)
            for clause in self.variants.filler.clauses(text, scope.variables):
                varying = list(filter(scope.varies, clause.placeholders))
                for spans in {tuple(scope.span(name, case) for name in varying) for case in cases}:
                    by_name = dict(zip(varying, spans, strict=True))
                    self.variants.word(text, clause, by_name, scope.variables, scope.looped)
