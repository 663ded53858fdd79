"""Which screen has which seat, and what each may see and answer. No secret leaves the host otherwise."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from narrator.host.evening import Chose, Round, Seated, Voted
from narrator.host.memory import Memory
from narrator.host.playback import Playback
from narrator.host.ports import Speaker
from narrator.host.view import Ballot, OwnView, SeatRow
from narrator.script.compiling import phrases
from narrator.script.compiling.ballots import counted
from narrator.script.compiling.board import Shown
from narrator.script.compiling.course import Aside
from narrator.script.compiling.questions import NO_SEAT, Answer, Prompt, seat_label
from narrator.script.problems import Invalid, wrong_call
from narrator.words import Words, WrongCall, listed, verbatim

TERMINAL = "terminal"
"""The screen that has every seat when no page is served."""


class _Move(NamedTuple):
    seated: tuple[Seated, ...]
    stretch: int
    said_by: int
    """The frame at which the table has been told."""


class Screens:
    def __init__(self, memory: Memory, playback: Playback, speaker: Speaker) -> None:
        self._memory, self._playback, self._speaker = memory, playback, speaker
        self._table = memory.table
        self._seats = range(1, self._table.players + 1) if self._table.script.has_secrets else range(0)
        self._labels = {seat: seat_label(self._table, seat) for seat in self._seats}
        self._move: _Move | None = None
        self._look: tuple[str, int, object] | None = None
        """A shared screen, the seat that has picked it up, and the moment for which that holds."""

    # Seats.

    @property
    def _holders(self) -> Mapping[int, str]:
        return self._memory.evening.screens if self._memory.by_phone else dict.fromkeys(self._seats, TERMINAL)

    def _held_by(self, screen: str) -> tuple[int, ...]:
        holders = self._holders
        return tuple(seat for seat in self._seats if holders.get(seat) == screen)

    @property
    def all_taken(self) -> bool:
        return set(self._seats) <= set(self._holders)

    def rows(self, over: bool) -> tuple[SeatRow, ...]:
        holders = self._holders
        screens = list(holders.values())
        cards = self._memory.course(self._round).cards if over and self._seats else ()
        return tuple(
            SeatRow(
                seat,
                self._labels[seat],
                seat in holders,
                screens.count(holders.get(seat, "")) > 1,
                cards[seat - 1] if cards else None,
            )
            for seat in self._seats
        )

    def take(self, screen: str, seats: Sequence[int], move: bool) -> None:
        """Once there are secrets, a seat changes screens only after the table has heard of it."""
        holders, rounds = self._holders, self._memory.evening.rounds
        if not self._memory.by_phone or not seats or not set(seats) <= set(self._seats):
            raise WrongCall("There is no such seat.")
        if not (wanted := sorted({seat for seat in seats if holders.get(seat) != screen})):
            return
        if not move and any(seat in holders for seat in wanted):
            raise WrongCall("Another screen has that seat.")
        seated = Seated(screen, tuple(wanted))
        if not rounds or rounds[-1].finished:
            self._memory.note(seated)
        elif self._playback.eyes_closed and not self._playback.paused:
            raise WrongCall("Pause the night first.")
        else:
            # This cuts short any move that is being announced, so it names that one again.
            self.tick()
            moves = (*(self._move.seated if self._move else ()), seated)
            moved = sorted({seat for each in moves for seat in each.seats})
            players = tuple(phrases.player(self._memory.spoken, seat - 1) for seat in moved)
            said_by = self._playback.announce(phrases.phrase(self._table, "seat-moved", seats=players))
            self._move = _Move(moves, self._playback.stretches, said_by)

    def leave(self, screen: str, seats: Sequence[int]) -> None:
        if own := tuple(seat for seat in self._held_by(screen) if seat in seats):
            self._memory.note(Seated("", own))

    def tick(self) -> None:
        """A move whose announcement is cut short does not happen."""
        if (move := self._move) and move.stretch != self._playback.stretches:
            self._move = None
        elif move and self._speaker.position >= move.said_by:
            self._move = self._look = None
            self._memory.note(*move.seated)
        if self._look and (self._playback.paused or self._look[2] != self._moment):
            self._look = None

    # Looking.

    @property
    def _round(self) -> Round:
        return self._memory.evening.rounds[-1]

    @property
    def _moment(self) -> object:
        cue = self._playback.cue
        return len(self._memory.evening.rounds), cue.turn or -cue.serial

    def turn(self, in_play: bool) -> int:
        """Only while its own time sounds: not during its call, nor while it is being announced again."""
        return self._playback.sounding.turn if in_play else 0

    def _can_look(self, screen: str, in_play: bool) -> tuple[int, ...]:
        seats, cue = self._held_by(screen), self._playback.cue
        if (
            not in_play
            or cue.eyes_closed
            or len(seats) < 2
            or not (self.turn(in_play) or self._playback.waiting)
        ):
            return ()
        return (cue.screen,) if cue.screen in seats else seats

    def look(self, screen: str, seat: int | None, in_play: bool) -> bool:
        """Unless the script has just asked for that seat, the table is told who is looking."""
        if seat is None:
            self._look = None if self._look and self._look[0] == screen else self._look
            return True
        if seat not in self._can_look(screen, in_play):
            return False
        if seat != self._playback.cue.screen:
            player = phrases.player(self._memory.spoken, seat - 1)
            self._playback.announce(phrases.phrase(self._table, "seat-looks", player=player))
        self._look = screen, seat, self._moment
        return True

    def _viewers(self, screen: str, in_play: bool) -> tuple[int, ...]:
        """In the dark, whoever is awake is the one who looks."""
        seats, look = self._held_by(screen), self._look
        if not in_play or len(seats) == 1 or self._playback.cue.eyes_closed:
            return seats if in_play else ()
        return (look[1],) if look and look[::2] == (screen, self._moment) else ()

    def _asides(self, viewers: tuple[int, ...], in_play: bool) -> Iterator[Aside]:
        """What follows a question waits for its answer, but not for a vote, which can change to the end."""
        if not (viewers and (turn := self.turn(in_play))):
            return
        course = self._memory.course(self._round)
        for aside in course.turns[turn - 1]:
            if set(aside.seats) & set(viewers) and not (aside.prompt and turn <= course.sealed_turns):
                yield aside
                if aside.prompt and not aside.prompt.voters:
                    return

    def _open_vote(self, viewers: tuple[int, ...]) -> Prompt | None:
        """The ballot paper of a public question, for a voter's own screen."""
        prompt = self._playback.cue.prompt if self._playback.waiting else None
        if not (prompt and len(viewers) == 1 and viewers[0] in prompt.voters):
            return None
        abstain = Answer(NO_SEAT, Words("Abstain")(self._table.language))
        return prompt._replace(kind="seat", options=(*prompt.options, abstain), least=1, most=1)

    def view(self, screen: str, in_play: bool) -> OwnView:
        seats, viewers = self._held_by(screen), self._viewers(screen, in_play)
        viewer = viewers[0] if len(viewers) == 1 else None
        if not viewers:
            return OwnView(seats, can_look=self._can_look(screen, in_play))
        asides, deal = list(self._asides(viewers, in_play)), self._round.deal
        private = next((aside.prompt for aside in reversed(asides) if aside.prompt), None)
        question = private or self._open_vote(viewers)
        cast = self._round.ballots.get(question.id, {}) if question else {}
        return OwnView(
            seats,
            viewer,
            card=deal.cards[viewer - 1] if viewer and deal and deal.cards else None,
            lines=tuple(aside.text for aside in asides if not aside.prompt),
            question=question,
            ballots=tuple(Ballot(*each) for each in sorted(cast.items()) if private or each[0] == viewer),
        )

    # Answering.

    def answer(
        self, screen: str, question: str, typed: str, in_play: bool
    ) -> Literal["noted", "interrupted", "all voted"] | None:
        """None if that screen is not being asked that."""
        prompt, viewers = self.view(screen, in_play).question, self._viewers(screen, in_play)
        if not prompt or prompt.id != question:
            return None
        try:
            choice = prompt.read(typed)
        except Invalid as refusal:
            reason = next((each.label for each in prompt.barred if each.id == typed), None)
            raise (WrongCall(verbatim(reason)) if reason else wrong_call(refusal)) from None
        number, turn = self._round.number, self.turn(in_play)
        if prompt.voters:
            cast = self._round.ballots.get(question, {})
            voters = (seat for seat in viewers if seat in prompt.voters and cast.get(seat) != choice)
            self._memory.note(*(Voted(number, question, seat, choice) for seat in voters))
            return "all voted" if not turn and self.voted(prompt) == prompt.voters else "noted"
        interrupts = any(aside.interrupts and aside.prompt for aside in self._asides(viewers, in_play))
        self._memory.note(Chose(number, question, choice))
        return "interrupted" if interrupts and not self._playback.cue.eyes_closed else "noted"

    def voted(self, prompt: Prompt | None) -> tuple[int, ...]:
        cast = self._round.ballots.get(prompt.id, {}) if prompt and prompt.voters else {}
        return tuple(seat for seat in (prompt.voters if prompt else ()) if seat in cast)

    def count(self) -> str | None:
        prompt = self._playback.cue.prompt
        assert prompt
        return counted(prompt, self._round.ballots.get(prompt.id, {}))

    def last_vote(self) -> Iterator[Shown]:
        """Who voted for whom in the open, from the count until eyes close."""
        if not self._seats or not self._round.ballots:
            return
        for cue in self._playback.cues[self._playback.index :: -1]:
            if cue.eyes_closed:
                return
            if cue.prompt and not cue.open and (cast := self._round.ballots.get(cue.prompt.id)):
                language = self._table.language
                for option in cue.prompt.options:
                    if voters := [seat for seat, choice in sorted(cast.items()) if choice == option.id]:
                        label = Words("Votes for {player} came from", player=option.label)
                        yield Shown(label(language), listed(voters)(language))
                return
