"""The editor's list: a row for each step that a table can hear, once each, in the order of play."""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import cycle, product
from typing import Any, NamedTuple

from narrator.core.app.editing.blanks import LineWithBlanks, with_blanks
from narrator.core.language.conditions import Condition, Test, verdict_by_tests
from narrator.core.language.fact_values import Count, Seat, Word
from narrator.core.language.model import (
    Ask,
    Choice,
    Group,
    Loop,
    Over,
    Passes,
    Phase,
    Private,
    Repeat,
    Step,
    Text,
    Timed,
    Use,
    mark_of,
    spoken,
)
from narrator.core.language.reading.tags import kind_of, tagged
from narrator.core.language.table import Table
from narrator.core.messages import Message
from narrator.core.round.filling import Filler
from narrator.core.round.lines import Line

_SOMETIMES = Message("Only sometimes")
_ROUNDS = {
    (True, False): Message("First round only"),
    (False, True): Message("From the second round"),
}


@dataclass(frozen=True)
class Row:
    step: Step
    phase: Phase
    dark: bool
    """True if eyes are closed during the step."""
    changes_eyes: bool
    """True if everyone's eyes close or open with the step."""
    notes: tuple[Message, ...]
    fill: Callable[[Text], Line]
    """Fills in a text's placeholders, with examples for whatever is not known before the round."""
    language: str
    removed: bool = False

    @property
    def name(self) -> str:
        """The id or tag by which a house rule names the step, or ""."""
        return self.step.id or self.step.tag

    @property
    def kind(self) -> str:
        return kind_of(self.step)

    @property
    def text(self) -> Text | None:
        return spoken(self.step)

    @cached_property
    def shown(self) -> LineWithBlanks:
        return with_blanks(self.text, self.language, self.fill) if self.text else LineWithBlanks("", {})

    @property
    def time(self) -> Timed | None:
        step = self.step.time if isinstance(self.step, Private) else self.step
        return step if isinstance(step, Timed) else None


class _Scope(NamedTuple):
    """What the steps around a step say about it."""

    phase: Phase
    changing: Container[str]
    """The names of the facts, whose values change during a round."""
    examples: Mapping[str, Any] = {}
    """An example value for the variable of each enclosing loop."""
    passes: Mapping[str, Passes] = {}
    """The values of each enclosing loop that always runs the same way."""
    when: Message | None = None
    often: Message | None = None


def rows_of(table: Table, removed: Mapping[str, Step]) -> list[Row]:
    """List the table's rows. The `removed` steps, given by name, are listed where they used to be."""
    lister = _Lister(table, removed)
    for phase in tagged(table.script).phases:
        scope = _Scope(phase, table.script.all_facts, {phase.cycle.variable: Count(1)} if phase.cycle else {})
        if lister.holds(phase.when, scope) != (False, False):
            lister.steps(phase.steps, scope)
    return lister.rows


class _Lister:
    def __init__(self, table: Table, removed: Mapping[str, Step]) -> None:
        self.table, self.script, self.removed = table, table.script, removed
        self.rows: list[Row] = []
        self.blocks = tagged(self.script).blocks
        self.listed: dict[str, range] = {}
        """The indexes in `rows` of each block's rows, by the block's name."""
        self.dark = False
        self.guessed = {step.place: mark for step, mark in self.script.guessed_marks.items()}
        self.filler, self.facts = Filler(table, 0), (table.facts(1), table.facts(2))
        self.examples = dict(self._examples())

    def _examples(self) -> Iterator[tuple[str, Any]]:
        """Yield example values for facts that start empty, since "nobody is out" is a poor example."""
        known, counts = self.table.variables(), cycle((2, 3, 4))
        for number, (name, fact) in enumerate(self.script.facts.items()):
            if not fact.each and fact.kind in ("seat", "seats") and not known[name]:
                seats = tuple(Seat((number + more) % self.table.players + 1) for more in range(2))
                yield name, seats[0] if fact.kind == "seat" else seats
            elif not fact.each and fact.kind == "number" and not known[name]:
                yield name, Count(next(counts))

    def holds(self, when: Condition, scope: _Scope) -> tuple[bool | None, bool | None]:
        """Return whether `when` holds in the first round and in later ones. None means that it depends."""
        first, later = (
            verdict_by_tests(when, partial(_tested, facts=facts, scope=scope)) for facts in self.facts
        )
        return first, later

    def steps(self, steps: tuple[Step, ...], scope: _Scope) -> None:
        for step in steps:
            first, later = self.holds(step.when, scope)
            if first is not False or later is not False:
                when = _ROUNDS.get((first, later), _SOMETIMES)  # type: ignore[arg-type]
                self.step(step, scope if first and later else scope._replace(when=when))

    def step(self, step: Step, scope: _Scope) -> None:
        if (gone := self.removed.get(step.id or step.tag)) and not kind_of(step):
            self.rows.append(replace(self.row(gone, scope, mark_of(gone)), removed=True))
        mark = self.guessed.get(step.place, mark_of(step)) if not isinstance(step, Group) else None
        if mark is True:
            self.dark = True
        if kind_of(step) and (spoken(step) or not isinstance(step, Ask)):
            self.rows.append(self.row(step, scope, mark))
        if mark is False:
            self.dark = False
        match step:
            case Private():
                pass
            case Use():
                self.block(step.block, scope)
            case Loop():
                self.steps(step.steps, self.looped(step, scope))
            case Choice() if step.label:
                self.steps(
                    step.steps,
                    scope._replace(when=Message("After the answer “{label}”", label=step.label.words)),
                )
            case Choice():
                self.steps(step.steps, scope._replace(when=Message("If nobody answers")))
            case Group():
                self.steps(step.steps, scope)

    def block(self, name: str, scope: _Scope) -> None:
        if name not in self.listed:
            start = len(self.rows)
            self.steps(self.blocks[name].steps, scope)
            self.listed[name] = range(start, len(self.rows))
            return
        for at in self.listed[name]:
            self.rows[at] = replace(self.rows[at], notes=(Message("Used in several places"),))

    def looped(self, loop: Loop, scope: _Scope) -> _Scope:
        name = loop.variable
        passes = {other: each for other, each in scope.passes.items() if other != name}
        example: Any = loop.passes[0]
        often = Message("Repeats")
        if isinstance(loop, Over):
            fact = self.script.all_facts.get(loop.over.partition(".")[0])
            held = self.table.variables().get(loop.over)
            words = [Word(word, label.versions) for word, label in fact.choices.items()] if fact else []
            example = next(iter((*(held if words and held else ()), *words)), Seat(1))
        elif isinstance(loop, Repeat):
            example = Count(1)
        else:
            passes[name] = loop.passes
        return scope._replace(examples={**scope.examples, name: example}, passes=passes, often=often)

    def row(self, step: Step, scope: _Scope, mark: bool | None) -> Row:
        def fill(text: Text) -> Line:
            known = self.table.variables()
            known.update({**self.examples, **scope.examples})
            return self.filler.line(text, known, scope.examples)

        notes = tuple(filter(None, (scope.when, scope.often)))
        return Row(step, scope.phase, self.dark, mark is not None, notes, fill, self.table.language)


def _tested(test: Test, facts: Mapping[str, Any], scope: _Scope) -> bool | None:
    """Return whether a test holds, or None. Only the table's facts and plain loops are known in advance."""

    def is_known(name: object) -> bool:
        return name in scope.passes or (name in facts and name not in scope.examples)

    if not is_known(test.name) or test.sign == "in":
        return None
    value = scope.passes[test.name][0] if test.name in scope.passes else facts[test.name]
    is_word = isinstance(value, str) or (isinstance(value, bool) and test.other in ("yes", "no"))
    if (
        isinstance(test.other, str)
        and not is_known(test.other)
        and (not is_word or test.other.partition(".")[0] in scope.changing or test.other in scope.examples)
    ):
        return None
    looped = [name for name in (test.name, test.other) if name in scope.passes]
    tried = product(*(scope.passes[str(name)][:100] for name in looped))
    verdicts = {test.holds({**facts, **dict(zip(map(str, looped), each, strict=True))}) for each in tried}
    return verdicts.pop() if len(verdicts) == 1 else None
