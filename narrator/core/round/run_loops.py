"""Playing `for` and `repeat`. Each pass puts its steps on the agenda, and then what starts the next pass."""

from narrator.core.language import limits
from narrator.core.language.fact_values import Count
from narrator.core.language.model import Loop, Repeat
from narrator.core.round.cue_list import StepContext
from narrator.core.round.run_state import RoundEnded, Run


def play_for(run: Run, loop: Loop, scope: StepContext) -> None:
    """Play a loop over fixed values or over a list."""
    _next_pass(run, loop, scope, run.variables.first_seat(loop), ())


def _next_pass(
    run: Run, loop: Loop, scope: StepContext, first_seat: int, done: tuple[int | str, ...]
) -> None:
    if (value := run.variables.next_pass(loop, first_seat, done)) is not None:
        run.agenda.add(_next_pass, loop, scope, first_seat, (*done, value))
        _borrow_name(run, loop.variable)
        _play_pass(run, loop, value, scope)


def _borrow_name(run: Run, name: str) -> None:
    """Let a loop's variable have this name, until all that is added to the agenda from now on is done."""
    hidden = {name: run.variables[name]} if name in run.variables else {}
    run.agenda.add_clean_up(_give_name_back, name, hidden)


def _give_name_back(run: Run, name: str, hidden: dict[str, object]) -> None:
    del run.variables[name]
    run.variables.update(hidden)
    run.note_change(name)


def _play_pass(run: Run, loop: Loop, value: int | str, scope: StepContext) -> None:
    name, suffix = loop.variable, f".{value}"
    run.variables[name] = value
    run.note_change(name)
    run.work.add(1, loop.place)
    inner = scope._replace(
        step=scope.step + suffix if loop.id else scope.step,
        passes=scope.passes + suffix,
        all_passes=scope.all_passes + suffix,
        looped=(*scope.looped, name),
        fixed_passes=scope.fixed_passes * (len(loop.passes) if type(loop) is Loop else 1),
    )
    run.play_next(loop.steps, inner)


def play_repeat(run: Run, loop: Repeat, scope: StepContext) -> None:
    """Play a loop until its condition holds, its answers run out, or it reaches the limit of passes."""
    _borrow_name(run, loop.variable)
    _repeat_once(run, loop, scope._replace(in_repeat=True), 1)


def _repeat_once(run: Run, loop: Repeat, scope: StepContext, number: int) -> None:
    run.agenda.add(_repeat_again, loop, scope, number, run.questions_asked, run.questions_muted)
    _play_pass(run, loop, Count(number), scope)


def _repeat_again(
    run: Run, loop: Repeat, scope: StepContext, number: int, asked_before: int, muted_before: int
) -> None:
    if run.mode == "everything" or loop.until.holds(run.variables) or run.questions_muted > muted_before:
        return
    if run.questions_asked > asked_before and not run.answers.waits:
        questions = {scope.name, *(step.id for step in run.script.within(loop))}
        if not run.answers.reach_past(questions, scope.all_passes, number):
            run.cut_short = True
            raise RoundEnded
    if number == limits.REPEATS:
        run.announce_stop()
        raise RoundEnded
    _repeat_once(run, loop, scope, number + 1)
