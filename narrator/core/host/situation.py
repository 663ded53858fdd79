"""Where the host is at one moment, and so what a table may do and see. It changes nothing."""

import math
from collections.abc import Mapping
from typing import Literal, NamedTuple

from narrator.core.host import leaving
from narrator.core.host.evening_store import EveningStore
from narrator.core.host.playback import Playback
from narrator.core.host.ports import Speaker
from narrator.core.host.screens import Screens
from narrator.core.host.seating import Seats
from narrator.core.host.view import NO_SOUND, Command, Correction, Standing, State, View, sound_lost
from narrator.core.messages import Message
from narrator.core.round.display import Displays, DisplayView

_EVERY_COMMAND = frozenset(Command)
RETRY_SECONDS = 30
"""How long the host waits for a lost device when nobody is at the keys."""

Stage = Literal[
    "greeting",
    "seating",
    "gathering",
    "round",
    "restarting",
    "scoring",
    "announcing",
    "over",
    "stopping",
    "done",
]
"""The host's stage. `greeting` announces changed players; `gathering` waits for a resumed game's phones."""


class Situation(NamedTuple):
    """A snapshot of the host, from which its state, its commands and its view are worked out."""

    store: EveningStore
    playback: Playback
    seats: Seats
    screens: Screens
    speaker: Speaker
    attended: bool
    """True if someone can give commands, by key or by tap. Otherwise one round plays through by itself."""
    stage: Stage
    round: int
    line: str
    lost: bool
    """True while the sound device is lost."""
    about_the_deal: Message | None
    """A notice that the game cannot spare whoever went home, so someone must take their seat."""

    def view(self, phases: Mapping[str, str], displays: Displays) -> View:
        playback, table, summary = self.playback, self.store.table, self.store.now
        cue, state, in_round = playback.cue, self.state, self.stage == "round"
        counting = state == "playing" and playback.sounding.number > 0
        sheet = summary.sheet if state == "scoring" else None
        question = sheet.asking if sheet else cue.prompt if state == "asking" else None
        phase = list(phases).index(cue.phase) if in_round and cue.phase in phases else None
        # Where the answers decide what comes next, the cues reach only as far as the next question.
        by_phase = table.script.remembers and phase is not None
        progress = ((phase or 0) + 0.5) / len(phases) if by_phase else playback.index / len(playback.cues)
        ending = self.store.result if self.stage == "over" else None
        commands, private_turn = self.commands, playback.sounding.turn if self.in_play else 0
        vote = self.screens.last_vote() if in_round else None
        voted = vote.as_facts(table.language) if vote else ()
        return View(
            state=state,
            turn=self.turn,
            commands=commands,
            language=table.language,
            title=table.script.title(table.language),
            players=table.players,
            round=self.round,
            phases=tuple(phases.values()),
            phase=phase,
            line=self.line,
            count=playback.sounding.number if counting else None,
            clock=self._clock() if not playback.over and cue.kind == "timer" else None,
            progress=progress if in_round else 1.0,
            eyes_closed=playback.eyes_closed,
            question=question,
            facts=(*cue.board, *voted) if in_round else self.store.board(self.round),
            volume=self.speaker.volume,
            audible=self.speaker.audible,
            notices=self._notices(),
            standings=self._standings,
            target=summary.evening.setup.target if table.scoring else None,
            sheet=sheet,
            corrections=self._corrections,
            outcome=summary.outcome if self.stage == "over" else (),
            seats=self.seats.rows(ending.cards if ending else (), self._away),
            private_turn=private_turn,
            screen=(cue.screen or None) if private_turn else None,
            voted=self.screens.voted(question),
            story=ending.notes if ending else (),
            gathering=self.stage == "gathering",
            needs_confirming=self.needs_confirming & commands,
            clock_is_open=cue.kind == "timer" and cue.open and self.attended,
            display=self._display(displays),
            people=summary.people if self.may_regroup else (),
            vote=vote,
            may_leave=self.may_leave,
            went_home=tuple(sorted(ending.went_home)) if ending else (),
        )

    @property
    def _standings(self) -> tuple[Standing, ...]:
        summary = self.store.now
        if self.stage == "scoring":
            return summary.standings_on_the_sheet
        return summary.standings(self.round if self.stage == "announcing" else 0)

    @property
    def may_regroup(self) -> bool:
        """Whether players can join, leave or change seats now."""
        at_ease = self.stage in ("greeting", "seating", "round", "announcing", "over") and not self.lost
        return (
            at_ease
            and self.attended
            and not self.playback.eyes_closed
            and self.store.evening.is_between_rounds
        )

    def _display(self, displays: Displays) -> DisplayView:
        rounds = self.store.evening.rounds
        if self.round <= len(rounds) and (earlier := rounds[self.round - 1]).former_lineup:
            displays = Displays(earlier.at(self.store.table))
        if self.stage == "round":
            return displays.at(self.round, self.playback.cue.known, self.playback.cue.phase)
        if self.stage in ("over", "announcing") and (played := rounds[self.round - 1]).finished:
            result = self.store.result_of(played)
            return displays.at_the_end(self.round, result.known, result.winner, result.cards)
        return displays.at(self.round, (), "")

    @property
    def in_play(self) -> bool:
        return self.stage == "round" and not self.lost and not (self.playback.paused or self.playback.over)

    @property
    def may_leave(self) -> tuple[int, ...]:
        """The seats that the table can take out now. A night must be paused first."""
        playback = self.playback
        is_running = self.stage == "round" and self.attended and not (self.lost or playback.over)
        if not is_running or (playback.eyes_closed and not playback.paused):
            return ()
        return leaving.may_leave(self.store.table, self.store.latest, playback.cue)

    @property
    def _away(self) -> tuple[int, ...]:
        return self.seats.away if self.stage == "gathering" else ()

    @property
    def needs_confirming(self) -> frozenset[Command]:
        """The commands to confirm first: TAKE_OUT, and any that would now act for players who have phones."""
        commands = {Command.TAKE_OUT, Command.RESUME} if self._away else {Command.TAKE_OUT}
        if self.state == "asking" and self.screens.belongs_to_players(self.playback.cue.prompt):
            commands |= {Command.CHOOSE, Command.COUNT_VOTES, Command.GO_ON, Command.SKIP}
        if any(self.screens.belongs_to_players(each.prompt) for each in self._corrections):
            commands.add(Command.CORRECT)
        return frozenset(commands)

    @property
    def turn(self) -> str:
        """The token against stale commands. At the score sheet, each answer starts a new turn."""
        at = len(self.store.evening.history) if self.stage == "scoring" else self.playback.instruction
        return f"{self.playback.stretches}-{at}"

    @property
    def _corrections(self) -> tuple[Correction, ...]:
        may_correct = (
            self.stage in ("round", "scoring", "announcing", "over") and not self.playback.eyes_closed
        )
        return self.store.now.corrections if may_correct else ()

    @property
    def state(self) -> State:
        playback = self.playback
        if self.stage in ("done", "stopping"):
            # Whoever sees "done" may end the program, so that waits for the last save.
            return "done" if self.stage == "done" and not self.store.saver.busy else "stopping"
        if self.lost:
            return "lost"
        if playback.paused or self.stage == "gathering":
            return "paused"
        if self.stage == "seating" or self.stage == "scoring" or self.stage == "over":
            return self.stage
        waiting: dict[str, State] = {"hold": "holding", "timer": "discussing", "ask": "asking"}
        return waiting[playback.sounding.kind] if playback.waiting else "playing"

    @property
    def commands(self) -> frozenset[Command]:
        playback, state = self.playback, self.state
        if state in ("done", "stopping", "lost"):
            may_give_up = state == "lost" and self.attended
            return frozenset({Command.QUIT, Command.CAPTIONS} if may_give_up else {Command.QUIT})
        cue, going = playback.cue, self.stage in ("greeting", "round", "announcing") and not playback.over
        corrections = self._corrections
        rounds = self.store.evening.rounds
        # Dealing again throws away this round and all after it.
        would_lose = any(each.has_points for each in rounds[self.round - 1 :]) or any(
            later.under_way for later in rounds[self.round :]
        )
        must_answer = going and cue.open and cue.prompt is not None and not cue.prompt.skippable
        table = self.store.table
        gets_shorter = table.script.gets_shorter and not table.says_everything(2)
        is_dealt = bool(rounds) and not self.store.evening.has_new_lineup
        may_reword = gets_shorter and self.attended and is_dealt and not playback.eyes_closed
        allowed = {
            Command.PAUSE: state != "paused",
            Command.RESUME: state == "paused",
            Command.GO_ON: (state in ("holding", "discussing", "asking", "over") and not must_answer)
            or (state == "seating" and self.seats.all_taken),
            Command.COUNT_VOTES: state == "asking" and self.screens.may_count_early(cue.prompt),
            Command.CHOOSE: state in ("asking", "scoring"),
            Command.ERASE: state == "scoring",
            Command.CLEAR: state == "scoring",
            Command.SCORE: state == "scoring",
            Command.AGAIN: going,
            Command.SKIP: going and playback.can_skip and not must_answer,
            Command.MORE_TIME: going and cue.kind == "timer" and not (cue.open or cue.eyes_closed),
            Command.RESTART: self.stage in ("round", "scoring") and not would_lose,
            Command.BACK_TO_DISCUSSION: going and playback.can_go_back,
            Command.BACK_TO_RESULT: going and self.store.can_go_back and not playback.eyes_closed,
            Command.UNDO: any(not each.question for each in corrections),
            Command.CORRECT: any(each.question for each in corrections),
            Command.CANCEL_CORRECTION: self.stage == "scoring" and rounds[self.round - 1].has_points,
            Command.TAKE_OUT: bool(self.may_leave),
            Command.CAPTIONS: False,
            Command.SAY_EVERYTHING: may_reword and not rounds[-1].next_in_full,
            Command.SAY_LESS: may_reword and rounds[-1].next_in_full,
        }
        return _EVERY_COMMAND.difference(command for command, may in allowed.items() if not may)

    def _clock(self) -> int:
        cue, spent = self.playback.cue, self.playback.spent
        return int(cue.spent + spent) if cue.open and self.attended else math.ceil((cue.seconds or 0) - spent)

    def _notices(self) -> tuple[Message, ...]:
        patience = None if self.attended else RETRY_SECONDS
        lost = sound_lost(self.playback.eyes_closed, patience) if self.lost and self.speaker.audible else None
        saver = self.store.saver
        deal = None if self.store.evening.is_mid_round else self.about_the_deal
        notices = (None if self.speaker.audible else NO_SOUND, lost, deal, saver.failure, saver.remark)
        return tuple(notice for notice in notices if notice)
