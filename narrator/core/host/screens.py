"""What each screen may see and answer. No secret leaves the host otherwise."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from narrator.core.host.evening import Chose, Voted
from narrator.core.host.evening_store import EveningStore
from narrator.core.host.playback import Playback
from narrator.core.host.seating import Seats
from narrator.core.host.view import Ballot, OwnView
from narrator.core.language.model import NOTHING
from narrator.core.language.problems import Invalid, usage_error
from narrator.core.messages import Message, UsageError, sentences
from narrator.core.round.answers import Override
from narrator.core.round.ballots import NO, YES, counted, standing
from narrator.core.round.cues import Cue
from narrator.core.round.display import Displays
from narrator.core.round.questions import NO_SEAT, Option, Question
from narrator.core.round.round_result import PrivateMessage
from narrator.core.round.vote_result import VoteResult

Outcome = Literal["noted", "interrupted", "settled"]
"""What an answer leads to.

`noted`: the round goes on as it was. `interrupted`: the private turn ends now. `settled`: the open question
has its answer.
"""


class Screens:
    """The players' own screens during a round that is in play: not paused, and not waiting for sound."""

    def __init__(self, store: EveningStore, playback: Playback, seats: Seats, displays: Displays) -> None:
        self._store, self._playback, self._seats, self._displays = store, playback, seats, displays
        self._language = store.table.language

    @property
    def _open_question(self) -> Question | None:
        return self._playback.cue.prompt if self._playback.waiting else None

    # What a screen shows.

    def view(self, screen: str) -> OwnView:
        seats, viewers = self._seats.held_by(screen), self._seats.viewers(screen)
        viewer = viewers[0] if len(viewers) == 1 else None
        card = self._card_shown_to(viewer) if viewer else None
        is_hidden = card == NOTHING and card not in self._store.table.script.roles
        messages = list(self._messages(viewers))
        private = next((message.prompt for message in reversed(messages) if message.prompt), None)
        question = private or self._own_part(seats, viewer)
        cast = self._store.latest.ballots_on(question) if question else {}
        if not private and (asked := self._open_question):
            cast = standing(asked, cast)
        if not (private and private.voters):
            own = seats if question and question.volunteers else viewers
            cast = {seat: choice for seat, choice in cast.items() if seat in own}
        return OwnView(
            seats,
            viewer,
            can_look=() if viewers else self._seats.can_look(screen),
            card=None if is_hidden else card,
            card_is_hidden=is_hidden,
            lines=tuple(message.text for message in messages if not message.prompt),
            question=question,
            ballots=tuple(Ballot(seat, choice) for seat, choice in sorted(cast.items()) if choice),
            marked=tuple(seat for message in messages for seat in message.marked),
            kept=self._kept(viewer) if viewer and not self._playback.cue.eyes_closed else (),
            all_cards=self._all_cards(seats),
        )

    def _all_cards(self, seats: tuple[int, ...]) -> tuple[str, ...]:
        """Every card, for a screen with one seat that the script's display allows it. Never in the dark."""
        if len(seats) != 1 or not self._store.table.script.can_show_all_cards or self._playback.eyes_closed:
            return ()
        cue = self._playback.cue
        allowed = self._displays.at(self._store.latest.number, cue.known, cue.phase).see_all_cards
        return self._store.result.cards if seats[0] in allowed else ()

    def _kept(self, viewer: int) -> tuple[str, ...]:
        """What a seat was shown in the turns that are over, and may read again."""
        turns = self._store.result.turns[: self._playback.turns_over]
        texts = (
            message.text for turn in turns for message in turn if message.kept and viewer in message.seats
        )
        return tuple(dict.fromkeys(texts))

    def _card_shown_to(self, viewer: int) -> str | None:
        """The card that was dealt or, if the script shows another, that as it stands at the present cue."""
        played, playback = self._store.latest, self._playback
        if not (played.deal and played.deal.cards):
            return None
        if not self._store.table.script.disguises_cards:
            return played.deal.cards[viewer - 1]
        now = max(1, next((cue.serial for cue in playback.cues[playback.index :] if cue.serial), 0))
        shown = self._store.result.shown_cards
        return next(cards for after, cards in reversed(shown) if after < now)[viewer - 1]

    def _messages(self, viewers: tuple[int, ...]) -> Iterator[PrivateMessage]:
        """Yield the private messages for these seats in the present turn, up to an unanswered question.

        A vote holds nothing back, since it can change to the end. There are no messages during a turn's
        call, nor while the turn is being announced again.
        """
        if not (viewers and (turn := self._playback.sounding.turn)):
            return
        result = self._store.result
        for message in result.turns[turn - 1]:
            if set(message.seats) & set(viewers) and not (message.prompt and turn <= result.sealed_turns):
                yield message
                if message.prompt and not message.prompt.voters:
                    return

    def _own_part(self, seats: tuple[int, ...], viewer: int | None) -> Question | None:
        """A screen's part in the open question: all of it if it is the owner's, or else a ballot paper."""
        if not (prompt := self._open_question):
            return None
        if prompt.owner or prompt.volunteers:
            own = [seat for seat in prompt.answerers if seat in seats]
            if not (own and self._seats.on_several_screens):
                return None
            return prompt if prompt.owner else self._volunteers_paper(prompt, own, shared=len(seats) > 1)
        if viewer not in prompt.voters:
            return None
        if prompt.ballot:
            return prompt._replace(kind="yes-no", options=prompt.ballot)
        if not prompt.offers_own_seat and (others := _without(prompt.options, viewer)) != prompt.options:
            itself = Option(str(viewer), Message("You cannot vote for yourself.")(self._language))
            prompt = prompt._replace(options=others, barred=(*prompt.barred, itself))
        abstain = Option(NO_SEAT, Message("Abstain")(self._language))
        return prompt._replace(kind="seat", options=(*prompt.options, abstain), least=1, most=1)

    def _volunteers_paper(self, prompt: Question, own: list[int], shared: bool) -> Question:
        """The ballot for volunteering: yes or no on one's own phone, or seats to tick on a shared screen."""
        if shared:
            options = tuple(option for option in prompt.options if int(option.id) in own)
            return prompt._replace(options=options, least=0, most=len(options), barred=())
        options = Option(YES, prompt.label), Option(NO, Message("No, not me")(self._language))
        return prompt._replace(kind="yes-no", options=options, least=1, most=1, barred=())

    # Answering on one's own screen.

    def answer(
        self, screen: str, question: str, typed: str, final: bool
    ) -> tuple[Outcome, str | None] | None:
        """What the answer leads to, with the open question's answer if it settles that.

        None if that screen is not being asked that. An answer that is not `final` is only selected.
        """
        prompt, viewers = self.view(screen).question, self._seats.viewers(screen)
        if not prompt or prompt.id != question:
            return None
        private = bool(self._playback.sounding.turn)
        if not final:
            if not private or prompt.voters or prompt.interrupts:
                return None
            self._cast(question, dict.fromkeys(viewers, _read(prompt, typed) if typed else ""))
            return "noted", None
        choice = _read(prompt, typed)
        if prompt.owner:
            return "settled", choice
        if prompt.voters:
            self._cast(question, self._ballots_of(screen, prompt, choice))
            asked = None if private else self._open_question
            return (
                ("settled", self.count(asked))
                if asked and self.voted(asked) == asked.voters
                else ("noted", None)
            )
        self._store.note(Chose(self._store.latest.number, question, choice))
        return "interrupted" if prompt.interrupts and not self._playback.cue.eyes_closed else "noted", None

    def _ballots_of(self, screen: str, paper: Question, choice: str) -> dict[int, str]:
        if not paper.volunteers:
            return {seat: choice for seat in self._seats.viewers(screen) if seat in paper.voters}
        if paper.kind == "seats":
            return {int(option.id): YES if option.id in choice.split(",") else NO for option in paper.options}
        return dict.fromkeys(self._seats.held_by(screen), choice)

    def _cast(self, question: str, ballots: dict[int, str]) -> None:
        played = self._store.latest
        cast = played.ballots.get(question, {})
        changed = ((seat, choice) for seat, choice in ballots.items() if cast.get(seat, "") != choice)
        self._store.note(*(Voted(played.number, question, seat, choice) for seat, choice in changed))

    def settle_selections(self) -> None:
        """What was selected, and not confirmed, when a private turn's time ran out is its answer.

        Only then does anything follow from it, so nobody sees a result and still gets to choose again.
        """
        if not (self._seats.numbers and self._store.latest.ballots):
            return
        played = self._store.latest
        result = self._store.result
        for turn in result.turns[result.sealed_turns : self._playback.turns_over]:
            for prompt in (
                message.prompt for message in turn if message.prompt and not message.prompt.voters
            ):
                selected = Counter(filter(None, played.ballots_on(prompt).values()))
                if selected:
                    self._store.note(Chose(played.number, prompt.id, selected.most_common(1)[0][0]))

    # The open question, as the whole table has it.

    def belongs_to_players(self, prompt: Question | None) -> bool:
        """Whether a question goes to some seats' own screens, so that anyone else would answer for them."""
        return bool(prompt and prompt.answerers) and self._seats.on_several_screens

    def voted(self, prompt: Question | None) -> tuple[int, ...]:
        return tuple(standing(prompt, self._store.latest.ballots_on(prompt))) if prompt else ()

    def may_count_early(self, prompt: Question | None) -> bool:
        """Whether a vote can be counted now. A secret one cannot: a few ballots would give each away."""
        return bool(prompt and not prompt.secret and self.voted(prompt))

    def count(self, prompt: Question) -> str | None:
        return counted(prompt, self._store.latest.ballots_on(prompt))

    def entered(self, prompt: Question, answer: str) -> str | None:
        """What an answer that is entered by hand comes to. It cannot undo a volunteer's own word."""
        if not prompt.volunteers:
            return answer
        ticked = {seat: YES for seat in prompt.voters if str(seat) in answer.split(",")}
        return counted(prompt, {**ticked, **self._store.latest.ballots_on(prompt)})

    def override(self, prompt: Question, how: Literal["count", "enter", "skip"]) -> Override | None:
        """What the table must be told if it settles the open question in that way."""
        if not self.belongs_to_players(prompt):
            return None
        voted = self.voted(prompt)
        silent = tuple(seat for seat in prompt.answerers if seat not in voted)
        if how == "count":
            return Override("closed-early", silent) if silent else None
        if prompt.owner or (prompt.volunteers and voted and how == "enter"):
            return Override("answered-for", silent)
        return Override("entered-by-hand", silent)

    def last_vote(self) -> VoteResult | None:
        """How the latest open vote went, from its count until the next question, or until eyes close."""
        if not self._seats.numbers or not self._store.latest.ballots:
            return None
        since: list[Cue] = []
        for cue in self._playback.cues[self._playback.index :: -1]:
            if cue.eyes_closed or (cue.prompt and cue.open):
                break
            if cue.prompt:
                vote = self._store.latest.vote_on(cue.prompt, self._language)
                # The question's own step may add that the count was closed early.
                said = (each.line.text for each in since[::-1] if each.line and each.origin != cue.origin)
                return vote and vote._replace(verdict=next(said, ""))
            since.append(cue)
        return None


def _without(options: tuple[Option, ...], seat: int | None) -> tuple[Option, ...]:
    return tuple(option for option in options if option.id != str(seat))


def _read(prompt: Question, typed: str) -> str:
    """Return the typed answer. Raises UsageError if it is illegal, with the reason if the seat is barred."""
    try:
        return prompt.read(typed)
    except Invalid as refusal:
        reason = next((each.label for each in prompt.barred if each.id == typed), None)
        raise (UsageError(sentences(reason)) if reason else usage_error(refusal)) from None
