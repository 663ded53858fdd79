"""What the owner can do to the record: delete a game, fill in its cards, rename a player, and add games."""

from collections.abc import Sequence
from functools import cache

from narrator.core.language.values import fold
from narrator.core.messages import Message, UsageError, plain, sentences
from narrator.core.record.file import Record, contents_of, is_record, lines_of
from narrator.core.record.filling_in import filled_in
from narrator.core.record.game import PastGame

MOST_BYTES = 48_000_000


def find(games: Sequence[PastGame], game_id: str) -> PastGame:
    if game := next((game for game in games if game.id == game_id), None):
        return game
    raise UsageError("That game is not in the record.")


def delete(record: Record, game_id: str) -> None:
    record.change_games(lambda games: [game for game in games if game.id != game_id], [game_id])


def fill_in(record: Record, game_id: str, cards: Sequence[str], winners: Sequence[int]) -> None:
    """Say who held which of a game's real cards, and who won. Raises UsageError if that cannot be."""

    def edit(games: list[PastGame]) -> list[PastGame]:
        game = filled_in(find(games, game_id), cards, winners)._replace(changed=record.now())
        return [game if each.id == game_id else each for each in games]

    record.change_games(edit, [game_id])


def rename(record: Record, old: str, new: str) -> None:
    """Give a player another name in every game. If somebody has that name, the two become one."""
    folded = cache(fold)

    def renamed(game: PastGame) -> PastGame:
        names = list(map(folded, game.players))
        if folded(old) != folded(new) and folded(old) in names and folded(new) in names:
            raise UsageError(
                "{old} and {new} played in the same game, so they cannot be one player.",
                old=plain(old),
                new=new,
            )
        players = [new if folded(name) in (folded(old), folded(new)) else name for name in game.players]
        return game if players == game.players else game._replace(players=players, changed=record.now())

    def edit(games: list[PastGame]) -> list[PastGame]:
        if not any(name and folded(name) == folded(old) for game in games for name in game.players):
            raise UsageError("Nobody in the record is called {name}.", name=plain(old))
        return list(map(renamed, games))

    record.change_games(edit)


def take_in(record: Record, data: bytes) -> Message:
    """Add the games of another record's file, and say what that did. Of two copies, the later change wins."""
    if len(data) > MOST_BYTES or not is_record(data):
        raise UsageError("That file is not a record of games that Narrator saved.")
    theirs, added, updated = contents_of(lines_of(data)), 0, 0

    def edit(games: list[PastGame]) -> list[PastGame]:
        nonlocal added, updated
        ours = {game.id: game for game in games}
        new = {
            game.id: game
            for game in theirs.games
            if game.id not in ours or game.changed > ours[game.id].changed
        }
        added, updated = len(new.keys() - ours), len(new.keys() & ours)
        return list((ours | new).values())

    record.change_games(edit)
    news = Message(
        "Games added: {added}. Brought up to date: {updated}. Already here: {same}.",
        added=added,
        updated=updated,
        same=len(theirs.games) - added - updated,
    )
    return sentences(news, theirs.warning) if theirs.warning else news
