"""A finished game's recap (復盤) in one language: what a page, a file and a terminal each draw."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from narrator.core.app.art import picture
from narrator.core.messages import Message, labelled, listed, plain, verbatim
from narrator.core.record import edits
from narrator.core.record.file import Record
from narrator.core.record.filling_in import deck_to_fill_in
from narrator.core.record.game import PastGame, with_seats
from narrator.core.record.story import Card, Incident, Story, Votes, Words, unpack
from narrator.core.record.totals import totals

Phrase = Sequence[str | int]
"""Text in pieces. A number stands for the player in that seat."""


class Player(NamedTuple):
    label: str
    """The player's seat number and name."""
    card: str
    role: str
    art: str | None
    colour: str
    """The colour of the player's side."""
    won: bool
    fate: str
    """The words for being out or for having gone home, or "" for one who was still in at the end."""
    points: int | None
    about: str
    """The text under the player's name: their role, their points, and their `fate`."""


class VoteLine(NamedTuple):
    label: Phrase
    total: str
    voters: Sequence[int]


class RecapRow(NamedTuple):
    text: Phrase
    art: str | None = None
    detail: Phrase = ()
    votes: Sequence[VoteLine] = ()


class Section(NamedTuple):
    title: Phrase
    dark: bool
    entries: Sequence[RecapRow]


class Recap(NamedTuple):
    id: str
    language: str
    title: str
    ended: int
    outcome: str
    colour: str
    players: Sequence[Player]
    sections: Sequence[Section]
    deck: Sequence[dict[str, object]]
    """The cards that the owner may fill in, if the narrator did not know who held them."""
    warning: str

    def plainly(self, phrase: Phrase) -> str:
        """Return a phrase as text alone, with commas between the players in a list."""
        runs = (
            listed(self.players[int(seat) - 1].label for seat in run)(self.language)
            if kind is int
            else "".join(map(str, run))
            for kind, run in groupby(phrase, type)
        )
        return "".join(runs)


def outcome(game: PastGame) -> Message | None:
    """Return which side won or else which players, if either is known."""
    if game.ending:
        return game.headline
    if game.winner:
        winner = game.label(game.winner)
    elif game.winners:
        winner = listed(map(game.player, game.winners))
    else:
        return None
    return Message("Won by: {winner}", winner=winner)


def recap_of(record: Record, game_id: str, language: str) -> Recap:
    """Return a game's recap. Raises UsageError if the record has no such game."""
    evening = record.evening(game_id)
    game = edits.find(evening, game_id)
    found = unpack(game.story)
    story, seats = found or Story(), range(1, len(game.players) + 1)

    def phrase(words: Words | None) -> Phrase:
        pieces = with_seats(plain(verbatim(words)(language))) if words else []
        return [each if each in seats else str(each) for each in pieces]

    def total(row: Votes) -> str:
        count = Message("1 vote") if row.total == "1" else Message("{total} votes", total=plain(row.total))
        return count(language) if row.total else ""

    def entry(event: Incident) -> RecapRow:
        votes = [
            VoteLine(phrase(row.label), total(row), [seat for seat in row.voters if seat in seats])
            for row in event.votes
        ]
        return RecapRow(phrase(event.text), picture(event.art), phrase(event.detail), votes)

    told = [Section(phrase(each.title), each.dark, list(map(entry, each.events))) for each in story.chapters]
    damage = Message("What happened in this game cannot be read: its part of the record is damaged.")
    return Recap(
        id=game.id,
        language=language,
        title=plain(verbatim(game.title)(language)),
        ended=game.ended,
        outcome=plain((outcome(game) or Message("The end"))(language)),
        colour=story.colour,
        players=[_player(game, story, seat, language) for seat in seats],
        sections=[*told, *_evening_so_far(evening[evening.index(game) :][::-1], language)],
        deck=[_card(card, language) for card in deck_to_fill_in(game) if card.copies],
        warning="" if found else damage(language),
    )


def _player(game: PastGame, story: Story, seat: int, language: str) -> Player:
    name, held = game.player(seat)(language), game.roles[seat - 1]
    card = held[0] if len(held) == 1 else ""
    role, fate = plain(game.cards(seat)[0](language)) if card else "", _fate(story, seat, language)
    points = game.points[seat - 1] if game.points else None
    scored = "" if points is None else Message("Points: {points}", points=points)(language)
    return Player(
        label=f"{seat} {name}" if game.players[seat - 1] else name,
        card=card,
        role=role,
        art=picture(next((each.art for each in story.deck if each.id == card), "") or card),
        colour=next((each.colour for each in story.deck if each.side == game.sides[seat - 1]), ""),
        won=bool(game.won(seat)),
        fate=fate,
        points=points,
        about=" · ".join(filter(None, (role, scored, fate))),
    )


def _fate(story: Story, seat: int, language: str) -> str:
    if seat in story.went_home:
        return Message("went home")(language)
    return Message("out")(language) if seat in story.out else ""


def _card(card: Card, language: str) -> dict[str, object]:
    name, art = verbatim(card.name)(language), picture(card.art or card.id)
    return {
        "id": card.id,
        "name": name,
        "art": art,
        "side": card.side,
        "copies": card.copies,
        "wins": card.wins,
    }


def _evening_so_far(games: Sequence[PastGame], language: str) -> Iterator[Section]:
    """Yield the rounds of the evening up to this one, and the wins."""
    players = totals(games)
    if len(games) < 2 or not any(player.wins for player in players):
        return

    def said(message: Message | None) -> Phrase:
        return [plain(message(language))] if message else []

    rounds = [
        RecapRow(
            said(labelled(Message("Round {round}", round=game.id.partition("-")[2]), outcome(game) or "–")),
            detail=said(listed(map(game.player, game.winners)) if game.winners else None),
        )
        for game in games
    ]
    wins = listed(f"{player.name} {player.wins}" for player in players)
    standings = RecapRow(said(labelled(Message("Wins"), wins)))
    yield Section(said(Message("The evening so far")), False, [*rounds, standings])
