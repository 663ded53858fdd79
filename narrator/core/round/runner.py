"""The interpreter of a script: it takes one step after another, and collects the cues.

`play_step` says what each kind of step does. Loops, questions, secrets, chance and leaving each have a
run_*.py of their own, and run_state.py holds what they share. compiler.py starts and ends a run.
"""

from narrator.core.language.model import (
    Ask,
    AtOnce,
    Background,
    Chance,
    Change,
    Either,
    End,
    Eyes,
    Group,
    Kill,
    Leave,
    Loop,
    Phase,
    Private,
    Repeat,
    Resolve,
    Resume,
    Say,
    Sound,
    Step,
    Tell,
    Timed,
    Use,
)
from narrator.core.round import run_chance, run_leaving, run_loops, run_questions, run_secrets
from narrator.core.round.cue_list import StepContext
from narrator.core.round.round_result import PrivateMessage
from narrator.core.round.run_state import RoundEnded, Run
from narrator.core.round.wordings import wording_for


def play_step(run: Run, step: Step, scope: StepContext) -> None:
    """Play one step. A step that holds others puts them on the agenda, with whatever must follow them."""
    if run_secrets.needs_a_seal(run, step, scope):
        run.play_next((step,), scope)
        run_secrets.seal(run, scope)
        return
    run.work.add(1, step.place)
    if not run.plays(step):
        return
    if step.id:
        scope = scope._replace(name=step.id, step=step.id + scope.passes)
    cue_list = run.cue_list
    match step:
        case Change():
            run.change(step)
        case Say():
            _say(run, step, scope)
        case Resume():
            _resume(run, step, scope)
        case Timed():
            cue_list.timed(step, scope)
        case Sound():
            original = run.caption(step.stands_for, scope)
            cue_list.add("sound", step.place, scope, sound=step.path, breath=0.15, stands_for=original)
        case Eyes() if (closed := run.script.mark(step)) is not None:
            cue_list.eyes(closed)
        case Background():
            cue_list.covered = step.on
        case AtOnce():
            run.variables.change_at_once(step)
            for change in step.changes:
                run.show_change(change.target)
        case Chance():
            run_chance.play_chance(run, step, scope)
        case End() if run.mode != "everything":
            run.winner = run.table.winner(step.winner, run.variables)
            raise RoundEnded
        case Leave():
            run_leaving.play_leave(run, step, scope)
        case Use():
            run.play_next((run.script.blocks[step.block],), scope._replace(passes=""))
        case Tell() if step.to:
            to, marked = run.variables.audience(step.to), run.variables.audience(step.mark)
            run.turns[-1] += (PrivateMessage(to, run.caption(step.text, scope), None, step.keep, marked),)
        case Tell():
            run.notes.append(run.caption(step.text, scope))
            run.keep_moment(step, scope)
        case Private():
            run_secrets.play_private_turn(run, step, scope)
        case Ask() if step.by:
            run_questions.ask_privately(run, step, scope)
        case Ask():
            run_questions.ask_the_table(run, step, scope)
        case Repeat():
            run_loops.play_repeat(run, step, scope)
        case Loop():
            run_loops.play_for(run, step, scope)
        case Either() if run.mode != "everything":
            run.play_next((next(filter(run.plays, step.steps)),), scope)
        case Kill():
            run.variables.queue_attacks(step)
        case Resolve() if run.mode != "everything":
            if run.variables.next_attack():
                run.play_next((*step.steps, step), scope)
        case Phase():
            _phase(run, step, scope)
        case Group() if step.together and not scope.together:
            cue_list.boundary = True
            run.agenda.add(_end_together)
            run.play_next(step.steps, scope._replace(together=True))
        case Group():
            run.play_next(step.steps, scope)


def _say(run: Run, step: Say, scope: StepContext) -> None:
    times_said = (run.round_number - 1) * scope.fixed_passes + run.times_said[step]
    run.times_said[step] += 1
    if not (text := wording_for(step, run.table, run.round_number, times_said)):
        return
    mark = run.script.mark(step)
    if step.eyes_closed is None and mark == run.cue_list.eyes_closed:
        mark = None  # It was only guessed, and it changes nothing.
    # Any wording has the part in the night that the first has.
    original = run.caption(step.stands_for or (None if text is step.text else step.text), scope)
    line = run.line(text, scope)
    run.cue_list.say(line, step.place, scope, mark, original, step.part, step.keep)
    if step.keep:
        run.keep_moment(step, scope)


def _resume(run: Run, step: Resume, scope: StepContext) -> None:
    rank, resuming = run.script.rank, run.cue_list.resuming
    # A house rule's wording wins over its game's.
    if not resuming or rank(step.place) >= rank(resuming[0]):
        run.cue_list.resuming = step.place, run.line(step.text, scope)


def _end_together(run: Run) -> None:
    run.cue_list.finished = run.cue_list.ended_together = True


def _phase(run: Run, phase: Phase, scope: StepContext) -> None:
    cue_list, only = run.cue_list, run.table.only
    cue_list.phase, cue_list.boundary = phase.id, True
    run.muted = bool(only) and phase.id not in only
    if only:
        run.agenda.add_clean_up(_end_phase_under_only, phase, len(cue_list.cues), cue_list.eyes_closed)
    run.play_next(phase.steps, scope)


def _end_phase_under_only(run: Run, phase: Phase, first_cue: int, was_closed: bool) -> None:
    """Take a left-out phase's cues out again, or make sure that eyes are as a chosen phase expects."""
    cue_list = run.cue_list
    if run.muted:
        del cue_list.cues[first_cue:]
    elif cue_list.cues[first_cue:]:
        # A phase may count on one that was left out to have closed the eyes, or opened them.
        if was_closed != run.told_to_close:
            cue_list.cues[first_cue:first_cue] = cue_list.call(was_closed, phase.id)
        run.told_to_close = cue_list.eyes_closed
