"""An evening: a table, and a list of what has happened at it. All else is worked out from that list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from narrator.core.host.lineup import Lineup
from narrator.core.language.facts import Deal
from narrator.core.language.table import Luck, Table
from narrator.core.messages import plain
from narrator.core.round.answers import Override, OverrideKind
from narrator.core.round.questions import Question
from narrator.core.round.vote_result import VoteResult, vote_result


class Setup(NamedTuple):
    """All that it takes to set the same table again, even after the user's files have changed."""

    players: int
    names: tuple[str, ...]
    """The players' names, by seat. Empty if they go by seat number."""
    target: int
    game: str
    scripts: tuple[dict[str, str], ...]
    language: str
    deck: tuple[str, ...]
    settings: dict[str, str]
    only: tuple[str, ...] = ()
    teach: bool = False
    scoring: bool = True
    voice: str | None = None
    readings: Mapping[str, str] = {}
    tallies: bool = False
    """Wins are added up from round to round, with no target."""

    @property
    def lineup(self) -> Lineup:
        names = tuple(self.readings.get(name, name) for name in self.names)
        settings = tuple(f"{name}={value}" for name, value in self.settings.items())
        return Lineup(tuple(range(self.players)), names, self.deck, settings)

    def with_lineup(self, lineup: Lineup) -> "Setup":
        return self._replace(
            players=len(lineup.people),
            names=lineup.captions,
            readings=lineup.readings,
            deck=lineup.deck,
            settings=lineup.typed_settings,
        )


@dataclass(frozen=True)
class Bookmark:
    """A cue to go on from."""

    address: str
    following: tuple[str, ...] = ()
    """The next few steps, to go on from if a later script no longer has this one."""
    left: float | None = None
    """The seconds left of an interrupted timer. `spent` is the seconds of it that had gone by."""
    spent: float = 0.0


@dataclass(frozen=True)
class NumberedBookmark(Bookmark):
    """A bookmark from a file in format 2, whose `address` is only a step's id. See `resuming.py`."""

    serial: int = 0


@dataclass(frozen=True)
class Began:
    """Cards were dealt, or dealt again."""

    round: int
    picked: int
    """The seat for `{random_player}`, from 0."""
    cards: tuple[str, ...] = ()
    """Each seat's card, if the narrator has dealt them."""
    sharing: tuple[int, ...] = ()
    """The seats that had no screen to themselves."""
    seed: int | None = None
    """The seed that picks the wordings of lines. It is the same all evening."""
    luck: str = ""
    """A secure random key, from which every shuffle, pick and roll of the round follows."""


@dataclass(frozen=True)
class Drew:
    """A step took this entry from one of the script's lists."""

    round: int
    draw: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class SayEverything:
    """The table wants to hear everything from this round on, or no longer does from the next."""

    round: int
    on: bool


@dataclass(frozen=True)
class Seated:
    """A screen has taken these seats. `screen` is a digest of its token, or "" to set the seats free."""

    screen: str
    seats: tuple[int, ...]
    code: str = ""
    """The code that the screen gave, if it took the seats back from another window."""


@dataclass(frozen=True)
class Regrouped:
    """Players have joined, left or changed seats, from this round on. Any deal of it is thrown away."""

    round: int
    lineup: Lineup


@dataclass(frozen=True)
class Reached:
    """The table has got this far in a round."""

    round: int
    bookmark: Bookmark


@dataclass(frozen=True)
class Chose:
    """An answer to a question, or its correction."""

    round: int
    question: str
    choice: str | None
    """None skips a script's question, and erases an answer from the score sheet."""
    on_sheet: bool = False


@dataclass(frozen=True)
class Voted:
    """A seat's ballot, or what it has selected in private and not yet confirmed. "" selects nothing."""

    round: int
    question: str
    seat: int
    choice: str


@dataclass(frozen=True)
class Overrode:
    """The table has settled a question that was some players' own to answer. Its answer follows."""

    round: int
    question: str
    how: OverrideKind
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Left:
    """A player must go home, and is out of the round at the script's `leave` of this name."""

    round: int
    seat: int
    at: str = ""
    """The name of the exit. Empty until the round comes to one, when a second `Left` event names it."""


@dataclass(frozen=True)
class Sealed:
    """The question or private turn of this name is over for good, and so is everything before it."""

    round: int
    name: str


@dataclass(frozen=True)
class Withdrawn:
    """Answers to questions that, after a correction, the round no longer asks or allows."""

    round: int
    questions: tuple[str, ...]


@dataclass(frozen=True)
class Finished:
    """A round's last cue was played."""

    round: int


@dataclass(frozen=True)
class Scored:
    """A round's points, by seat. They are kept as announced, whatever a later release would give."""

    round: int
    points: tuple[int, ...]


@dataclass(frozen=True)
class TakenBack:
    """A round's points no longer count. Its sheet stays, to be corrected."""

    round: int


Event: TypeAlias = (
    Seated
    | Regrouped
    | Began
    | Drew
    | SayEverything
    | Voted
    | Reached
    | Chose
    | Overrode
    | Left
    | Sealed
    | Withdrawn
    | Finished
    | Scored
    | TakenBack
)
"""Events are not named tuples, since `Finished(1)` would then equal `TakenBack(1)`."""


class Round(NamedTuple):
    """One round, as the events so far have left it."""

    number: int
    picked: int
    deal: Deal | None = None
    seed: int | None = None
    in_full: bool = False
    """The table has asked to hear everything in this round."""
    next_in_full: bool = False
    luck: Luck = Luck()
    bookmark: Bookmark | None = None
    ballots: Mapping[str, Mapping[int, str]] = {}
    choices: Mapping[str, str | None] = {}
    overrides: Mapping[str, Override] = {}
    seals: tuple[str, ...] = ()
    leavers: Mapping[int, str] = {}
    finished: bool = False
    sheet: Mapping[str, str] = {}
    points: tuple[int, ...] | None = None
    taken_back: tuple[int, ...] | None = None
    """The points that the round had, while they are being corrected."""
    scored_sheet: Mapping[str, str] = {}
    """The score sheet that gave the `taken_back` points."""
    earlier: tuple["Round", ...] = ()
    """The round as it stood before each correction of an answer."""
    former_lineup: Lineup | None = None
    """The line-up that played this round, if the players have changed since."""

    @property
    def under_way(self) -> bool:
        """Whether dealing again would throw anything away."""
        return self.finished or bool(self.bookmark or self.choices or self.leavers)

    @property
    def has_points(self) -> bool:
        """Whether the round has been scored, even if its points are being corrected."""
        return self.points is not None or self.taken_back is not None

    def ballots_on(self, question: Question) -> Mapping[int, str]:
        return self.ballots.get(question.id, {})

    def vote_on(self, question: Question, language: str) -> VoteResult | None:
        """Return how the vote on a question went, or None if its answer did not come from ballots."""
        return vote_result(question, self.ballots_on(question), self.choices.get(question.id), language)

    def at(self, table: Table) -> Table:
        """Return the table as it is for this round."""
        table = self.former_lineup.at(table) if self.former_lineup else table
        return table._replace(
            deal=self.deal, seed=self.seed, in_full=self.in_full, luck=self.luck, leavers=self.leavers
        )

    def left_behind(self, lineup: Lineup) -> "Round":
        """Return the round as it is once the table is no longer `lineup`."""
        if self.former_lineup:
            return self
        earlier = tuple(past.left_behind(lineup) for past in self.earlier)
        return self._replace(former_lineup=lineup, earlier=earlier)

    def after(self, event: Event) -> "Round":
        match event:
            case Reached():
                # A correction can take a round back from its end.
                return self._replace(bookmark=event.bookmark, finished=self.points is not None)
            case Chose(on_sheet=False):
                corrected = [self._replace(earlier=())] if event.question in self.choices else []
                choices = {**self.choices, event.question: event.choice}
                return self._replace(choices=choices, earlier=(*self.earlier, *corrected))
            case Drew():
                drawn = {**self.luck.drawn, event.draw: tuple(map(plain, event.words))}
                return self._replace(luck=self.luck._replace(drawn=drawn))
            case SayEverything():
                return self._replace(in_full=self.in_full or event.on, next_in_full=event.on)
            case Voted():
                cast = {**self.ballots.get(event.question, {}), event.seat: event.choice}
                return self._replace(ballots={**self.ballots, event.question: cast})
            case Overrode():
                override = Override(event.how, event.seats)
                return self._replace(overrides={**self.overrides, event.question: override})
            case Left():
                return self._replace(leavers={**self.leavers, event.seat: event.at})
            case Sealed():
                return self._replace(seals=(*self.seals, event.name))
            case Withdrawn():
                kept = {name: choice for name, choice in self.choices.items() if name not in event.questions}
                ballots = {name: cast for name, cast in self.ballots.items() if name not in event.questions}
                overrides = {name: how for name, how in self.overrides.items() if name not in event.questions}
                return self._replace(choices=kept, ballots=ballots, overrides=overrides)
            case Finished():
                return self._replace(finished=True, bookmark=None)
            case Chose() if self.finished and self.points is None:
                sheet = {**self.sheet, event.question: event.choice}
                return self._replace(sheet={question: answer for question, answer in sheet.items() if answer})
            case Scored() if self.finished:
                return self._replace(points=event.points, taken_back=None)
            case TakenBack() if self.points is not None:
                return self._replace(points=None, taken_back=self.points, scored_sheet=self.sheet)
        raise ValueError(event)


def sheet_events(number: int, edits: Mapping[str, str | None]) -> list[Chose]:
    """The events that make these edits to a round's score sheet."""
    return [Chose(number, question, choice, on_sheet=True) for question, choice in edits.items()]


def _rounds_after(rounds: tuple[Round, ...], lineups: Sequence[Lineup], event: Event) -> tuple[Round, ...]:
    """The rounds after one more event. Raises ValueError, with the event, if it cannot have happened."""
    if isinstance(event, Seated):
        return rounds
    at, lineup = event.round - 1, lineups[-1]
    if isinstance(event, Regrouped):
        if at != sum(played.finished for played in rounds) or not _can_follow(event.lineup, lineups):
            raise ValueError(event)
        return tuple(played.left_behind(lineup) for played in rounds[:at])
    if isinstance(event, Began):
        return (*rounds[:at], _begun(rounds, lineup, event))
    if not 0 <= at < len(rounds):
        raise ValueError(event)
    seats = range(1, len((rounds[at].former_lineup or lineup).people) + 1)
    wrong_points = isinstance(event, Scored) and len(event.points) != len(seats)
    named = event.seats if isinstance(event, Overrode) else (event.seat,) if isinstance(event, Left) else ()
    if wrong_points or not all(seat in seats for seat in named):
        raise ValueError(event)
    return (*rounds[:at], rounds[at].after(event), *rounds[at + 1 :])


def _can_follow(lineup: Lineup, earlier: Sequence[Lineup]) -> bool:
    """Whether each seat has a person of its own, and any newcomers have the next numbers."""
    seats, known = len(lineup.people), {person for each in (*earlier, lineup) for person in each.people}
    right_names = len(lineup.names) == (seats if earlier[0].names else 0)
    return 0 < seats == len(set(lineup.people)) and known == set(range(len(known))) and right_names


def _begun(rounds: Sequence[Round], lineup: Lineup, event: Began) -> Round:
    at, seats = event.round - 1, range(1, len(lineup.people) + 1)
    right_cards = not event.cards or sorted(event.cards) == sorted(lineup.deck)
    right_seats = all(seat in seats for seat in (event.picked + 1, *event.sharing))
    right_round = 0 <= at <= len(rounds) and not any(played.former_lineup for played in rounds[at:])
    if not (right_round and right_cards and right_seats):
        raise ValueError(event)
    asked_for = bool(rounds) and rounds[-1].next_in_full
    # A newcomer has not heard the full words, and another number of players may have other rules.
    tables = [(played.former_lineup or lineup).people for played in rounds[:at]]
    has_newcomer = bool(set(lineup.people).difference(*tables))
    in_full = asked_for or (at > 0 and (has_newcomer or len(tables[-1]) != len(seats)))
    deal = Deal(event.cards, event.sharing)
    return Round(event.round, event.picked, deal, event.seed, in_full, asked_for, Luck(event.luck))


@dataclass(frozen=True)
class Evening:
    """A table's set-up and its history. The other properties are worked out from those two.

    A round's points and answers are by seat. Totals and winners are by person, as `Lineup` numbers them.
    """

    setup: Setup
    """The table's set-up when the evening began, before any change of players."""
    history: tuple[Event, ...] = ()

    def after(self, event: Event) -> "Evening":
        # Only the latest bookmark is of any use.
        moved = isinstance(event, Reached) and self.history[-1:] and isinstance(self.history[-1], Reached)
        later = Evening(self.setup, (*(self.history[:-1] if moved else self.history), event))
        # This fills the cached properties, so that the whole history is not gone through again.
        vars(later)["rounds"] = _rounds_after(self.rounds, self.lineups, event)
        vars(later)["lineups"] = self.lineups + ((event.lineup,) if isinstance(event, Regrouped) else ())
        return later

    def another(self) -> "Evening":
        """A new evening for those who are at the table now."""
        return Evening(self.present_setup)

    @cached_property
    def lineups(self) -> tuple[Lineup, ...]:
        """Each line-up that the table has had, the present one last."""
        return (self.setup.lineup, *(event.lineup for event in self.history if isinstance(event, Regrouped)))

    @property
    def lineup(self) -> Lineup:
        return self.lineups[-1]

    def lineup_of(self, played: Round) -> Lineup:
        return played.former_lineup or self.lineup

    @property
    def present_setup(self) -> Setup:
        return self.setup.with_lineup(self.lineup) if self.lineups[1:] else self.setup

    @cached_property
    def last_seats(self) -> tuple[tuple[Lineup, int], ...]:
        """By person: the latest line-up that they were in, and their seat there, from 0."""
        found = {person: (each, seat) for each in self.lineups for seat, person in enumerate(each.people)}
        return tuple(found[person] for person in range(len(found)))

    @cached_property
    def have_played(self) -> frozenset[int]:
        """The people who have finished a round."""
        finished = (played for played in self.rounds if played.finished)
        return frozenset(person for played in finished for person in self.lineup_of(played).people)

    @property
    def everyone(self) -> tuple[int, ...]:
        """The people at the table, by seat, and then those who have played and left."""
        return (*self.lineup.people, *sorted(self.have_played - set(self.lineup.people)))

    def by_person(self, played: Round, points: Sequence[int]) -> tuple[int | None, ...]:
        """A round's points, given by seat, as each person's. Those who did not play it have None."""
        scored = dict(zip(self.lineup_of(played).people, points, strict=True))
        return tuple(scored.get(person) for person in range(len(self.last_seats)))

    @property
    def is_mid_round(self) -> bool:
        return any(last.under_way and not last.finished for last in self.rounds[-1:])

    @property
    def is_between_rounds(self) -> bool:
        """Whether the players can change: no round is under way, or waits for its points."""
        if self.winners:
            return True
        return not (self.is_mid_round or (self.setup.scoring and self.to_score))

    @property
    def has_new_lineup(self) -> bool:
        """Whether the players have changed, and have not yet been dealt a round."""
        return len(self.lineups) > 1 and all(last.former_lineup for last in self.rounds[-1:])

    @cached_property
    def rounds(self) -> tuple[Round, ...]:
        """The rounds so far. Raises ValueError, with the event, for a history that cannot have happened."""
        rounds, lineups = tuple[Round, ...](), [self.setup.lineup]
        for event in self.history:
            rounds = _rounds_after(rounds, lineups, event)
            if isinstance(event, Regrouped):
                lineups.append(event.lineup)
        return rounds

    @cached_property
    def screens(self) -> Mapping[int, str]:
        """The screen that holds each seat, by the seat's number from 1."""
        people, held = self.lineups[0].people, dict[int, str]()
        for event in self.history:
            if isinstance(event, Seated):
                held |= {people[seat - 1]: event.screen for seat in event.seats if 0 < seat <= len(people)}
            elif isinstance(event, Regrouped):
                # A screen follows its person. One who leaves may lend their phone, so it is let go.
                people = event.lineup.people
                held = {person: held[person] for person in people if person in held}
        return {people.index(person) + 1: screen for person, screen in held.items() if screen}

    @cached_property
    def codes(self) -> Mapping[str, str]:
        """The code that each screen last gave, of those that took their seats back."""
        return {each.screen: each.code for each in self.history if isinstance(each, Seated) and each.code}

    @property
    def scored(self) -> tuple[Round, ...]:
        return tuple(played for played in self.rounds if played.points is not None)

    @property
    def to_score(self) -> Round | None:
        """A round that waits for its points: the earliest that was taken back, or else one just played."""
        waiting = (played for played in self.rounds if played.finished and played.points is None)
        return None if self.winners else next(waiting, None)

    @cached_property
    def totals(self) -> tuple[int, ...]:
        """Each person's total points."""
        points = [self.by_person(each, each.points) for each in self.rounds if each.points is not None]
        return tuple(sum(row[person] or 0 for row in points) for person in range(len(self.last_seats)))

    @cached_property
    def winners(self) -> tuple[int, ...]:
        """The people with the highest total, once someone has the target and nothing is being corrected."""
        if any(played.taken_back for played in self.rounds):
            return ()
        best = max(self.totals)
        return tuple(person for person, total in enumerate(self.totals) if total == best >= self.setup.target)

    @property
    def unfinished(self) -> bool:
        """Whether there is anything to go on with."""
        if self.setup.scoring:
            return not self.winners
        # A change of players is not lost before their first round has got under way.
        if self.lineups[1:] and not any(each.finished and not each.former_lineup for each in self.rounds):
            return True
        return self.is_mid_round

    def is_in_play(self, played: Round) -> bool:
        """Whether a round can still wait for an answer. An earlier one, or one with points, cannot."""
        return played.number == len(self.rounds) and not (played.has_points or played.former_lineup)

    def dealt_again(self) -> "Evening":
        """The same evening with its unfinished round, if it has one, back at the start."""
        if not self.is_mid_round:
            return self
        last = self.rounds[-1]
        return self.after(Began(last.number, last.picked, seed=last.seed, luck=last.luck.key))

    def includes(self, other: "Evening") -> bool:
        """Whether all that happened in `other` happened here too."""
        ours, theirs = (
            [event for event in each.history if not isinstance(event, Reached)] for each in (self, other)
        )
        return self.setup == other.setup and ours[: len(theirs)] == theirs
