"""Players joining, leaving and changing seats between rounds: the new table, and what is said of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

from narrator.core.host.evening import Evening, Regrouped, Setup
from narrator.core.host.lineup import Lineup
from narrator.core.host.setting_up import seated_for_play
from narrator.core.language import deck, own_deck, values
from narrator.core.language.inline_readings import caption
from narrator.core.language.model import Script
from narrator.core.language.table import Table, player_count
from narrator.core.messages import Message, UsageError, joined, listed, sentences
from narrator.core.round import phrases
from narrator.core.round.cues import Cue
from narrator.core.round.lines import Line
from narrator.core.round.speaking import deck_lists
from narrator.core.scoring.rulebooks import referee_for

Players = Sequence[str | int | None]
"""Who is to sit in each seat: a name or, at a table without names, a person's number (None if new)."""


def lineup_for(table: Table, evening: Evening, players: Players) -> Lineup:
    """Return the line-up that seats these players. Raises UsageError if the game cannot take them."""
    size = player_count(table.script, str(len(players)))
    people, names = _named(evening, players) if table.names else (_numbered(evening, players), ())
    settings = tuple(
        f"{name}={value}" for name, value in _settings(table.script, evening.setup, size).items()
    )
    then = Lineup(people, names, (), settings).at(table)
    cards = _deck(then, evening.setup)
    referee_for(then._replace(deck=cards))
    return Lineup(people, names, cards, settings)


def _named(evening: Evening, players: Players) -> tuple[tuple[int, ...], tuple[str, ...]]:
    """Whoever has the name of someone who sat here earlier is that person."""
    typed = seated_for_play([each if isinstance(each, str) else "" for each in players], len(players))
    known = {
        values.fold(lineup.captions[seat]): (person, lineup.names[seat])
        for person, (lineup, seat) in enumerate(evening.last_seats)
    }
    newcomers, people, names = count(len(evening.last_seats)), [], []
    for name in typed:
        person, before = known.get(values.fold(caption(name))) or (next(newcomers), name)
        people.append(person)
        names.append(before if caption(name) == name else name)
    return tuple(people), tuple(names)


def _numbered(evening: Evening, players: Players) -> tuple[int, ...]:
    if any(isinstance(each, str) for each in players):
        raise UsageError("This table goes by seat numbers. To use names, start a new game.")
    known, given = len(evening.last_seats), [each for each in players if each is not None]
    if len(set(given)) < len(given) or not set(given) <= set(range(known)):
        raise UsageError("Each player can have only one seat, and must be one of this evening's or new.")
    newcomers = count(known)
    return tuple(each if isinstance(each, int) else next(newcomers) for each in players)


def _settings(script: Script, first: Setup, players: int) -> dict[str, str]:
    """The defaults for that many players, with whatever the table chose otherwise when it began."""
    usual, now = (
        {name: values.show(value) for name, value in script.defaults(each).items()}
        for each in (first.players, players)
    )
    own = {name: value for name, value in first.settings.items() if value != usual.get(name)}
    return now | {name: value for name, value in own.items() if name in now}


def _deck(table: Table, first: Setup) -> tuple[str, ...]:
    """The legal deck that is nearest to the one with which the evening began."""
    script, players, facts = table.script, table.players, table.facts()
    usual, decks = deck.default_deck(script, players), list[Sequence[str]]()
    if players == first.players:
        decks.append(first.deck)
    elif not own_deck.is_usual(script, first.deck, first.players):
        decks.append(
            deck.filled(script, players, own_deck.fitted(script, first.deck, first.players, players))
        )
        added = Counter(first.deck) - Counter(deck.default_deck(script, first.players))
        wanted = [name for name in added if players in script.roles[name].players]
        for kept in range(len(wanted), 0, -1):
            with suppress(UsageError):
                decks.append(deck.with_roles(script, players, wanted[:kept], facts))
    for cards in (*decks, usual):
        if not any(deck.faults(script, players, cards, facts)):
            return tuple(cards)
    raise UsageError(sentences(*deck.faults(script, players, usual, facts)))


def regrouped(evening: Evening, lineup: Lineup) -> Evening:
    """Return the evening with this line-up from its next round or, if it has been won, the next evening."""
    if evening.winners:
        places = {person: seat for seat, person in enumerate(evening.lineup.people)}
        newcomers = count(len(places))
        people = tuple(places[each] if each in places else next(newcomers) for each in lineup.people)
        lineup, evening = replace(lineup, people=people), evening.another()
    return evening.after(Regrouped(sum(played.finished for played in evening.rounds) + 1, lineup))


def deck_changes(script: Script, before: Lineup, after: Lineup) -> Message | None:
    """Say which cards go in and which come out, if any do."""

    def cards(of: Lineup, less: Lineup) -> list[Message]:
        extra = Counter(of.deck) - Counter(less.deck)
        names = {script.roles[name].name.words: copies for name, copies in extra.items()}
        return [joined(" ", (name, f"×{copies}")) if copies > 1 else name for name, copies in names.items()]

    parts = []
    if put_in := cards(after, before):
        parts.append(Message("Add to the deck: {roles}.", roles=listed(put_in)))
    if left_out := cards(before, after):
        parts.append(Message("Take out: {roles}.", roles=listed(left_out)))
    return sentences(*parts) if parts else None


def greeting(table: Table, evening: Evening) -> list[Cue]:
    """The cues that say what the evening's latest change of players was. `table` is the new one."""
    return [Cue("say", line=line, breath=0.45, starts=True) for line in _news(table, evening)]


def _news(table: Table, evening: Evening) -> Iterator[Line]:
    *_, before, after = evening.lineups
    old_table = before.at(table)
    if gone := [seat for seat, person in enumerate(before.people) if person not in after.people]:
        yield phrases.phrase(table, "goodbye", seats=tuple(phrases.player(old_table, seat) for seat in gone))
    everyone = tuple(phrases.player(table, seat) for seat in range(table.players))
    stayed = [person for person in after.people if person in before.people]
    renumbered = any(after.people.index(person) != before.people.index(person) for person in stayed)
    reordered = stayed != [person for person in before.people if person in stayed]
    if renumbered and (not table.names or table.unsaid):
        yield phrases.phrase(table, "new-numbers")
    elif reordered or (renumbered and table.script.has_secrets):
        yield phrases.phrase(table, "new-order", seats=everyone)
    came = [(person, everyone[seat]) for seat, person in enumerate(after.people) if person not in stayed]
    for name, is_back in (("welcome-back", True), ("welcome", False)):
        if seats := tuple(line for person, line in came if (person in evening.have_played) == is_back):
            yield phrases.phrase(table, name, seats=seats)
    # A first round names its cards itself.
    if evening.rounds and table.deck and Counter(before.deck) != Counter(after.deck):
        cards = deck_lists(table.script, table.deck, table.language)["deck"]
        yield phrases.phrase(table, "new-deck", deck=cards)
