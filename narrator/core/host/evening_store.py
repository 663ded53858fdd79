"""The one owner of the evening: it notes each event, saves it, and works out what follows from the list."""

import random
from collections import Counter
from collections.abc import Callable, Mapping
from functools import reduce

from narrator.core.host.bookmarks import bookmark_at, index_of
from narrator.core.host.evening import (
    Began,
    Chose,
    Drew,
    Evening,
    Event,
    Finished,
    Overrode,
    Reached,
    Round,
    Scored,
    Withdrawn,
    sheet_events,
)
from narrator.core.host.lineup import Lineup
from narrator.core.host.list_memory import ListMemory
from narrator.core.host.ports import Disk, Storage
from narrator.core.host.record_keeper import RecordKeeper
from narrator.core.host.regrouping import regrouped
from narrator.core.host.resuming import realigned
from narrator.core.host.revising import revision
from narrator.core.host.round_results import RoundResults
from narrator.core.host.saving import Saver
from narrator.core.host.summary import EveningSummary
from narrator.core.language import deck
from narrator.core.language.table import Table
from narrator.core.messages import UsageError
from narrator.core.round.answers import Answers, Override
from narrator.core.round.board import Shown
from narrator.core.round.cues import Cue
from narrator.core.round.round_result import RoundResult
from narrator.core.scoring.protocol import Edits, Referee, Verdict
from narrator.core.scoring.rulebooks import referee_for

_SEEDS = 1_000_000
_LUCK_BYTES = 16
_WELCOME = "welcome"
"""The id of a step that a table need hear only once."""


class EveningStore:
    """Holds the evening. Every change to it is an event that is noted here, and then saved."""

    def __init__(
        self,
        table: Table,
        spoken: Table,
        evening: Evening,
        storage: Storage | None,
        disk: Disk | None = None,
        record: RecordKeeper | None = None,
    ) -> None:
        """`spoken` is the same table, knowing which names no voice can say. `disk` has its ListMemory."""
        self.table, self.spoken, self.storage = table, spoken, storage
        self.referee = referee_for(spoken)
        self.saver = Saver()
        self.record = record
        """What puts finished games in the record. If None, they are not kept."""
        self.by_phone = False
        """True if phones take their own seats. Otherwise the terminal has every seat."""
        self._lists = ListMemory(table, disk)
        self._results = RoundResults(spoken, self._lists)
        self._before: tuple[Storage | None, EveningSummary] | None = None
        self.successor: Evening | None = None
        """The evening after a change of players. A new store must take it over, at their table."""
        self.now = self._summary(realigned(evening, spoken, self._results))

    def _summary(self, evening: Evening) -> EveningSummary:
        return EveningSummary(self._with_draws(evening), self.spoken, self.referee, self._results)

    def _with_draws(self, evening: Evening) -> Evening:
        """Note each list entry that the round in play has drawn, so that no later run draws another."""
        if not (self.table.script.lists and evening.rounds and evening.is_in_play(evening.rounds[-1])):
            return evening
        played = evening.rounds[-1]
        for name, source, words in self._results.whole(played, waits=True).drawn:
            if played.luck.drawn.get(name) != words:
                evening = evening.after(Drew(played.number, name, words))
                self._lists.note(source, words)
                self.saver.add(self._lists, evening)
        return evening

    @property
    def evening(self) -> Evening:
        return self.now.evening

    @property
    def latest(self) -> Round:
        """The round that was dealt last."""
        return self.evening.rounds[-1]

    @property
    def result(self) -> RoundResult:
        """The result of the round that was dealt last."""
        return self.result_of(self.latest)

    def note(self, *events: Event) -> None:
        if events:
            self.replace(reduce(Evening.after, events, self.evening))

    def replace(self, evening: Evening) -> None:
        before = self.evening
        self.now, self._before = self._summary(evening), None
        if self.record:
            self.record.note(self.table, self.storage, before, self.evening, self.result_of)
        self.save()

    def save(self) -> None:
        """Have the evening written when the host next lets go of its lock."""
        # The record goes first. After a kill between the two, the game ends again under the same id.
        if self.record and self.record.is_behind:
            self.saver.add(self.record, self.evening)
        if self.storage:
            self.saver.add(self.storage, self.successor or self.evening)

    def regroup(self, lineup: Lineup) -> None:
        """Save a change of players, which is this store's last event."""
        self.successor = regrouped(self.evening, lineup)
        if self.evening.winners:
            self.storage = self.storage and self.storage.another()
        self.save()

    def begin(self, number: int) -> None:
        self.note(self._dealt(number))

    def _dealt(self, number: int) -> Began:
        table, chance = self.table, random.SystemRandom()
        seeds = (each.seed for each in self.evening.rounds if each.seed is not None)
        picked, seed = chance.randrange(table.players), next(seeds, chance.randrange(_SEEDS))
        cards, sharing = [], []
        if table.script.dealer:
            screens = self.evening.screens if self.by_phone else {}
            held = Counter(screens.values())
            sharing = [seat for seat in range(1, table.players + 1) if held[screens.get(seat, "")] != 1]
        if table.narrator_deals:
            cards = deck.dealing_order(table.script, table.deck, lambda pile: chance.sample(pile, len(pile)))
        return Began(number, picked, tuple(cards), tuple(sharing), seed, chance.randbytes(_LUCK_BYTES).hex())

    def edit_sheet(self, edit: Callable[[Referee, Mapping[str, str]], Edits]) -> None:
        """Change the open score sheet by one of the functions in `sheet.py`."""
        played = self.evening.to_score
        referee = played and self.now.referee_of(played)
        assert referee and played
        self.note(*sheet_events(played.number, edit(referee, played.sheet)))

    def score(self, played: Round) -> Verdict:
        """Give a round the points of the open sheet. Raises UsageError unless the sheet is full."""
        if not (self.now.sheet and (verdict := self.now.sheet.verdict)):
            raise UsageError("Some cards are still to be entered.")
        self.note(Scored(played.number, tuple(score.points for score in verdict.scores)))
        return verdict

    def cancel_correction(self, played: Round) -> None:
        """Give a round whose sheet was reopened the sheet and the points that it had."""
        assert played.taken_back is not None
        edits = {**dict.fromkeys(played.sheet), **played.scored_sheet}
        self.note(*sheet_events(played.number, edits), Scored(played.number, played.taken_back))

    def answer(
        self, number: int, question: str, choice: str | None, override: Override | None
    ) -> list[Cue] | None:
        """Answer the open question. If later answers already stand, returns what the table must be told."""
        if override:
            self.note(Overrode(number, question, *override))
        if self.result_of(self.evening.rounds[number - 1]).unused:
            return self.correct(number, question, choice)
        self.replace(self._past_played_nights(self.evening.after(Chose(number, question, choice)), number))
        return None

    def correct(self, number: int, question: str, choice: str | None) -> list[Cue]:
        """Change an answer, keeping every other that still fits. Returns what the table must be told."""
        before = self.evening.rounds[number - 1]
        old, mark = self.result_of(before).cues, before.bookmark
        evening = self.evening.after(Chose(number, question, choice))
        if void := self._results.voided_by(before, question, choice):
            evening = evening.after(Withdrawn(number, void))
        reached = index_of(mark, old)
        heard_before = self._results.heard_ahead(before) if self.result_of(before).unused else ()
        evening = self._past_played_nights(evening, number)
        new = self.result_of(evening.rounds[number - 1])
        news, place = revision(old, reached, new, heard_before)
        if place < len(new.cues) and self.evening.is_in_play(before):
            moved = bookmark_at(new.cues, place)
            if mark and reached < len(old) and new.cues[place].origin == old[reached].origin:
                moved = bookmark_at(new.cues, place, mark.left, mark.spent)
            evening = evening.after(Reached(number, moved))
        elif not before.finished:
            evening = evening.after(Finished(number))
        self.replace(evening)
        return news

    def _past_played_nights(self, evening: Evening, number: int) -> Evening:
        """Skip any question that a correction brings up in a night which has already been played."""
        while self.evening.is_in_play(played := evening.rounds[number - 1]) and (
            missed := self._results.missed_question(played)
        ):
            evening = evening.after(Chose(number, missed.id, None))
        return evening

    def play_another(self) -> None:
        """Deal another round or, after a win on points, begin another evening. Neither is saved yet."""
        self._before, evening = (self.storage, self.now), self.evening
        if self.referee:
            self.storage, self.saver.remark = self.storage and self.storage.another(), None
            evening = evening.another()
        self.now = self._summary(evening.after(self._dealt(len(evening.rounds) + 1)))

    @property
    def can_go_back(self) -> bool:
        return self._before is not None

    def back_to_result(self) -> None:
        assert self._before
        (self.storage, self.now), self._before = self._before, None

    def result_of(self, played: Round, attended: bool = True) -> RoundResult:
        """A round's result. If it is in play and someone can answer (`attended`), it stops at a question."""
        return self._results.to_play(played, waits=attended and self.evening.is_in_play(played))

    def board(self, number: int) -> tuple[Shown, ...]:
        """The public facts where a round stands."""
        if not self.table.script.remembers or number > len(self.evening.rounds):
            return ()
        played = self.evening.rounds[number - 1]
        result, mark = self.result_of(played), played.bookmark
        reached = (cue.board for cue in result.cues if not mark or cue.address == mark.address)
        return result.board if played.finished else next(reached, ())

    def without_introduction(self, played: Round, heard_to: float, attended: bool) -> list[Cue]:
        """A round's cues, less those of a first round's welcome and lesson that come before `heard_to`."""
        cues = self.result_of(played, attended).cues
        if played.number > 1 or not heard_to:
            return list(cues)
        untaught = self._results.run(played, Answers(played.choices), teach=False)
        needed = {_gist(cue) for cue in untaught.cues if cue.step != _WELCOME}
        dusk = next((cue.serial for cue in cues if cue.eyes_closed or cue.prompt or cue.turn), heard_to)
        return [cue for cue in cues if cue.serial >= min(heard_to, dusk) or _gist(cue) in needed] or list(
            cues
        )


def _gist(cue: Cue) -> object:
    """What makes two cues the same, in runs whose other steps differ."""
    return cue.step, cue.kind, cue.line and cue.line.text
