"""Taking down the revealed cards one question at a time, offering only answers that can be true."""

from collections.abc import Iterator, Sequence

from narrator.core.language.table import Table
from narrator.core.messages import Message, UsageError
from narrator.core.round import phrases
from narrator.core.round.lines import Line
from narrator.core.round.questions import Option, Question
from narrator.core.scoring.animals import cards, scoring
from narrator.core.scoring.animals.cards import ALWAYS_HELD, AREAS, CENTRE_CARDS, Dawn
from narrator.core.scoring.protocol import Answers, Edits, Verdict

SHELL = "shell"
_PLACES = (Option("farm", Message("Farm"), 1), Option("forest", Message("Forest"), 2))
_HID = (Option("no", Message("No"), 1), Option("yes", Message("Yes, it hid"), 2))


def card_of(seat: int) -> str:
    return f"card.{seat + 1}"


def place_of(animal: str) -> str:
    return f"place.{animal}"


class Reveal:
    """Asks each seat's animal and place, then each centre card's place, then whether the tortoise hid.

    A question with one option is still asked, so that every player takes the same two keys.
    """

    places: tuple[Option, ...] = _PLACES

    def __init__(self, table: Table) -> None:
        self._table, self._name = table, cards.naming(table.script)
        cards.check_deck(table.deck, self._name)
        if len(table.deck) != (needed := table.players + CENTRE_CARDS):
            raise UsageError(
                "{players} players need {needed} cards, not {count}.",
                players=table.players,
                needed=needed,
                count=len(table.deck),
            )
        self._cards = [Option(animal, self._name(animal), at) for at, animal in enumerate(table.deck, 1)]
        self.invitation = phrases.phrase(table, "enter-round")
        prey = [animal for animal in table.deck if animal in cards.FARM_ANIMALS]
        self.lines: tuple[Line, ...] = (self._meal(()), self._meal(prey))

    def questions(self, answers: Answers) -> tuple[Question, ...]:
        asked: list[Question] = []
        for question in self._in_order(self._seats(answers)):
            if (answer := answers.get(question.id)) not in [option.id for option in question.options]:
                return (*asked, question)
            asked.append(question._replace(answer=answer))
        return tuple(asked)

    def effect(self, answers: Answers, question: Question, option: str) -> Edits:
        if question.kind != "card" or not (old := question.answer):
            return {question.id: option}
        # The two cards trade holders. Each player stays where they were said to hide.
        seats = _swapped(self._seats(answers), old, option)
        return {
            **{card_of(seat): animal for seat, animal in enumerate(seats)},
            place_of(old): answers.get(place_of(option)),
            place_of(option): answers.get(place_of(old)),
        }

    def verdict(self, answers: Answers) -> Verdict:
        seats = self._seats(answers)
        centre = tuple(animal for animal in self._table.deck if animal not in seats)
        farm, forest = (
            tuple(animal for animal in (*seats, *centre) if answers[place_of(animal)] == area)
            for area in AREAS
        )
        shell = "tortoise" in seats and answers[SHELL] == "yes"
        outcome = scoring.at_table(self._table, Dawn(farm, forest, centre, shell))
        return Verdict(outcome.scores(seats), outcome.eaten, (self._meal(outcome.eaten),))

    def _meal(self, eaten: Sequence[str]) -> Line:
        names = tuple(self._table.script.roles[animal].name for animal in eaten)
        return phrases.phrase(self._table, "eaten" if eaten else "nobody-eaten", roles=names)

    def _seats(self, answers: Answers) -> list[str]:
        """The players' animals, as far as they are known and can be true."""
        seats: list[str] = []
        for seat in range(self._table.players):
            animal = answers.get(card_of(seat), "")
            if animal not in self._table.deck or not self._may_hold([*seats, animal]):
                break
            seats.append(animal)
        return seats

    def _may_hold(self, seats: Sequence[str]) -> bool:
        owed = sum(animal not in seats for animal in ALWAYS_HELD)
        return len(set(seats)) == len(seats) <= self._table.players - owed

    def _in_order(self, seats: list[str]) -> Iterator[Question]:
        for seat, animal in enumerate(seats):
            yield self._card(
                seat, [card for card in self._cards if self._may_hold(_swapped(seats, animal, card.id))]
            )
            yield self._place(seat, animal)
        if len(seats) < self._table.players:
            yield self._card(len(seats), [card for card in self._cards if self._may_hold([*seats, card.id])])
        yield from (self._place(None, animal) for animal in self._table.deck if animal not in seats)
        if "tortoise" in seats:
            text = Message("Did the tortoise hide in its shell?")
            label = Message("The tortoise hid in its shell")
            yield Question(
                SHELL, "yes-no", text, _HID, label=label, seat=seats.index("tortoise"), card="tortoise"
            )

    def _card(self, seat: int, options: Sequence[Option]) -> Question:
        who = phrases.called(self._table, seat)
        text, label = Message("{who}: which animal?", who=who), Message("{who}'s animal", who=who)
        return Question(card_of(seat), "card", text, tuple(options), label=label, seat=seat)

    def _place(self, seat: int | None, animal: str) -> Question:
        who = Message("Centre") if seat is None else phrases.called(self._table, seat)
        name = self._name(animal)
        text = Message("{who}, {animal}: hiding where?", who=who, animal=name)
        label = Message("{animal}'s place", animal=name)
        return Question(place_of(animal), "place", text, _PLACES, label=label, seat=seat, card=animal)


def _swapped(seats: Sequence[str], one: str, other: str) -> list[str]:
    return [{one: other, other: one}.get(animal, animal) for animal in seats]
