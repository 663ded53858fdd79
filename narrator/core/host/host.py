"""The host: it runs round after round, takes commands, and says what to show."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache, partial

from narrator.core.host import interludes, leaving, regrouping, sheet
from narrator.core.host.evening import (
    Bookmark,
    Finished,
    Left,
    Reached,
    SayEverything,
    Sealed,
    Seated,
    TakenBack,
)
from narrator.core.host.evening_store import EveningStore
from narrator.core.host.lineup import Lineup
from narrator.core.host.looking_back import Period, looking_back
from narrator.core.host.playback import Playback, Remote
from narrator.core.host.ports import Speaker
from narrator.core.host.screens import Screens
from narrator.core.host.seating import Seats
from narrator.core.host.situation import RETRY_SECONDS, Situation, Stage
from narrator.core.host.stale_commands import StaleCommands
from narrator.core.host.view import VOLUMES, Command, OwnView, State, View
from narrator.core.language.problems import Invalid
from narrator.core.messages import Fault, Message, UsageError
from narrator.core.round import phrases
from narrator.core.round.answers import Override
from narrator.core.round.cue_list import with_opening
from narrator.core.round.cues import Cue
from narrator.core.round.display import Displays
from narrator.core.round.questions import Question
from narrator.core.round.reachable_lines import find_reachable_lines

Choice = int | Sequence[int] | str
"""An option's index; a list of them, where several seats are asked for; or an option's id."""


def _picked(question: Question | None, choice: Choice) -> str | None:
    """The answer that a choice makes, or None if it is not a legal one."""
    with suppress(Invalid):
        if question and isinstance(choice, str):
            return question.read(choice)
        if question and not isinstance(choice, str):
            return question.picked([choice] if isinstance(choice, int) else choice)
    return None


class Host:
    """Runs one table. Call `start`, then `tick` about twenty times a second. Sound never waits for a tick.

    Every call holds `lock`. The stage is only what is playing now: what comes next is read from the evening.
    """

    def __init__(
        self,
        store: EveningStore,
        speaker: Speaker,
        remote: Remote | None,
        now: Callable[[], float],
        lock: AbstractContextManager[object],
    ) -> None:
        """With no `remote`, nobody gives commands: holds last their usual length and one round is played."""
        self.store, self.table, self.attended = store, store.table, remote is not None
        self._speaker, self.now, self._lock = speaker, now, lock
        self._playback = Playback(store.spoken, speaker, remote)
        self._seats = Seats(store, self._playback)
        self._displays = Displays(self.table)
        self._screens = Screens(store, self._playback, self._seats, self._displays)
        self._phases = cache(self.table.phases)
        store.by_phone = remote == "tap"
        self._stage: Stage = "round"
        self._round = 1
        self._lost_at: float | None = None
        self._line = ""
        self._stale = StaleCommands()
        self._heard_to = 0.0
        """The serial of the furthest cue from which the table has dealt again."""
        self._last_words = ""
        """The last caption of the game before "play again", to show again if the table goes back."""
        self._voiced = max(1, len(store.evening.rounds))
        """The round whose lines were last given their audio. The rehearsal has done that for the first."""
        self._staying: Lineup | None = None
        """Who is to play the next deal, if some have gone home."""
        self._about_the_deal: Message | None = None

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Hold the lock, and afterwards save whatever has changed."""
        try:
            with self._lock:
                yield
        finally:
            self.store.saver.flush(self._lock)

    def start(self) -> None:
        """Begin or resume the evening. With phones, a game with secrets first waits for all of them."""
        with self._changing():
            rounds, with_phones = self.store.evening.rounds, self._seats.numbers and self.store.by_phone
            if self.store.evening.has_new_lineup:
                news = filter(self._can_say, regrouping.greeting(self.store.spoken, self.store.evening))
                self._enter("greeting", len(rounds) + 1, with_opening([*news, Cue("wait", seconds=0.5)]))
            elif with_phones and not self._seats.all_taken:
                call = interludes.saying(self.table, "take-seats")
                self._enter("seating", max(1, len(rounds)), with_opening(call))
            elif with_phones and self.store.evening.unfinished:
                call = interludes.saying(self.table, "phones-back")
                self._enter("gathering", len(rounds), with_opening(call))
            else:
                self._carry_on(opening=True)

    def tick(self) -> list[Cue]:
        """Move on with the speaker, and return the cues that have begun.

        Raises Fault if sound is gone for good.
        """
        with self._changing():
            if self._stage == "done":
                return []
            if self._lost_at is not None:
                self._await_speaker(self.now() - self._lost_at)
                return []
            if self._speaker.failed():
                self._lost_at = self.now()
                return []
            heard = self._playback.heard()
            if said := [cue.line for cue in heard if cue.kind == "say" and cue.line]:
                self._line = said[-1].text
            self._seats.tick()
            if self._stage == "round":
                self._screens.settle_selections()
            if self._stage == "round" and self._playback.sounding.seals and self._playback.sounding.open:
                self._pass_seal()
            elif not self._playback.over:
                self._keep_place()
            elif not self._playback.paused:
                self._move_on()
            return heard

    def do(
        self,
        command: Command,
        turn: str | None = None,
        choice: Choice = 0,
        round: int = 0,
        question: str = "",
        confirmed: bool = False,
    ) -> bool:
        """Carry out a command. False if it is not allowed now, is stale, or needs to be `confirmed`.

        `round` and `question` name what is being corrected. Raises UsageError for a score sheet that is not
        full, or an id that it does not offer.
        """
        with self._changing():
            now = self._situation
            if command is Command.UNDO and round:
                turn = turn or None
            if command not in now.commands or not self._stale.allows(command, turn, now.turn):
                return False
            if command in now.needs_confirming and not confirmed:
                return False
            if done := self._carry_out(command, choice, round, question):
                self._stale.note_done(command, self._playback.stretches)
            return done

    def _carry_out(self, command: Command, choice: Choice, round: int, question: str) -> bool:
        """Do a command that is allowed now. False if what it names is not on offer."""
        playback, prompt = self._playback, self._playback.cue.prompt
        match command:
            case Command.PAUSE:
                playback.pause()
            case Command.RESUME if self._stage == "gathering":
                self._carry_on(opening=True)
            case Command.RESUME:
                playback.resume()
            case Command.GO_ON if self._stage == "over":
                self._play_another()
            case Command.GO_ON if self._stage == "seating":
                self._carry_on()
            case Command.COUNT_VOTES if prompt:
                self._answer(self._screens.count(prompt), self._screens.override(prompt, "count"))
            case Command.BACK_TO_RESULT:
                self.store.back_to_result()
                self._carry_on(opening=True)
                self._line = self._last_words
            case Command.BACK_TO_DISCUSSION:
                playback.back_to_discussion()
            case Command.SKIP if not playback.waiting:
                playback.skip()
            case Command.GO_ON | Command.SKIP if prompt:
                self._answer(None, self._screens.override(prompt, "skip"))
            case Command.GO_ON:
                # The line of a wait only tells the table how to go on, so its caption goes with it.
                self._line = "" if playback.sounding.line else self._line
                playback.go_on()
            case Command.CHOOSE if self._stage == "scoring":
                return self._answer_on_sheet(question, choice)
            case Command.ERASE:
                self.store.edit_sheet(sheet.going_back)
            case Command.CLEAR:
                self.store.edit_sheet(sheet.clearing)
            case Command.SCORE:
                self._score()
            case Command.CHOOSE if prompt:
                if (answer := _picked(prompt, choice)) is None:
                    return False
                self._answer(self._screens.entered(prompt, answer), self._screens.override(prompt, "enter"))
            case Command.AGAIN:
                playback.again()
            case Command.MORE_TIME:
                playback.more_time()
            case Command.RESTART:
                self._deal_again()
            case Command.UNDO:
                return self._take_back(round)
            case Command.CORRECT:
                return self._correct(round, question, choice)
            case Command.TAKE_OUT:
                if not isinstance(choice, int) or choice not in self._situation.may_leave:
                    return False
                self._take_out(choice)
            case Command.CANCEL_CORRECTION:
                self.store.cancel_correction(self.store.evening.rounds[self._round - 1])
                self._enter("announcing", self._round, interludes.saying(self.table, "not-corrected"))
            case Command.SAY_EVERYTHING | Command.SAY_LESS:
                self._say_everything(command is Command.SAY_EVERYTHING)
            case Command.CAPTIONS:
                self._speaker.give_up()
                self._lost_at = None
                playback.recover()
            case Command.LOUDER | Command.SOFTER:
                volume = self._speaker.volume + (10 if command is Command.LOUDER else -10)
                self._speaker.volume = min(VOLUMES[-1], max(VOLUMES[0], volume))
            case Command.QUIT:
                self._quit()
        return True

    def regroup(self, players: regrouping.Players) -> bool:
        """Have these players play from the next round. False if they cannot change now. Raises UsageError.

        Unless nothing changes, this host is then done, and `Booking.following` has the table to host next.
        """
        with self._changing():
            if not self._situation.may_regroup:
                return False
            evening = self.store.evening
            old, new = evening.lineup, regrouping.lineup_for(self.table, evening, players)
            if (new.people, new.names) != (old.people, old.names):
                self._hand_over(new)
            return True

    def own_view(self, screen: str) -> OwnView:
        """What one screen may show of its own.

        Asking for this is also how a screen shows that it is there.
        """
        with self._lock:
            self._seats.connect(screen)
            own = self._screens.view(screen) if self._has_screens else OwnView(self._seats.held_by(screen))
            return own._replace(code=self._seats.code(screen))

    @property
    def _has_screens(self) -> bool:
        """Whether any screen may now show, or answer, something of its own."""
        return bool(self._seats.numbers) and self._situation.in_play

    def take_seats(self, screen: str, seats: Sequence[int], move: bool = False) -> None:
        """Give seats to a screen: with `move`, even those that another has. Raises UsageError."""
        with self._changing():
            if self._situation.state in ("done", "stopping", "lost") or not self.table.script.has_secrets:
                raise UsageError("No seat can be taken now.")
            self._seats.take(screen, seats, move)

    def take_seat_back(self, screen: str, seat: int, code: str) -> None:
        """Move a seat to its player's new window, even at night. Raises UsageError for a wrong code."""
        with self._changing():
            self._seats.take_back(screen, seat, code)

    def offer_seats(self, screen: str, seats: Sequence[int]) -> None:
        """Give a screen that has no seat whichever of these are free, if the cards are still to be dealt."""
        with self._changing():
            evening = self.store.evening
            is_open = self._stage in ("greeting", "seating") and evening.is_between_rounds
            free = tuple(seat for seat in seats if seat not in evening.screens)
            if is_open and free and not self._seats.held_by(screen):
                self.store.note(Seated(screen, free))

    def leave_seats(self, screen: str, seats: Sequence[int]) -> bool:
        """Give a screen's seats up. False unless the table is still taking its seats."""
        with self._changing():
            if seating := self._stage == "seating":
                self._seats.leave(screen, seats)
            return seating

    def look(self, screen: str, seat: int | None) -> bool:
        """Have a seat pick a shared screen up or, with None, put it down. False if it may not now."""
        with self._lock:
            if seat is None:
                self._seats.put_down(screen)
                return True
            return self._has_screens and self._seats.pick_up(screen, seat)

    def answer_privately(self, screen: str, question: str, answer: str, final: bool = True) -> bool:
        """Take a screen's own answer: options' ids, with commas. False if too late; UsageError if illegal.

        One that is not `final` is only selected: it can change, and counts if the time runs out.
        """
        with self._changing():
            reply = self._screens.answer(screen, question, answer, final) if self._has_screens else None
            match reply:
                case "interrupted", _:
                    self._playback.go_on()
                case "settled", settled:
                    self._answer(settled, None)
            return reply is not None

    def save_place(self) -> None:
        """Save now, with the time that a discussion has left, for a device that may stop without warning."""
        with self._changing():
            if self._situation.state in ("discussing", "paused") and not self._playback.eyes_closed:
                self._keep_place(exact=True)
            self.store.save()

    def past_game(self) -> str | None:
        """The id in the record of the game that has just ended."""
        with self._lock:
            keeper = self.store.record
            return keeper.latest(self.store.storage, self.store.evening) if keeper else None

    @property
    def state(self) -> State:
        """The view's `state`, without the work of the whole view."""
        with self._lock:
            return self._situation.state

    def view(self) -> View:
        with self._lock:
            return self._situation.view(self._phases(self._round), self._displays)

    def look_back(self) -> tuple[Period, ...] | None:
        """The public story of the round, as far as the table has heard it. None while no round is playing."""
        with self._lock:
            if self._stage != "round":
                return None
            heard, played = self._playback.cues[: self._playback.index], self.store.latest
        return looking_back(self._displays, self.table.language, played, heard)

    @property
    def _situation(self) -> Situation:
        return Situation(
            self.store,
            self._playback,
            self._seats,
            self._screens,
            self._speaker,
            self.attended,
            self._stage,
            self._round,
            self._line,
            self._lost_at is not None,
            self._about_the_deal,
        )

    # Moving from one stage to the next.

    def _carry_on(self, opening: bool = False) -> None:
        """Go to wherever the evening says that the table is."""
        store, evening = self.store, self.store.evening
        if store.referee and (played := evening.to_score):
            cues = interludes.invitation(self.table, store.referee.invitation, evening, played)
            return self._enter("scoring", played.number, with_opening(cues) if opening else cues)
        last = evening.rounds[-1] if evening.rounds else None
        if evening.has_new_lineup:
            if store.by_phone and not self._seats.all_taken:
                return self._enter("seating", self._round, interludes.saying(self.table, "take-seats"))
        elif last and (evening.winners or (last.finished and not store.referee)):
            if opening:
                self._enter("over", last.number, [Cue("wait", seconds=0.1)])
            self._stage, self._round = "over", (evening.scored or evening.rounds)[-1].number
            return None
        if not last or last.finished:
            store.begin(len(evening.rounds) + 1)
        leaving.place_at_bookmark(store)
        played = store.latest
        cues = store.without_introduction(played, self._heard_to, self.attended)
        # A later round may have new lines, and eyes are still open.
        if not opening and played.number != self._voiced:
            self._speaker.prepare(
                find_reachable_lines(store.spoken, range(played.number, played.number + 1)).cues
            )
        self._voiced = played.number
        lead = with_opening([Cue("wait", seconds=0)]) if opening and played.bookmark else ()
        return self._enter("round", played.number, cues, played.bookmark, lead)

    def _enter(
        self,
        stage: Stage,
        number: int,
        cues: Iterable[Cue],
        bookmark: Bookmark | None = None,
        lead: Sequence[Cue] = (),
    ) -> None:
        self._stage, self._round, self._line = stage, number, ""
        self._playback.start(cues, bookmark, lead)
        # Whatever was meant for the stage before is as stale as after a new deal.
        self._stale.note_done(Command.RESTART, self._playback.stretches)

    def _move_on(self) -> None:
        """Go to the next stage, now that this one's cues have run out."""
        if self._stage == "stopping" or not self.attended:
            self._stage = "done"
        elif self._stage == "round":
            self._end_round()
        elif self._stage == "restarting" and self._staying:
            self._hand_over(self._staying)
        elif self._stage in ("greeting", "restarting", "announcing"):
            self._carry_on()

    def _end_round(self) -> None:
        store = self.store
        store.note(Finished(self._round))
        if cues := interludes.wins_so_far(store.spoken, store.evening, store.now.wins, store.now.was_won):
            self._enter("announcing", self._round, filter(self._can_say, cues))
        else:
            self._carry_on()

    def _hand_over(self, lineup: Lineup) -> None:
        """End this host, so that another can go on with these players."""
        self.store.regroup(lineup)
        self._stage = "done"

    def _keep_place(self, exact: bool = False) -> None:
        """Note how far the round has got. A set-up is not noted, since it is only ever started afresh."""
        playback = self._playback
        if self._stage != "round" or playback.over:
            return
        played = self.store.latest
        kept = played.bookmark
        if not exact and kept and kept.left is not None and kept.address == playback.cue.address:
            return
        if not played.under_way and playback.setting_up:
            return
        if (bookmark := playback.bookmark(exact)) != kept:
            self.store.note(Reached(played.number, bookmark))

    def _await_speaker(self, waited: float) -> None:
        if self._stage == "stopping":
            self._stage = "done"
        elif self._speaker.recover():
            self._lost_at = None
            self._playback.recover()
        elif not self.attended and waited > RETRY_SECONDS:
            raise Fault(
                "The sound did not come back within {retry_seconds} seconds, so the round has stopped.",
                retry_seconds=RETRY_SECONDS,
            )

    # Commands that change the evening.

    def _answer(self, answer: str | None, override: Override | None) -> None:
        """Give the open question its answer, and go on."""
        prompt = self._playback.cue.prompt
        assert prompt
        self._keep_place()
        if (news := self.store.answer(self._round, prompt.id, answer, override)) is None:
            self._go_on_with_new_cues()
        else:
            self._enter("announcing", self._round, interludes.catching_up(self.table, news))

    def _answer_on_sheet(self, question: str, choice: Choice) -> bool:
        asked = self.store.now.sheet and self.store.now.sheet.question(question)
        option = choice if isinstance(choice, str) else _picked(asked, choice)
        if option is not None:
            self.store.edit_sheet(partial(sheet.answering, option=option, question_id=question))
        return option is not None

    def _pass_seal(self) -> None:
        self.store.note(Sealed(self._round, self._playback.cue.seals))
        self._go_on_with_new_cues()

    def _go_on_with_new_cues(self) -> None:
        """Go on from a question or a seal. The new place is saved with it, so a kill cannot part the two."""
        leaving.place(self.store, self._playback.cue.serial + 1)
        self._playback.go_on(self.store.result.cues)
        self._keep_place()

    def _take_out(self, seat: int) -> None:
        """Go to the script's nearest `leave`. If that is still ahead, tell the table what is coming."""
        store, playback = self.store, self._playback
        now = playback.cue.serial
        store.note(Left(self._round, seat))
        serial = leaving.place(store, now)
        if serial and serial <= now:
            playback.go_back_to(serial, store.result.cues)
        else:
            line = phrases.phrase(self.table, "will-leave", player=phrases.player(store.spoken, seat - 1))
            playback.announce_change(line, now + 1, store.result.cues)
        self._keep_place()

    def _say_everything(self, on: bool) -> None:
        """Turn the full wordings on or off. If this round gets longer, repeat the present instruction."""
        played = self.store.latest
        grows = on and not played.at(self.table).says_everything(played.number)
        starts_again = grows and self._stage == "round" and not self._playback.over
        if starts_again:
            self._keep_place(exact=True)
        self.store.note(SayEverything(played.number, on))
        if starts_again:
            self._carry_on()

    def _deal_again(self) -> None:
        in_round = self._stage == "round" and not self._playback.over
        self._heard_to = max(self._heard_to, self._playback.cue.serial if in_round else math.inf)
        self._see_who_stays()
        self.store.begin(self._round)
        self._stage = "restarting"
        self._playback.interrupt("deal-again")

    def _play_another(self) -> None:
        self._see_who_stays()
        if self._staying:
            self._hand_over(self._staying)
        else:
            self._last_words = self._line
            self.store.play_another()
            self._carry_on()

    def _see_who_stays(self) -> None:
        """Before a new deal, leave out whoever has gone home. If the game cannot spare them, say so."""
        self._about_the_deal = None
        try:
            self._staying = leaving.lineup_without_leavers(self.store)
        except UsageError as refusal:
            self._about_the_deal = Message(
                "{refusal} Every seat is dealt a card, so someone must take the place of whoever went home.",
                refusal=refusal.words,
            )

    def _quit(self) -> None:
        heard = self._speaker.audible and self._lost_at is None
        if self._playback.eyes_closed and self._stage != "stopping" and heard:
            if self.table.script.remembers:
                self._keep_place()
            elif self._stage == "round":
                # Everyone is told to open their eyes, so this night cannot go on.
                self.store.replace(self.store.evening.dealt_again())
            self._stage = "stopping"
            self._playback.interrupt("")
        else:
            self._keep_place(exact=True)
            self.store.save()
            self._stage = "done"

    def _score(self) -> None:
        played = self.store.evening.to_score
        assert played
        verdict = self.store.score(played)
        cues = interludes.announcement(self.store.spoken, self.store.evening, verdict, played)
        self._enter("announcing", played.number, filter(self._can_say, cues))

    def _can_say(self, cue: Cue) -> bool:
        """Whether a cue can be voiced. A score past the pack's numbers needs an engine, or is only shown."""
        with suppress(Fault):
            self._speaker.prepare([cue])
            return True
        return False

    def _take_back(self, number: int) -> bool:
        scored = [played.number for played in self.store.evening.scored]
        if number and number not in scored:
            return False
        self._leave_round()
        self.store.note(TakenBack(number or scored[-1]))
        self._carry_on()
        return True

    def _correct(self, number: int, question: str, choice: Choice) -> bool:
        """Change an answer, say what follows from that, and then go back to where the table was."""
        store = self.store
        offered = (
            each.prompt for each in store.now.corrections if (each.round, each.question) == (number, question)
        )
        answer = _picked(next(offered, None), choice)
        if answer is None or answer == store.evening.rounds[number - 1].choices[question]:
            return False
        self._leave_round()
        asked = store.result_of(store.evening.rounds[number - 1]).cues
        about = next((cue.about for cue in asked if cue.prompt and cue.prompt.id == question), None)
        cues = interludes.correction(self.table, about, store.correct(number, question, answer))
        self._enter("announcing", number, filter(self._can_say, cues))
        return True

    def _leave_round(self) -> None:
        if self._stage == "round" and self._playback.over:
            self.store.note(Finished(self._round))
        self._keep_place(exact=True)
