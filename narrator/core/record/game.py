"""A finished game, and the line of JSON that it is stored as."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from narrator.core.language.table import Table
from narrator.core.messages import ComputedMessage, Message, plain, verbatim

_LAST_TIME = 32_000_000_000
"""The latest time that a game may have, in the year 2984. Windows cannot show a date much after that."""
_ESCAPED = json.JSONEncoder(separators=(",", ":"))
_READABLE = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False)
_SEAT_MARK = re.compile("\ufdd0([0-9]{1,3})\ufdd1")
"""A seat's number between two characters that Unicode keeps out of all text."""
_BESIDE_MARKS = re.compile("(?<=\ufdd1)(、|, )(?=\ufdd0)|(?<=\ufdd1)[。.]$")


def seat_mark(seat: int) -> str:
    """Return what stands for a player in stored text, so that the text follows a change of name."""
    return f"\ufdd0{seat}\ufdd1"


def marked(table: Table, language: str) -> Table:
    """Return a table whose texts are in that language, and name each player by their seat's mark."""
    names = tuple(map(seat_mark, range(1, table.players + 1)))
    return table._replace(language=language, names=names, unsaid=(), readings={})


def with_seats(text: str) -> list[str | int]:
    """Return stored text in pieces, with a seat's number in place of each mark.

    Players are drawn as tags, so the commas between them are left out, as is a full stop after one.
    """
    pieces = _SEAT_MARK.split(_BESIDE_MARKS.sub("", text))
    return [int(piece) if at % 2 else piece for at, piece in enumerate(pieces) if piece]


class PastGame(NamedTuple):
    """One finished game. Each list is by seat, apart from `winners`."""

    id: str
    """The evening's id, a hyphen and the round (0 if won on points). No move or correction changes it."""
    game: str
    title: dict[str, str]
    """The game's title, by language."""
    players: list[str]
    """Each seat's name, or "" for a player who went by the seat's number."""
    roles: list[list[str]]
    """Each seat's cards, one for each deal that the narrator knows of. A game won on points has several."""
    sides: list[str]
    winner: str | None
    """The word that the script ended with, such as a side."""
    winners: list[int] | None
    """The winners' seats, from 1. None if the narrator was never told who they are."""
    points: list[int] | None
    labels: dict[str, dict[str, str]]
    """What the roles, sides and winner are called, by language, so that the script is not needed again."""
    ending: dict[str, str] | None = None
    """The result in the script's own words, by language, if it has any. It may hold seats' marks."""
    ended: int = 0
    """When the game ended, in seconds since 1970. `changed` is in the same unit."""
    changed: float = 0
    by_hand: bool = False
    """True if the owner has filled in the cards and the winners, which the narrator could not know."""
    joined: Sequence[int] = []
    """The seats that played on another side than their card's."""
    story: str = ""
    """What happened, as story.py packs it."""

    def player(self, seat: int) -> Message:
        name = self.players[seat - 1] if 0 < seat <= len(self.players) else ""
        return verbatim(plain(name)) if name else Message("Player {number}", number=seat)

    @property
    def headline(self) -> Message | None:
        """The ending, with the names that its players have now."""
        if not self.ending:
            return None
        text = verbatim(self.ending)
        return ComputedMessage(
            lambda language: _SEAT_MARK.sub(lambda mark: self.player(int(mark[1]))(language), text(language))
        )

    def label(self, name: str) -> Message:
        return verbatim(self.labels.get(name) or name)

    def cards(self, seat: int) -> list[Message]:
        """What a player held, with the side that they joined if it was not their card's."""
        cards = list(map(self.label, self.roles[seat - 1]))
        if seat not in self.joined:
            return cards
        side = self.label(self.sides[seat - 1])
        return [Message("{card} ({side})", card=card, side=side) for card in cards] or [side]

    def won(self, seat: int) -> bool | None:
        return None if self.winners is None else seat in self.winners


def line_start(game_id: str) -> bytes:
    """Return what a game's line begins with, by which it is found without reading the others."""
    return b'{"id":' + _ESCAPED.encode(game_id).encode() + b","


def evening_of(game_id: str) -> str:
    return game_id.partition("-")[0]


def to_line(game: PastGame) -> bytes:
    return _READABLE.encode(game._asdict()).encode(errors="replace")


def from_line(line: bytes) -> PastGame | None:
    """Return the game on a line, or None if the line is damaged."""
    try:
        game = PastGame(**json.loads(line))
        return game if _is_whole(game) else None
    except (ValueError, TypeError, AttributeError, RecursionError):
        return None


def _is_whole(game: Any) -> bool:
    """Check the types by hand: `json_codec` would take seconds for thousands of games."""
    seats, points = len(game.players), [0] * len(game.players) if game.points is None else game.points
    winners = [] if game.winners is None else game.winners
    labels = (game.title, *game.labels.values(), *([] if game.ending is None else [game.ending]))
    # Joining refuses anything but text.
    "".join([game.id, game.game, "" if game.winner is None else game.winner, *game.players, *game.sides])
    "".join([card for cards in game.roles for card in cards])
    "".join([text for label in labels for text in label.values()])
    return (
        set(map(type, (game.players, game.roles, game.sides, points, winners, game.joined, *game.roles)))
        == {list}
        and seats == len(game.roles) == len(game.sides) == len(points)
        and set(map(type, (game.ended, *points, *winners, *game.joined))) == {int}
        and all(0 < seat <= seats for seat in (*winners, *game.joined))
        and all(labels)
        and (type(game.by_hand), type(game.story)) == (bool, str)
        and game.id.isascii()
        and 0 <= game.ended < _LAST_TIME
        and 0 <= game.changed < _LAST_TIME
    )
