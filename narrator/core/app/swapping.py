"""A tap on a role: putting its cards in or taking them out, and whatever else keeps the deck legal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from narrator.core.language import deck
from narrator.core.language.cards import Entry
from narrator.core.language.conditions import Facts
from narrator.core.language.model import Script
from narrator.core.messages import Message, UsageError, listed, sentences

_MOST_GIVEN_UP = 4
_MOST_TRIES = 300


class Swapper:
    """Changes decks for one table."""

    def __init__(self, script: Script, players: int, facts: Facts) -> None:
        self._script, self._players, self._facts = script, players, facts
        self._roles, self._size = script.roles, deck.size(script, players)

    def with_copies(self, cards: Sequence[str], role: str, copies: int) -> list[str]:
        """Return `cards` with that many of `role`. If no legal deck has them, nothing else is changed."""
        held = Counter(name for name in cards if name in self._roles and name not in self._script.deck.fill)
        if copies <= held[role]:
            return self._taken_out(held, role, copies)
        asked = self._with_needs(role, copies)
        wanted = held | asked
        if not self._size or (not self._script.deck.fill and wanted.total() <= self._size):
            return list(wanted.elements())
        decks = (self._filled(wanted - Counter(out)) for out in self._ways_to_make_room(wanted, asked, role))
        return next(filter(self._is_legal, islice(decks, _MOST_TRIES)), self._filled(wanted))

    def _with_needs(self, role: str, copies: int) -> Counter[str]:
        asked, waiting = Counter({role: copies}), [role]
        for name in waiting:
            for needed in (each for each in self._roles[name].needs if each not in waiting):
                asked[needed] = self._roles[needed].copies[0]
                waiting.append(needed)
        return asked

    def _ways_to_make_room(
        self, wanted: Counter[str], asked: Counter[str], role: str
    ) -> Iterator[tuple[str, ...]]:
        """Yield the cards that could be given up, best first. Those that the user put in go last."""
        added, usual = self._roles[role], deck.default_deck(self._script, self._players)
        optional = [
            name for name in wanted.elements() if name not in asked and not self._roles[name].required
        ]
        if added.instead_of in optional:
            yield (added.instead_of,)
        optional.sort(
            key=lambda name: (
                name not in usual,
                name in added.wants,
                self._roles[name].side != added.side,
                -usual.index(name) if name in usual else 0,
            )
        )
        for count in range(_MOST_GIVEN_UP + 1):
            yield from combinations(optional, count)

    def _taken_out(self, held: Counter[str], role: str, copies: int) -> list[str]:
        """Return the deck with fewer of `role`. If it has no filler, the gap is left for the next tap."""
        before, left = self._filled(held), Counter({**held, role: copies})
        while orphans := [name for name in +left if not all(left[each] for each in self._roles[name].needs)]:
            left = Counter({name: count for name, count in left.items() if name not in orphans})
        cards = self._filled(left)
        if not self._script.deck.fill or self._is_legal(cards):
            return cards
        try:
            unwanted = [Entry(role, held[role] - copies)]
            refilled = deck.without_roles(self._script, self._players, before, unwanted, self._facts)
        except UsageError:
            return cards
        return refilled if self._is_legal(refilled) else cards

    def _filled(self, held: Counter[str]) -> list[str]:
        return deck.filled(self._script, self._players, list(held.elements()))

    def _is_legal(self, cards: Sequence[str]) -> bool:
        return not any(deck.faults(self._script, self._players, cards, self._facts))


def swap_notice(script: Script, before: Sequence[str], after: Sequence[str], role: str) -> Message | None:
    """Say what came in and what went out, unless that was one card of `role` and nothing else."""
    put_in, taken_out = Counter(after) - Counter(before), Counter(before) - Counter(after)
    if put_in + taken_out <= Counter([role]):
        return None

    def names(cards: Counter[str]) -> Message:
        return listed(
            Message("{role} ×{count}", role=script.roles[name].name.words, count=count)
            if count > 1
            else script.roles[name].name.words
            for name, count in cards.items()
        )

    parts = [Message("Now in: {roles}.", roles=names(put_in))] if put_in else []
    return sentences(*parts, *([Message("Taken out: {roles}.", roles=names(taken_out))] if taken_out else []))
