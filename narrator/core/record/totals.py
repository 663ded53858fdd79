"""Each player's games and wins, by game and by side."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from narrator.core.language.values import fold
from narrator.core.record.game import PastGame

TONIGHT_SECONDS = 12 * 60 * 60


class Share(NamedTuple):
    """What one player did in one game, on one side. The side is "" where it is not known."""

    game: str
    side: str
    games: int
    wins: int
    unknown: int
    """How many of the games have no known winners."""


class Totals(NamedTuple):
    name: str
    games: int
    wins: int
    unknown: int
    shares: list[Share]


def tonight(games: Iterable[PastGame], now: float) -> list[PastGame]:
    return [game for game in games if now - game.ended <= TONIGHT_SECONDS]


def totals(games: Sequence[PastGame]) -> list[Totals]:
    """Return the named players, with the most wins first. `Ken` and `ken` are one, spelt as in the latest."""
    played = Counter(
        (name, game.game, side, game.won(seat))
        for game in games
        for seat, (name, side) in enumerate(zip(game.players, game.sides, strict=True), 1)
        if name
    )
    spellings: dict[str, str] = {}
    results: dict[str, dict[tuple[str, str], Counter[bool | None]]] = defaultdict(
        lambda: defaultdict(Counter)
    )
    for (name, game_name, side, won), count in played.items():
        results[spellings.setdefault(fold(name), name)][game_name, side][won] += count
    found = []
    for name, by_side in results.items():
        shares = [Share(*key, each.total(), each[True], each[None]) for key, each in sorted(by_side.items())]
        whole = sum(by_side.values(), Counter[bool | None]())
        found.append(Totals(name, whole.total(), whole[True], whole[None], shares))
    return sorted(found, key=lambda player: (-player.wins, -player.games, player.name))
