"""A table's script as the cues of one round."""

import itertools
import math
import random
from collections import Counter
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple

from narrator import shipped
from narrator.script import limits, values
from narrator.script.compiling import phrases
from narrator.script.compiling.cues import CLOSING_GAP, OPEN_TIMER_SECONDS, Branch, Cue, Kind
from narrator.script.compiling.lines import Line
from narrator.script.compiling.speaking import Filling, deck_lists, render
from narrator.script.conditions import Facts
from narrator.script.model import (
    BREATH,
    Ask,
    Background,
    Choice,
    Eyes,
    Group,
    Loop,
    Resume,
    Say,
    Sound,
    Step,
    Text,
    Timed,
    Use,
    place_of_length,
)
from narrator.script.placeholders import PLACEHOLDER
from narrator.script.problems import Invalid, Place, Problems, Tally
from narrator.script.table import Table
from narrator.words import Words, WrongCall, listed

USUAL_BREATH = 0.4
_SECONDS_A_CHARACTER = 0.1


def compile_round(
    table: Table, round_number: int = 1, problems: Problems | None = None, picked: int | None = None
) -> tuple[Cue, ...]:
    """`picked` is the seat for `{random_player}`. A missing translation is a warning in `problems`."""
    problems = problems or Problems()
    picked = random.randrange(table.players) if picked is None else picked
    compiler = _Compiler(table, table.facts(round_number), picked, problems)
    with problems.at(table.script.title.place):
        compiler.phases()
    problems.stop_on_errors()
    if not compiler.cues:
        raise WrongCall(
            "There is nothing to say in {phases} at {players} players.",
            phases=listed(table.only) if table.only else Words("this game"),
            players=table.players,
        )
    return with_opening(_with_exact_waits(compiler.cues))


def within_limits(table: Table) -> bool:
    """Whether the round would be, even if every condition held at once."""
    try:
        _Compiler(table, table.facts(), 0, Problems(), every_branch=True).phases()
    except Invalid:
        return False
    return True


def untranslated(text: Text, language: str, problems: Problems) -> None:
    if language not in text.versions:
        own = text.language_for(language)
        problems.warn(
            text.place,
            Words(
                "This line has no `{language}` translation, so it is spoken in {own}.",
                language=language,
                own=own,
            ),
            Words("To translate it, put `zh-TW:` and `en:` lines under `say:`."),
        )


def _with_exact_waits(cues: list[Cue]) -> list[Cue]:
    """A wait is the whole silence after a line, not an addition to its breath."""
    following = [*cues[1:], None]
    return [
        cue._replace(breath=0.0)
        if then and then.kind == "wait" and then.seconds and then.seconds >= cue.breath
        else cue
        for cue, then in zip(cues, following, strict=True)
    ]


def with_opening(cues: list[Cue]) -> tuple[Cue, ...]:
    """A Bluetooth speaker swallows its first second, so a round opens with a chime, never a word."""
    effects, first = shipped.sounds("effects"), cues[0]
    if first.sound and shipped.is_sound(first.sound) and first.sound != effects["tick"]:
        return tuple(cues)
    return (Cue("sound", first.phase, sound=effects["night"], breath=0.1, starts=True), *cues)


class _Scope(NamedTuple):
    facts: Facts
    step: str = ""
    passes: str = ""
    """`.3` in the third hour."""
    together: bool = False
    looped: Facts = MappingProxyType({})


class _Compiler:
    def __init__(
        self, table: Table, facts: Facts, picked: int, problems: Problems, every_branch: bool = False
    ) -> None:
        self.every_branch = every_branch
        self.table, self.script, self.facts, self.problems = table, table.script, facts, problems
        self.breath = float(table.settings.get(BREATH, USUAL_BREATH))
        self.tick = shipped.sounds("effects")["tick"]
        self.cues: list[Cue] = []
        self.count = Tally(Words("cues in a round"), limits.CUES)
        self.seconds = Tally(Words("seconds in a round"), limits.ROUND_SECONDS)
        self.counts = {left: phrases.count(table, left) for left in range(1, phrases.SPOKEN_COUNTS + 1)}
        self.phase = ""
        self.eyes_closed = self.covered = False
        self.boundary = True
        """The next cue starts an instruction, whatever it is."""
        self.finished = False
        """The last instruction is complete, so the next line or sound starts another."""
        self.ended_together = False
        """In the dark, only the end of a `together` counts as that."""
        self.resuming: tuple[Place, Line] | None = None
        self.asked: Counter[str] = Counter()
        self.serials = itertools.count(1)
        self.lists: dict[str, Filling] = {
            **deck_lists(self.script, table.deck, table.language),
            "random_player": phrases.player(table, picked),
        }

    @cached_property
    def warnings(self) -> tuple[tuple[int, Line], ...]:
        return (*phrases.warnings(self.table).items(), (0, phrases.phrase(self.table, "time-up")))

    def runs(self, step: Step, scope: _Scope) -> bool:
        return self.every_branch or step.when.holds(scope.facts)

    def phases(self) -> None:
        told_to_close = False
        for phase in self.script.phases:
            self.phase, self.boundary, before = phase.id, True, len(self.cues)
            was_closed = self.eyes_closed
            self.step(phase, _Scope(self.facts))
            if self.table.only and phase.id not in self.table.only:
                del self.cues[before:]
            elif self.table.only and self.cues[before:]:
                # A phase may count on one that was left out to have closed the eyes, or opened them.
                if was_closed != told_to_close:
                    self.cues[before:before] = self.call(was_closed, phase.id)
                told_to_close = self.eyes_closed
        if told_to_close:
            self.cues += self.call(False, self.cues[-1].phase)

    def call(self, to_close: bool, phase: str) -> list[Cue]:
        line = phrases.phrase(self.table, "close-eyes" if to_close else "open-eyes")
        say = Cue("say", phase, line=line, breath=self.breath, eyes_closed=True, covered=True, starts=True)
        gap = Cue("wait", phase, seconds=CLOSING_GAP, eyes_closed=True, covered=True)
        return [cue._replace(serial=next(self.serials)) for cue in ((say, gap) if to_close else (gap, say))]

    def step(self, step: Step, scope: _Scope) -> None:
        if not self.runs(step, scope):
            return
        if step.id:
            scope = scope._replace(step=step.id + scope.passes)
        match step:
            case Say():
                self.say(step, scope)
            case Resume():
                self.resume(step, scope)
            case Timed():
                self.timed(step, scope)
            case Sound():
                self.add("sound", step.place, scope, sound=step.path, breath=0.15)
            case Eyes() if (closed := self.script.mark(step)) is not None:
                self.eyes(closed)
            case Background():
                self.covered = step.on
            case Use():
                self.step(self.script.blocks[step.block], scope._replace(passes=""))
            case Ask():
                self.ask(step, scope)
            case Loop():
                for value in step.passes:
                    suffix = f".{value}"
                    looped = {**scope.looped, step.variable: value}
                    named = scope.step + suffix * bool(step.id)
                    inner = _Scope(
                        {**self.facts, **looped}, named, scope.passes + suffix, scope.together, looped
                    )
                    self.steps(step, inner)
            case Group():
                outermost = step.together and not scope.together
                self.boundary |= outermost
                self.steps(step, scope._replace(together=True) if outermost else scope)
                self.finished |= outermost
                self.ended_together |= outermost

    def steps(self, group: Group, scope: _Scope) -> None:
        for step in group.steps:
            self.step(step, scope)

    def eyes(self, closed: bool) -> None:
        self.boundary |= closed != self.eyes_closed
        self.eyes_closed = self.covered = closed

    def line(self, text: Text, scope: _Scope) -> Line:
        untranslated(text, self.table.language, self.problems)
        fillings: dict[str, Filling] = {}
        for name in text.placeholders:
            is_list = name in self.lists and name not in scope.looped
            fillings[name] = self.lists[name] if is_list else scope.facts[name]
        line = render(self.script, text, self.table.language, fillings)
        if fillings:
            slots = len(PLACEHOLDER.findall(text(self.table.language)))
            self.count.add(max(slots, len(line.utterances) - 1), text.place)
        return line

    def say(self, step: Say, scope: _Scope) -> None:
        mark = self.script.mark(step)
        if step.eyes_closed is None and mark == self.eyes_closed:
            mark = None
        if mark:
            self.eyes(True)
        self.boundary |= mark is False
        self.add("say", step.place, scope, line=self.line(step.text, scope), breath=self.breath)
        if mark is False:
            self.eyes_closed = self.covered = False
            self.boundary = True
        self.finished = True

    def resume(self, step: Resume, scope: _Scope) -> None:
        rank = self.script.sources.index
        # A house rule's wording wins over its game's.
        if not self.resuming or rank(step.place.source) >= rank(self.resuming[0].source):
            self.resuming = step.place, self.line(step.text, scope)

    def timed(self, step: Timed, scope: _Scope) -> None:
        seconds = float(self.table.settings[step.length] if isinstance(step.length, str) else step.length)
        place = place_of_length(self.script, step)
        if step.kind == "countdown":
            if odd := seconds % 1:
                self.add("wait", place, scope, seconds=odd)
            for left in range(math.floor(seconds), 0, -1):
                if left in self.counts:
                    self.add("count", place, scope, seconds=1.0, line=self.counts[left], number=left)
                else:
                    self.add("sound", place, scope, seconds=1.0, sound=self.tick, number=left)
        elif step.kind == "hold":
            self.add("hold", place, scope, seconds=seconds)
        elif step.kind == "wait" and seconds:
            self.add("wait", place, scope, seconds=seconds)
        elif step.kind == "timer" and seconds:
            is_open = seconds == values.OPEN
            length = OPEN_TIMER_SECONDS if is_open else seconds
            self.add(
                "timer",
                place,
                scope,
                seconds=length,
                open=is_open,
                warnings=self.warnings,
                breath=self.breath,
            )
        self.finished |= step.kind != "wait" or seconds >= CLOSING_GAP

    def ask(self, step: Ask, scope: _Scope) -> None:
        if not any(self.runs(choice, scope) for choice in step.steps[:-1]):
            # With nothing to choose from, there is no question.
            self.step(step.steps[-1], scope)
            return
        outer, before = self.cues, (self.eyes_closed, self.covered)
        choices, endings = [], []
        otherwise: tuple[Cue, ...] = ()
        for choice in step.steps:
            if isinstance(choice, Choice) and self.runs(choice, scope):
                self.cues, self.boundary, (self.eyes_closed, self.covered) = [], True, before
                self.steps(choice, scope)
                endings.append((self.eyes_closed, self.covered))
                cues = tuple(_with_exact_waits(self.cues)) if self.cues else ()
                if choice.label:
                    choices.append(Branch(choice.label(self.table.language), cues))
                else:
                    otherwise = cues
        self.cues, self.boundary, (self.eyes_closed, self.covered) = outer, True, before
        self.asked[scope.step] += 1
        self.add(
            "ask",
            step.place,
            scope,
            line=self.line(step.text, scope),
            question=scope.step
            if scope.step and self.asked[scope.step] == 1
            else f"{scope.step}#{self.asked[scope.step]}",
            choices=tuple(choices),
            otherwise=otherwise,
        )
        # If any answer leaves eyes closed, the keys must go on treating them as closed.
        self.boundary, (self.eyes_closed, self.covered) = True, max(endings)

    def add(self, kind: Kind, place: Place, scope: _Scope, **details: Any) -> None:
        tells = kind == "say" or (kind == "sound" and not details.get("number"))
        starts = (
            self.boundary
            or (tells and self.ended_together)
            or (tells and self.finished and not (scope.together or self.eyes_closed))
        )
        if starts:
            self.boundary = self.finished = self.ended_together = False
        cue = Cue(
            kind,
            self.phase,
            scope.step,
            eyes_closed=self.eyes_closed,
            covered=self.covered,
            starts=starts,
            together=scope.together,
            passes=scope.passes,
            resume=self.resuming and self.resuming[1],
            serial=next(self.serials),
            **details,
        )
        self.cues.append(cue)
        self.resuming = None
        self.count.add(1, place)
        spoken = len(cue.line.text) * _SECONDS_A_CHARACTER if cue.line and cue.seconds is None else 0
        self.seconds.add(cue.breath + (cue.seconds or 0) + spoken, place)
