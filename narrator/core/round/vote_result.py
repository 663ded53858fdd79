"""A counted vote as the table is shown it: the totals, who voted for whom, and who abstained."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from narrator.core.messages import Message, listed
from narrator.core.round.ballots import counted, half_votes, standing
from narrator.core.round.board import Shown
from narrator.core.round.questions import NO_SEAT, Question, in_language


class VoteRow(NamedTuple):
    """One option that got votes."""

    id: str
    label: str
    total: str
    """The option's votes as they are shown, such as `4½`."""
    halves: int
    voters: tuple[int, ...]
    leads: bool


class VoteResult(NamedTuple):
    title: str
    rows: tuple[VoteRow, ...]
    """The options that got votes, the most first."""
    abstained: tuple[int, ...]
    """The seats that chose to abstain. One that had not yet voted at an early count is not among them."""
    casting: int
    """The voter who counted one and a half, or 0."""
    verdict: str = ""
    """The first line that the narrator said after the count."""
    secret: bool = False
    """True for a secret vote, whose rows have totals but no voters."""

    def as_facts(self, language: str) -> Iterator[Shown]:
        """Yield the result as labels and values, for a terminal or the story."""
        for row in self.rows:
            if self.secret:
                yield Shown(row.label, row.total, drawn=True)
                continue
            label = Message("{player} has {total}, from", player=row.label, total=row.total)
            yield Shown(label(language), listed(row.voters)(language) or "–", drawn=True)
        if self.abstained:
            yield Shown(Message("Abstained")(language), listed(self.abstained)(language), drawn=True)


def vote_result(
    question: Question, ballots: Mapping[int, str], answer: str | None, language: str
) -> VoteResult | None:
    """Return how a vote went, or None if its answer did not come from the ballots."""
    cast = {seat: choice for seat, choice in standing(question, ballots).items() if choice}
    if not cast or question.volunteers or counted(question, ballots) != answer:
        return None
    if question.ballot:
        question = question._replace(options=question.ballot)
    votes = half_votes(question, ballots)
    if question.secret:
        cast = {}
    rows = [
        VoteRow(
            option.id,
            in_language(option.label, language),
            f"{halves // 2 or ''}{'½' * (halves % 2)}",
            halves,
            tuple(seat for seat, choice in cast.items() if choice == option.id),
            leads=halves == max(votes.values()),
        )
        for option in question.options
        if (halves := votes[option.id])
    ]
    abstained = (seat for seat, choice in cast.items() if choice == NO_SEAT and not votes[NO_SEAT])
    return VoteResult(
        question.about or Message("The vote")(language),
        tuple(sorted(rows, key=lambda row: -row.halves)),
        tuple(abstained),
        question.casting if any(question.casting in row.voters for row in rows) else 0,
        secret=question.secret,
    )
