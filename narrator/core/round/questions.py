"""A question as the table meets it, whether a script asks it or a score sheet does."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from narrator.core.language import limits, values
from narrator.core.language.conditions import ALWAYS
from narrator.core.language.facts import Variables
from narrator.core.language.model import Ask, End, Group, Script, Step, Use, fact_changed_by
from narrator.core.language.problems import Invalid
from narrator.core.language.table import Table
from narrator.core.messages import ENGLISH, Message, listed, sentences
from narrator.core.round import phrases

NO_SEAT = "nobody"
_NOBODY = (NO_SEAT, "none", "no one", "null", "0", "沒有人", "沒有", "無")


Label = str | Message
"""A script's own text is a string in the narration's language. Narrator's is a Message, in every language."""


class Option(NamedTuple):
    id: str
    label: Label
    number: int = 0
    """The option's fixed position from 1, so that players can learn its key. 0 if it has none."""
    art: tuple[str, ...] = ()
    """The roles, or other pictures, that stand beside the option's label."""
    ends: bool = False
    """True if choosing this option ends the round, and some other option would not."""


class Question(NamedTuple):
    """A question that describes itself, so that a front end can ask it without knowing the game."""

    id: str
    """The name that the answer is kept under. In a script, that is the step's id and its passes."""
    kind: Literal["choice", "yes-no", "number", "seat", "seats", "card", "place"]
    text: Label
    options: tuple[Option, ...]
    least: int = 1
    most: int = 1
    """An answer is made of `least` to `most` of the options."""
    skippable: bool = False
    barred: tuple[Option, ...] = ()
    """The seats that are not on offer, each with the reason as its label."""
    voters: tuple[int, ...] = ()
    casting: int = 0
    """The seat whose vote counts one and a half, or 0."""
    weights: tuple[int, ...] = ()
    """How many votes each seat has, from seat 1. If empty, each has one."""
    against: tuple[int, ...] = ()
    """The votes that each seat has against it before any are cast."""
    may_be_empty: bool = False
    """True if choosing no seat at all is an answer too, whatever `least` is."""
    owner: int = 0
    """The seat that is to answer, though everyone hears the question. 0 if there is none."""
    volunteers: bool = False
    """True if each seat on offer is asked to volunteer. The answer is the seats that say yes."""
    ballot: tuple[Option, ...] = ()
    """Yes and no, if the voters choose between those. The answer is whether most say yes, or how many do."""
    secret: bool = False
    """True if nobody is told who voted how."""
    interrupts: bool = False
    """True if a private answer takes effect at once, and ends the private turn."""
    about: str = ""
    """What a script's question is about, in a few words."""
    offers_own_seat: bool = True
    """True if a voter may vote for their own seat, when that is among the options."""

    label: Label = ""
    """What is asked, in a few words: for a list of answers, or for a volunteer to say yes with."""
    seat: int | None = None
    """On a score sheet, the seat whose card is asked about, from 0. None for a card that no player holds."""
    card: str | None = None
    """On a score sheet, the role that is asked about."""
    answer: str | None = None
    """On a score sheet: the id of the option that has been chosen."""

    @property
    def answer_label(self) -> Label:
        return next((option.label for option in self.options if option.id == self.answer), "")

    @property
    def answerers(self) -> tuple[int, ...]:
        """The seats that are to answer. Empty if the question is for the whole table."""
        return (self.owner,) if self.owner else self.voters

    def picked(self, picks: Sequence[int]) -> str:
        """The answer made of the options at these indexes. Raises Invalid."""
        ids = (self.options[at].id if 0 <= at < len(self.options) else "?" for at in picks)
        return self.read(",".join(ids) or NO_SEAT)

    def picks(self, answer: str | None) -> tuple[int, ...]:
        """The indexes of the options that make up an answer."""
        return tuple(at for at, each in enumerate(self.options) if each.id in (answer or "").split(","))

    def read(self, typed: str) -> str:
        """The answer that was typed, as an option's id or several with commas. Raises Invalid."""
        if self.kind != "seats":
            return self._one(typed)
        named = [] if values.fold(typed) in _NOBODY else values.split(typed)
        seats = sorted({self._one(each) for each in named}, key=int)
        if not self.least <= len(seats) <= self.most and (seats or not self.may_be_empty):
            wanted = values.show_span(range(self.least, self.most + 1))
            raise Invalid(
                Message("That is {count} players.", count=len(seats)),
                Message("Choose {wanted}.", wanted=wanted),
            )
        return ",".join(seats) or NO_SEAT

    def _one(self, typed: str) -> str:
        text = values.fold(typed)
        number = values.signed(text.removesuffix("號玩家").removesuffix("號"))
        meant = [
            text,
            *([] if number is None else [str(number)]),
            *([values.show(values.yes_or_no(text))] if values.is_yes_or_no(text) else []),
            *([NO_SEAT] if text in _NOBODY else []),
        ]
        ids = [each.id for each in self.options]
        labelled = (each.id for each in self.options if text in _names(each))
        if found := next((each for each in (*meant, *labelled) if each in ids), None):
            return found
        raise Invalid(
            sentences(
                Message("`{typed}` is not a legal answer.", typed=typed),
                *(each.label for each in self.barred if each.id in meant),
            ),
            Message("Choose from: {choices}.", choices=listed(ids if len(ids) <= 30 else [*ids[:30], "…"])),
        )


def in_language(label: Label, language: str) -> str:
    return label if isinstance(label, str) else label(language)


def _names(option: Option) -> tuple[str, str]:
    """What may be typed for an option, besides its id."""
    label = values.fold(in_language(option.label, ENGLISH))
    return label, label.removeprefix(f"{option.id} ")


def seat_label(table: Table, seat: int) -> str:
    name = table.names[seat - 1] if table.names else ""
    return f"{seat} {name}" if name else phrases.seat(table, seat - 1).text


def _always_ends(script: Script, steps: Sequence[Step]) -> bool:
    """Return whether these steps come to an `end` that no condition guards."""
    return any(
        isinstance(step, End)
        or (type(step) is Use and _always_ends(script, script.blocks[step.block].steps))
        or (type(step) is Group and _always_ends(script, step.steps))
        for step in steps
        if step.when is ALWAYS
    )


class QuestionBuilder:
    """Makes one table's Question for an `ask` step, from the facts as they stand when it is asked."""

    def __init__(self, table: Table) -> None:
        self._table, self._language = table, table.language

    @cached_property
    def _seats(self) -> dict[int, Option]:
        return {
            seat: Option(str(seat), seat_label(self._table, seat))
            for seat in range(1, self._table.players + 1)
        }

    @cached_property
    def _reasons(self) -> tuple[str, str]:
        out, barred = Message("That player is out of the game."), Message("That player cannot be chosen now.")
        return out(self._language), barred(self._language)

    @cached_property
    def _yes_and_no(self) -> tuple[Option, Option]:
        yes, no = (label(self._language).capitalize() for label in (Message("yes"), Message("no")))
        return Option("yes", yes), Option("no", no)

    def prompt(self, step: Ask, variables: Variables, name: str, text: str) -> Question:
        """The question that a step asks now. It has no options if there is nothing to choose from."""
        offer = self._offer(step, variables, name, text)
        voters: Sequence[int] = variables.audience(step.by) if step.vote else variables.seats(step.voters)
        if step.volunteers:
            voters = [int(option.id) for option in offer.options]
        if self._table.script.is_ballot(step):
            options = offer.options[: len(voters) + 1] if offer.kind == "number" else offer.options
            offer = offer._replace(options=options, ballot=self._yes_and_no)
        return offer._replace(
            secret=step.secret,
            skippable=self._table.script.may_skip(step),
            voters=tuple(sorted(voters)),
            casting=variables.seat(step.casting) if step.casting else 0,
            weights=variables[step.weights].shares if step.weights else (),
            against=variables[step.against].shares if step.against else (),
            may_be_empty=step.optional,
            owner=variables.seat(step.owner) if step.owner else 0,
            volunteers=bool(step.volunteers),
            label=step.volunteers(self._language) if step.volunteers else "",
            interrupts=step.interrupts,
            offers_own_seat=step.own_seat.holds(variables),
        )

    def _offer(self, step: Ask, variables: Variables, name: str, text: str) -> Question:
        table, language = self._table, self._language
        if step.choices:
            offered = [each for each in step.choices if each.when.holds(variables)]
            final = [each for each in offered if _always_ends(table.script, each.steps)]
            options = (
                Option(
                    each.answer, each.label(language), art=each.art, ends=each in final and final != offered
                )
                for each in offered
                if each.label
            )
            return Question(name, "choice", text, tuple(options))
        if step.enter:
            return self._of_seats(step, variables, name, text, several=True)
        fact = table.script.all_facts[fact_changed_by(step)]
        if fact.kind == "yes-no":
            return Question(name, "yes-no", text, self._yes_and_no)
        if fact.kind == "word":
            words = [word for word in fact.choices if word in table.deck or not fact.of_roles]
            if step.among:
                held = variables.words(fact, step.among)
                words = [word for word in fact.choices if word in held]
            options = (Option(word, fact.choices[word](language)) for word in words)
            return Question(name, "choice", text, tuple(options))
        if fact.kind == "number":
            first, last = map(variables.number, step.numbers)
            numbers = map(str, range(first, last + 1)[: limits.ENTRIES + 1])
            return Question(name, "number", text, tuple(Option(number, number) for number in numbers))
        return self._of_seats(step, variables, name, text, several=fact.kind == "seats")

    def _of_seats(self, step: Ask, variables: Variables, name: str, text: str, several: bool) -> Question:
        living = variables.living
        legal = set(variables.seats(step.among) if step.among else living) - set(variables.seats(step.barred))
        players = tuple(option for seat, option in self._seats.items() if seat in legal)
        out, other = self._reasons
        because = step.because(self._language) if step.because else other
        barred = tuple(
            Option(str(seat), because if seat in living else out) for seat in self._seats if seat not in legal
        )
        if not several:
            if step.optional and players:
                players += (Option(NO_SEAT, phrases.phrase(self._table, "nobody").text),)
            return Question(name, "seat", text, players, barred=barred)
        wanted = (variables.role(step.enter),) * 2 if step.enter else step.numbers
        least, most = (max(0, min(len(players), variables.number(end))) for end in wanted)
        return Question(name, "seats", text, players if most else (), min(least, most), most, barred=barred)
