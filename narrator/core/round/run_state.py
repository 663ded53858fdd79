"""The state of one run of a round, and the small operations that every kind of step shares."""

from collections import Counter
from collections.abc import Callable
from copy import copy
from functools import cache, partial
from typing import Literal

from narrator.core.language import limits, secrecy
from narrator.core.language.conditions import ALWAYS
from narrator.core.language.model import SHOWN_CARD, Ask, Change, Say, Step, Tell, Text
from narrator.core.language.placeholders import PLACEHOLDER
from narrator.core.language.problems import Problems, Tally
from narrator.core.language.table import Table
from narrator.core.messages import Message
from narrator.core.round.agenda import Agenda
from narrator.core.round.answers import Answers
from narrator.core.round.board import board
from narrator.core.round.cue_list import CueList, StepContext
from narrator.core.round.display import known_now
from narrator.core.round.filling import Filler
from narrator.core.round.lines import Line
from narrator.core.round.questions import Question, QuestionBuilder
from narrator.core.round.round_result import DrawnEntry, Exit, Moment, PrivateMessage
from narrator.core.round.speaking import warn_if_untranslated

Mode = Literal["answers", "outline", "everything"]
"""How to run a round: follow the answers; try each choice and follow none; or take every step regardless."""
_MOST_MOMENTS = 1000
"""The most moments that a round keeps for its story. A game of 18 players has a few hundred."""


class RoundEnded(Exception):
    """The round goes no further."""


class Run:
    """One run of a round: the cues so far, the facts, and the work that is still to do."""

    def __init__(
        self,
        table: Table,
        answers: Answers,
        round_number: int,
        picked: int,
        problems: Problems,
        mode: Mode,
        play_step: "Callable[[Run, Step, StepContext], None]",
    ) -> None:
        self.table, self.script, self.mode = table, table.script, mode
        self.answers, self.problems, self.round_number = answers, problems, round_number
        self.variables = table.variables(round_number, picked)
        self.filler = Filler(table, picked)
        self.questions = QuestionBuilder(table)
        self.agenda: Agenda[Run] = Agenda()
        self._play_step = play_step
        self.play_next(self.script.outline, StepContext())
        self.work = Tally(Message("steps that are played in a round"), limits.PLAYED)

        # What the round has come to so far.
        self.cue_list = CueList(table)
        self.cue_list.board = board(table, self.variables)
        self.cue_list.known = known_now(self.variables)
        self.turns: list[tuple[PrivateMessage, ...]] = []
        self.notes: list[str] = []
        self.moments: tuple[Moment, ...] = ()
        self.drawn: tuple[DrawnEntry, ...] = ()
        self.exits: tuple[Exit, ...] = ()
        self.shown_cards: tuple[tuple[int, tuple[str, ...]], ...] = ()
        self._note_shown_cards()
        self.winner: str | None = None
        self.cut_short = False

        # Questions and lines.
        self.times: Counter[str] = Counter()
        """How often each question has been asked, and each private turn given."""
        self.times_said: Counter[Step] = Counter()
        self.questions_asked = 0

        # The phases that `--only` leaves out.
        self.muted = False
        """True if `--only` leaves the present phase out."""
        self.questions_muted = 0
        self.told_to_close = False
        """The table has been told to close its eyes, and no step is left to open them."""

        # Secrets.
        self.sealed_turns = 0
        self.unsealed = ""
        """The latest question or private turn since the last seal. The next seal is named after it."""
        self.correctable = False
        """A public question has been asked since the last seal."""
        self.on_last_seal: Callable[[str, Run], None] | None = None
        """A callback for the last seal that the table has passed. It gets the seal's name and the run."""
        self.reveals_a_secret = cache(partial(secrecy.reveals_a_secret, self.script))
        self.acts_in_secret = cache(partial(secrecy.acts_in_secret, self.script))

    def copy(self, table: Table, answers: Answers, problems: Problems) -> "Run":
        """Return a run that goes on from here with other answers and draws, and leaves this one as it is."""
        twin = copy(self)
        twin.table, twin.answers, twin.problems = table, answers, problems
        twin.variables, twin.work, twin.times = copy(self.variables), copy(self.work), self.times.copy()
        twin.times_said = self.times_said.copy()
        twin.cue_list, twin.agenda = self.cue_list.copy(), self.agenda.copy()
        twin.turns, twin.notes = self.turns.copy(), self.notes.copy()
        return twin

    def play_next(self, steps: tuple[Step, ...], scope: StepContext) -> None:
        """Put steps on the agenda, to be played in order before all that is on it now."""
        for step in reversed(steps):
            self.agenda.add(self._play_step, step, scope)

    def plays(self, step: Step) -> bool:
        """Return whether the step's `when` lets it be played now."""
        return step.when is ALWAYS or self.mode == "everything" or step.when.holds(self.variables)

    def line(self, text: Text, scope: StepContext) -> Line:
        """Return a text as the line to speak now. Its placeholders count towards the limit of cues."""
        warn_if_untranslated(text, self.table.language, self.problems)
        line = self.filler.line(text, self.variables, scope.looped)
        if text.placeholders:
            slots = len(PLACEHOLDER.findall(text(self.table.language)))
            self.cue_list.count.add(max(slots, len(line.utterances) - 1), text.place)
        return line

    def caption(self, text: Text | None, scope: StepContext) -> str:
        """Return a text with its placeholders filled in, for a screen. No text gives an empty string."""
        return self.filler.line(text, self.variables, scope.looped).text if text else ""

    def change(self, step: Change) -> None:
        self.variables.change(step)
        self.show_change(step.target)

    def _note_shown_cards(self) -> None:
        if self.script.disguises_cards:
            self.shown_cards += (
                (len(self.cue_list.cues), tuple(map(str, self.variables[SHOWN_CARD].shares))),
            )

    def show_change(self, target: str) -> None:
        """Bring up to date whatever the screens show of a fact that has just changed."""
        name = target.partition(".")[0]
        fact = self.script.all_facts[name]
        if name == SHOWN_CARD:
            self._note_shown_cards()
        if fact.about or fact is self.script.alive:
            self.cue_list.board = board(self.table, self.variables)
        self.note_change(name)
        if fact is self.script.alive:
            before = self.moments[-1].variables.living if self.moments else self.variables.everyone
            if self.variables.living != before:
                self.keep_moment(None, StepContext())

    def keep_moment(
        self,
        step: Say | Tell | Ask | None,
        scope: StepContext,
        question: Question | None = None,
        answer: str = "",
    ) -> None:
        """Keep what is happening now for the story that the record tells."""
        if self.mode == "answers" and not self.muted and len(self.moments) < _MOST_MOMENTS:
            at = self.cue_list.phase, self.cue_list.known, self.cue_list.eyes_closed
            self.moments += (Moment(step, copy(self.variables), scope.looped, *at, question, answer),)

    def note_change(self, name: str) -> None:
        """Have the cues from here on carry a name's new value, if the display reads it."""
        if name in self.script.watched:
            self.cue_list.known = known_now(self.variables)

    def next_name(self, name: str) -> str:
        """Return what a question or a turn will be kept under: `name` the first time, and then `name#2`."""
        return f"{name}#{self.times[name] + 1}" if self.times[name] else name

    def take_name(self, name: str) -> str:
        """Return `next_name`, and count it as used."""
        taken = self.next_name(name)
        self.times[name] += 1
        return taken

    def restart_limits(self, step: Step, scope: StepContext) -> None:
        """Inside a `repeat`, count cues and seconds from zero: how long it goes on is up to the table."""
        if scope.in_repeat:
            self.work.add(self.cue_list.count.total, step.place)
            self.cue_list.count.total = self.cue_list.seconds.total = 0

    def announce_stop(self) -> None:
        """Tell the table that the round has run past a limit and stops here."""
        self.cue_list.say_stopped()
        self.told_to_close = False
