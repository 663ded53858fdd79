"""What happened in a finished game, in words that need no script.

Players appear in it only as marks for their seats, so a new name needs no change here. It is stored as one
compressed string, which a list of thousands of games passes over without reading.
"""

import base64
import json
import zlib
from dataclasses import dataclass
from typing import Annotated

from narrator.core.json_codec import DecodeError, Within, as_fields, convert
from narrator.core.language import limits

_MOST_BYTES = 4_000_000

Words = Annotated[dict[str, str], Within(1, 20)]
"""A text by language, which may hold seats' marks."""


@dataclass(frozen=True)
class Card:
    """One role of the game's deck."""

    id: str
    name: Words
    copies: Annotated[int, Within(0, 2 * limits.PLAYERS)]
    art: str = ""
    side: str = ""
    wins: bool = False
    """True if the game's result makes whoever held this card a winner."""
    colour: str = ""
    """The colour of the role's side."""


@dataclass(frozen=True)
class Votes:
    """One row of a vote: those who chose one option, or who abstained."""

    label: Words
    total: str = ""
    voters: tuple[int, ...] = ()


@dataclass(frozen=True)
class Incident:
    text: Words
    art: str = ""
    detail: Words | None = None
    votes: tuple[Votes, ...] = ()


@dataclass(frozen=True)
class Chapter:
    """A night, a day, a quest or a round."""

    title: Words
    events: tuple[Incident, ...]
    dark: bool = False


@dataclass(frozen=True)
class Story:
    deck: tuple[Card, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    out: tuple[int, ...] = ()
    """The seats that the game had put out by its end. One who went home was not put out."""
    went_home: tuple[int, ...] = ()
    colour: str = ""
    """The colour of the game's ending."""


def pack(story: Story) -> str:
    def set_fields(part: object) -> dict[str, object]:
        fields = as_fields(part).items()
        return {name: value for name, value in fields if value != getattr(type(part), name, ...)}

    text = json.dumps(story, default=set_fields, ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode(errors="replace"), 9)).decode()


def unpack(packed: str) -> Story | None:
    """Return the story in a game's line, or None if it is damaged."""
    if not packed:
        return Story()
    try:
        text = zlib.decompressobj().decompress(base64.b64decode(packed), _MOST_BYTES)
        return convert(json.loads(text), Story)
    except (ValueError, zlib.error, DecodeError, RecursionError):
        return None
