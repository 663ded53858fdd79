"""Playing `ask`: putting a question to the table or to some players, and following its answer."""

from contextlib import suppress

from narrator.core.language.model import Ask, Change, Choice, fact_changed_by
from narrator.core.messages import labelled, listed
from narrator.core.round import phrases
from narrator.core.round.ballots import counted
from narrator.core.round.cue_list import StepContext, with_exact_waits
from narrator.core.round.cues import Branch
from narrator.core.round.questions import Question
from narrator.core.round.round_result import PrivateMessage
from narrator.core.round.run_state import RoundEnded, Run
from narrator.core.round.vote_result import vote_result


def ask_the_table(run: Run, step: Ask, scope: StepContext) -> None:
    """Ask a question aloud. Raises Unanswered if the round waits for its answer."""
    cue_list, name = run.cue_list, (step.same_as or scope.name) + scope.all_passes
    line = run.line(step.text, scope)
    question = run.questions.prompt(step, run.variables, run.next_name(name), line.text)
    question = question._replace(about=run.caption(step.about, scope))
    if run.muted:
        run.questions_muted += 1
    if run.muted or not _can_be_answered(run, step, question):
        _follow(run, step, None, scope)
        return
    run.take_name(name)
    run.questions_asked += 1
    if run.script.has_secrets:
        run.unsealed, run.correctable = question.id, True
    run.restart_limits(step, scope)
    original = run.caption(step.stands_for, scope)
    cue_list.boundary = True
    about = run.line(step.spoken_about, scope) if step.spoken_about else None
    cue_list.add(
        "ask", step.place, scope, line=line, prompt=question, open=True, stands_for=original, about=about
    )
    cue_list.boundary = True
    if run.mode != "answers":
        _outline(run, step, scope)
        return
    answer = run.answers.to(question)
    cue_list.close_last()
    if override := run.answers.overrides.get(question.id):
        seats = tuple(run.filler.players[seat - 1] for seat in override.seats)
        cue_list.say(phrases.phrase(run.table, override.how, seats=seats), step.place, scope)
    _note_vote(run, question, answer)
    if answer:
        run.keep_moment(step, scope, question, answer)
    run.agenda.add(_end_instruction)
    _follow(run, step, answer, scope)


def _note_vote(run: Run, question: Question, answer: str | None) -> None:
    """Put an open vote into the round's story, with a line for each total."""
    language = run.table.language
    if vote := vote_result(question, run.answers.ballots.get(question.id, {}), answer, language):
        rows = (labelled(row.label, row.value)(language) for row in vote.as_facts(language))
        run.notes.append("\n".join((vote.title, *rows)))


def _end_instruction(run: Run) -> None:
    run.cue_list.boundary = True


def _can_be_answered(run: Run, step: Ask, question: Question) -> bool:
    """Return whether the question has something to choose from, and someone to put it to."""
    if run.mode == "everything":
        return bool(question.options or step.choices)
    to_nobody = (step.voters or step.owner) and not question.answerers
    # A saved evening may hold an answer that the table gave even so.
    return bool(question.options) and (not to_nobody or run.answers.was_given(question.id))


def ask_privately(run: Run, step: Ask, scope: StepContext) -> None:
    """Put a question on some players' screens, and go on with whatever they have answered so far."""
    name, owners = (step.same_as or scope.name) + scope.all_passes, run.variables.audience(step.by)
    text = run.caption(step.text, scope)
    question = run.questions.prompt(step, run.variables, run.take_name(name), text)
    run.questions_asked += 1
    answer = None
    if run.muted:
        run.questions_muted += 1
    elif owners and question.options:
        answer = run.answers.so_far(question)
        if question.id in run.answers.used:
            chosen = listed(question.options[at].label for at in question.picks(answer))
            run.turns[-1] += (PrivateMessage(owners, f"{text} {chosen(run.table.language)}"),)
        else:
            run.turns[-1] += (PrivateMessage(owners, text, question),)
            if step.vote:
                answer = counted(question, run.answers.ballots.get(question.id, {}))
    if answer:
        run.keep_moment(step, scope, question, answer)
    _follow(run, step, answer, scope)


def _follow(run: Run, step: Ask, answer: str | None, scope: StepContext) -> None:
    """Store an answer in its fact, and put the steps of its choice on the agenda. None is no answer."""
    variables = run.variables
    if step.enter and answer:
        variables.enter(variables.role(step.enter), variables.seats(answer.split(",")))
    elif step.into:
        fact = run.script.all_facts[fact_changed_by(step)]
        unanswered = {"number": step.numbers[:1], "yes-no": ("no",), "seat": ("nobody",), "seats": ()}
        given = unanswered.get(fact.kind, fact.start) if answer is None else tuple(answer.split(","))
        run.change(Change("set", step.into, given, place=step.place))
    for choice in step.steps:
        if isinstance(choice, Choice) and choice.answer == (answer or ""):
            run.play_next(choice.steps, scope)
            return


def _follow_to_its_end(run: Run, step: Ask, answer: str | None, scope: StepContext) -> None:
    before = len(run.agenda)
    _follow(run, step, answer, scope)
    run.agenda.run(run, down_to=before)


def _outline(run: Run, step: Ask, scope: StepContext) -> None:
    """Try each choice and undo it, keeping its cues in the question's own. Then go on with no answer."""
    cue_list = run.cue_list
    outer, branches = cue_list.cues, []
    table_before = cue_list.eyes_closed, cue_list.covered, cue_list.board, cue_list.known
    run_before = run.winner, run.cut_short
    facts, noted = run.variables.copy(), len(run.notes)
    for choice in filter(run.plays, step.choices):
        cue_list.cues, cue_list.boundary = [], True
        with suppress(RoundEnded):
            _follow_to_its_end(run, step, choice.answer, scope)
        assert choice.label
        branches.append(Branch(choice.label(run.table.language), tuple(with_exact_waits(cue_list.cues))))
        cue_list.eyes_closed, cue_list.covered, cue_list.board, cue_list.known = table_before
        run.winner, run.cut_short = run_before
        run.variables.update(facts)
        del run.notes[noted:]
    cue_list.cues, cue_list.boundary = [], True
    try:
        _follow_to_its_end(run, step, None, scope)
    finally:
        otherwise = tuple(with_exact_waits(cue_list.cues))
        outer[-1] = outer[-1]._replace(choices=tuple(branches), otherwise=otherwise)
        cue_list.cues, cue_list.boundary = outer, True
