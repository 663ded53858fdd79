"""Playing `leave`: noting where players can go home, and playing its block for those who do."""

from narrator.core.language.model import Change, Leave
from narrator.core.round.cue_list import StepContext
from narrator.core.round.questions import NO_SEAT, Option, Question, seat_label
from narrator.core.round.round_result import Exit
from narrator.core.round.run_state import Run


def play_leave(run: Run, step: Leave, scope: StepContext) -> None:
    """Take out whoever goes home here. With nobody, or in the dark, the table notices nothing."""
    if run.mode != "answers" or run.muted or run.cue_list.eyes_closed:
        return
    name = run.take_name((scope.name or step.key) + scope.all_passes)
    seats = _leavers(run, name)
    still_in = tuple(seat for seat in seats if seat in run.variables.living)
    run.exits += (Exit(name, len(run.cue_list.cues) + 1, seats, still_in),)
    if seats:
        run.change(Change("set", step.into, tuple(map(str, seats)), place=step.place))
        run.cue_list.boundary = True
        # Another may leave once these are gone, so the same place comes again under the next name.
        run.agenda.add(play_leave, step, scope)
        run.play_next((run.script.blocks[step.block],), scope._replace(passes="", together=False))


def _leavers(run: Run, name: str) -> tuple[int, ...]:
    """Return the seats that leave at the exit of this name: by a file of answers, or else by the table."""

    def read(typed: str) -> str:
        seats = tuple(Option(str(seat), seat_label(run.table, seat)) for seat in run.variables.living)
        return Question(name, "seats", "", seats, least=0, most=len(seats)).read(typed)

    if (written := run.answers.written(name, read)) and written != NO_SEAT:
        return tuple(map(int, written.split(",")))
    return tuple(sorted(seat for seat, where in run.table.leavers.items() if where == name))
