"""A script after reading: a game with all of its house rules applied."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, NamedTuple

from narrator.core import shipped
from narrator.core.language import conditions, grammar, inline_readings, values
from narrator.core.language.amendments import Amendment, RolePart, RuleFile
from narrator.core.language.conditions import ALWAYS, Condition, Value
from narrator.core.language.frozen import Frozen
from narrator.core.language.placeholders import Placeholder, pieces
from narrator.core.language.problems import Invalid, Place, Source, unknown
from narrator.core.language.word_lists import WordList, list_files
from narrator.core.messages import CHINESE, ENGLISH, Message, verbatim

Passes = range | tuple[int | str, ...]
BREATH = "breath"
"""The timing that, in a script that has it, sets the pause between sentences."""
SAY_EVERYTHING, FLAVOUR = "say_everything", "flavour"
"""The options that, in a script that has them, keep later rounds in full, and allow remarks on the score."""
ALIVE = "alive"
"""The built-in fact that lists the seats that are still in the game."""
CARD, CARDS_FIT, SHARING, ROLES = "card", "cards-fit", "sharing", "roles"
"""Facts that are built in when a script has a `dealer`."""
UNDEALT, SHOWN_CARD = "undealt", "shown_card"
"""More facts built in with a `dealer`: the cards that no seat got, and the card that a seat is shown."""
NOTHING = "nothing"
"""The value of `shown_as` or `shown_card` for a seat whose screen shows no role."""
HOLDERS = ("seats", "alive")
"""What can follow a role or a side to give its seats, as in `wolves.alive`."""
DEALERS = ("narrator", "table")
TRAITS = ("side", "wins_with", "wakes_with", "appears_as", "passes_for")
"""What each seat has from its card in a game with events. They can change apart from the card."""
NO_SIDE = "nobody"
EVENT_KINDS = ("silent", "private", "public")
ATTACK = "attack"
"""The event that a `kill` raises."""
TURNS, LESSONS = "turns", "lessons"
"""The slots for roles' steps, besides each event's."""
COLOURS = ("blue", "red", "green", "gold", "purple", "grey")
"""The colours that a note, an ending or a side can have on the page."""
LASTING = ("night", "day")
Order = tuple[int | str, ...]
"""The sort key of a turn, a lesson or an answer to an event, within its slot."""
FactKind = Literal["number", "yes-no", "word", "words", "seat", "seats", "text"]
NOT_OPEN = Invalid(Message("Only a timer's length can be `open`."), Message("Give a number of seconds."))
_EMPTY: Mapping[Any, Any] = {}
"""The default for mapping fields. It is a plain dict, since a script is pickled to make a track."""


class Text(Frozen):
    """A line or a label, in one language or several."""

    place: Place
    versions: Mapping[str, str]
    others: Mapping[str, tuple[str, ...]] = _EMPTY
    """A spoken line's further wordings, in each language that has any."""

    def wordings(self, language: str) -> "tuple[Text, ...]":
        """Return the line itself, and then a text for each of its other wordings in that language."""
        return self, *self._other_texts.get(language, ())

    @cached_property
    def _other_texts(self) -> "dict[str, tuple[Text, ...]]":
        return {
            language: tuple(Text(self.place, {language: line}) for line in lines)
            for language, lines in self.others.items()
        }

    def reworded(self, new: "Text") -> "Text":
        """Return `new`, with this text's own wordings in the languages that it lacks."""
        kept = self.without(new.versions)
        return Text(new.place, {**self.versions, **new.versions}, {**kept.others, **new.others})

    def without(self, languages: Container[str]) -> "Text":
        versions = {language: line for language, line in self.versions.items() if language not in languages}
        return Text(
            self.place, versions, {each: self.others[each] for each in versions if each in self.others}
        )

    def language_for(self, wanted: str) -> str:
        """Return the wanted language if the text has it, and else the first that it has."""
        return wanted if wanted in self.versions else next(iter(self.versions))

    def written(self, language: str) -> str:
        """Return the text as its author wrote it, with any readings in brackets for the voice."""
        return self.versions[self.language_for(language)]

    def __call__(self, language: str) -> str:
        """Return the text as a screen shows it, without those readings."""
        return inline_readings.caption(self.written(language))

    @property
    def words(self) -> Message:
        return verbatim({language: self(language) for language in self.versions})

    @cached_property
    def braces(self) -> list[Placeholder]:
        lines = (*self.versions.values(), *(line for lines in self.others.values() for line in lines))
        found = (piece for line in lines for piece in pieces(line))
        return [piece for piece in found if isinstance(piece, Placeholder)]

    @cached_property
    def placeholders(self) -> list[str]:
        """The names, and the operations other than sums, that the text needs a value for."""
        return list(dict.fromkeys(name for each in self.braces for name in each.names))


class Step(Frozen):
    """What every step has. Each subclass is one kind of step; reading/steps.py says how to add one."""

    key = ""
    """The key that this kind of step is written with, if it is always the same one."""
    _: KW_ONLY
    place: Place
    id: str = ""
    when: Condition = ALWAYS
    tag: str = ""
    """The name that a house rule uses for a step with no id, such as `night/say-2`."""
    stands_for: Text | None = None
    """The original line, if a house rule reworded or replaced it. A call or a close still counts as one."""

    def expressions(self) -> Iterable[str]:
        """Return the step's values that can name a fact or a setting, as they were written."""
        return ()

    @cached_property
    def names_read(self) -> list[str]:
        """The names that decide what the step itself does or says aloud. The check for leaks goes by them."""
        return _names_read(self.when, spoken(self), self.expressions())


class Say(Step):
    """Speak a line."""

    key = "say"
    text: Text
    eyes_closed: bool | None = None
    """True if eyes count as closed from the line's start, False if as open from its end, and else None."""
    part: str = ""
    """`call` if the line begins a turn, `close` if it ends one, and else empty."""
    short: Text | None = None
    """What is said in place of `text` after the first round. An empty version leaves the line out."""
    keep: bool = False
    """True if every screen can look back at the line once it has been said."""

    def expressions(self) -> Iterable[str]:
        return self.short.placeholders if self.short else ()


class Resume(Step):
    """A line that is said only when an instruction is given again, to people who may have begun it."""

    key = "resume"
    text: Text


class Timed(Step):
    """Let time pass."""

    kind: str
    """countdown, wait, timer or hold."""
    length: float | str
    """Seconds, or a timing's name."""


class Sound(Step):
    """Play a sound effect or a recording."""

    key = "sound"
    path: Path


class Eyes(Step):
    """Mark everyone's eyes as closed or open from here, without saying anything."""

    key = "eyes"
    closed: bool
    inherited: bool = False
    """True if the mark comes from steps that a house rule replaced or removed."""


class Background(Step):
    """Stop or restart the background sound."""

    key = "background"
    on: bool


class Change(Step):
    """Change one fact. A `set`, an `add` or a `take` is read as a Group of these."""

    verb: str
    """`set`, `add`, `take` or `draw`. `take` removes every copy of a word from a list, `draw` only one."""
    target: str
    given: tuple[str, ...]
    """The new value as written, to be read by the fact's kind. Only a list takes none, or several."""

    def expressions(self) -> Iterable[str]:
        return (*self.given, self.target.partition(".")[2])


class End(Step):
    """End the round."""

    key = "end"
    winner: str

    def expressions(self) -> Iterable[str]:
        return (self.winner,)


class Tell(Step):
    """Text that is never spoken: a `show` for the seats in `to`, or a `note` for all after the round."""

    text: Text
    to: tuple[str, ...] = ()
    keep: bool = False
    """True if the seats in `to` can read the text again later, with their card."""
    mark: tuple[str, ...] = ()
    """The seats whose tiles are marked on the readers' screens while the text is shown."""


class Use(Step):
    """Play the steps of a named block."""

    key = "use"
    block: str


class UseSilently(Use):
    """Play a block that nobody hears, such as the answers to a silent event. It may depend on any secret."""


class Leave(Use):
    """A place at which players who must go home are taken out. Its block is played only if there are any."""

    key = "leave"
    into: str
    """The fact that takes the list of the leaving players' seats."""


class Expire(Use):
    """Give the facts that last a night, or a day, their first values again."""

    key = "expire"


class Group(Step):
    """Steps that are played one after another."""

    steps: tuple[Step, ...]
    _: KW_ONLY
    together: bool = False
    """True if the group is one instruction, so that a repeat or a resume starts from its first step."""
    follows: str = ""
    """The name of the step that a house rule put this group after, so a later rule's steps follow both."""
    verb: str | None = None
    """The key that the group was written with. None if its steps show that; empty if nobody wrote it."""
    slot: str = ""
    """The slot that the group is, if any: TURNS, LESSONS or an event's. It holds groups with an `order`."""
    order: Order = ()
    """The group's place in its slot. For the LESSONS slot itself: the roles whose lessons come first."""

    @cached_property
    def ids(self) -> set[str]:
        """The id or tag of every step inside, so that a change looks only where its target is."""
        found = {step.id or step.tag for step in self.steps}
        for step in self.steps:
            if isinstance(step, Group):
                found |= step.ids
        return found


class Kill(Group):
    """Put an attack on each of some seats in the queue. Its steps give the attack's other values."""

    target: str
    """The attack's fact that will hold the seat."""
    who: tuple[str, ...]

    def expressions(self) -> Iterable[str]:
        return self.who


class AtOnce(Group):
    """Changes whose values are all worked out before any is made, as in a `swap`, or a `draw` from a pile."""

    @property
    def changes(self) -> list[Change]:
        return [step for step in self.steps if isinstance(step, Change)]

    def expressions(self) -> Iterable[str]:
        return (text for change in self.changes for text in change.expressions())


class Resolve(Group):
    """Play the steps once for each attack in the queue, those that they add to it included."""


class Replacement(Group):
    """The steps that a house rule put in place of one step. It keeps that step's name."""


class RoleSteps(Group):
    """Steps that a house rule added for roles of its own, and that do not depend on their neighbour."""

    roles: frozenset[str]
    whole_turn: bool
    """True if the change's steps have a line and a time to act, and so make sense by themselves."""
    at_edge: bool
    """True if the steps were added at the start or end of a phase or loop, and not beside a step."""


class Either(Group):
    """Two steps with opposite conditions. Only one runs, even if it changes what they ask about."""

    def expressions(self) -> Iterable[str]:
        return self.steps[0].names_read


class Private(Group):
    """A private turn. Its first step is a time that everyone hears; the rest happen on players' screens."""

    screen: str = ""
    """The seat that holds a shared screen during the turn."""

    @property
    def time(self) -> Timed:
        assert isinstance(self.steps[0], Timed)
        return self.steps[0]

    def expressions(self) -> Iterable[str]:
        return (self.screen,)


class Loop(Group):
    """Play the steps once for each of some fixed values."""

    key = "for"
    variable: str
    passes: Passes


class Repeat(Loop):
    """Play the steps until a condition holds. `passes` are all the passes that it could have."""

    key = "repeat"
    until: Condition

    def expressions(self) -> Iterable[str]:
        return conditions.names(self.until)


class Over(Loop):
    """A loop through a list as it stands at each pass: the dead are skipped, and additions are reached."""

    over: str
    first: str = ""
    """The seat to go clockwise from."""

    def expressions(self) -> Iterable[str]:
        return self.over, self.first


class Choice(Group):
    """One answer to a question, and the steps that follow it."""

    label: Text | None
    """What the screen offers. None for the `otherwise`, which is played when nobody chooses."""
    answer: str = ""
    """The choice's id, or else its number among the choices."""
    art: tuple[str, ...] = ()
    """The roles, or other pictures, that stand beside the choice's label."""


class Ask(Group):
    """A question. Its steps are its choices, and last its `otherwise`. `into` may stand in for choices."""

    key = "ask"
    text: Text
    into: str = ""
    among: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()
    """The seats that cannot be chosen, written under `except`."""
    numbers: tuple[str, str] = ("0", "players")
    """The limits of the answer: the lowest and highest number, or the fewest and most seats."""
    optional: bool = False
    because: Text | None = None
    """Why a barred seat cannot be chosen."""
    voters: tuple[str, ...] = ()
    casting: str = ""
    """The seat whose vote counts one and a half."""
    weights: str = ""
    """A fact with a number for each seat: how many votes it has."""
    against: str = ""
    """A fact with a number for each seat: the votes that it has against it before any are cast."""
    same_as: str = ""
    """The id of another question. This one is asked under that name, in place of its own."""
    owner: str = ""
    """The seat whose own screen a public question goes to."""
    volunteers: Text | None = None
    """The label that each seat on offer taps to put itself in the answer, if seats decide for themselves."""
    by: tuple[str, ...] = ()
    """The seats, roles or sides that answer the question in private."""
    vote: bool = False
    """True if each player in `by` has a vote. Otherwise the first answer stands."""
    interrupts: bool = False
    """True if an answer ends the timer or hold that the question is asked during."""
    enter: str = ""
    """The role whose seats the answer gives."""
    about: Text | None = None
    """What is asked, in a few words."""
    secret: bool = False
    """True if nobody is told who voted how."""
    own_seat: Condition = ALWAYS
    """Whether a voter's ballot offers the voter's own seat."""

    @property
    def spoken_about(self) -> Text | None:
        """What a correction says first: a public question's `about`, if that has placeholders."""
        return self.about if self.about and self.about.placeholders and not self.by else None

    @property
    def choices(self) -> list[Choice]:
        return [step for step in self.steps if isinstance(step, Choice) and step.label]

    def expressions(self) -> Iterable[str]:
        yield from (*self.among, *self.barred, *self.numbers, *self.voters, self.casting, self.owner)
        yield from (self.weights, self.against, *(self.about.placeholders if self.about else ()))
        yield self.into.partition(".")[2]
        yield from conditions.names(self.own_seat)
        for choice in self.choices:
            yield from choice.names_read


class Chance(Step):
    """A step in which chance changes some facts."""

    targets: tuple[str, ...]

    def expressions(self) -> Iterable[str]:
        return (target.partition(".")[2] for target in self.targets)


class Shuffle(Chance):
    """Put a list in a new order."""

    key = "shuffle"


class Pick(Chance):
    """Let chance answer a question. Each answer on offer is as likely as any other."""

    key = "pick"
    offer: Ask

    def expressions(self) -> Iterable[str]:
        return self.offer.expressions()


class Roll(Pick):
    """Pick a number."""

    key = "roll"


class DrawEntry(Chance):
    """Give each target one word of an entry that the table has not had."""

    key = "draw"
    source: str
    """The name of the list to draw from, among the script's `lists`."""


class Phase(Group):
    """A named part of a round. Its `id` is its name."""

    title: Text
    cycle: Repeat | None = None
    """The loop in which the phase repeats with its neighbours, if any. The loop's own `steps` are empty."""


class Fact(NamedTuple):
    """Something that a round remembers, as it is declared under `facts`."""

    place: Place
    kind: FactKind = "number"
    start: tuple[str, ...] = ()
    each: bool = False
    """True if every seat has its own value of the fact."""
    about: Text | None = None
    """The fact's label on the screen. A fact with no label is not shown."""
    choices: Mapping[str, Text] = {}
    of_roles: bool = False
    """True if the fact's choices are the script's roles."""
    secret: bool = False
    lasts: str = ""
    """Which `expire` resets the fact: one of LASTING, or empty for none."""
    reveal: bool = False
    """True if the fact is found out only once the cards are shown, so no round need be saved for it."""
    tally: bool = False
    """True if the fact lists the round's winners, whose wins are counted through the evening."""
    open: bool = False
    """True if any word that a step gives the fact becomes one of its choices."""
    transient: bool = False
    """True if the fact is an event's value or a trait, and so is left out of a round's result."""
    trait: str = ""
    """Which of TRAITS the fact holds, if any."""


class Event(NamedTuple):
    """Something that happens in a game, and that roles can answer."""

    place: Place
    name: str
    kind: str
    """One of EVENT_KINDS: its answers are silent, are on players' own screens, or may be heard."""
    values: Mapping[str, Fact]
    answered_by: str = ""
    """The seat whose role alone answers the event. Empty if any role may."""

    def fact(self, value: str) -> str:
        """Return the name of the fact that holds one of its values."""
        return f"{self.name}_{value}"

    @property
    def slot(self) -> str:
        """The slot for its answers, which for a silent event is also the name of a block."""
        return f"event/{self.name}"

    @property
    def cards(self) -> str:
        """The name by which a script counts the cards in the deck that answer the event."""
        return f"{self.name}_cards"


class TurnStyle(NamedTuple):
    """What a game's turns have unless they say otherwise. Lengths are seconds, or timings' names."""

    time: float | str = 10.0
    read: float | str = 4.0
    gap: float | str = 2.0
    call: Text | None = None
    close: Text | None = None
    blocked: str = ""
    """The seats that are asked nothing in their turn."""
    excused: Text | None = None
    """What the `blocked` seats are shown in place of their turn's questions."""


class Setting(Frozen):
    """A timing (seconds) or an option (yes or no, a whole number, or one of some choices)."""

    place: Place
    default: Value
    about: Text | None = None
    choices: Mapping[str, Text] = _EMPTY
    numbers: range = range(1_000_000)
    exceptions: tuple[tuple[Sequence[int], Value], ...] = ()
    """Other defaults, for some player counts."""
    main: bool = False
    """True if the page shows this setting first, and folds the others away."""

    def parse(self, text: str) -> Value:
        if isinstance(self.default, bool):
            return values.yes_or_no(text)
        if isinstance(self.default, int):
            return values.whole(text, self.numbers)
        if isinstance(self.default, float):
            return values.length(text)
        for choice, label in self.choices.items():
            if values.fold(text) in (choice, *map(values.fold, label.versions.values())):
                return choice
        raise unknown(Message("choice"), text, self.choices)


class Role(NamedTuple):
    """A kind of card, and the rules for having it in a deck."""

    place: Place
    name: Text
    about: Text | None = None
    aliases: tuple[str, ...] = ()
    plural: Text | None = None
    side: str = ""
    art: str = ""
    """The name of the page's picture for the role, if that is not the role's id."""
    required: bool = False
    copies: range = range(1, 2)
    """How many cards of the role a deck may hold, if it holds any."""
    players: Sequence[int] = range(1, 100)
    needs: tuple[str, ...] = ()
    wants: tuple[str, ...] = ()
    """Roles that should be in the deck with this one. Unlike with `needs`, a lack is only a warning."""
    instead_of: str = ""
    """The role whose card is taken out to make room for this one, if the deck has it."""
    wins_with: str = ""
    wakes_with: str = ""
    appears_as: str = ""
    """`wins_with`, `wakes_with` and `appears_as` each name a side. Empty means the role's own `side`."""
    shown_as: str = ""
    """The role that the holder's screen shows in place of this one, or NOTHING."""
    choices: Mapping[str, Mapping[str, Text]] = {}
    """The choices that the role adds to the game's facts, by fact, such as another winner."""
    extra: bool = False
    """True if the role is shipped, but is not one of the game's basic roles."""


class DeckRule(NamedTuple):
    when: Condition
    require: Condition
    message: Text


class Deck(NamedTuple):
    """How a script's deck is made up, and the rules that any deck must keep."""

    place: Place
    extra: int = 0
    default: tuple[tuple[Sequence[int], tuple[str, ...]], ...] = ()
    """For some player counts, the roles to take from the front of; the first match is used."""
    fill: tuple[str, ...] = ()
    sides: Mapping[str, tuple[tuple[Sequence[int], range], ...]] = {}
    """For some player counts, how many cards a side has; the first match is used."""
    rules: tuple[DeckRule, ...] = ()
    candidates: tuple[str, ...] = ()
    """Cards of the deck that chance may leave out of a round."""
    left_out: int = 0
    """How many of the `candidates` are left out of each round."""


class Part(Frozen):
    """One entry under `display`. A note and the counter are plain Parts; other kinds are subclasses."""

    place: Place
    label: Text | None = None
    when: Condition = ALWAYS
    during: tuple[str, ...] = ()
    """The phases in which the part is shown. Empty means all of them."""
    colour: str = ""
    seats: tuple[str, ...] = ()

    @cached_property
    def names_read(self) -> list[str]:
        """The names in its label, its condition and its seats, as they were written."""
        return _names_read(self.when, self.label, self.seats)

    @cached_property
    def needs(self) -> frozenset[str]:
        """The names that must have a value for the part to be shown."""
        return frozenset(each for name in self.names_read for each in name.split("."))

    @property
    def names(self) -> frozenset[str]:
        return self.needs


class ProgressTrack(Part):
    """A row of spaces that fill up as a round goes on."""

    spaces: tuple[tuple[Sequence[int], tuple[str, ...]], ...] = ()
    """For some player counts, what is written in each space; the first match is used."""
    at: str = ""
    """The name that holds the number of the current space."""
    filled: str = ""
    """The name that holds the number of filled spaces, or a list with a word for each filled space."""

    @property
    def names(self) -> frozenset[str]:
        return self.needs | {self.at, self.filled} - {""}


class Badge(Part):
    """A picture that some seats wear on the board of seats."""

    art: str = ""


class Floor(Part):
    """Who is speaking. Its `seats` are the order of speaking."""

    speaker: str = ""

    @cached_property
    def needs(self) -> frozenset[str]:
        return super().needs | {self.speaker}


class AllCards(Part):
    """Who may see every card: its `seats`, if they have a screen to themselves."""


class Ending(Part):
    """How a win is shown. Its `seats` are the winners."""

    winner: str = ""
    """The name that the round's `end` must have given."""
    roles: tuple[str, ...] = ()


class Holder(Part):
    """Who held a real card, for the record: the table has told the narrator that `seats` held `role`."""

    role: str = ""


class Team(Part):
    """How a side is shown. Its `seats`, and whoever holds its `roles`, play on it."""

    side: str = ""
    roles: tuple[str, ...] = ()


class Display(NamedTuple):
    """What a game's screen holds beside the line that is being said."""

    scene: str = ""
    counter: Part | None = None
    parts: tuple[Part, ...] = ()
    instead_of: tuple[str, ...] = ()
    """The facts that the page leaves out of its list, because the parts already show them."""

    @property
    def every_part(self) -> tuple[Part, ...]:
        return (self.counter, *self.parts) if self.counter else self.parts


class Script(Frozen):
    """A game with its house rules applied, read and checked."""

    name: str
    """The game's name, whatever house rules are on top."""
    title: Text
    deck: Deck
    phrases: Mapping[str, Text]
    sources: tuple[Source, ...] = ()
    """The game's file, then each house rule's."""
    about: Text | None = None
    aliases: tuple[str, ...] = ()
    language: str = CHINESE
    players: Sequence[int] = range(1, 100)
    timings: Mapping[str, Setting] = _EMPTY
    options: Mapping[str, Setting] = _EMPTY
    roles: Mapping[str, Role] = _EMPTY
    facts: Mapping[str, Fact] = _EMPTY
    lists: Mapping[str, WordList] = _EMPTY
    pronounce: Mapping[str, str] = _EMPTY
    background: Path | None = None
    dealer: str = ""
    """One of DEALERS, or an option that chooses between them. With none, the cards are not known."""
    referee: str = ""
    art: str = ""
    """The page's picture for the game."""
    display: Display = Display()
    blocks: Mapping[str, Group] = _EMPTY
    silent_blocks: frozenset[str] = frozenset()
    """The names of the blocks that were written under `silent_blocks`. They are in `blocks` too."""
    phases: tuple[Phase, ...] = ()
    events: Mapping[str, Event] = _EMPTY
    groups: Mapping[str, frozenset[str]] = _EMPTY
    """The roles that answer each event, under the name that counts their cards."""
    turn_style: TurnStyle = TurnStyle()
    night_order: Mapping[str, Order] = _EMPTY
    """The place of each turn, by its name."""
    places: Mapping[str, Place] = _EMPTY
    """Where each top-level key was last set."""
    guessed_marks: Mapping[Step, bool | None] = _EMPTY
    """For steps with no `eyes` of their own: whether they were found to close or open eyes."""

    # What the house rules did.
    changes: int = 0
    """How many changes were applied."""
    game_roles: frozenset[str] = frozenset()
    """The roles that no house rule added."""
    rule_files: Mapping[Source, RuleFile] = _EMPTY
    amendments: tuple[Amendment, ...] = ()
    role_parts: tuple[RolePart, ...] = ()

    def rank(self, place: Place) -> int:
        """Return which of `sources` a place is in. The game's role files count as the game."""
        return self.sources.index(place.source) if place.source in self.sources else 0

    def mark(self, step: Step) -> bool | None:
        """Return True if the step closes everyone's eyes, False if it opens them, and else None."""
        return self.guessed_marks.get(step, mark_of(step))

    @cached_property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(role.side for role in self.roles.values() if role.side))

    @property
    def settings(self) -> dict[str, Setting]:
        return {**self.timings, **self.options}

    @cached_property
    def alive(self) -> Fact:
        return Fact(self.title.place, "seats")

    @cached_property
    def all_facts(self) -> dict[str, Fact]:
        """The script's facts and the built-in ones. A built-in name gives way to the script's own."""
        built_in, place = {ALIVE: self.alive}, self.title.place
        if self.dealer:
            names = {name: role.name for name, role in self.roles.items()}
            built_in |= {
                CARD: Fact(place, "word", each=True, choices=names, of_roles=True, secret=True),
                CARDS_FIT: Fact(place, "yes-no", secret=True),
                SHARING: Fact(place, "seats"),
                ROLES: Fact(place, "words", choices=names),
            }
            faces = {NOTHING: Text(place, {ENGLISH: "nothing", CHINESE: "不顯示"}), **names}
            built_in[SHOWN_CARD] = Fact(place, "word", each=True, choices=faces, secret=True)
            if self.deck.extra or self.deck.left_out:
                built_in[UNDEALT] = Fact(place, "words", choices=names, of_roles=True, secret=True)
        taken = {*self.settings, *self.roles, *self.sides}
        return {**{name: fact for name, fact in built_in.items() if name not in taken}, **self.facts}

    @cached_property
    def traits(self) -> dict[str, str]:
        """The name of the fact that holds each of TRAITS, in a game that has them."""
        return {fact.trait: name for name, fact in self.facts.items() if fact.trait}

    @cached_property
    def cards_named(self) -> set[str]:
        """The roles that a fact can hold even if the deck lacks them: those that a step gives, and `fill`."""
        given = (word for step in self.steps() if isinstance(step, Change) for word in step.given)
        looped = (str(value) for step in self.steps() if type(step) is Loop for value in step.passes)
        starts = (word for fact in self.facts.values() for word in fact.start)
        chosen = (step.answer for step in self.steps() if isinstance(step, Choice))
        options = (word for option in self.options.values() for word in option.choices)
        named = {*given, *looped, *starts, *chosen, *options, *self.deck.fill, *list(self.roles)[:1]}
        named.update(role.shown_as for role in self.roles.values())
        return named & self.roles.keys()

    @cached_property
    def has_secrets(self) -> bool:
        """Whether any fact is secret, or any step is for some players' own screens."""
        return any(fact.secret for fact in self.all_facts.values()) or any(
            _is_private(step) or self.is_ballot(step) for step in self.steps()
        )

    def is_ballot(self, step: Step) -> bool:
        """Return whether the step has its voters say yes or no."""
        if not (isinstance(step, Ask) and step.voters):
            return False
        fact = self.all_facts.get(fact_changed_by(step))
        return fact is not None and fact.kind in ("yes-no", "number")

    def is_built_in(self, name: str) -> bool:
        """Return whether a name means the built-in fact here, and nothing of the script's own."""
        return name in self.all_facts and name not in self.facts

    @cached_property
    def disguises_cards(self) -> bool:
        """Whether a screen can show its owner anything but the card that was dealt."""
        return self.is_built_in(SHOWN_CARD) and (
            any(role.shown_as for role in self.roles.values())
            or any(fact_changed_by(step) == SHOWN_CARD for step in self.steps())
        )

    def defaults(self, players: int) -> dict[str, Value]:
        """Return the value of each timing and option at a table of this size."""
        return {
            name: next((value for counts, value in setting.exceptions if players in counts), setting.default)
            for name, setting in self.settings.items()
        }

    @cached_property
    def puts_players_out(self) -> bool:
        changed = (fact_changed_by(step) for step in self.steps() if isinstance(step, Change | Pick))
        return self.all_facts.get(ALIVE) is self.alive and ALIVE in changed

    @cached_property
    def lets_players_leave(self) -> bool:
        return any(isinstance(step, Leave) for step in self.steps())

    @cached_property
    def keeps_lines(self) -> bool:
        """Whether any line can be looked back at."""
        return any(isinstance(step, Say) and step.keep for step in self.steps())

    @cached_property
    def can_show_all_cards(self) -> bool:
        return bool(self.dealer) and any(isinstance(part, AllCards) for part in self.display.parts)

    @cached_property
    def has_board_of_seats(self) -> bool:
        return any(isinstance(part, Badge | Floor) for part in self.display.parts)

    @cached_property
    def watched(self) -> tuple[str, ...]:
        """The names whose values each cue carries for the display. No secret fact is among them."""
        names = {ALIVE}.union(*(part.names for part in self.display.every_part))
        secret = {name for name, fact in self.all_facts.items() if fact.secret}
        return tuple(sorted(names - secret))

    @cached_property
    def remembers(self) -> bool:
        """Whether what a round says before its reveal can depend on what has happened in it."""
        at_the_reveal = {name for name, fact in self.facts.items() if fact.reveal}
        changed = {fact_changed_by(step) for step in self.steps() if isinstance(step, Change)}
        repeats = any(isinstance(step, Repeat) for step in self.steps())
        return bool({*self.facts, *changed} - at_the_reveal) or self.has_secrets or repeats

    @cached_property
    def has_facts(self) -> bool:
        return self.remembers or bool(self.facts)

    @cached_property
    def tally(self) -> str:
        """The name of the fact that lists a round's winners, if their wins are counted."""
        return next((name for name, fact in self.facts.items() if fact.tally), "")

    @cached_property
    def gets_shorter(self) -> bool:
        return any(isinstance(step, Say) and step.short for step in self.steps())

    @cached_property
    def outline(self) -> tuple[Step, ...]:
        """The phases, with those that repeat inside their loop."""
        outline: list[Step] = []
        for cycle, run in groupby(self.phases, lambda phase: phase.cycle):
            phases = tuple(run)
            outline += [cycle._replace(steps=phases)] if cycle else phases
        return tuple(outline)

    def may_skip(self, question: Ask) -> bool:
        """Return whether a question can go unanswered. If the script `remembers`, it needs `otherwise`."""
        otherwise = question.steps[-1]
        return not self.remembers or (isinstance(otherwise, Choice) and bool(otherwise.steps))

    def within(self, outer: Step) -> Iterator[Step]:
        """Yield a step, the steps inside it, and the steps of each block that they use, once per block."""
        return inside((outer,), self.blocks)

    def steps(self) -> Sequence[Step]:
        """Return every block, phase and step once, as written. walk.py has them in the order of play."""
        return self._steps

    @cached_property
    def _steps(self) -> tuple[Step, ...]:
        return tuple(inside((*self.blocks.values(), *self.outline), {}))


def inside(steps: tuple[Step, ...], blocks: Mapping[str, Group]) -> Iterator[Step]:
    """Yield the steps and all inside them. A block is entered only once, so one that uses itself is safe."""
    waiting, unused = list(reversed(steps)), dict(blocks)
    while waiting:
        yield (step := waiting.pop())
        group = unused.pop(step.block, None) if isinstance(step, Use) else step
        if isinstance(group, Group):
            waiting += reversed(group.steps)


def _names_read(when: Condition, text: Text | None, expressions: Iterable[str]) -> list[str]:
    written = " ".join((*(text.placeholders if text else ()), *expressions))
    return conditions.names(when) + grammar.NAME.findall(written)


def _is_private(step: Step) -> bool:
    if isinstance(step, Ask):
        return bool(step.by) or step.secret
    return bool(step.to) if isinstance(step, Tell) else isinstance(step, Private)


def place_of_length(script: Script, step: Timed) -> Place:
    """Return where a step's length is written, so that an error blames a timing and not its use."""
    return script.timings[step.length].place if isinstance(step.length, str) else step.place


def spoken(step: Step) -> Text | None:
    """Return the text that a step says aloud, if it has one."""
    if isinstance(step, Ask):
        return None if step.by else step.text
    return step.text if isinstance(step, Say | Resume) else None


def fact_changed_by(step: Step) -> str:
    """Return the name of the fact that a step changes or asks `into`, or "" if there is none."""
    if isinstance(step, Chance):
        return step.targets[0].partition(".")[0]
    if isinstance(step, Change):
        return step.target.partition(".")[0]
    return step.into.partition(".")[0] if isinstance(step, Ask | Leave) else ""


def mark_of(step: Step) -> bool | None:
    """Return True if the step itself marks eyes as closed, False if as open, and else None."""
    return step.closed if isinstance(step, Eyes) else step.eyes_closed if isinstance(step, Say) else None


def files_beside(script: Script) -> Iterator[tuple[Path, Path]]:
    """Yield each of the user's own recordings and list files, as `recordings` does."""
    yield from recordings(script)
    for place, file in list_files(script.lists.values()):
        yield place.source.path, place.source.path.resolve().parent / file.name


def recordings(script: Script) -> Iterator[tuple[Path, Path]]:
    """Yield each of the user's own sound files, as the path of the script that names it and its own."""
    named = [(step.place, step.path) for step in script.steps() if isinstance(step, Sound)]
    if script.background and "background" in script.places:
        named.append((script.places["background"], script.background))
    return ((place.source.path, path) for place, path in named if not shipped.is_sound(path))
