"""Where the host is at one moment, and so what a table may do and see. It changes nothing."""

import math
from collections.abc import Mapping
from typing import Literal, NamedTuple

from narrator.host.memory import Memory
from narrator.host.playback import Playback
from narrator.host.ports import Speaker
from narrator.host.screens import Screens
from narrator.host.turns import Turns
from narrator.host.view import NO_SOUND, Command, State, View, sound_lost
from narrator.words import Words

RETRY_SECONDS = 30
"""How long the host waits for a lost device when nobody is at the keys."""

Stage = Literal["seating", "round", "restarting", "scoring", "announcing", "over", "stopping", "done"]


class Situation(NamedTuple):
    memory: Memory
    playback: Playback
    screens: Screens
    speaker: Speaker
    attended: bool
    stage: Stage
    round: int
    entered: int
    """The stretch with which the stage began."""
    line: str
    lost: bool

    def view(self, phases: Mapping[str, str]) -> View:
        playback, table, reading = self.playback, self.memory.table, self.memory.now
        cue, state, in_round = playback.cue, self.state, self.stage == "round"
        counting = state == "playing" and playback.sounding.number > 0
        prompt = cue.prompt if state == "asking" else None
        phase = list(phases).index(cue.phase) if in_round and cue.phase in phases else None
        # Where the answers decide what comes next, the cues reach only as far as the next question.
        by_phase = table.script.remembers and phase is not None
        progress = ((phase or 0) + 0.5) / len(phases) if by_phase else playback.index / len(playback.cues)
        return View(
            state=state,
            turn=self.turn,
            commands=self.commands,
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
            choices=tuple(option.label for option in prompt.options) if prompt else (),
            question=prompt,
            facts=(*cue.board, *self.screens.last_vote()) if in_round else self.memory.board(self.round),
            volume=self.speaker.volume,
            audible=self.speaker.audible,
            notices=self._notices(),
            standings=reading.standings(self.round if self.stage == "announcing" else 0),
            target=reading.evening.setup.target if table.scoring else None,
            sheet=reading.sheet if state == "scoring" else None,
            revision=self.revision,
            corrections=reading.corrections if self._may_correct else (),
            outcome=reading.outcome if self.stage == "over" else (),
            seats=self.screens.rows(self.stage == "over"),
            private_turn=self.screens.turn(self.in_play),
            screen=(cue.screen or None) if self.screens.turn(self.in_play) else None,
            voted=self.screens.voted(prompt),
            story=self.memory.course(reading.evening.rounds[-1]).notes if self.stage == "over" else (),
        )

    @property
    def in_play(self) -> bool:
        return self.stage == "round" and not self.lost and not (self.playback.paused or self.playback.over)

    @property
    def turn(self) -> str:
        return Turns.name(self.playback.stretches, self.playback.instruction)

    @property
    def revision(self) -> str:
        return f"{self.round}-{self.entered}/{len(self.memory.evening.history)}"

    @property
    def _may_correct(self) -> bool:
        return self.stage in ("round", "scoring", "announcing", "over") and not self.playback.eyes_closed

    @property
    def state(self) -> State:
        playback = self.playback
        if self.stage in ("done", "stopping"):
            return "done" if self.stage == "done" else "stopping"
        if self.lost:
            return "lost"
        if playback.paused:
            return "paused"
        if self.stage == "seating" or self.stage == "scoring" or self.stage == "over":
            return self.stage
        waiting: dict[str, State] = {"hold": "holding", "timer": "discussing", "ask": "asking"}
        return waiting[playback.sounding.kind] if playback.waiting else "playing"

    @property
    def commands(self) -> frozenset[Command]:
        playback, state = self.playback, self.state
        if state in ("done", "stopping", "lost"):
            return frozenset(
                {Command.QUIT, *([Command.CAPTIONS] if state == "lost" and self.attended else [])}
            )
        cue, going = playback.cue, self.stage in ("round", "announcing") and not playback.over
        corrections = self.memory.now.corrections if self._may_correct else ()
        played_since = any(later.under_way for later in self.memory.evening.rounds[self.round :])
        must_answer = going and cue.open and cue.prompt is not None and not cue.prompt.skippable
        allowed = {
            Command.PAUSE: state != "paused",
            Command.RESUME: state == "paused",
            Command.GO_ON: (state in ("holding", "discussing", "asking", "over") and not must_answer)
            or (state == "seating" and self.screens.all_taken),
            Command.COUNT_VOTES: state == "asking" and bool(self.screens.voted(cue.prompt)),
            Command.CHOOSE: state == "asking",
            Command.AGAIN: going,
            Command.SKIP: going and playback.can_skip and not must_answer,
            Command.MORE_TIME: going and cue.kind == "timer" and not (cue.open or cue.eyes_closed),
            Command.RESTART: self.stage in ("round", "scoring") and not played_since,
            Command.BACK_TO_DISCUSSION: going and playback.can_go_back,
            Command.BACK_TO_RESULT: going and self.memory.can_go_back and not playback.eyes_closed,
            Command.UNDO: any(not each.question for each in corrections),
            Command.CORRECT: any(each.question for each in corrections),
            Command.CAPTIONS: False,
        }
        return frozenset(command for command in Command if allowed.get(command, True))

    def _clock(self) -> int:
        cue, spent = self.playback.cue, self.playback.spent
        return int(cue.spent + spent) if cue.open and self.attended else math.ceil((cue.seconds or 0) - spent)

    def _notices(self) -> tuple[Words, ...]:
        patience = None if self.attended else RETRY_SECONDS
        lost = sound_lost(self.playback.eyes_closed, patience) if self.lost and self.speaker.audible else None
        notices = (None if self.speaker.audible else NO_SOUND, lost, self.memory.unsaved, self.memory.remark)
        return tuple(notice for notice in notices if notice)
