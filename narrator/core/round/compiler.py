"""A table's script as the cues of one round, as far as its answers take it."""

import random

from narrator.core.language.model import ALIVE, CARD, UNDEALT
from narrator.core.language.problems import Invalid, Problems
from narrator.core.language.table import Table
from narrator.core.messages import Message, UsageError, listed
from narrator.core.round.answers import Answers, Unanswered
from narrator.core.round.cue_list import with_opening
from narrator.core.round.cues import Cue
from narrator.core.round.round_result import RoundResult
from narrator.core.round.run_state import Mode, RoundEnded, Run
from narrator.core.round.runner import play_step


class Checkpoint:
    """A run as it stood at a seal. Nothing before a seal can change, so later runs start from there."""

    def __init__(self) -> None:
        self._kept: tuple[str, Run] | None = None

    def keep(self, seal: str, run: Run) -> None:
        """Remember a copy of a run that has just passed this seal."""
        run.cue_list.number()
        answers = Answers(run.answers.used)
        answers.follow_on(run.answers)
        self._kept = seal, run.copy(run.table, answers, run.problems)

    def run_for(self, table: Table, answers: Answers, problems: Problems) -> Run | None:
        """Return a run that stands at the seal, or None if these answers do not pass it in the same way."""
        if not self._kept:
            return None
        seal, run = self._kept
        fits = seal in answers.seals and answers.follow_on(run.answers)
        return run.copy(table, answers, problems) if fits else None


def run_round(
    table: Table,
    answers: Answers,
    round_number: int = 1,
    picked: int | None = None,
    problems: Problems | None = None,
    mode: Mode = "answers",
    checkpoint: Checkpoint | None = None,
) -> RoundResult:
    """Run a round with these answers, and return how it goes. Raises ScriptFault or UsageError.

    `picked` is the seat for `{random_player}`, from 0. A missing translation is a warning in `problems`. Runs
    of the same deal may share a `checkpoint`, so that each starts from the last seal that was passed.
    """
    problems = problems or Problems()
    picked = random.randrange(table.players) if picked is None else picked
    if not (run := checkpoint.run_for(table, answers, problems) if checkpoint else None):
        run = Run(table, answers, round_number, picked, problems, mode, play_step)
    # Under `--only`, the end of a phase may still change the cues from before a seal.
    if checkpoint and not table.only:
        run.on_last_seal = checkpoint.keep
    with problems.at(table.script.title.place):
        _finish(run)
    problems.stop_on_errors()
    if not run.cue_list.cues:
        raise UsageError(
            "There is nothing to say in {phases} at {players} players.",
            phases=listed(table.only) if table.only else Message("this game"),
            players=table.players,
        )
    script, variables = table.script, run.variables
    facts = []
    if script.puts_players_out:
        facts.append(ALIVE)
    if script.dealer:
        facts.append(CARD)
    if script.is_built_in(UNDEALT):
        facts.append(UNDEALT)
    facts += [name for name, fact in script.facts.items() if not fact.transient]
    run.cue_list.number()
    return RoundResult(
        cues=with_opening(run.cue_list.cues),
        facts={name: variables[name] for name in facts},
        board=run.cue_list.board,
        winner=run.winner,
        cut_short=run.cut_short,
        unused=len(answers.unused),
        turns=tuple(run.turns),
        sealed_turns=run.sealed_turns,
        cards=tuple(map(str, variables[CARD].shares)) if script.dealer else (),
        shown_cards=run.shown_cards,
        drawn=run.drawn,
        notes=tuple(run.notes),
        known=run.cue_list.known,
        moments=run.moments,
        exits=run.exits,
    )


def compile_round(
    table: Table, round_number: int = 1, problems: Problems | None = None, picked: int | None = None
) -> tuple[Cue, ...]:
    """Return a round's outline: nothing is answered, and each question holds the cues of its choices."""
    return run_round(table, Answers(), round_number, picked, problems, "outline").cues


def within_limits(table: Table) -> bool:
    """Return whether the round would stay within the limits even if every condition held at once."""
    try:
        _finish(Run(table, Answers(), 1, 0, Problems(), "everything", play_step))
    except Invalid:
        return False
    return True


def _finish(run: Run) -> None:
    """Play a run to the round's end, or to the first question or seal that waits. Raises Invalid."""
    cue_list = run.cue_list
    try:
        run.agenda.run(run)
    except Unanswered:
        run.cut_short, run.told_to_close = True, False
    except RoundEnded:
        run.told_to_close |= cue_list.eyes_closed and not run.table.only
    except Invalid:
        if not (run.answers.waits and run.answers.used):
            raise
        # A table that has played its way past a limit is told so, like one whose loop has run out.
        run.announce_stop()
    if run.told_to_close:
        cue_list.cues += cue_list.call(False, cue_list.cues[-1].phase if cue_list.cues else cue_list.phase)
