"""The score sheet of a round, and what an answer changes on it."""

from typing import NamedTuple

from narrator.core.messages import UsageError, listed, plain
from narrator.core.round.questions import Option, Question
from narrator.core.scoring.protocol import Answers, Edits, Referee, Verdict


class Sheet(NamedTuple):
    """A round's score sheet, as far as it has been filled in."""

    questions: tuple[Question, ...]
    """The answered questions, and then the open one if there is one."""
    places: tuple[Option, ...]
    """Where cards can lie."""
    verdict: Verdict | None
    """The scores, once no question is open."""

    @property
    def asking(self) -> Question | None:
        return None if self.verdict else self.questions[-1]

    @property
    def answered(self) -> tuple[Question, ...]:
        return self.questions if self.verdict else self.questions[:-1]

    def question(self, name: str) -> Question | None:
        """The question of that id or, with none given, the open one."""
        return next((each for each in self.questions if each.id == name), None) if name else self.asking


def sheet_of(referee: Referee, answers: Answers) -> Sheet:
    questions = referee.questions(answers)
    return Sheet(questions, referee.places, referee.verdict(answers) if questions[-1].answer else None)


def answering(referee: Referee, answers: Answers, option: str, question_id: str = "") -> Edits:
    """The edits for an answer to the open question, or to the one that is named. Raises UsageError.

    After a comma may come the answer to the question that is then open, such as a card's place.
    """
    option, _, following = option.partition(",")
    edits = _answering_one(referee, answers, option, question_id)
    if following:
        so_far = {question: answer for question, answer in {**answers, **edits}.items() if answer}
        return {**edits, **_answering_one(referee, so_far, following, "")}
    return edits


def _answering_one(referee: Referee, answers: Answers, option: str, question_id: str) -> Edits:
    asked = sheet_of(referee, answers).question(question_id)
    offered = [each.id for each in asked.options] if asked else []
    if not asked or option not in offered:
        raise UsageError(
            '"{given}" is not one of the choices: {offered}.',
            given=plain(option)[:40],
            offered=listed(offered),
        )
    return _edits(referee, answers, referee.effect(answers, asked, option))


def going_back(referee: Referee, answers: Answers) -> Edits:
    return _edits(referee, answers, {each.id: None for each in sheet_of(referee, answers).answered[-1:]})


def clearing(referee: Referee, answers: Answers) -> Edits:
    return dict.fromkeys(answers)


def _edits(referee: Referee, answers: Answers, wanted: Edits) -> Edits:
    """The edits that change something. An answer to a question that is not reached goes, too."""
    merged = {question: answer for question, answer in {**answers, **wanted}.items() if answer}
    kept = {each.id: each.answer for each in referee.questions(merged)}
    return {
        question: kept.get(question)
        for question in (*answers, *kept)
        if kept.get(question) != answers.get(question)
    }
