"""What a script's `display` comes to at one moment of a round.

Each cue carries the few public values that the display reads. The rest is worked out only for the cue that
is playing, so running a round costs hardly more.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple, TypeVar

from narrator.core.language import grammar
from narrator.core.language.conditions import IT
from narrator.core.language.fact_values import Word
from narrator.core.language.facts import RANDOM_PLAYER, Variables
from narrator.core.language.model import AllCards, Badge, Ending, Floor, Part, ProgressTrack
from narrator.core.language.table import Table
from narrator.core.round.filling import Filler

P = TypeVar("P", bound=Part)
Known = tuple[tuple[str, object], ...]
"""The facts and loop variables that a display reads, as they stand."""


class Note(NamedTuple):
    text: str
    colour: str


class Space(NamedTuple):
    """One space of a track."""

    text: str
    current: bool
    filled: bool
    art: str = ""
    result: str = ""
    """The label of the word that fills this space. `art` is that word's id."""


class TrackView(NamedTuple):
    label: str
    spaces: tuple[Space, ...]


class BadgeView(NamedTuple):
    label: str
    art: str


class SeatView(NamedTuple):
    """One seat on the board of seats."""

    number: int
    name: str
    out: bool
    badges: tuple[BadgeView, ...]


class EndingView(NamedTuple):
    """Who has won."""

    title: str
    colour: str
    roles: tuple[str, ...]
    seats: tuple[int, ...]


class DisplayView(NamedTuple):
    """What every screen shows of the game itself, in the table's language."""

    counter: str = ""
    notes: tuple[Note, ...] = ()
    tracks: tuple[TrackView, ...] = ()
    seats: tuple[SeatView, ...] = ()
    speaker: int | None = None
    next_speaker: int | None = None
    ending: EndingView | None = None
    see_all_cards: tuple[int, ...] = ()
    """The seats that may see every card, if they have a screen to themselves."""


def known_now(variables: Variables) -> Known:
    present = variables.keys()
    return tuple((name, variables[name]) for name in variables.script.watched if name in present)


class Displays:
    """Works out one table's displays, and keeps the latest."""

    def __init__(self, table: Table) -> None:
        self._table, self._script = table, table.script
        self._latest: tuple[object, DisplayView] | None = None

    @cached_property
    def _filler(self) -> Filler:
        return Filler(self._table, 0)

    @cached_property
    def _start(self) -> Variables:
        return self._table.variables()

    @cached_property
    def _plain_words(self) -> set[str]:
        """The words of an expression that need no value of their own."""
        script = self._script
        choices = [each.choices for each in script.facts.values()]
        choices += [each.choices for each in script.options.values()]
        return {*grammar.KEYWORDS, *grammar.OPERATOR_WORDS, IT, RANDOM_PLAYER, "deck", "yes", "no"}.union(
            *choices
        )

    def at(self, number: int, known: Known, phase: str) -> DisplayView:
        """Return the display while a cue of round `number` plays."""
        if not self._latest or self._latest[0] != (number, known, phase):
            self._latest = (number, known, phase), self._view(number, known, phase)
        return self._latest[1]

    def counter(self, number: int, known: Known) -> str:
        """Return only the display's heading, such as `Day 2`."""
        counter = self._script.display.counter
        if not (counter and self._can_read(counter, known)):
            return ""
        return self._label(counter, self._variables(number, known))

    def at_the_end(self, number: int, known: Known, winner: str | None, cards: Sequence[str]) -> DisplayView:
        """Return the display of a round that is over, with the first ending that fits it."""
        view, variables = self.at(number, known, ""), self._variables(number, known)
        for ending in self._showing(Ending, variables, known, ""):
            if ending.winner in ("", winner):
                seats = variables.seats(ending.seats)
                roles = (
                    [cards[seat - 1] for seat in seats] if cards and seats else self._in_deck(ending.roles)
                )
                title = self._label(ending, variables)
                return view._replace(ending=EndingView(title, ending.colour, (*dict.fromkeys(roles),), seats))
        return view

    def parts_at_the_end(self, kind: type[P], number: int, known: Known) -> list[tuple[P, tuple[int, ...]]]:
        """Return the parts of one kind that apply to a round that is over, each with its seats."""
        variables = self._variables(number, known)
        return [(part, variables.seats(part.seats)) for part in self._showing(kind, variables, known, "")]

    def _in_deck(self, groups: Sequence[str]) -> list[str]:
        roles = self._script.roles
        return [card for group in groups for card in self._table.deck if group in (card, roles[card].side)]

    def _variables(self, number: int, known: Known) -> Variables:
        variables = copy(self._start)
        variables.update(known, round=number)
        return variables

    def _showing(self, kind: type[P], variables: Variables, known: Known, phase: str) -> Iterator[P]:
        """Yield the parts of one kind that apply now. One that names a loop does so only inside it."""
        for part in self._script.display.parts:
            if type(part) is not kind or (part.during and phase and phase not in part.during):
                continue
            if self._can_read(part, known) and part.when.holds(variables):
                yield part

    def _can_read(self, part: Part, known: Known) -> bool:
        missing = {name for name in part.needs - dict(known).keys() if not name.isdecimal()}
        return bool(known) and missing <= self._plain_words

    def _label(self, part: Part, variables: Variables) -> str:
        return self._filler.line(part.label, variables).text if part.label else ""

    def _view(self, number: int, known: Known, phase: str) -> DisplayView:
        variables = self._variables(number, known)
        at = variables, known, phase
        floor = next(self._showing(Floor, *at), None)
        speaker = variables.seat(floor.speaker) if floor else None
        order = variables.seats(floor.seats) if floor else ()
        waiting = order[order.index(speaker) + 1 :] if speaker in order else ()
        return DisplayView(
            counter=self.counter(number, known),
            notes=tuple(Note(self._label(part, variables), part.colour) for part in self._showing(Part, *at)),
            tracks=tuple(self._track(part, variables, known) for part in self._showing(ProgressTrack, *at)),
            seats=self._seats(list(self._showing(Badge, *at)), variables) if known else (),
            speaker=speaker or None,
            next_speaker=next(iter(waiting), None),
            see_all_cards=variables.seats(
                seats for part in self._showing(AllCards, *at) for seats in part.seats
            ),
        )

    def _track(self, track: ProgressTrack, variables: Variables, known: Known) -> TrackView:
        texts = next((texts for counts, texts in track.spaces if self._table.players in counts), ())
        current, filled = (dict(known).get(name, 0) for name in (track.at, track.filled))
        count = len(filled) if isinstance(filled, tuple) else filled if isinstance(filled, int) else 0
        words = filled if isinstance(filled, tuple) else ()

        def space(number: int, text: str) -> Space:
            if number <= len(words) and isinstance(word := words[number - 1], Word):
                return Space(text, False, True, str(word), self._filler.name(word).text)
            return Space(text, number == current, number <= count)

        return TrackView(self._label(track, variables), tuple(space(*each) for each in enumerate(texts, 1)))

    def _seats(self, badges: Sequence[Badge], variables: Variables) -> tuple[SeatView, ...]:
        if not self._script.has_board_of_seats:
            return ()
        worn = [
            (BadgeView(self._label(badge, variables), badge.art), variables.seats(badge.seats))
            for badge in badges
        ]
        return tuple(
            SeatView(
                seat,
                self._table.names[seat - 1] if self._table.names else "",
                out=seat not in variables.living,
                badges=tuple(badge for badge, seats in worn if seat in seats),
            )
            for seat in variables.everyone
        )
