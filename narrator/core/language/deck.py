"""Which cards are on the table: the default deck, `--with`, `--without`, and the rules a deck must keep."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import combinations, islice

from narrator.core.language import values
from narrator.core.language.cards import Entry
from narrator.core.language.conditions import Facts
from narrator.core.language.model import Script
from narrator.core.messages import ENGLISH, Message, UsageError, listed, verbatim

_MOST_TRIES = 300


def size(script: Script, players: int) -> int:
    """Return how many cards the deck has, or 0 for a game that names roles but has no fixed deck."""
    deck = script.deck
    return players + deck.extra + deck.left_out if deck.default or deck.fill else 0


def dealing_order(
    script: Script, cards: Sequence[str], shuffle: Callable[[list[str]], list[str]]
) -> list[str]:
    """Return the cards for the seats, then the extra ones, and last those that `any` leaves out."""
    if not script.deck.left_out:
        return shuffle(list(cards))
    left_out = Counter(shuffle(list(script.deck.candidates))[-script.deck.left_out :])
    # In the roles' order, so that telling the table of them tells no more.
    last = sorted(left_out.elements(), key=list(script.roles).index)
    return [*shuffle(list((Counter(cards) - left_out).elements())), *last]


def side_sizes(script: Script, players: int) -> dict[str, range]:
    """Return how many cards each side may have, for the sides whose size is fixed at this table."""
    return {
        side: cards
        for side, sizes in script.deck.sides.items()
        for counts, cards in reversed(sizes)
        if players in counts
    }


def _order(script: Script, players: int) -> list[str]:
    """Return the roles to fill a default deck from: the required but unlisted, then this count's list."""
    order = list(next((names for counts, names in script.deck.default if players in counts), ()))
    order[:0] = script.deck.candidates
    unlisted = [
        name
        for name, role in script.roles.items()
        if role.required and name not in order
        for _ in range(role.copies[0])
    ]
    for given_up in (script.roles[name].instead_of for name in unlisted):
        if given_up in order:
            order.remove(given_up)
    return [name for name in (*unlisted, *order) if players in script.roles[name].players]


def default_deck(script: Script, players: int) -> list[str]:
    return filled(script, players, _order(script, players)[: size(script, players) or None])


def filled(script: Script, players: int, cards: Sequence[str]) -> list[str]:
    """`cards` made up to the deck's size with its `fill`. A side that is short gets its own first."""
    made, sizes, roles = list(cards), side_sizes(script, players), script.roles
    held, full = Counter(made), size(script, players)
    sides = Counter(roles[name].side for name in made if name in roles)

    def need(name: str) -> tuple[bool, bool]:
        side = roles[name].side
        wanted = sizes.get(side, range(full + 1))
        return sides[side] < wanted[0], sides[side] < wanted[-1] and held[name] < roles[name].copies[-1]

    while script.deck.fill and len(made) < full:
        urgency = need(name := max(script.deck.fill, key=need))
        while len(made) < full and need(name) == urgency:
            made.append(name)
            held[name] += 1
            sides[roles[name].side] += 1
    return made


def with_roles(
    script: Script, players: int, wanted: Sequence[str], facts: Facts, unwanted: Container[str] = ()
) -> list[str]:
    """The default deck with `wanted` in it, and what they need, in place of its last optional cards."""
    cards, roles = default_deck(script, players), script.roles
    asked = Counter(wanted)
    waiting = list(asked)
    for name in waiting:
        asked[name] = max(asked[name], roles[name].copies[0])
        waiting += [needed for needed in roles[name].needs if needed not in waiting]
    added = list((asked - Counter(cards)).elements())
    if not size(script, players):
        return cards + added
    liked = {other for name in asked for other in roles[name].wants}
    # A card that is only wanted gives way if nothing else can.
    optional = [at for at, name in enumerate(cards) if name not in asked and not roles[name].required]
    optional.sort(key=lambda at: (cards[at] not in unwanted, cards[at] in liked, -at))
    preferred: list[int] = []
    for name in added:
        free = [at for at in optional if cards[at] == roles[name].instead_of and at not in preferred]
        preferred += free[:1]
    optional = list(dict.fromkeys((*preferred, *optional)))
    decks = (
        [name for at, name in enumerate(cards) if at not in displaced] + added
        for displaced in _exchanges(script, players, added, cards, optional)
    )
    if (deck := _first_legal(script, players, decks, facts)) is None:
        raise UsageError(
            "--with: at {players} players the deck has room for {count} more of these, not {added}.",
            players=players,
            count=len(optional),
            added=len(added),
        )
    return deck


def without_roles(
    script: Script, players: int, cards: Sequence[str], unwanted: Sequence[Entry], facts: Facts
) -> list[str]:
    """`cards` less `unwanted`, and whatever needs those, with spare cards in their place."""
    roles, held = script.roles, Counter(cards)
    for name, count in unwanted:
        held[name] = max(0, held[name] - count) if count else 0
    barred = {entry.role for entry in unwanted}
    while orphans := {name for name in +held if not all(held[other] for other in roles[name].needs)}:
        barred |= orphans
        held = Counter({name: count for name, count in held.items() if name not in orphans})
    kept = [name for at, name in enumerate(cards) if cards[: at + 1].count(name) <= held[name]]
    if not size(script, players):
        return kept
    gone, spare = list((Counter(cards) - held).elements()), _spare(script, players, held, barred)
    decks = (
        kept + [spare[at] for at in taken]
        for taken in _exchanges(script, players, gone, spare, range(len(spare)))
    )
    if (deck := _first_legal(script, players, decks, facts)) is None:
        raise UsageError(
            "--without: at {players} players, too few cards are left for a deck of {wanted}.",
            players=players,
            wanted=size(script, players),
        )
    return deck


def _spare(script: Script, players: int, held: Counter[str], barred: Container[str]) -> list[str]:
    """What is left in the box, best first: the default list's, `fill`, a larger table's, any others."""
    roles, most = script.roles, size(script, players)
    box = Counter({name: min(role.copies[-1], most) for name, role in roles.items()})
    taken, spare = Counter(held), list[str]()
    for offer in (
        Counter(_order(script, players)),
        Counter({name: box[name] for name in script.deck.fill}),
        *(Counter(_order(script, more)) for more in script.players if more > players),
        box,
    ):
        spare += (offer - taken).elements()
        taken |= offer
    return [name for name in spare if name not in barred and players in roles[name].players]


def _exchanges(
    script: Script, players: int, moved: Sequence[str], cards: Sequence[str], offered: Sequence[int]
) -> Iterator[tuple[int, ...]]:
    """Yield ways to trade `moved` for as many `offered` places in `cards`. The first keeps side sizes."""
    sized = side_sizes(script, players)

    def kind(name: str) -> str:
        return side if (side := script.roles[name].side) in sized else ""

    owed, alike = Counter(map(kind, moved)), []
    for at in offered:
        if owed[kind(cards[at])]:
            owed[kind(cards[at])] -= 1
            alike.append(at)
    return islice(combinations(dict.fromkeys((*alike, *offered)), len(moved)), _MOST_TRIES)


def _first_legal(script: Script, players: int, decks: Iterable[list[str]], facts: Facts) -> list[str] | None:
    """Return the first legal deck. If none is, return the first of all, whose faults will be reported."""
    first = None
    for deck in decks:
        first = first or deck
        if not any(faults(script, players, deck, facts)):
            return deck
    return first


def counts(script: Script, cards: Sequence[str]) -> dict[str, int]:
    """How many cards a deck holds of each side, of each role, and of those that answer each event."""
    sides = Counter(script.roles[name].side for name in cards)
    return {
        **{side: sides[side] for side in script.sides},
        **{name: sum(card in roles for card in cards) for name, roles in script.groups.items()},
        **dict.fromkeys(script.roles, 0),
        **Counter(cards),
    }


def _named(script: Script, name: str) -> Message:
    """Return a role's name for a message. In English that is its id, which is what gets typed."""
    return verbatim({**script.roles[name].name.versions, ENGLISH: f"`{name}`"})


def faults(script: Script, players: int, cards: Sequence[str], facts: Facts) -> Iterator[Message]:
    """Yield a message for each rule that the deck breaks."""
    wanted, held = size(script, players), Counter(cards)
    if wanted and len(cards) != wanted:
        yield Message(
            "At {players} players the deck has {wanted} cards, not {count}.",
            players=players,
            wanted=wanted,
            count=len(cards),
        )
    for name in Counter(script.deck.candidates) - held:
        yield Message("The deck needs {role}.", role=_named(script, name))
    for name, role in script.roles.items():
        called = _named(script, name)
        if not held[name]:
            if role.required and players in role.players:
                yield Message("The deck needs {role}.", role=called)
            continue
        if players not in role.players:
            allowed = values.show_span(role.players)
            yield Message("{role} is for {allowed} players only.", role=called, allowed=allowed)
        if held[name] not in role.copies:
            allowed = values.show_span(role.copies)
            yield Message(
                "The deck takes {allowed} of {role}, not {held}.",
                allowed=allowed,
                role=called,
                held=held[name],
            )
        for other in (_named(script, other) for other in role.needs if not held[other]):
            yield Message("{role} needs {other} in the deck.", role=called, other=other)
    facts = {**facts, **counts(script, cards)}
    for side, cards_allowed in side_sizes(script, players).items():
        if (count := sum(script.roles[name].side == side for name in cards)) not in cards_allowed:
            yield Message(
                "At {players} players the side `{side}` takes {allowed} of the cards, not {count}. "
                "Its roles: {roles}.",
                players=players,
                side=side,
                allowed=values.show_span(cards_allowed),
                count=count,
                roles=listed(
                    _named(script, name) for name, role in script.roles.items() if role.side == side
                ),
            )
    for rule in script.deck.rules:
        if rule.when.holds(facts) and not rule.require.holds(facts):
            yield rule.message.words


def cautions(script: Script, cards: Sequence[str]) -> Iterator[Message]:
    """Yield a message for each role that `wants` another which the deck lacks."""
    for name in dict.fromkeys(cards):
        if absent := [_named(script, other) for other in script.roles[name].wants if other not in cards]:
            yield Message(
                "{role} has no use for its ability without {others} in the deck.",
                role=_named(script, name),
                others=listed(absent),
            )
