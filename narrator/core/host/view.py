"""What front ends may ask of the host, and what they may show."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from narrator.core.host.sheet import Sheet
from narrator.core.messages import Message, sentences
from narrator.core.round.board import Shown
from narrator.core.round.display import DisplayView
from narrator.core.round.questions import Question
from narrator.core.round.vote_result import VoteResult

VOLUMES = range(10, 151)


class Command(StrEnum):
    """What a table can tell the host to do."""

    PAUSE = "pause"
    RESUME = "resume"
    GO_ON = "go-on"
    """Go on from a hold or a discussion, past a question, or from a finished round to another."""
    CHOOSE = "choose"
    """Answer the open question, or change an answer on the score sheet."""
    ERASE = "erase"
    """Erase the last answer on the score sheet."""
    CLEAR = "clear"
    """Erase the whole score sheet."""
    SCORE = "score"
    """Give the points of a full score sheet."""
    AGAIN = "again"
    SKIP = "skip"
    """Skip an instruction or a question. It is not offered at a hold or a discussion."""
    MORE_TIME = "more-time"
    RESTART = "restart"
    """Deal again."""
    BACK_TO_DISCUSSION = "back-to-discussion"
    """Reopen the discussion that GO_ON has just ended, with the time that it had left."""
    BACK_TO_RESULT = "back-to-result"
    """Take back "play again", until the new round is under way."""
    UNDO = "undo"
    """Take back a round's points, the last unless another is named, and reopen its sheet."""
    CORRECT = "correct"
    """Change the answer to one of the script's questions."""
    CANCEL_CORRECTION = "cancel-correction"
    """Close a reopened sheet, and give its round the points that it had."""
    COUNT_VOTES = "count-votes"
    """Close a vote early, and count the ballots that players have cast on their own screens."""
    TAKE_OUT = "take-out"
    """Take out a player who must go home. The command's `choice` is the seat."""
    CAPTIONS = "captions"
    """Stop waiting for lost sound, and go on with captions."""
    SAY_EVERYTHING = "say-everything"
    """Use the first round's full words, from now on."""
    SAY_LESS = "say-less"
    """Go back to the short words, from the next round."""
    LOUDER = "louder"
    SOFTER = "softer"
    QUIT = "quit"


State = Literal[
    "seating",
    "playing",
    "holding",
    "discussing",
    "asking",
    "paused",
    "lost",
    "scoring",
    "over",
    "stopping",
    "done",
]


class Standing(NamedTuple):
    """One person's row of the standings."""

    who: Message
    total: int
    winner: bool
    card: str
    """The role that the person held. This, `points` and `why` are from one scored round."""
    points: int
    why: Message | None
    has_left: bool = False


class Person(NamedTuple):
    """Someone who is at the table, or who has played at it this evening."""

    number: int
    """The person's number, which stays the same all evening, wherever they sit."""
    name: str
    """The person's name, or "" at a table that goes by seat numbers."""
    who: Message
    is_here: bool


class Correction(NamedTuple):
    """Something that the table entered and may change: a round's score, or an answer to a question."""

    round: int
    label: Message
    question: str = ""
    prompt: Question | None = None
    picks: tuple[int, ...] = ()
    """The indexes of the options that were chosen."""


class SeatRow(NamedTuple):
    """One seat, as every screen may show it."""

    number: int
    label: str
    taken: bool
    shared: bool
    card: str | None
    """The seat's role, once the game is over."""
    away: bool = False
    """True while a resumed game waits for this seat's screen to come back."""


class Ballot(NamedTuple):
    """What one seat has voted for, or selected."""

    seat: int
    choice: str


class OwnView(NamedTuple):
    """What one screen may show besides the View. It goes to that screen alone."""

    seats: tuple[int, ...] = ()
    viewer: int | None = None
    """Whose secrets these are: the only seat, or the one that has picked a shared screen up."""
    can_look: tuple[int, ...] = ()
    """The seats that could pick this shared screen up now."""
    card: str | None = None
    lines: tuple[str, ...] = ()
    question: Question | None = None
    ballots: tuple[Ballot, ...] = ()
    """The ballots on `question`: everyone's in a private vote, and otherwise only this screen's own."""
    marked: tuple[int, ...] = ()
    """The seats whose tiles are marked in this private turn."""
    kept: tuple[str, ...] = ()
    """What the viewer has learnt in earlier turns, to read with their card."""
    card_is_hidden: bool = False
    """The viewer has a card, and may not know which."""
    code: str = ""
    """The code that brings this screen's seats back in another window."""
    all_cards: tuple[str, ...] = ()
    """Every seat's card, if the script lets the owner of this screen see them."""


@dataclass(frozen=True)
class View:
    """What every screen may show. It holds no secret. Plain strings are in the narration's language."""

    state: State
    turn: str
    """A token that changes when the table moves on or answers. See `stale_commands.py`."""
    commands: frozenset[Command]
    """The commands that would do something now."""
    language: str
    title: str
    players: int
    round: int
    phases: tuple[str, ...]
    phase: int | None
    """An index into `phases`."""
    line: str
    count: int | None
    """The seconds left of a countdown."""
    clock: int | None
    """The seconds left of a timer or, if it is open, the seconds gone."""
    progress: float
    eyes_closed: bool
    volume: int
    """The volume, in per cent."""
    audible: bool
    notices: tuple[Message, ...]
    standings: tuple[Standing, ...]
    """The scores of those at the table, by seat, then of those who have left. Empty if none are kept."""
    target: int | None
    sheet: Sheet | None
    corrections: tuple[Correction, ...]
    """The answers and scores that can still be changed, the latest first."""
    outcome: tuple[str, ...] = ()
    """Once the game is over, what was said after its last question."""
    question: Question | None = None
    """The open question: the script's, or the score sheet's."""
    facts: tuple[Shown, ...] = ()
    """The public facts, as far as the table has been told."""
    seats: tuple[SeatRow, ...] = ()
    """A row for each seat. Empty unless the game has secrets."""
    private_turn: int = 0
    """The private turn's number while its time runs, or else 0. It is the same whoever has a part in it."""
    screen: int | None = None
    """The seat that is to hold a shared screen."""
    voted: tuple[int, ...] = ()
    """Those of the question's voters whose ballots are in."""
    story: tuple[str, ...] = ()
    """Once the game is over, what happened in secret."""
    gathering: bool = False
    """The game was cut off, and is paused until its phones are back."""
    needs_confirming: frozenset[Command] = frozenset()
    """The `commands` to confirm first: TAKE_OUT, and any that would now act for players who have phones."""
    clock_is_open: bool = False
    """The timer has no end, so `clock` counts up."""
    display: DisplayView = field(default_factory=DisplayView)
    """What the script's `display` comes to now."""
    people: tuple[Person, ...] = ()
    """Those at the table by seat, then those who have left. Empty unless the players can change now."""
    vote: VoteResult | None = None
    """The latest open vote that was cast on the screens."""
    may_leave: tuple[int, ...] = ()
    """The seats that TAKE_OUT can name."""
    went_home: tuple[int, ...] = ()
    """Once the game is over, the seats that are out only because their players had to go."""


NO_SOUND = Message(
    "There is no sound device, so only captions are shown. Someone can read them out, "
    "or `narrate export` makes a track for a phone."
)


def sound_lost(eyes_closed: bool, patience: int | None) -> Message:
    """The notice for lost sound. `patience` is how many seconds the host will wait, if not for ever."""
    parts = [Message("The sound has stopped, so the round is paused.")]
    if eyes_closed:
        parts.append(Message("Tell everyone to keep their eyes closed."))
    parts.append(Message("It goes on when the speaker is back."))
    if patience is not None:
        parts.append(Message("Trying for {patience} seconds.", patience=patience))
    return sentences(*parts)
