"""The record of finished games as JSON for programs and CSV for spreadsheets, and a recap as plain text."""

import csv
import io
import json
import time
import unicodedata
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache

from narrator.core.app.recap import Recap
from narrator.core.messages import plain, verbatim
from narrator.core.record.game import PastGame
from narrator.core.record.totals import Totals, totals

_COLUMNS = (
    "date",
    "tonight",
    "game",
    "title",
    "winner",
    "seat",
    "player",
    "role",
    "side",
    "won",
    "points",
    "id",
)


def _winner(game: PastGame) -> str | None:
    return (
        game.winner or ", ".join(game.players[seat - 1] or str(seat) for seat in game.winners or ()) or None
    )


def _counts(player: Totals | None) -> dict[str, object]:
    player = player or Totals("", 0, 0, 0, [])
    shares = [share._asdict() for share in player.shares]
    return {"games": player.games, "wins": player.wins, "unknown": player.unknown, "by_game_and_side": shares}


def as_json(games: Sequence[PastGame], tonight: Sequence[PastGame], language: str) -> str:
    recent = {player.name: player for player in totals(tonight)}
    described = [
        {
            "id": game.id,
            "date": datetime.fromtimestamp(game.ended).astimezone().isoformat(),
            "game": game.game,
            "title": verbatim(game.title)(language),
            "players": game.players,
            "roles": [" ".join(cards) or None for cards in game.roles],
            "sides": [side or None for side in game.sides],
            "winner": _winner(game),
            "ending": headline(language) if (headline := game.headline) else None,
            "winning_seats": game.winners,
            "points": game.points,
        }
        for game in games
    ]
    players = [
        {"name": player.name, **_counts(player), "tonight": _counts(recent.get(player.name))}
        for player in totals(games)
    ]
    return json.dumps({"games": described, "players": players}, ensure_ascii=False)


@cache
def _text(cell: str) -> str:
    """Return text that no spreadsheet takes for a formula. Excel reads a full-width `＝` as `=`."""
    cell = plain(cell)
    return f"'{cell}" if unicodedata.normalize("NFKC", cell).lstrip().startswith(tuple("=+-@")) else cell


def as_csv(games: Sequence[PastGame], tonight: Sequence[PastGame], language: str) -> bytes:
    """Return UTF-8 with a byte order mark, without which Excel would read it as Big5."""
    text, recent = io.StringIO(), {game.id for game in tonight}
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for game in games:
        date = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(game.ended))
        about = map(
            _text,
            (
                game.game,
                verbatim(game.title)(language),
                _winner(game) or (game.headline or verbatim(""))(language),
            ),
        )
        shared, game_id = (date, int(game.id in recent), *about), _text(f"#{game.id}")
        for at, name in enumerate(game.players):
            won = "" if game.winners is None else int(at + 1 in game.winners)
            held = _text(" ".join(game.roles[at])), _text(game.sides[at])
            points = game.points[at] if game.points else ""
            writer.writerow((*shared, at + 1, _text(name), *held, won, points, game_id))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def recap_lines(recap: Recap, date: str) -> Iterator[str]:
    yield from (f"{date}  {recap.title}  {recap.outcome}", "")
    for player in recap.players:
        about = (player.label, player.role, player.points, player.fate, "★" if player.won else "")
        yield "  " + "  ".join(str(each) for each in about if each not in (None, ""))
    for section in recap.sections:
        yield from ("", recap.plainly(section.title))
        for entry in section.entries:
            yield f"  {recap.plainly(entry.text)}"
            if entry.detail:
                yield f"    {recap.plainly(entry.detail)}"
            for label, total, voters in entry.votes:
                row = f"{recap.plainly(label)} ({total})" if total else recap.plainly(label)
                yield f"    {row} ← {recap.plainly(voters)}" if voters else f"    {row}"
