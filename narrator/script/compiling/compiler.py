"""A table's script as the cues of one round, as far as its answers take it."""

import random
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from typing import Literal

from narrator.script import limits, secrecy
from narrator.script.compiling import phrases
from narrator.script.compiling.answers import Answers, Unanswered
from narrator.script.compiling.ballots import counted
from narrator.script.compiling.board import board
from narrator.script.compiling.course import Aside, Course
from narrator.script.compiling.cue_list import CueList, Scope, with_exact_waits, with_opening
from narrator.script.compiling.cues import Branch, Cue
from narrator.script.compiling.filling import Filler
from narrator.script.compiling.lines import Line
from narrator.script.compiling.questions import Prompter
from narrator.script.fact_values import Count
from narrator.script.model import (
    ALIVE,
    CARD,
    Ask,
    Background,
    Change,
    Choice,
    Either,
    End,
    Eyes,
    Group,
    Loop,
    Phase,
    Private,
    Repeat,
    Resume,
    Say,
    Sound,
    Step,
    Tell,
    Text,
    Timed,
    Use,
)
from narrator.script.placeholders import PLACEHOLDER
from narrator.script.problems import Invalid, Problems, Tally
from narrator.script.table import Table
from narrator.words import Words, WrongCall, listed

_Mode = Literal["answers", "outline", "everything"]


class _Ended(Exception):
    """The round goes no further."""


def run_round(
    table: Table,
    answers: Answers,
    round_number: int = 1,
    picked: int | None = None,
    problems: Problems | None = None,
    mode: _Mode = "answers",
) -> Course:
    """`picked` is the seat for `{random_player}`. A missing translation is a warning in `problems`."""
    problems = problems or Problems()
    picked = random.randrange(table.players) if picked is None else picked
    compiler = _Compiler(table, answers, round_number, picked, problems, mode)
    with problems.at(table.script.title.place):
        compiler.run()
    problems.stop_on_errors()
    if not compiler.out.cues:
        raise WrongCall(
            "There is nothing to say in {phases} at {players} players.",
            phases=listed(table.only) if table.only else Words("this game"),
            players=table.players,
        )
    script, known = table.script, compiler.known
    cues = with_opening(with_exact_waits(compiler.out.cues))
    return Course(
        tuple(
            cue._replace(serial=serial)
            for serial, cue in enumerate(cues, len(compiler.out.cues) == len(cues))
        ),
        {
            name: known[name]
            for name in (*[ALIVE] * script.puts_players_out, *[CARD] * bool(script.dealer), *script.facts)
        },
        compiler.out.board,
        compiler.winner,
        compiler.cut_short,
        len(answers.unused),
        tuple(map(tuple, compiler.turns)),
        compiler.sealed_turns,
        tuple(map(str, known[CARD].shares)) if script.dealer else (),
        tuple(compiler.notes),
    )


def compile_round(
    table: Table, round_number: int = 1, problems: Problems | None = None, picked: int | None = None
) -> tuple[Cue, ...]:
    """The round's outline: nothing is answered, and each question holds what would follow its choices."""
    return run_round(table, Answers(), round_number, picked, problems, "outline").cues


def within_limits(table: Table) -> bool:
    """Whether the round would be, even if every condition held at once."""
    try:
        _Compiler(table, Answers(), 1, 0, Problems(), "everything").run()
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


class _Compiler:
    def __init__(
        self, table: Table, answers: Answers, round_number: int, picked: int, problems: Problems, mode: _Mode
    ) -> None:
        self.table, self.script, self.answers, self.problems, self.mode = (
            table,
            table.script,
            answers,
            problems,
            mode,
        )
        self.known = table.known(round_number, picked)
        self.filler, self.out = Filler(table, picked), CueList(table)
        self.prompter = Prompter(table, self.known)
        self.out.board = board(table, self.known)
        self.work = Tally(Words("steps that are played in a round"), limits.PLAYED)
        self.asked: Counter[str] = Counter()
        self.unheard = 0
        """Questions in the phases that `--only` leaves out."""
        self.repeating = self.muted = self.told_to_close = self.cut_short = False
        self.winner: str | None = None
        self.turns: list[list[Aside]] = []
        self.notes: list[str] = []
        self.tells = cache(partial(secrecy.tells, self.script))
        self.sealed_turns = self.seals = 0
        self.unsealed = self.in_private = False

    def run(self) -> None:
        out = self.out
        try:
            self.steps(self.script.outline, Scope())
        except Unanswered:
            self.cut_short, self.told_to_close = True, False
        except _Ended:
            self.told_to_close |= out.eyes_closed and not self.table.only
        except Invalid:
            if not (self.answers.waits and self.answers.used):
                raise
            # A table that has played its way past a limit is told so, like one whose loop has run out.
            self.stop()
        if self.told_to_close:
            out.cues += out.call(False, out.cues[-1].phase if out.cues else out.phase)

    def stop(self) -> None:
        out = self.out
        out.cues += out.call(True, out.phase) if out.eyes_closed else []
        last = Cue(
            "say", out.phase, eyes_closed=out.eyes_closed, covered=out.covered, starts=True, board=out.board
        )
        out.cues.append(last._replace(line=phrases.phrase(self.table, "stopped"), breath=out.breath))
        out.eyes_closed = self.told_to_close = False

    def runs(self, step: Step) -> bool:
        return self.mode == "everything" or step.when.holds(self.known)

    def steps(self, steps: tuple[Step, ...], scope: Scope) -> None:
        for step in steps:
            self.step(step, scope)

    def step(self, step: Step, scope: Scope) -> None:
        self.work.add(1, step.place)
        if self.unsealed and not self.in_private and self.tells(step):
            self.seal(scope)
        if not self.runs(step):
            return
        if step.id:
            scope = scope._replace(name=step.id, step=step.id + scope.passes)
        out = self.out
        match step:
            case Say():
                mark = self.script.mark(step)
                unmarked = step.eyes_closed is None and mark == out.eyes_closed
                out.say(self.line(step.text, scope), step.place, scope, None if unmarked else mark)
            case Resume():
                self.resume(step, scope)
            case Timed():
                out.timed(step, scope)
            case Sound():
                out.add("sound", step.place, scope, sound=step.path, breath=0.15)
            case Eyes() if (closed := self.script.mark(step)) is not None:
                out.eyes(closed)
            case Background():
                out.covered = step.on
            case Change():
                self.change(step)
            case End() if self.mode != "everything":
                self.winner = self.table.winner(step.winner, self.known)
                raise _Ended
            case Use():
                self.step(self.script.blocks[step.block], scope._replace(passes=""))
            case Tell() if step.to:
                self.turns[-1].append(Aside(self.known.audience(step.to), self.shown(step.text, scope)))
            case Tell():
                self.notes.append(self.shown(step.text, scope))
            case Private():
                self.private(step, scope)
            case Ask() if step.by:
                self.ask_privately(step, scope)
            case Ask():
                self.ask(step, scope)
            case Repeat():
                self.repeat(step, scope)
            case Loop():
                for value in self.known.passes(step):
                    with self.one_pass(step, value, scope) as inner:
                        self.steps(step.steps, inner)
            case Either():
                self.steps(
                    step.steps if self.mode == "everything" else (next(filter(self.runs, step.steps)),), scope
                )
            case Phase():
                self.phase(step, scope)
            case Group():
                outermost = step.together and not scope.together
                out.boundary |= outermost
                self.steps(step.steps, scope._replace(together=True) if outermost else scope)
                out.finished |= outermost
                out.ended_together |= outermost

    def phase(self, phase: Phase, scope: Scope) -> None:
        out, only = self.out, self.table.only
        out.phase, out.boundary, before, was_closed = phase.id, True, len(out.cues), out.eyes_closed
        self.muted = bool(only) and phase.id not in only
        try:
            self.steps(phase.steps, scope)
        finally:
            if self.muted:
                del out.cues[before:]
            elif only and out.cues[before:]:
                # A phase may count on one that was left out to have closed the eyes, or opened them.
                if was_closed != self.told_to_close:
                    out.cues[before:before] = out.call(was_closed, phase.id)
                self.told_to_close = out.eyes_closed

    def line(self, text: Text, scope: Scope) -> Line:
        untranslated(text, self.table.language, self.problems)
        line = self.filler.line(text, self.known, scope.looped)
        if text.placeholders:
            slots = len(PLACEHOLDER.findall(text(self.table.language)))
            self.out.count.add(max(slots, len(line.utterances) - 1), text.place)
        return line

    def resume(self, step: Resume, scope: Scope) -> None:
        rank, resuming = self.script.sources.index, self.out.resuming
        # A house rule's wording wins over its game's.
        if not resuming or rank(step.place.source) >= rank(resuming[0].source):
            self.out.resuming = step.place, self.line(step.text, scope)

    # Facts.

    def change(self, step: Change) -> None:
        self.known.change(step)
        fact = self.script.all_facts[step.target.partition(".")[0]]
        if fact.about or fact is self.script.alive:
            self.out.board = board(self.table, self.known)

    # Loops.

    @contextmanager
    def one_pass(self, loop: Loop, value: int | str, scope: Scope) -> Iterator[Scope]:
        name, suffix, known = loop.variable, f".{value}", self.known
        hidden = {name: known[name]} if name in known else {}
        known[name] = value
        self.work.add(1, loop.place)
        try:
            yield Scope(
                scope.name,
                scope.step + suffix * bool(loop.id),
                scope.passes + suffix,
                scope.all_passes + suffix,
                scope.together,
                (*scope.looped, name),
            )
        finally:
            del known[name]
            known.update(hidden)

    def repeat(self, loop: Repeat, scope: Scope) -> None:
        was_repeating, self.repeating = self.repeating, True
        for number in range(1, limits.REPEATS + 1):
            asked, unheard = self.asked.total(), self.unheard
            with self.one_pass(loop, Count(number), scope) as inner:
                self.steps(loop.steps, inner)
                if self.mode == "everything" or loop.until.holds(self.known) or self.unheard > unheard:
                    self.repeating = was_repeating
                    return
            if self.asked.total() > asked and not self.answers.waits:
                questions = {scope.name, *(step.id for step in self.script.within(loop))}
                if not self.answers.reach_past(questions, scope.all_passes, number):
                    self.cut_short = True
                    raise _Ended
        self.stop()
        raise _Ended

    # Secrets.

    def shown(self, text: Text, scope: Scope) -> str:
        return self.filler.line(text, self.known, scope.looped).text

    def private(self, step: Private, scope: Scope) -> None:
        out = self.out
        self.turns.append([])
        self.limits_afresh(step)
        out.turn, out.screen = len(self.turns), self.known.seat(step.screen) if step.screen else 0
        out.timed(step.time, scope)
        out.turn = out.screen = 0
        self.in_private = self.unsealed = True
        self.steps(step.steps[1:], scope)
        self.in_private = False

    def ask_privately(self, step: Ask, scope: Scope) -> None:
        name, owners = scope.name + scope.all_passes, self.known.audience(step.by)
        self.asked[name] += 1
        again = f"#{self.asked[name]}" if self.asked[name] > 1 else ""
        prompt = self.prompter.prompt(step, name + again, self.shown(step.text, scope))
        self.unheard += self.muted
        answer = None
        if owners and prompt.options and not self.muted:
            answer = self.answers.so_far(prompt)
            settled = prompt.id in self.answers.used
            if step.vote and not settled:
                answer = counted(prompt, self.answers.ballots.get(prompt.id, {}))
            aside = Aside(owners, prompt.text, prompt, step.interrupts)
            if settled:
                chosen = listed(prompt.options[at].label for at in prompt.picks(answer))
                aside = Aside(owners, f"{prompt.text} {chosen(self.table.language)}")
            self.turns[-1].append(aside)
        self.follow(step, answer, scope)

    def seal(self, scope: Scope) -> None:
        """Nothing may follow from a secret until the turns before it are over, nor be corrected after."""
        self.seals, self.unsealed = self.seals + 1, False
        if self.muted or self.mode != "answers":
            return
        self.out.seal(name := f"(sealed {self.seals})", scope)
        self.answers.time_is_up(name)
        self.out.cues[-1], self.sealed_turns = self.out.cues[-1]._replace(open=False), len(self.turns)

    # Questions.

    def ask(self, step: Ask, scope: Scope) -> None:
        out, name = self.out, scope.name + scope.all_passes
        again = f"#{self.asked[name] + 1}" if self.asked[name] else ""
        line = self.line(step.text, scope)
        prompt = self.prompter.prompt(step, name + again, line.text)
        self.unheard += self.muted
        if self.muted or not (prompt.options or (self.mode == "everything" and step.choices)):
            # With nothing to choose from, there is no question.
            return self.follow(step, None, scope)
        self.asked[name] += 1
        self.unsealed = self.script.has_secrets
        self.limits_afresh(step)
        out.boundary = True
        out.add("ask", step.place, scope, line=line, prompt=prompt, open=True)
        out.boundary = True
        if self.mode != "answers":
            return self.outline(step, scope)
        answer = self.answers.to(prompt)
        out.cues[-1] = out.cues[-1]._replace(open=False)
        self.follow(step, answer, scope)
        out.boundary = True
        return None

    def limits_afresh(self, step: Step) -> None:
        """How long a round that repeats goes on is up to the table."""
        if self.repeating:
            self.work.add(self.out.count.total, step.place)
            self.out.count.total = self.out.seconds.total = 0

    def follow(self, step: Ask, answer: str | None, scope: Scope) -> None:
        if step.enter and answer:
            self.known.enter(self.known.role(step.enter), self.known.seats(answer.split(",")))
        elif step.into:
            fact = self.script.all_facts[step.into.partition(".")[0]]
            usual = {"number": step.numbers[:1], "yes-no": ("no",), "seat": ("nobody",), "seats": ()}
            given = usual.get(fact.kind, fact.start) if answer is None else tuple(answer.split(","))
            self.change(Change("set", step.into, given, place=step.place))
        chosen = (each for each in step.steps if isinstance(each, Choice) and each.answer == (answer or ""))
        self.steps(next(chosen, Group((), place=step.place)).steps, scope)

    def outline(self, step: Ask, scope: Scope) -> None:
        """Each choice is tried and forgotten. The round goes on with no answer."""
        out, known = self.out, self.known
        outer, branches = out.cues, []
        before = (out.eyes_closed, out.covered, out.board, self.winner, self.cut_short, self.repeating)
        facts, noted = known.copy(), len(self.notes)
        for choice in filter(self.runs, step.choices):
            out.cues, out.boundary = [], True
            with suppress(_Ended):
                self.follow(step, choice.answer, scope)
            assert choice.label
            branches.append(Branch(choice.label(self.table.language), tuple(with_exact_waits(out.cues))))
            out.eyes_closed, out.covered, out.board, self.winner, self.cut_short, self.repeating = before
            known.update(facts)
            del self.notes[noted:]
        out.cues, out.boundary = [], True
        try:
            self.follow(step, None, scope)
        finally:
            outer[-1] = outer[-1]._replace(
                choices=tuple(branches), otherwise=tuple(with_exact_waits(out.cues))
            )
            out.cues, out.boundary = outer, True
