"""A finished round, or an evening that was won on points, as a game for the record."""

from collections import Counter
from collections.abc import Callable, Sequence

from narrator.core.host.evening import Evening, Round
from narrator.core.host.sheet import sheet_of
from narrator.core.language.fact_values import Seat, Word
from narrator.core.language.facts import NO_ONE
from narrator.core.language.model import Ending, Holder, Team, Text
from narrator.core.language.sides import Teams, side_colour, side_label, side_of
from narrator.core.language.table import Table
from narrator.core.record import telling
from narrator.core.record.game import PastGame, marked
from narrator.core.record.story import Card, Story, pack
from narrator.core.round.display import Displays, EndingView
from narrator.core.round.round_result import RoundResult
from narrator.core.scoring.rulebooks import referee_for

_WINNERS = "winners"
"""The fact that lists the winning seats, in a script that keeps no tally."""


def finished_game(
    table: Table, evening: Evening, number: int, result_of: Callable[[Round], RoundResult]
) -> PastGame | None:
    """Return a round as a game or, for round 0, the whole evening. None if that is not over."""
    if not number:
        return _won_on_points(table, evening) if evening.winners else None
    played = next((each for each in evening.rounds if each.number == number and each.finished), None)
    return played_round(played.at(table), played, result_of(played)) if played else None


def _won_on_points(table: Table, evening: Evening) -> PastGame:
    """Return the game of everyone who has scored a round. Its seats are in the order in which they came."""
    people = sorted({person for played in evening.scored for person in evening.lineup_of(played).people})
    seats, rounds = {person: seat for seat, person in enumerate(people, 1)}, []
    for played in evening.scored:
        referee = referee_for(played.at(table))
        if verdict := referee and sheet_of(referee, played.sheet).verdict:
            sat = (seats[person] for person in evening.lineup_of(played).people)
            rounds.append(dict(zip(sat, verdict.scores, strict=True)))
    last_seats = [evening.last_seats[person] for person in people] if table.names else []
    names = tuple(lineup.captions[seat] for lineup, seat in last_seats)
    deals = [[scores[seat].card if seat in scores else "" for seat in seats.values()] for scores in rounds]
    return _game(table._replace(players=len(people), names=names), deals)._replace(
        winners=[seats[person] for person in evening.winners],
        points=[evening.totals[person] for person in people],
        story=pack(Story(chapters=telling.chapters_of_points(table, rounds), colour="gold")),
    )


def played_round(table: Table, played: Round, result: RoundResult) -> PastGame | None:
    """Return a finished round as a game. Some phases alone are not one, unless they came to a result."""
    displays, number = Displays(table), played.number
    cards = result.cards or _told_cards(table, displays.parts_at_the_end(Holder, number, result.known))
    teams = displays.parts_at_the_end(Team, number, result.known)
    game = _game(table, [cards])
    side_of_card = {card: side_of(table.script, card, teams) for card in (*table.deck, *cards)}
    sides = [side_of(table.script, card, teams, seat) for seat, card in enumerate(cards, 1)]
    joined = [seat for seat, card in enumerate(cards, 1) if sides[seat - 1] != side_of_card[card]]
    game = game._replace(sides=sides, joined=joined)
    endings = _shown_ending(table, number, result)
    ending = endings.get(table.language)
    winner, winners = _result(table, game, result, ending)
    if table.only and not (winner or winners or ending):
        return None

    winning = {card for card in table.deck if winner in (card, side_of_card[card])}
    winning = set(ending.roles) if ending and ending.roles else winning
    if not winners and winning and all(cards):
        winners = [seat for seat, card in enumerate(cards, 1) if card in winning]
    roles, copies = table.script.roles, Counter(table.deck)
    deck = tuple(
        Card(
            card,
            _versions(roles[card].name),
            copies[card],
            roles[card].art,
            side_of_card[card],
            card in winning,
            side_colour(table.script, side_of_card[card]),
        )
        for card in dict.fromkeys((*table.deck, *filter(None, cards)))
    )
    living = result.moments[-1].variables.living if result.moments else range(1, table.players + 1)
    story = Story(
        deck,
        telling.chapters_of_round(table, number, result, played.ballots),
        out=tuple(seat for seat in range(1, table.players + 1) if seat not in {*living, *result.went_home}),
        went_home=tuple(sorted(result.went_home)),
        colour=ending.colour if ending else "",
    )
    return game._replace(
        winner=winner,
        winners=winners or ([] if _nobody_won(displays, number, result) else None),
        labels=game.labels | _other_labels(table, teams, result, winner),
        ending={language: each.title for language, each in endings.items() if each.title} or None,
        story=pack(story),
    )


def _versions(text: Text) -> dict[str, str]:
    return {language: text(language) for language in text.versions}


def _game(table: Table, deals: Sequence[Sequence[str]]) -> PastGame:
    """Return a game with its players and cards, and as yet no sides or result."""
    script = table.script
    roles = [[cards[seat] for cards in deals if cards[seat] in script.roles] for seat in range(table.players)]
    return PastGame(
        id="",
        game=script.name,
        title=_versions(script.title),
        players=list(table.names) or [""] * table.players,
        roles=roles,
        sides=[""] * table.players,
        winner=None,
        winners=None,
        points=None,
        labels={card: _versions(script.roles[card].name) for held in roles for card in held},
    )


def _told_cards(table: Table, holders: Sequence[tuple[Holder, tuple[int, ...]]]) -> tuple[str, ...]:
    """Return each seat's real card as the table has told it, or "". The last role left goes to the rest."""
    told = {seat: part.role for part, seats in reversed(holders) for seat in seats if part.role in table.deck}
    left = Counter(table.deck) - Counter(told.values())
    rest = next(iter(left)) if told and len(left) == 1 else ""
    return tuple(told.get(seat, rest) for seat in range(1, table.players + 1))


def _shown_ending(table: Table, number: int, result: RoundResult) -> dict[str, EndingView]:
    """Return the ending that the screens showed, in each of the script's languages."""
    views = {
        language: Displays(marked(table, language)).at_the_end(
            number, result.known, result.winner, result.cards
        )
        for language in {table.language, *table.script.title.versions}
    }
    return {language: view.ending for language, view in sorted(views.items()) if view.ending}


def _nobody_won(displays: Displays, number: int, result: RoundResult) -> bool:
    """Whether the ending that was shown has `seats: nobody`."""
    endings = (part for part, _ in displays.parts_at_the_end(Ending, number, result.known))
    seats = next((part.seats for part in endings if part.winner in ("", result.winner)), ())
    return any(each in NO_ONE for each in seats)


def _result(
    table: Table, game: PastGame, result: RoundResult, ending: EndingView | None
) -> tuple[str | None, list[int]]:
    """Return the word that the round ended with, unless that only names players, and the winners' seats."""
    winner, listed = result.winner, result.facts.get(table.script.tally or _WINNERS)
    winners = [int(seat) for seat in listed if isinstance(seat, Seat)] if type(listed) is tuple else []
    if ending and not winners:
        winners = list(map(int, ending.seats))
    # A script that ends with seats gives their names.
    called = {name or str(seat): seat for seat, name in enumerate(game.players, 1)}
    if winner and set(names := [winner] if winner in called else winner.split(", ")) <= called.keys():
        return None, winners or [called[name] for name in names]
    return winner, winners


def _other_labels(
    table: Table, teams: Teams, result: RoundResult, winner: str | None
) -> dict[str, dict[str, str]]:
    """Return what the winner and the sides are called, where the script has words for them."""
    named = (winner or "", *(team.side for team, _ in teams))
    words = (value for value in result.facts.values() if isinstance(value, Word) and value == winner)
    return {
        **{str(word): dict(word.label) for word in words if set(word.label.values()) - {word}},
        **{name: _versions(label) for name in named if (label := side_label(table.script, name))},
    }
