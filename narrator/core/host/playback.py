"""Moving a cursor along a list of cues, and remembering what the table has already done.

The cues are played in stretches. A stretch runs on the sample clock up to the next cue that waits for the
table, and every command replaces it with a new one.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from narrator.core import shipped
from narrator.core.host import stretches
from narrator.core.host.bookmarks import bookmark_at, index_of
from narrator.core.host.evening import Bookmark
from narrator.core.host.ports import Speaker
from narrator.core.host.stretches import BEAT, Slot, alongside, asides, onwards, say, wait
from narrator.core.host.timeline import ENDLESS, Placed, lay_out
from narrator.core.language.table import Table
from narrator.core.round.cues import CLOSING_GAP, Cue, unattended
from narrator.core.round.instructions import Instruction, instructions
from narrator.core.round.lines import Line
from narrator.core.round.phrases import phrase
from narrator.core.sample_rate import RATE, frames

Remote = Literal["key", "tap"]
"""How the table gives commands. It decides the wording of a prompt."""

MORE_TIME = 30
_IN_THE_SPEAKER = frames(0.3)
"""What an output may have taken, but not yet sounded, when it fails."""
_WAITING = ("hold", "timer", "ask")


class Announcement(NamedTuple):
    """A line that the host has put in, and that something must wait for."""

    stretch: int
    heard_by: int
    """The frame by which the line has left the speaker."""


class _Cursor(NamedTuple):
    at: int
    unheard: int
    """The first cue that is not over. In the dark, a line is over before the breath that follows it."""


class Playback:
    """Plays a list of cues on a speaker, and carries out the commands that interrupt them."""

    def __init__(self, table: Table, speaker: Speaker, remote: Remote | None) -> None:
        """With no `remote`, nothing waits for the table."""
        self._table, self._speaker, self._remote = table, speaker, remote
        self.cues: list[Cue] = []
        self.stretches = 0
        self._instructions: list[Instruction] = []
        self._begun: set[int] = set()
        """The starts of instructions on which somebody may have acted."""
        self._ended: int | None = None
        """The index of the discussion that the table has just ended, so that it can be reopened."""
        self._held: _Cursor | None = None
        self._slots: list[Slot] = []
        self._timeline = lay_out((), speaker)
        self._told = 0

    def start(self, cues: Iterable[Cue], bookmark: Bookmark | None = None, lead: Sequence[Cue] = ()) -> None:
        """Play `lead`, and then `cues` from the bookmark.

        A bookmark that these cues do not have is ignored.
        """
        self._load(cues if self._remote else unattended(cues))
        self._begun, self._ended = set(), None
        if not bookmark or (at := index_of(bookmark, self.cues)) == len(self.cues):
            return self._play([*asides(lead, 0), *onwards(self.cues, 0)])
        if bookmark.left is not None and self.cues[at].kind == "timer":
            self.cues[at] = self.cues[at]._replace(seconds=bookmark.left, spent=bookmark.spent)
        self._begun.add(self._instruction_at(at).start)
        return self._reenter(_Cursor(at, at), [*lead, say(self._table, "carry-on", self.cues[at])])

    def _load(self, cues: Iterable[Cue], unchanged: int = 0) -> None:
        """Take new cues. The first `unchanged` are as they were, so their earlier instructions still hold."""
        self.cues = list(cues)
        kept = self._instructions[
            : bisect_right(self._instructions, unchanged - 1, key=lambda each: each.start)
        ]
        first = kept.pop().start if kept else 0
        while kept and self.cues[first].eyes_closed:
            first = kept.pop().start
        self._instructions = kept + instructions(self.cues, first)

    def _splice(self, index: int, serial: int, new_cues: Sequence[Cue]) -> None:
        """Keep the cues before `index`, and follow them with the round's `new_cues` from this serial on."""
        self._load([*self.cues[:index], *(cue for cue in new_cues if cue.serial >= serial)], index)

    def _index_of_serial(self, serial: int) -> int:
        return next((at for at, cue in enumerate(self.cues) if cue.serial >= serial), len(self.cues))

    # Where the round has got to.

    def _slot_at(self, frame: int) -> tuple[Slot, Placed]:
        """The slot that is playing at `frame`, and its place on the timeline."""
        index = self._timeline.index_at(frame)
        return self._slots[index], self._timeline.cues[index]

    def _cursor_at(self, frame: int) -> _Cursor:
        if self._held:
            return self._held
        (cue, at, aside), placed = self._slot_at(frame)
        return _Cursor(at, at + (not aside and cue.eyes_closed and cue.kind == "say" and frame >= placed.end))

    @property
    def _cursor(self) -> _Cursor:
        return self._cursor_at(self._speaker.position)

    def _cue_at(self, index: int) -> Cue:
        return self.cues[min(index, len(self.cues) - 1)]

    def _instruction_at(self, index: int) -> Instruction:
        return self._instructions[bisect_right(self._instructions, index, key=lambda each: each.start) - 1]

    @property
    def _slot(self) -> Slot:
        return self._slots[self._timeline.index_at(self._speaker.position)]

    @property
    def index(self) -> int:
        return self._held.at if self._held else self._slot.at

    @property
    def cue(self) -> Cue:
        return self._cue_at(self.index)

    @property
    def sounding(self) -> Cue:
        """The cue that the table is hearing. During a pause or a resume, that is not `cue`."""
        return self._slot.cue

    @property
    def instruction(self) -> int:
        return self._instruction_at(self.index).start

    @property
    def paused(self) -> bool:
        return self._held is not None

    @property
    def over(self) -> bool:
        return self.index >= len(self.cues)

    @property
    def eyes_closed(self) -> bool:
        at, unheard = self._cursor
        return unheard < len(self.cues) and self.cues[at].eyes_closed and self.cues[unheard].eyes_closed

    @property
    def turns_over(self) -> int:
        """How many private turns have had all of their time."""
        index = self.index
        if index < len(self.cues) and self.cues[index].turn:
            return self.cues[index].turn - 1
        return next((self.cues[at].turn for at in reversed(range(index)) if self.cues[at].turn), 0)

    @property
    def setting_up(self) -> bool:
        """True until the first phase ends, eyes close, or the table says that it is ready."""
        phase, passed = self.cues[0].phase, self.cues[: self.index]
        return self.cue.phase == phase and not (
            self.eyes_closed or any(cue.kind in _WAITING for cue in passed)
        )

    @property
    def waiting(self) -> bool:
        """Whether the table is being asked to go on, or is discussing."""
        cue, _, aside = self._slot
        return not aside and cue.kind in _WAITING

    @property
    def spent(self) -> float:
        """Seconds of `cue` that have been played since this stretch began."""
        position = self._speaker.position
        slot, placed = self._slot_at(position)
        return 0.0 if slot.aside else min(placed.length, position - placed.start) / RATE

    def bookmark(self, exact: bool = False) -> Bookmark:
        """The place to go on from. Unless `exact`, it changes only with the instruction, and at its close."""
        at, unheard = self._cursor
        instruction, cue = self._instruction_at(at), self._cue_at(at)
        if exact and cue.kind == "timer":
            timer = self._timer_at(self._speaker.position) or cue
            return bookmark_at(self.cues, min(at, len(self.cues) - 1), timer.seconds, timer.spent)
        closing = instruction.close <= unheard and instruction.close < instruction.end
        return bookmark_at(self.cues, instruction.close if closing else instruction.start)

    def heard(self) -> list[Cue]:
        """The cues that have started since the last call."""
        placed, told = self._timeline.placed, self._told
        self._told = bisect_right(placed, self._speaker.position, key=lambda each: each.start)
        return [each.cue for each in placed[told : self._told]]

    # Commands.

    def pause(self) -> None:
        self._remember()
        cursor = self._cursor
        cue = self.cue if self.eyes_closed else self.cue._replace(eyes_closed=False, covered=False)
        # People look up when the voice stops.
        lead = [wait(2 * BEAT, cue), say(self._table, "paused", cue)] if self.eyes_closed else []
        self._sound(asides([*lead, alongside(cue, Cue("hold", seconds=ENDLESS))], cursor.at), cursor)

    def resume(self) -> None:
        if self.over or (not self.cue.eyes_closed and self.cue.kind in _WAITING):
            self._play(onwards(self.cues, self.index))
        else:
            self._reenter(self._cursor)

    def again(self) -> None:
        """Repeat the last instruction that said anything, even from its close: the table has asked for it."""
        self._remember()
        instruction = self._instruction_at(self.index)
        while instruction.start and self._is_wordless(instruction):
            instruction = self._instruction_at(instruction.start - 1)
        self._begun.add(instruction.start)
        self._reenter(_Cursor(instruction.start, instruction.start))

    def recover(self) -> None:
        """Go on after sound was lost. The last of what the output took may never have been heard."""
        if self.paused:
            return self.pause()
        surely = self._speaker.position - _IN_THE_SPEAKER
        self._remember(surely)
        cursor = self._cursor_at(surely)
        if cursor.at >= len(self.cues):
            return self._play(())
        return self._reenter(cursor, [Cue("sound", sound=shipped.sounds("effects")["night"])])

    @property
    def _skip_to(self) -> int:
        stops = (
            slot.at
            for slot in onwards(self.cues, self.index + 1)
            if slot.cue.starts or slot.cue.kind in _WAITING or slot.cue.turn or slot.cue.open
        )
        return next(stops, len(self.cues))

    @property
    def can_skip(self) -> bool:
        """Whether a skip is allowed: never in the dark, nor over words that may tell everyone to close eyes.

        A run of taps also stops at a wait for the table, and at the call to take a shared screen.
        """
        cue = self.cue
        if (
            self.paused
            or self.over
            or cue.eyes_closed
            or cue.turn
            or cue.seals
            or cue.kind in ("hold", "timer")
        ):
            return False
        if cue.kind == "ask" and cue.open:
            return self.waiting
        target = self._skip_to
        if target == len(self.cues):
            return True
        then = self.cues[target]
        return not (then.eyes_closed or then.screen or (then.seals and then.open))

    def skip(self) -> None:
        self._play_after(0.15, self._skip_to)

    def go_on(self, new_cues: Sequence[Cue] = ()) -> None:
        """Go past the current wait, question or seal.

        `new_cues` are the round's, if an answer has changed them.
        """
        self._remember()
        cue, index = self.cue, self.index
        self._ended = index if cue.kind == "timer" and not cue.turn else None
        if new_cues:
            self._splice(index, cue.serial, new_cues)
        self._play_after(BEAT, index + 1)

    def go_back_to(self, serial: int, new_cues: Sequence[Cue]) -> None:
        """Play the round's `new_cues` from the one with this serial, which the table has already come to."""
        index = self._index_of_serial(serial)
        self._begun, self._ended = {start for start in self._begun if start < index}, None
        beat = wait(BEAT, self.cue)
        self._splice(index, serial, new_cues)
        self._play([*asides([beat], index), *onwards(self.cues, index)])

    def announce_change(self, line: Line, serial: int, new_cues: Sequence[Cue]) -> None:
        """Say a line now, and take the round's `new_cues` from this serial on, which is still ahead."""
        self._splice(self._index_of_serial(serial), serial, new_cues)
        self.announce(line)

    def announce(self, line: Line) -> Announcement:
        """Say a line now, and then go on as from a pause."""
        self._remember()
        cursor = self._cursor
        cue = alongside(self.cue, Cue("say", line=line, breath=BEAT))
        if self.paused:
            self._sound(asides([cue, alongside(cue, Cue("hold", seconds=ENDLESS))], cursor.at), cursor)
        elif self.over or self.cue.kind in _WAITING:
            self._play([*asides([cue], cursor.at), *onwards(self.cues, cursor.at)])
        else:
            self._reenter(cursor, [cue])
        return Announcement(self.stretches, self._timeline.cues[0].end + _IN_THE_SPEAKER)

    def is_saying(self, announcement: Announcement) -> bool:
        return announcement.stretch == self.stretches and self._speaker.position < announcement.heard_by

    def has_said(self, announcement: Announcement) -> bool:
        """Whether an announcement was heard to its end, with nothing having replaced it."""
        return announcement.stretch == self.stretches and self._speaker.position >= announcement.heard_by

    @property
    def can_go_back(self) -> bool:
        """Whether an ended discussion can be reopened: not after an answer, closed eyes or a private turn."""
        if self._ended is None:
            return False
        return not any(cue.eyes_closed or cue.turn for cue in self.cues[self._ended : self.index + 1])

    def back_to_discussion(self) -> None:
        assert self._ended is not None
        at, self._ended = self._ended, None
        self._play([*asides([say(self._table, "carry-on", self.cues[at])], at), *onwards(self.cues, at)])

    def more_time(self) -> None:
        self._remember()
        index = self.index
        self.cues[index] = self.cue._replace(seconds=(self.cue.seconds or 0) + MORE_TIME)
        if not self.paused:
            self._play(onwards(self.cues, index), prompt="more-time")
        else:
            self.stretches += 1

    def interrupt(self, last_words: str) -> None:
        """End the round here. Whoever is awake closes their eyes before anyone is told to open them."""
        cue, light, cues = self.cue, Cue("wait", self.cue.phase), []
        if self.eyes_closed:
            closing = stretches.closing_all_eyes(self._table, cue, CLOSING_GAP)
            cues += [wait(BEAT, cue), *closing, say(self._table, "stopped", cue)._replace(starts=True)]
        self.start([*cues, *([say(self._table, last_words, light)] if last_words else []), wait(0.1, light)])

    # Making a stretch.

    def _is_wordless(self, instruction: Instruction) -> bool:
        cues = self.cues[instruction.start : instruction.end]
        return cues[0].eyes_closed and all(cue.number or not (cue.line or cue.sound) for cue in cues)

    def _timer_at(self, frame: int) -> Cue | None:
        """The discussion that was playing at `frame`, with the time left. A timer in the dark starts over."""
        (_, at, aside), placed = self._slot_at(frame)
        if aside or (cue := self.cues[at]).kind != "timer" or cue.eyes_closed:
            return None
        spent = min(placed.length, max(0, frame - placed.start)) / RATE
        left = cue.seconds if self._waits(cue) else max(0.0, (cue.seconds or 0) - spent)
        return cue._replace(seconds=left, spent=cue.spent + spent)

    def _remember(self, frame: int | None = None) -> None:
        """Note what this stretch has done, before it is replaced. Timers count up to `frame`."""
        frame = self._speaker.position if frame is None else frame
        if timer := self._timer_at(frame):
            self.cues[self._cursor_at(frame).at] = timer
        for at, unheard in (self._cursor_at(frame), self._cursor):
            if at < len(self.cues) and unheard >= (instruction := self._instruction_at(at)).acting:
                self._begun.add(instruction.start)

    def _reenter(self, cursor: _Cursor, lead: Sequence[Cue] = ()) -> None:
        """Go on after a break.

        From a call or an action, the instruction is given again; from a close, the next.
        """
        instruction = self._instruction_at(cursor.at)
        if cursor.unheard >= instruction.close:
            slots = list(stretches.past_the_close(self.cues, instruction, cursor.unheard))
        else:
            begun = instruction.start in self._begun
            slots = list(stretches.given_again(self._table, self.cues, instruction, begun))
        first, at, _ = slots[0] if slots else Slot(Cue("wait"), len(self.cues))
        opening = [*(alongside(first, cue) for cue in lead), wait(BEAT, first)]
        if first.eyes_closed:
            opening += stretches.closing_all_eyes(self._table, first)
        self._play([*asides(opening, at), *slots])

    def _waits(self, cue: Cue) -> bool:
        return self._remote is not None and (cue.kind in ("hold", "ask") or cue.open)

    def _play_after(self, seconds: float, index: int) -> None:
        self._play([*asides([wait(seconds, self.cue)], index), *onwards(self.cues, index)])

    def _play(self, slots: Iterable[Slot], prompt: str = "") -> None:
        stretch = []
        for slot in slots:
            if not slot.aside and self._waits(cue := slot.cue):
                line = None if cue.seals else cue.line or phrase(self._table, f"{cue.kind}-{self._remote}")
                stretch.append(slot._replace(cue=cue._replace(seconds=ENDLESS, line=line, warnings=())))
                break
            stretch.append(slot)
        else:
            stretch += asides([Cue("hold", self.cues[-1].phase, seconds=ENDLESS)], len(self.cues))
        if prompt:
            stretch[0] = stretch[0]._replace(cue=stretch[0].cue._replace(line=phrase(self._table, prompt)))
        self._sound(stretch)

    def _sound(self, stretch: list[Slot], held: _Cursor | None = None) -> None:
        self._slots, self._held, self._told = stretch, held, 0
        self._timeline = lay_out((slot.cue for slot in stretch), self._speaker)
        self.stretches += 1
        self._speaker.play(self._timeline)
