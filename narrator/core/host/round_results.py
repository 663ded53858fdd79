"""Running an evening's rounds with their answers, and keeping each result until its answers change."""

from collections.abc import Iterator

from narrator.core.host.bookmarks import index_of
from narrator.core.host.evening import Round
from narrator.core.host.list_memory import ListMemory
from narrator.core.host.revising import missed_question, without_played_nights
from narrator.core.language.table import Table
from narrator.core.round.answers import Answers
from narrator.core.round.compiler import Checkpoint, run_round
from narrator.core.round.cues import Cue
from narrator.core.round.questions import Question
from narrator.core.round.round_result import RoundResult


class _Kept:
    """What has been worked out for one deal of one round."""

    def __init__(self, deal: object) -> None:
        self.deal, self.checkpoint = deal, Checkpoint()
        self.answers: object = None
        self.whole: RoundResult | None = None
        self.to_play: RoundResult | None = None
        self.pasts: dict[int, tuple[Round, RoundResult]] = {}


def _answers_of(played: Round, waits: bool) -> Answers:
    return Answers(played.choices, waits, played.ballots, played.seals, played.overrides)


class RoundResults:
    """Runs the rounds of one table. A round is run again only when its answers have changed."""

    def __init__(self, table: Table, lists: ListMemory) -> None:
        self._table, self._lists = table, lists
        self._kept: dict[int, _Kept] = {}

    def run(
        self, played: Round, answers: Answers, teach: bool = True, checkpoint: Checkpoint | None = None
    ) -> RoundResult:
        """Run the round with the given answers in place of its own. The result is not cached."""
        table = played.at(self._table)._replace(
            teach=teach and self._table.teach, luck=played.luck._replace(had=self._lists.had)
        )
        return run_round(table, answers, played.number, played.picked, checkpoint=checkpoint)

    def _for(self, played: Round) -> _Kept:
        deal = played.picked, played.deal, played.seed, played.in_full, played.luck.key
        kept = self._kept.get(played.number)
        if kept is None or kept.deal != deal:
            kept = self._kept[played.number] = _Kept(deal)
        return kept

    def whole(self, played: Round, waits: bool) -> RoundResult:
        """The round with its own answers. If it `waits`, it ends at the first open question or seal."""
        kept = self._for(played)
        answers = (
            played.choices,
            played.ballots,
            played.seals,
            played.overrides,
            played.earlier,
            played.leavers,
            waits,
        )
        if kept.whole is None or kept.answers != answers:
            result = self.run(played, _answers_of(played, waits), checkpoint=kept.checkpoint)
            kept.answers, kept.whole, kept.to_play = answers, result, None
        return kept.whole

    def to_play(self, played: Round, waits: bool) -> RoundResult:
        """The `whole` round, less the nights that the table had heard before a correction."""
        result, kept = self.whole(played, waits), self._for(played)
        if not self._may_cross_a_night(played):
            return result
        if kept.to_play is None:
            kept.to_play = result._replace(cues=without_played_nights(result.cues, self._heard(played)))
        return kept.to_play

    def voided_by(self, played: Round, question: str, choice: str | None) -> tuple[str, ...]:
        """The questions whose answers or ballots would no longer fit if this answer were changed."""
        choices = {**played.choices, question: choice}
        fitting = Answers(choices, False, played.ballots, played.seals, played.overrides, corrected=question)
        self.run(played, fitting, checkpoint=self._for(played).checkpoint)
        return *fitting.unused, *(name for name in played.ballots if name not in fitting.asked)

    def missed_question(self, played: Round) -> Question | None:
        """The open question, if it lies in a night that the table had heard before a correction."""
        if not self._may_cross_a_night(played):
            return None
        return missed_question(self.whole(played, waits=True).cues, self._heard(played))

    def heard_ahead(self, played: Round) -> tuple[Cue, ...]:
        """All that the table had heard, before a correction took it back to ask an earlier question."""
        return next((past.cues for past in self._pasts(played) if not past.unused), ())

    def _may_cross_a_night(self, played: Round) -> bool:
        """Whether a correction can have gone back to before a night. With secrets, each night is sealed."""
        return bool(played.earlier) and not self._table.script.has_secrets

    def _heard(self, played: Round) -> Iterator[Cue]:
        return (cue for past in self._pasts(played) for cue in past.cues)

    def _pasts(self, played: Round) -> Iterator[RoundResult]:
        """The round as far as the table had heard it before each correction, the latest first."""
        pasts = self._for(played).pasts
        for at, past in reversed(list(enumerate(played.earlier))):
            if at not in pasts or pasts[at][0] != past:
                result = self.run(past, _answers_of(past, waits=True))
                pasts[at] = past, result._replace(cues=result.cues[: index_of(past.bookmark, result.cues)])
            yield pasts[at][1]
