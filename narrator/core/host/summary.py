"""What the front ends show of an evening: the score sheet, the standings and what can be corrected."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from narrator.core.host import tally
from narrator.core.host.evening import Evening, Round
from narrator.core.host.people import shown_name
from narrator.core.host.round_results import RoundResults
from narrator.core.host.sheet import Sheet, sheet_of
from narrator.core.host.tally import Points
from narrator.core.host.view import Correction, Person, Standing
from narrator.core.language.table import Table
from narrator.core.messages import Message, joined, labelled, listed, verbatim
from narrator.core.round import phrases
from narrator.core.round.cues import Cue
from narrator.core.round.questions import Question
from narrator.core.scoring.protocol import Referee
from narrator.core.scoring.rulebooks import referee_for

_OUTCOME_LINES = 4


def _closes_corrections(cue: Cue) -> bool:
    """True of a seal that has been passed, and of a question that was answered in the dark.

    Once anyone has acted in secret, another answer could probe for more, or undo what they did.
    """
    return not cue.open and bool(cue.seals or (cue.prompt and cue.eyes_closed))


class EveningSummary:
    """What follows from an evening as it stands. One is made after each event, and works things out once."""

    def __init__(
        self, evening: Evening, table: Table, referee: Referee | None, results: RoundResults
    ) -> None:
        self.evening, self._table, self._referee, self._results = evening, table, referee, results
        self._standings: dict[int, tuple[Standing, ...]] = {}

    def referee_of(self, played: Round) -> Referee | None:
        """The referee for the players and the deck that a round had."""
        return referee_for(played.at(self._table)) if played.former_lineup else self._referee

    def _sheet_of(self, played: Round) -> Sheet | None:
        referee = self.referee_of(played)
        return sheet_of(referee, played.sheet) if referee else None

    @cached_property
    def sheet(self) -> Sheet | None:
        played = self.evening.to_score
        return self._sheet_of(played) if self._referee and played else None

    @cached_property
    def wins(self) -> list[Points]:
        """In a game that keeps a tally, the points of each round that has named its winners."""
        return list(self._wins_in(self.evening.rounds))

    @property
    def was_won(self) -> bool:
        """Whether the latest round has named its winners, in a game that keeps a tally."""
        return any(self._wins_in(self.evening.rounds[-1:]))

    def _wins_in(self, rounds: Sequence[Round]) -> Iterator[Points]:
        evening = self.evening
        for played in (each for each in rounds if each.finished and self._table.script.tally):
            won = self._results.whole(played, evening.is_in_play(played)).facts[self._table.script.tally]
            if isinstance(won, tuple) and won:
                seats = range(1, len(evening.lineup_of(played).people) + 1)
                yield evening.by_person(played, [int(seat in won) for seat in seats])

    def standings(self, latest: int = 0) -> tuple[Standing, ...]:
        """Everyone's total, with the points and reasons of round `latest`, or else of the last scored.

        Those at the table come first, by seat.
        """
        if latest not in self._standings:
            self._standings[latest] = tuple(self._scores(latest) if self._referee else self._tally())
        return self._standings[latest]

    @cached_property
    def standings_on_the_sheet(self) -> tuple[Standing, ...]:
        """The standings of just those who played the round that is being scored, by their seats in it."""
        played = self.evening.to_score
        assert played
        rows, table = dict(zip(self.evening.everyone, self.standings(), strict=True)), played.at(self._table)
        people = enumerate(self.evening.lineup_of(played).people)
        return tuple(rows[person]._replace(who=phrases.called(table, seat)) for seat, person in people)

    def _row(self, person: int, total: int, points: int | None) -> Standing:
        evening = self.evening
        who, has_left = shown_name(self._table, evening, person), person not in evening.lineup.people
        return Standing(who, total, person in evening.winners, "", points or 0, None, has_left)

    def _tally(self) -> Iterator[Standing]:
        totals = tally.totals(self.wins)
        for person in self.evening.everyone if self.wins else ():
            yield self._row(person, totals[person], self.wins[-1][person])

    def _scores(self, latest: int) -> Iterator[Standing]:
        evening = self.evening
        shown = next((played for played in evening.scored if played.number == latest), None)
        shown = shown or next(reversed(evening.scored), None)
        people = evening.lineup_of(shown).people if shown else ()
        sheet = self._sheet_of(shown) if shown else None
        points = dict(zip(people, shown.points or () if shown else (), strict=True))
        scores = dict(zip(people, sheet.verdict.scores, strict=True)) if sheet and sheet.verdict else {}
        for person in evening.everyone:
            row, score = self._row(person, evening.totals[person], points.get(person)), scores.get(person)
            yield row._replace(card=score.card, why=score.reason) if score else row

    @cached_property
    def people(self) -> tuple[Person, ...]:
        """Everyone who could be seated again: those at the table, by seat, and then those who have left."""
        evening = self.evening
        names = [lineup.captions[seat] if lineup.names else "" for lineup, seat in evening.last_seats]
        return tuple(
            Person(each, names[each], shown_name(self._table, evening, each), each in evening.lineup.people)
            for each in evening.everyone
        )

    @cached_property
    def outcome(self) -> tuple[str, ...]:
        """The last lines that followed the last round's last answer."""
        played = self.evening.rounds[-1]
        cues = self._results.to_play(played, self.evening.is_in_play(played)).cues if played.choices else ()
        last = max((at for at, cue in enumerate(cues) if cue.prompt or cue.seals), default=len(cues))
        told = (
            cue.line.text for cue in cues[last:] if cue.kind == "say" and cue.line and not cue.eyes_closed
        )
        return tuple(told)[-_OUTCOME_LINES:]

    @cached_property
    def corrections(self) -> tuple[Correction, ...]:
        """The answers and scores that can still be changed, the latest first."""
        found: list[Correction] = []
        called = {each.number: each.who for each in self.people} if self.evening.scored else {}
        for played in reversed(self.evening.rounds):
            if played.points is not None:
                scored = zip(self.evening.lineup_of(played).people, played.points, strict=True)
                points = listed(joined(" ", (called[person], f"+{each}")) for person, each in scored)
                found.append(Correction(played.number, labelled(_title(played), points)))
            found += (self._correction(played, question) for question in self._correctable(played))
        return tuple(found)

    def _correctable(self, played: Round) -> Iterator[Question]:
        # An earlier game with facts could not be played on from a changed answer.
        if not played.choices or (self._table.script.remembers and played is not self.evening.rounds[-1]):
            return
        cues = self._results.whole(played, self.evening.is_in_play(played)).cues
        for cue in takewhile(lambda cue: not _closes_corrections(cue), reversed(cues)):
            if cue.prompt and cue.prompt.id in played.choices and not cue.open:
                yield cue.prompt

    def _correction(self, played: Round, question: Question) -> Correction:
        picks = question.picks(played.choices[question.id])
        answer = listed(question.options[at].label for at in picks) if picks else verbatim("–")
        if question.about:
            label = labelled(question.about, answer)
        else:
            label = joined(" ", (question.text, "→", answer))
            if passes := question.id.partition(".")[2]:
                label = joined(" ", (f"({passes})", label))
        if not self._table.script.remembers:
            label = joined(" · ", (_title(played), label))
        return Correction(played.number, label, question.id, question, picks)


def _title(played: Round) -> Message:
    return Message("Round {round}", round=played.number)
