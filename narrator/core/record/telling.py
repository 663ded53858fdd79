"""Putting a finished round into words. Any script has a story: its notes, kept lines, answers and losses."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from narrator.core.language.model import Ask, Say, Tell, Text
from narrator.core.language.problems import Source
from narrator.core.language.table import Table
from narrator.core.messages import LANGUAGES, Message, joined, labelled, listed, verbatim
from narrator.core.record.game import marked, seat_mark, with_seats
from narrator.core.record.story import Chapter, Incident, Votes, Words
from narrator.core.round.board import board
from narrator.core.round.display import Displays
from narrator.core.round.filling import Filler
from narrator.core.round.questions import Question, QuestionBuilder, in_language
from narrator.core.round.round_result import Moment, RoundResult
from narrator.core.round.vote_result import vote_result
from narrator.core.scoring.protocol import Score


class _Told(NamedTuple):
    """An event, and what it takes to find that a note says the same."""

    event: Incident
    kind: Literal["note", "line", "out", "seats", "other"]
    seats: frozenset[int] = frozenset()


def _words(message: Callable[[str], str]) -> Words:
    return {language: message(language) for language in LANGUAGES}


def _seats(seats: Sequence[int]) -> Message:
    return listed(map(seat_mark, seats)) if seats else Message("Nobody")


def chapters_of_round(
    table: Table, number: int, result: RoundResult, ballots: Mapping[str, Mapping[int, str]]
) -> tuple[Chapter, ...]:
    """Return a finished round's story. A chapter ends where the display's counter changes, and at dawn."""
    teller, found = _Teller(table, number, ballots, result.went_home), []
    for (title, dark), moments in groupby(result.moments, teller.heading):
        told = [each for moment in moments if (each := teller.tell(moment, title))]
        if events := tuple(_without_repeats(told)):
            found.append(Chapter(title, events, dark))
    if not teller.files_with_notes and (facts := tuple(teller.last_facts(result))):
        found.append(Chapter(_words(Message("At the end")), facts))
    return tuple(found)


def chapters_of_points(table: Table, rounds: Sequence[Mapping[int, Score]]) -> tuple[Chapter, ...]:
    """Return a chapter for each round of a game that is won on points: every card, its points, and why."""
    roles, totals, found = table.script.roles, Counter[int](), []
    for number, scores in enumerate(rounds, 1):
        events = []
        for seat, (card, points, reason) in scores.items():
            totals[seat] += points
            text = Message(
                "{player} +{points}, {total} in all",
                player=seat_mark(seat),
                points=points,
                total=totals[seat],
            )
            why = labelled(verbatim(roles[card].name.versions), reason)
            events.append(Incident(_words(text), roles[card].art or card, _words(why)))
        found.append(Chapter(_words(Message("Round {round}", round=number)), tuple(events)))
    return tuple(found)


def _without_repeats(told: Sequence[_Told]) -> Iterator[Incident]:
    """Leave out whatever is about the same players as a note beside it, which says it better."""

    def noted(beside: Sequence[_Told]) -> frozenset[int] | None:
        nearest = next((each for each in beside if each.kind in ("note", "other")), None)
        return nearest.seats if nearest and nearest.kind == "note" else None

    for at, (event, kind, seats) in enumerate(told):
        after, before = noted(told[at + 1 :]), noted(told[:at][::-1])
        is_repeat = {
            "line": after is not None and bool(seats & after),
            "seats": after is not None and seats <= after,
            "out": any(each is not None and seats <= each for each in (before, after)),
        }
        if not is_repeat.get(kind):
            yield event


class _Teller:
    """Words one round's moments, which it must be given in order."""

    def __init__(
        self, table: Table, number: int, ballots: Mapping[str, Mapping[int, str]], went_home: set[int]
    ) -> None:
        self._table, self._script, self._number, self._ballots = table, table.script, number, ballots
        self._tables = {language: marked(table, language) for language in LANGUAGES}
        self._displays = {language: Displays(each) for language, each in self._tables.items()}
        self._filler = cache(lambda language, picked: Filler(self._tables[language], picked))
        self._living, self._went_home = set(range(1, table.players + 1)), went_home
        notes = (step for step in self._script.steps() if isinstance(step, Tell) and not step.to)
        self.files_with_notes = {step.place.source for step in notes}
        """The script files that have notes of their own. The story leaves their private questions out."""

    def heading(self, moment: Moment) -> tuple[Words, bool]:
        """Return the title of the chapter that a moment is in, and whether that is a night."""
        phase = next(phase.title for phase in self._script.phases if phase.id == moment.phase)

        def title(language: str) -> str:
            counter = self._displays[language].counter(self._number, moment.known)
            return (
                f"{counter} · {phase(language)}"
                if counter and moment.eyes_closed
                else counter or phase(language)
            )

        return _words(title), moment.eyes_closed

    def tell(self, moment: Moment, title: Words) -> _Told | None:
        step = moment.step
        if isinstance(step, Say | Tell):
            text = _words(self._filled(step.text, moment))
            seats = (part for part in with_seats(text[LANGUAGES[0]]) if isinstance(part, int))
            event = Incident(text, self._art_of(step.place.source))
            return _Told(event, "line" if isinstance(step, Say) else "note", frozenset(seats))
        if isinstance(step, Ask) and moment.question:
            return self._answer(step, moment.question, moment, title)
        before, self._living = self._living, set(map(int, moment.variables.living))
        gone = sorted(before - self._living)
        how = Message("Went home") if self._went_home.issuperset(gone) else Message("Out")
        event = Incident(_words(labelled(how, _seats(gone))))
        return _Told(event, "out", frozenset(gone)) if gone else None

    def last_facts(self, result: RoundResult) -> Iterator[Incident]:
        """Yield an event for each fact that the screens showed, as it stood at the end."""
        variables = self._table.variables(self._number)
        variables.update(result.facts)
        boards = {language: board(table, variables) for language, table in self._tables.items()}
        for rows in zip(*boards.values(), strict=True):
            shown = {
                language: labelled(row.label, row.value or listed(map(" ".join, row.shares)))(language)
                for language, row in zip(boards, rows, strict=True)
            }
            yield Incident(shown)

    def _filled(self, text: Text, moment: Moment) -> Message:
        variables = moment.variables
        fillers = {language: self._filler(language, variables.picked - 1) for language in LANGUAGES}
        return verbatim(
            {key: each.line(text, variables, moment.looped).text for key, each in fillers.items()}
        )

    def _art_of(self, file: Source) -> str:
        """Return the picture of the role whose own file this is, if it is one's."""
        own = [role.art or name for name, role in self._script.roles.items() if role.place.source is file]
        return own[0] if len(own) == 1 and file is not self._script.sources[0] else ""

    def _answer(self, step: Ask, question: Question, moment: Moment, title: Words) -> _Told | None:
        picks = [question.options[at] for at in question.picks(moment.answer)]
        of_seats = question.kind in ("seat", "seats")
        seats = [int(option.id) for option in picks if of_seats and option.id.isdecimal()]
        is_private, art = bool(step.by), next((art for option in picks for art in option.art), "")
        if is_private and (step.enter or step.place.source in self.files_with_notes):
            return None
        if of_seats and not seats and (is_private or question.volunteers):
            return None
        about = self._filled(step.about or step.text, moment)
        labels = self._labels(step, question, moment)
        if not is_private and (votes := self._votes(question, moment.answer, labels)):
            return _Told(Incident(_words(about), "hand", votes=votes), "other")
        answer = _seats(seats) if of_seats else listed(labels[option.id] for option in picks)
        text = labelled(about, answer) if step.about else joined(" → ", (about, answer))
        if _words(about) == title:
            text = answer
        if is_private:
            text = labelled(_seats(moment.variables.audience(step.by)), text)
        event = Incident(_words(text), art or self._art_of(step.place.source), self._notes_on_screen(moment))
        return _Told(event, "seats" if of_seats else "other", frozenset(seats))

    def _notes_on_screen(self, moment: Moment) -> Words | None:
        def notes(language: str) -> str:
            view = self._displays[language].at(self._number, moment.known, moment.phase)
            return " · ".join(note.text for note in view.notes)

        return found if any((found := _words(notes)).values()) else None

    def _labels(self, step: Ask, question: Question, moment: Moment) -> dict[str, Message]:
        """Return what each answer and each ballot is called, in every language."""
        if question.kind in ("seat", "seats"):
            return {
                each.id: _seats([int(each.id)] if each.id.isdecimal() else []) for each in question.options
            }
        labels: dict[str, Words] = {}
        for language, table in self._tables.items():
            asked = QuestionBuilder(table).prompt(step, moment.variables, question.id, "")
            for option in (*asked.ballot, *asked.options):
                labels.setdefault(option.id, {})[language] = in_language(option.label, language)
        return {option: verbatim(label) for option, label in labels.items()}

    def _votes(self, question: Question, answer: str, labels: Mapping[str, Message]) -> tuple[Votes, ...]:
        vote = vote_result(question, self._ballots.get(question.id, {}), answer, self._table.language)
        if not vote:
            return ()
        rows = [Votes(_words(labels[row.id]), row.total, row.voters) for row in vote.rows]
        if vote.abstained:
            rows.append(Votes(_words(Message("Abstained")), voters=vote.abstained))
        return tuple(rows)
