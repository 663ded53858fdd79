"""The record of finished games in words, and the requests by which a page reads and changes it."""

import base64
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

from narrator.core.app.bodies import (
    CardsRequest,
    GameRequest,
    ListRequest,
    RecapRequest,
    RenameRequest,
    SentFile,
)
from narrator.core.app.recap import Recap, outcome, recap_of
from narrator.core.app.recap_html import as_html, sheet_of
from narrator.core.app.room import Busy, Room
from narrator.core.host.roster import RosterFile
from narrator.core.host.setting_up import seated
from narrator.core.language.inline_readings import caption
from narrator.core.messages import Message, UsageError, interface_languages, listed, verbatim
from narrator.core.record import edits
from narrator.core.record.file import Record
from narrator.core.record.filling_in import deck_to_fill_in
from narrator.core.record.game import PastGame
from narrator.core.record.totals import Share, tonight, totals

FILE_NAME = "narrator-record.jsonl"
_AT_ONCE = 20


def share_namer(games: Sequence[PastGame]) -> Callable[[Share], Message]:
    """Return a function that names a game and a side, as they were called when last played."""
    titles: dict[str, dict[str, str]] = {}
    labels: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)
    for game in reversed(games):
        titles[game.game] = game.title
        labels[game.game].update(game.labels)

    def name(share: Share) -> Message:
        title = verbatim(titles[share.game])
        side = verbatim(labels[share.game].get(share.side) or share.side)
        return Message("{game} ({side})", game=title, side=side) if share.side else title

    return name


def _described(game: PastGame) -> dict[str, object]:
    seats = [
        {
            "name": game.player(seat),
            "roles": game.cards(seat),
            "won": game.won(seat),
            "points": game.points[seat - 1] if game.points else None,
        }
        for seat in range(1, len(game.players) + 1)
    ]
    title = verbatim(game.title)
    return {
        "id": game.id,
        "title": title,
        "ended": game.ended,
        "outcome": outcome(game),
        "seats": seats,
        "lacks_cards": not game.by_hand and bool(deck_to_fill_in(game)),
    }


def _players(games: Sequence[PastGame]) -> list[dict[str, object]]:
    name = share_namer(games)
    return [
        player._asdict() | {"shares": [share._asdict() | {"label": name(share)} for share in player.shares]}
        for player in totals(games)
    ]


class HistoryApi:
    def __init__(self, room: Room, of_one_game: bool = False) -> None:
        """Raises Busy during a game, whose commands would have to wait while the record is read.

        A request that is `of_one_game` reads little, and may be made as soon as a game is over.
        """
        if room.table and not (of_one_game and room.is_over):
            raise Busy
        disk, files = room.home.evenings.disk, room.home.files
        self._record = Record(disk.folder(), files.commit, disk.now)
        self._roster = RosterFile(disk)

    def games(self, request: ListRequest) -> dict[str, object]:
        found = self._record.read()
        games = tonight(found.games, self._record.now()) if request.tonight else found.games
        return {
            "count": len(games),
            "games": list(map(_described, games[request.skip : request.skip + _AT_ONCE])),
            "players": _players(games),
            "warning": found.warning,
        }

    def _recap(self, request: RecapRequest) -> Recap:
        if request.language not in interface_languages():
            raise UsageError("Choose from: {choices}.", choices=listed(interface_languages()))
        return recap_of(self._record, request.game, request.language)

    def recap(self, request: RecapRequest) -> dict[str, object]:
        recap = self._recap(request)
        return {**recap._asdict(), "sheet": sheet_of(recap), "owner": True}

    def html(self, request: RecapRequest) -> dict[str, object]:
        return {"html": as_html(self._recap(request), request.date).decode()}

    def fill_in(self, request: CardsRequest) -> None:
        edits.fill_in(self._record, request.game, request.cards, request.winners)

    def delete(self, request: GameRequest) -> None:
        edits.delete(self._record, request.game)

    def rename(self, request: RenameRequest) -> None:
        [new] = seated([request.new], 1)
        edits.rename(self._record, request.old, caption(new))
        self._roster.rename(request.old, new)

    def save(self) -> dict[str, object]:
        return {"name": FILE_NAME, "file": base64.b64encode(self._record.exported()).decode()}

    def open(self, request: SentFile) -> dict[str, object]:
        data = b""
        with suppress(ValueError):
            data = base64.b64decode(request.file)
        return {"news": edits.take_in(self._record, data)}
