"""What a round remembers as it goes, and how `set`, `add` and `take` change it."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

from narrator.core.language import conditions, grammar, limits, values
from narrator.core.language.conditions import ALWAYS, IT, Condition, Operation
from narrator.core.language.fact_values import NO_WORD, NOBODY, Count, FactValue, PerSeat, Seat, Word, as_text
from narrator.core.language.model import (
    ALIVE,
    CARD,
    CARDS_FIT,
    HOLDERS,
    NO_SIDE,
    ROLES,
    SHARING,
    SHOWN_CARD,
    UNDEALT,
    AtOnce,
    Change,
    Fact,
    Kill,
    Loop,
    Over,
    Script,
)
from narrator.core.language.problems import Place

NO_ONE, EVERYONE = ("nobody", "沒有人"), ("everyone", "所有人")
RANDOM_PLAYER = "random_player"
_ATTACKS = "(attacks)"
"""The queue of attacks is kept among the variables, under a name that no script can write."""


class Deal(NamedTuple):
    """Who holds which card in one round."""

    cards: tuple[str, ...]
    """The cards, seat 1 first, and then those that no seat got. It is empty if the table deals its own."""
    sharing: tuple[int, ...]
    """The seats with no screen to themselves."""


class Variables(dict[str, Any]):
    """Every name that a step can ask about: the table's, the facts, and the variables of its loops."""

    def __init__(
        self,
        script: Script,
        table: Mapping[str, Any],
        picked: int,
        deck: tuple[str, ...] = (),
        deal: Deal | None = None,
    ) -> None:
        self.script, self.picked, self._deck = script, Seat(picked + 1), deck
        self.looped_over: Mapping[str, str] = {}
        """The list that each loop's variable goes through. `possible` finds the variable's values by it."""
        self.everyone = tuple(map(Seat, range(1, table["players"] + 1)))
        super().__init__({**dict.fromkeys(NO_ONE, NOBODY), **dict.fromkeys(EVERYONE, self.everyone), **table})
        for name, fact in script.facts.items():
            if self._is_own_seat(fact, fact.start):
                self[name] = PerSeat(NOBODY, self.everyone)
                continue
            start = self.value(fact, fact.start, fact.place)
            self[name] = PerSeat(start, (start,) * len(self.everyone)) if fact.each else start
        self.setdefault(ALIVE, self.everyone)
        self[_ATTACKS] = ()
        if script.dealer:
            self._deal(deal or Deal(deck, self.everyone))

    def _is_own_seat(self, fact: Fact, given: tuple[str, ...]) -> bool:
        """Return whether a per-seat fact is given the word `it`, so that each seat's value is that seat."""
        return fact.each and fact.kind == "seat" and given == (IT,) and IT not in self

    def _deal(self, deal: Deal) -> None:
        """Set the built-in facts about cards. A seat with no known card has the one that fills the deck."""
        script, seats = self.script, len(self.everyone)
        roles = {name: Word(name, role.name.versions) for name, role in script.roles.items()}
        blank = roles[next(iter((*script.deck.fill, *script.roles)))]
        self[CARD] = PerSeat(blank, (*(roles[card] for card in deal.cards), *[blank] * seats)[:seats])
        self.setdefault(SHARING, tuple(map(Seat, deal.sharing)))
        self.setdefault(ROLES, tuple(word for name, word in roles.items() if name in self._deck))
        if script.is_built_in(UNDEALT):
            self[UNDEALT] = tuple(roles[card] for card in deal.cards[seats:])
        if script.is_built_in(SHOWN_CARD):
            faces = (script.roles[card].shown_as or card for card in self[CARD].shares)
            self[SHOWN_CARD] = PerSeat(blank, self.words(script.all_facts[SHOWN_CARD], faces))
        self._follow_cards(self.everyone)

    def _follow_cards(self, seats: Container[Seat]) -> None:
        """Bring up to date what follows from the cards, after these seats have got new ones."""
        self[CARDS_FIT] = Counter(self[CARD].shares) <= Counter(self._deck)
        for trait, name in self.script.traits.items():
            choices = self.script.facts[name].choices
            given = {card: self._trait_of(card, trait) for card in self[CARD].shares}
            words = {card: Word(word, choices[word].versions) for card, word in given.items()}
            shares = (words[self[CARD].of(at)] if at in seats else self[name].of(at) for at in self.everyone)
            blank = self[CARD].blank if trait == "passes_for" else Word(NO_SIDE, choices[NO_SIDE].versions)
            self[name] = PerSeat(blank, tuple(shares))

    def _trait_of(self, card: str, trait: str) -> str:
        role = self.script.roles[card]
        return card if trait == "passes_for" else getattr(role, trait) or role.side or NO_SIDE

    def _follow_side(self, old: PerSeat, new: PerSeat) -> None:
        """Give `wins_with`, `wakes_with` and `appears_as` a seat's new side, where they held its old one."""
        for trait, name in self.script.traits.items():
            if trait not in ("side", "passes_for"):
                shares = zip(self[name].shares, old.shares, new.shares, strict=True)
                self[name] = self[name]._replace(
                    shares=tuple(now if had == was else had for had, was, now in shares)
                )

    def role(self, text: str) -> str:
        """Return the role that a text means: it is a role's id, or the name of a word that holds one."""
        return text if text in self.script.roles else str(self[text])

    def enter(self, role: str, seats: tuple[Seat, ...]) -> None:
        """Give that role's card to these seats and no others, in place of the cards that they had."""
        blank, cards = self[CARD]
        word = Word(role, self.script.roles[role].name.versions)
        cleared = (blank if card == role else card for card in cards)
        entered = (word if seat in seats else card for seat, card in enumerate(cleared, 1))
        self[CARD] = PerSeat(blank, tuple(entered))
        self._follow_cards(self.everyone)

    def holders(self, group: str, living: bool) -> tuple[Seat, ...]:
        """Return the seats that hold a role's cards, or else a side's."""
        roles, cards = self.script.roles, self[CARD]
        seats = self.living if living else self.everyone
        if group not in roles and (sides := self.script.traits.get("side")):
            return tuple(seat for seat in seats if self[sides].of(seat) == group)
        held = {group} if group in roles else {name for name, role in roles.items() if role.side == group}
        return tuple(seat for seat in seats if cards.of(seat) in held)

    def audience(self, texts: Iterable[str]) -> tuple[Seat, ...]:
        """Return the seats that `by` or `to` names. A role or a side stands for its living players."""
        groups = (*self.script.roles, *self.script.sides) if self.script.dealer else ()
        return self.seats(f"{text}.alive" if text in groups else text for text in texts)

    def __missing__(self, name: str) -> FactValue:
        """Return the value of an operation, of a seat's share as in `coins.leader`, or of `wolves.alive`."""
        if isinstance(name, Operation):
            return self._worked_out(name)
        owner, dot, seat = name.partition(".")
        if not dot:
            raise KeyError(name)
        if seat in HOLDERS and owner not in self.script.all_facts and self.script.dealer:
            return self.holders(owner, living=seat == "alive")
        whole = self[owner]
        if not isinstance(whole, PerSeat):
            place = self.number(seat)
            return whole[place - 1] if 0 < place <= len(whole) else NO_WORD
        share: FactValue = whole.of(self.seat(seat))
        return share

    def _worked_out(self, operation: Operation) -> FactValue:
        parts = operation.parts
        match operation.operator:
            case "after" | "before":
                return self._next(self.seat(parts[0]), operation.operator == "after")
            case "beside":
                ways = [(seat, clockwise) for seat in self.seats(parts) for clockwise in (False, True)]
                beside = (other for seat, clockwise in ways if (other := self._next(seat, clockwise)) != seat)
                return tuple(dict.fromkeys(filter(None, beside)))
            case "of":
                return tuple(self[parts[1]][: max(0, self.number(parts[0]))])
            case "first" if (fact := self._fact_behind(parts[0])) and fact.kind == "words":
                return next(iter(self[parts[0]]), NO_WORD)
            case "first":
                return next(iter(self.seats(parts)), NOBODY)
            case "list":
                return self.seats(parts)
            case "except":
                left_out = self.seats(parts[1:])
                return tuple(seat for seat in self.seats(parts[:1]) if seat not in left_out)
            case "where":
                return tuple(self._passing(self.seats(parts), operation.condition or ALWAYS))
        return Count(max(-limits.NUMBER, min(limits.NUMBER, conditions.total(operation, self))))

    def _fact_behind(self, name: str) -> Fact | None:
        """Return the fact that a name is, or is a part of, as `pile.2` and `first pile` are."""
        if isinstance(name, Operation):
            return self._fact_behind(name.parts[-1]) if name.operator in ("first", "of") else None
        if self.looped_over.get(name, name) != name:
            return self._fact_behind(self.looped_over[name])
        return self.script.all_facts.get(name.partition(".")[0])

    def _passing(self, seats: Iterable[Seat], condition: Condition) -> Iterator[Seat]:
        """Yield the seats for which a condition holds when they are called `it`."""
        twin = copy(self)
        for seat in seats:
            twin[IT] = seat
            if condition.holds(twin):
                yield seat

    def __copy__(self) -> "Variables":
        twin = Variables.__new__(Variables)
        twin.update(self)
        twin.__dict__.update(self.__dict__)
        return twin

    def __contains__(self, name: object) -> bool:
        return isinstance(name, Operation) or super().__contains__(str(name).partition(".")[0])

    def get(self, name: str, default: Any = None) -> Any:
        try:
            return self[name]
        except KeyError:
            return default

    @property
    def living(self) -> tuple[Seat, ...]:
        return self[ALIVE] if self.script.all_facts.get(ALIVE) is self.script.alive else self.everyone

    def seat(self, text: str) -> Seat:
        """Return the seat that a number, a name or an operation stands for. A list gives its first."""
        if isinstance(value := self.get(text), Seat):
            return value
        if type(value) is tuple:
            return next(iter(value), NOBODY)
        number = self.picked if text == RANDOM_PLAYER else self.number(text)
        return Seat(number) if 0 < number <= len(self.everyone) else NOBODY

    def _next(self, start: Seat, clockwise: bool) -> Seat:
        ring = sorted(self.living, reverse=not clockwise)
        beyond = [seat for seat in ring if (seat > start if clockwise else seat < start)]
        return next(iter(beyond or ring), NOBODY)

    def seats(self, texts: Iterable[str]) -> tuple[Seat, ...]:
        """Return the seats that the texts name, each once. A text can name a seat or a list of them."""
        found: list[Seat] = []
        for text in texts:
            found += value if isinstance(value := self.get(text), tuple) else (self.seat(text),)
        return tuple(dict.fromkeys(filter(None, found)))

    def number(self, text: str) -> int:
        """Return the number that a text stands for. A list stands for how many it holds."""
        if (written := values.signed(text)) is not None:
            return written
        value = self[text]
        return len(value) if isinstance(value, tuple) else int(min(value, limits.NUMBER))

    def possible(self, name: str) -> tuple[Seat, ...] | tuple[Word, ...]:
        """Return every seat or word that a name of that kind, or a list of them, can hold."""
        fact, value = self._fact_behind(name), self[name]
        if fact and fact.choices:
            # Only a card that is in the deck can be dealt, unless a step hands out another.
            of_the_deck = fact.of_roles or fact is self.script.all_facts.get(ROLES)
            held = {*self._deck, *self.script.cards_named} if of_the_deck else fact.choices
            return tuple(Word(word, label.versions) for word, label in fact.choices.items() if word in held)
        return (value,) if isinstance(value, Word) else self.everyone

    def first_seat(self, loop: Loop) -> int:
        """The seat that a loop goes clockwise from, or 0 if it takes its list in order."""
        return self.seat(loop.first) if isinstance(loop, Over) and loop.first else 0

    def next_pass(self, loop: Loop, first_seat: int, done: Sequence[int | str]) -> int | str | None:
        """The value that follows those that are `done`, or None at the loop's end."""
        if not isinstance(loop, Over):
            return loop.passes[len(done)] if len(done) < len(loop.passes) else None
        waiting: list[int | str] = list(self[loop.over])
        for each in done:
            if each in waiting:
                waiting.remove(each)
        if not waiting or len(done) >= limits.ENTRIES:
            return None
        return min(waiting, key=lambda seat: (int(seat) < first_seat, seat)) if first_seat else waiting[0]

    def words(self, fact: Fact, texts: Iterable[str]) -> tuple[Word, ...]:
        """Return the words that the texts name. A text can name one of a fact's choices, or a list."""
        named = (text if text in fact.choices else self[text] for text in texts)
        ids = (values.fold(word) for each in named for word in (each if isinstance(each, tuple) else (each,)))
        return tuple(Word(word, fact.choices[word].versions) for word in ids if word in fact.choices)

    def value(self, fact: Fact, texts: tuple[str, ...], place: Place) -> FactValue:
        """What was written for a fact, as a value of its kind."""
        match fact.kind:
            case "number":
                return Count(self.number(texts[0]))
            case "yes-no" if values.is_switch(texts[0]):
                return values.yes_or_no(texts[0])
            case "yes-no":
                return grammar.condition(texts[0], place).holds(self)
            case "seat":
                return self.seat(texts[0])
            case "seats":
                return self.seats(texts)
            case "text":
                return as_text(self[texts[0]] if texts[0] else "")
        words = self.words(fact, texts)
        return next(iter(words), NO_WORD) if fact.kind == "word" else words

    def change(self, step: Change) -> None:
        self.put(step.target, self._given(step), step.verb)

    def change_at_once(self, step: AtOnce) -> None:
        """Make all of the changes, or none if any targets `nobody` or a place that its list lacks."""
        if all(self._is_there(change.target) for change in step.changes):
            for change, given in [(change, self._given(change)) for change in step.changes]:
                self.put(change.target, given, change.verb)

    def _is_there(self, target: str) -> bool:
        name, _, part = target.partition(".")
        return not part or bool(self.seat(part) if isinstance(self[name], PerSeat) else self[target])

    def _given(self, step: Change) -> FactValue | None:
        """Return the value of a change, or None if each seat is given its own number."""
        name, _, part = step.target.partition(".")
        fact = self.script.all_facts[name]
        if part and not fact.each:
            fact = fact._replace(kind="word")
        return None if self._is_own_seat(fact, step.given) else self.value(fact, step.given, step.place)

    def put(self, target: str, given: FactValue | None, verb: str = "set") -> None:
        """Change a fact, a seat's share of one or a place in a list, by a value that has been worked out."""
        name, _, seat = target.partition(".")
        fact, old = self.script.all_facts[name], self[name]
        if given is NO_WORD:
            return
        if not isinstance(old, PerSeat):
            if seat:
                place = self.number(seat)
                self[name] = tuple(given if at == place else each for at, each in enumerate(old, 1))
            else:
                self[name] = _changed(old, verb, given)
            return
        # With no seat named, every seat's share changes.
        seats = self.seats((seat,)) if seat else self.everyone
        shares = (
            _changed(old.of(at), verb, at if given is None else given) if at in seats else old.of(at)
            for at in self.everyone
        )
        self[name] = PerSeat(old.blank, tuple(shares))
        if name == CARD and self.script.dealer:
            self._follow_cards(seats)
        elif fact.trait == "side":
            self._follow_side(old, self[name])

    def queue_attacks(self, step: Kill) -> None:
        """Put an attack in the queue for each living player whom a `kill` names, with its present values."""
        changes = (change for change in step.steps if isinstance(change, Change))
        facts = self.script.facts
        rest = {each.target: self.value(facts[each.target], each.given, each.place) for each in changes}
        attacks = ({**rest, step.target: seat} for seat in self.seats(step.who) if seat in self.living)
        self[_ATTACKS] = (*self[_ATTACKS], *attacks)

    def next_attack(self) -> bool:
        """Take the oldest attack from the queue, and set its values. Return False if there is none."""
        if not (queue := self[_ATTACKS]):
            return False
        self.update({**queue[0], _ATTACKS: queue[1:]})
        return True


def _changed(old: Any, verb: str, given: Any) -> FactValue:
    if verb == "set":
        new = given
    elif verb == "draw":
        left = list(old)
        for item in given:
            if item in left:
                left.remove(item)
        new = tuple(left)
    elif isinstance(old, tuple) and verb == "take":
        new = tuple(item for item in old if item not in given)
    elif isinstance(old, tuple):
        new = (*old, *(item for item in given if isinstance(item, Word) or item not in old))[: limits.ENTRIES]
    else:
        new = Count(max(-limits.NUMBER, min(limits.NUMBER, old + given if verb == "add" else old - given)))
    changed: FactValue = new
    return changed
