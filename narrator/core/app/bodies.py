"""What a page may send. No field is used as a path, and `own_files.py` checks any that names a file."""

import json
from base64 import b64decode
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeVar

from narrator.core.host.view import VOLUMES, Command
from narrator.core.json_codec import DecodeError, Within, convert
from narrator.core.language import limits
from narrator.core.messages import UsageError, plain
from narrator.core.recorded_voice.take import LONGEST
from narrator.core.round.lines import Utterance

T = TypeVar("T")

MOST_MEGABYTES = 64
"""The size limit of a bundle, packed or not."""
# The size limits of the owner's requests. A file needs room for base 64, and a script for JSON's escapes.
EDIT_BYTES = 16_000
SCRIPT_BYTES = 3 * limits.FILE_BYTES
TAKE_BYTES = 3 * LONGEST
BUNDLE_BYTES = MOST_MEGABYTES * 10**6 * 4 // 3 + 1024
RECORD_BYTES = 65_000_000

Language = Literal["zh-TW", "en"]
Name = Annotated[str, Within(0, 255)]
Names = Annotated[tuple[Name, ...], Within(0, 2 * limits.PLAYERS)]


@dataclass(frozen=True)
class Form:
    """The chooser's form. What is left out is as the script and the settings file have it."""

    game: Name
    players: int | None = None
    language: Language | None = None
    rules: Names | None = None
    roles: Names | None = None
    """The whole deck."""
    with_roles: Names = ()
    """The roles to add to the default deck, if they fit. Used only when `roles` is not given."""
    settings: dict[Name, Name] = field(default_factory=dict)
    teach: bool = False
    score: bool = False
    names: Names = ()
    voice: Name | None = None
    """The name of a recorded voice, or "" for none."""


@dataclass(frozen=True)
class Draft(Form):
    """A form that is still being filled in."""

    roles_for: Annotated[int, Within(1, limits.PLAYERS)] | None = None
    """The number of players that `roles` was chosen for. For any other number, the deck is made to fit."""


@dataclass(frozen=True)
class Swap:
    """A tap on a role in the chooser: how many of its cards the choice's deck should have."""

    choice: Form
    role: Name
    copies: Annotated[int, Within(0, 2 * limits.PLAYERS)]


@dataclass(frozen=True)
class Wanted:
    """A request for a track: of this choice, or else of the table that is playing."""

    choice: Form | None = None


@dataclass(frozen=True)
class Handle:
    """A saved evening, by the handle that the list of evenings gave it."""

    evening: Name


@dataclass(frozen=True)
class SoundCheck:
    language: Language


@dataclass(frozen=True)
class Consent:
    """The answer to a laptop's offer to download the voice model. None is "not now"."""

    agreed: bool | None


@dataclass(frozen=True)
class PlayerName:
    """A name, with any readings in brackets, and the table at which it would be said."""

    name: Name
    choice: Form


@dataclass(frozen=True)
class NewNames:
    """Names for the roster, with any readings in brackets."""

    names: Names


@dataclass(frozen=True)
class RosterName:
    name: Name


@dataclass(frozen=True)
class Volume:
    volume: Annotated[int, Within(VOLUMES[0], VOLUMES[-1])]


@dataclass(frozen=True)
class AtTable:
    """A request about a game in play. It is dropped unless the table of that number is still playing."""

    table: int


@dataclass(frozen=True)
class Order(AtTable):
    """A command, and what the page was showing when it was given."""

    command: Command
    turn: Name
    choice: int | Annotated[tuple[int, ...], Within(0, limits.PLAYERS)] = 0
    """The chosen option's index, a list of indexes where several seats are asked for, or a leaver's seat."""
    round: int = 0
    """The number of the round to correct. With `question`, it names one of the view's corrections."""
    question: Name = ""
    confirmed: bool = False
    """True if the sender has confirmed that they mean to act for players who have screens of their own."""


@dataclass(frozen=True)
class SheetAnswer(AtTable):
    """One tap on the score sheet."""

    action: Name
    revision: Name
    value: Name = ""
    question: Name = ""
    """The id of the question whose answer is to change. If empty, the open question is answered."""


@dataclass(frozen=True)
class Regrouping(AtTable):
    """Who is to play from the next round."""

    players: Annotated[tuple[Name | int | None, ...], Within(0, limits.PLAYERS)]
    """Each seat's player: a name or, with no names, a number from the view's `people` or null if new."""


@dataclass(frozen=True)
class Screen:
    """A request that a screen makes in its own name."""

    screen: Annotated[str, Within(32, 128)]
    """A random token that the page makes, and shows to nobody else."""


@dataclass(frozen=True)
class FromScreen(Screen, AtTable):
    """A request that a screen makes for its seats."""


@dataclass(frozen=True)
class Seating(FromScreen):
    """A request to take some seats, or to give them up."""

    seats: Annotated[tuple[int, ...], Within(0, limits.PLAYERS)]
    move: bool = False
    """True to take the seats even if another screen holds them."""
    leave: bool = False
    code: Name | None = None
    """The code of the first of `seats`. With it, all the seats on its screen move here unannounced."""


@dataclass(frozen=True)
class Look(FromScreen):
    """A request to pick a shared screen up, or to put it down."""

    seat: int | None
    """The seat that picks the shared screen up. None puts the screen down."""


@dataclass(frozen=True)
class Reply(FromScreen):
    """A screen's own answer to a question."""

    question: Name
    answer: Name
    """The ids of the chosen options, separated by commas."""
    final: bool = True
    """If False, the answer is only selected, and counts if the time runs out. "" selects nothing."""


# The editor. Its page holds the draft, and sends it whole each time.


@dataclass(frozen=True)
class OpenRequest:
    choice: Form
    file: Name | None = None
    """The file name of one of the user's scripts, or None for a new house rule."""


@dataclass(frozen=True)
class WordsRequest:
    choice: Form
    list: Name
    """The name of one of the game's `lists`."""
    text: Annotated[str, Within(0, limits.FILE_BYTES)] = ""
    """The table's own entries, one on each line. Used only when saving."""
    version: Name = ""


@dataclass(frozen=True)
class Edit:
    row: int
    action: Literal["change", "before", "after", "remove", "restore"]
    typed: Annotated[str, Within(0, limits.LINE_CHARACTERS)] = ""
    """The new words, or the new length."""
    kind: Literal["say", "wait", "countdown", "hold"] = "say"
    """The kind of step that `before` or `after` adds."""
    sure: bool = False
    """True once the user has confirmed the edit's warning."""


@dataclass(frozen=True)
class DraftRequest(OpenRequest):
    text: Annotated[str, Within(0, limits.FILE_BYTES)] = ""
    edit: Edit | None = None


@dataclass(frozen=True)
class SaveRequest(DraftRequest):
    version: Name = ""
    """The version that the file had when it was opened."""
    title: Annotated[str, Within(0, limits.NAME_CHARACTERS)] = ""
    """The title, for a new file."""
    copy_of: Name | None = None
    """For a new file: the script that the draft was opened from, whose place it takes at the table."""


# The record of finished games.


@dataclass(frozen=True)
class ListRequest:
    tonight: bool = False
    skip: Annotated[int, Within(0, 10**9)] = 0
    """How many of the latest games to pass over."""


@dataclass(frozen=True)
class GameRequest:
    game: Name


@dataclass(frozen=True)
class RecapRequest:
    game: Name
    language: Name = "en"
    date: Name = ""
    """The game's date as the page shows it. Used only for a recap that is saved as a file."""


@dataclass(frozen=True)
class CardsRequest:
    game: Name
    cards: Names
    """The card that each seat held."""
    winners: Annotated[tuple[int, ...], Within(0, limits.PLAYERS)]


@dataclass(frozen=True)
class RenameRequest:
    old: Name
    new: Name


# Recording and sharing.


@dataclass(frozen=True)
class LinesRequest:
    voice: Name
    choice: Form


@dataclass(frozen=True)
class PromptedLine:
    """A line to record, as `voice-lines` gave it to the page."""

    text: Annotated[str, Within(1, 4 * limits.LINE_CHARACTERS)]
    language: Language
    counted: bool
    step: Name

    @property
    def clip(self) -> Utterance:
        return Utterance(self.text, self.language, counted=self.counted)


@dataclass(frozen=True)
class TakeRequest:
    voice: Name
    line: PromptedLine
    sound: str = ""
    """The sound in base 64: bare samples for `take-trim`, or the WAV that it returned for `take-keep`."""


@dataclass(frozen=True)
class VoiceRequest:
    voice: Name


@dataclass(frozen=True)
class ShareRequest:
    choice: Form
    voice: Name = ""


@dataclass(frozen=True)
class SentFile:
    file: str
    """A `.narrator` file or a record of games, in base 64."""


def from_base64(text: str) -> bytes:
    try:
        return b64decode(text, validate=True)
    except ValueError as error:
        raise UsageError("The request makes no sense: {cause}", cause=error) from None


def read(body: bytes, shape: type[T]) -> T:
    """Parse a request's JSON into `shape`. Raises UsageError, even for a field that is only misspelt."""
    try:
        parsed = json.loads(body.decode())
        # Half of a surrogate pair is JSON, but is no text.
        json.dumps(parsed, ensure_ascii=False, allow_nan=False).encode()
        return convert(parsed, shape, exact=True)
    except (DecodeError, ValueError, RecursionError) as error:
        cause = plain(str(error))[:200]
        raise UsageError("The request makes no sense: {cause}", cause=cause) from None
