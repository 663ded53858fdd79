"""Playing private turns, and placing seals: the moments after which no earlier answer can change."""

from narrator.core.language.model import Ask, Private, Step
from narrator.core.round.cue_list import StepContext
from narrator.core.round.run_state import Run


def play_private_turn(run: Run, step: Private, scope: StepContext) -> None:
    """Add the time that everyone hears, and then play the steps that happen on players' own screens."""
    run.turns.append(())
    run.restart_limits(step, scope)
    cue_list = run.cue_list
    cue_list.turn = len(run.turns)
    cue_list.screen = run.variables.seat(step.screen) if step.screen else 0
    cue_list.timed(step.time, scope)
    cue_list.turn = cue_list.screen = 0
    run.unsealed = run.take_name(f"{scope.name}{scope.all_passes}/turn")
    run.play_next(step.steps[1:], scope._replace(in_private=True))


def needs_a_seal(run: Run, step: Step, scope: StepContext) -> bool:
    """Return whether the answers so far must be final before this step.

    Nothing may follow from a secret until the turns before it are over. And once anyone has acted in
    secret, a correction could be used to probe for more, or would have them act twice.
    """
    if not run.unsealed or scope.in_private:
        return False
    if run.reveals_a_secret(step):
        return True
    if isinstance(step, Ask) and step.secret:
        # Counting the same ballots again with other voters would tell how each was cast.
        return run.correctable and run.plays(step)
    if isinstance(step, Private):
        return run.correctable and run.acts_in_secret(step) and run.plays(step)
    return not run.cue_list.eyes_closed and bool(run.script.mark(step)) and run.plays(step)


def seal(run: Run, scope: StepContext) -> None:
    """Add a seal. Raises Unanswered if the table has not got this far."""
    name, run.unsealed, run.correctable = run.unsealed, "", False
    if run.muted or run.mode != "answers":
        return
    run.cue_list.seal(name, scope)
    run.answers.pass_seal(name)
    run.cue_list.close_last()
    run.sealed_turns = len(run.turns)
    if run.on_last_seal and name in run.answers.seals[-1:]:
        run.on_last_seal(name, run)
