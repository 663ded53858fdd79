"""A script set up for the people who are playing: their number, language, deck and settings."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from narrator.core.language import deck, values, word_lists
from narrator.core.language.cards import Entry, RoleNames, one_by_one
from narrator.core.language.conditions import ALWAYS, Facts, Value, conjuncts, names_in
from narrator.core.language.fact_values import Seat, Word
from narrator.core.language.facts import Deal, Variables
from narrator.core.language.model import (
    BREATH,
    DEALERS,
    NOT_OPEN,
    SAY_EVERYTHING,
    Phase,
    Script,
    Setting,
    Timed,
)
from narrator.core.language.problems import Invalid, Problem, unknown, usage_error
from narrator.core.language.unplayed import undone_changes, unreached_roles
from narrator.core.messages import CHINESE, Message, UsageError, has_han, listed, sentences

T = TypeVar("T")
Typed = TypeVar("Typed")

# Matches `=VALUE`, and the separator between it and the next `NAME=`.
_NEXT_SETTING = r"(=\s*[^=\s][^=]*?)[\s,，、;；]+(?=[^=\s,，、;；]+\s*=)"


class Request(NamedTuple):
    """What the user asked for, as typed."""

    game: str
    players: str
    language: str | None = None
    with_roles: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    """The timings and options to set, each as NAME=VALUE."""
    rules: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    teach: bool = False
    names: tuple[str, ...] = ()
    score: bool = False
    without: tuple[str, ...] = ()
    dealt: tuple[str, ...] = ()
    """The cards of a dry run's deal. They are used only to find the role files that must be loaded."""


class Luck(NamedTuple):
    """All that decides what chance gives in one round."""

    key: str = ""
    """The seed that, with a step's name, decides each shuffle, pick and roll. In play it is a secret."""
    drawn: Mapping[str, word_lists.Entry] = {}
    """The entries that the round has already drawn from lists, by the draws' names."""
    had: Mapping[str, tuple[word_lists.Entry, ...]] = {}
    """The entries that the table has already had, by the name of their list."""


class Table(NamedTuple):
    """A script, and all that is settled about how it is played before the first round."""

    script: Script
    players: int
    language: str
    deck: tuple[str, ...] = ()
    settings: Mapping[str, Value] = {}
    only: tuple[str, ...] = ()
    teach: bool = False
    scoring: bool = False
    """True if the narrator keeps the score."""
    names: tuple[str, ...] = ()
    """The players' names, by seat. A player with no name, or an empty one, is called by seat number."""
    deal: Deal | None = None
    """The deal of one round. With none, the cards lie in the deck's order and one screen is shared."""
    unsaid: tuple[int, ...] = ()
    """The seats, from 0, whose names no voice can say. Screens still show them."""
    unsaid_absent: tuple[str, ...] = ()
    """The names that no voice can say, of those who sat here earlier and have left."""
    readings: Mapping[str, str] = {}
    """Each name that was given a reading, with that in brackets, as in `曾(ceng2)小明`."""
    voice: str | None = None
    """The recorded voice to use, or "" for none. None leaves that to the settings."""
    seed: int | None = None
    """The seed that picks among the wordings of lines. With None, each line has its first wording."""
    in_full: bool = False
    """True if the table has asked to hear every line of this round in full."""
    one_wording: bool = False
    """True if each line keeps its first, full wording, since that is the one that a recorded voice has."""

    luck: Luck = Luck()
    leavers: Mapping[int, str] = {}
    """The seats that go home in one round, each with the name of its `leave`, or "" until it has one."""

    def says_everything(self, round_number: int) -> bool:
        return round_number == 1 or self.in_full or bool(self.settings.get(SAY_EVERYTHING))

    @property
    def keeps_tally(self) -> bool:
        """Whether wins are added up from round to round. That needs names."""
        return bool(self.names and self.script.tally)

    @property
    def narrator_deals(self) -> bool:
        return self.settings.get(self.script.dealer, self.script.dealer) == DEALERS[0]

    def variables(self, round_number: int = 1, picked: int = 0) -> Variables:
        """Return the variables as they stand when a round begins."""
        deal = self.deal
        if deal is None and self.script.deck.left_out:
            deal = Deal(
                tuple(deck.dealing_order(self.script, self.deck, list)), (*range(1, self.players + 1),)
            )
        return Variables(self.script, self.facts(round_number), picked, self.deck, deal)

    def winner(self, name: str, variables: Variables) -> str | None:
        """Return the winner that an `end` names: the value of a seat, a word or a list, or else the name."""
        value = variables.get(name)
        if not (isinstance(value, Seat | Word) or type(value) is tuple):
            return name or None
        called = dict(enumerate(self.names, 1))
        winners = value if isinstance(value, tuple) else (value,)
        return ", ".join(called.get(each) or str(each) for each in winners if each) or None

    def phases(self, round_number: int) -> dict[str, str]:
        """Return the titles of the phases that a round may play, by their names."""
        played = (phase for phase in self.script.phases if not self.only or phase.id in self.only)
        return {
            phase.id: phase.title(self.language) for phase in played if self.may_play(phase, round_number)
        }

    def may_play(self, phase: Phase, round_number: int = 1) -> bool:
        """Return whether a phase can be played. It can if that depends on how the round goes."""
        if phase.when is ALWAYS:
            return True
        changing = {*self.script.all_facts, *([phase.cycle.variable] if phase.cycle else [])}
        variables = self.variables(round_number)
        return all(names_in(part) & changing or part.holds(variables) for part in conjuncts(phase.when))

    def facts(self, round_number: int = 1) -> Facts:
        """Return the values that stay the same all through a round. A role hides a timing of its name."""
        return {
            **self.settings,
            **deck.counts(self.script, self.deck),
            **{name: self.settings[name] for name in self.script.options},
            "players": self.players,
            "round": round_number,
            "teach": self.teach,
            "scoring": self.scoring,
            "named": any(name for seat, name in enumerate(self.names) if seat not in self.unsaid),
        }

    def cautions(self) -> Iterator[Message]:
        """Yield a message for each thing about the table that is allowed but probably not meant."""
        yield from deck.cautions(self.script, self.deck)
        yield from (caution for _, caution in hurried(self.script, self.settings))

    def unplayed(self) -> list[Problem]:
        """Return warnings about what the house rules wrote and this table will not hear."""
        facts = self.facts()
        return [*undone_changes(self.script, facts), *unreached_roles(self.script, facts)]


def hurried(script: Script, settings: Mapping[str, Value]) -> Iterator[tuple[str, Message]]:
    """Yield each timing that leaves a countdown with no second to count, and the caution for it."""
    short = [name for name in script.timings if float(settings[name]) < 1]
    if not short:
        return
    counted = {step.length for step in script.steps() if isinstance(step, Timed) and step.kind == "countdown"}
    for name in filter(counted.__contains__, short):
        yield (
            name,
            Message(
                "{timing} is set to {seconds} s, so its countdown leaves no time to act.",
                timing=_described(name, script.timings[name]),
                seconds=values.show(settings[name]),
            ),
        )


def set_table(script: Script, request: Request) -> Table:
    """Return the table that was asked for. Raises UsageError, with what is allowed, if the script refuses."""
    players = player_count(script, request.players)
    table = Table(
        script,
        players,
        _flag("--lang", values.language, request.language) if request.language else script.language,
        settings=_settings(script, players, request.settings),
        teach=request.teach,
    )
    table = table._replace(deck=_deck(table, request))
    return table._replace(
        only=tuple(_flag("--only", lambda name: _phase(table, name), name) for name in _split(request.only)),
    )


def _flag(flag: str, read: Callable[[Typed], T], typed: Typed) -> T:
    try:
        return read(typed)
    except Invalid as invalid:
        raise usage_error(invalid, flag) from None


def _split(flags: tuple[str, ...]) -> list[str]:
    return [name for flag in flags for name in values.split(flag)]


def player_count(script: Script, typed: str) -> int:
    try:
        return values.whole(typed.removesuffix("人"), script.players)
    except Invalid:
        allowed = values.show_span(script.players)
        if not typed:
            raise UsageError(
                "How many are playing? {game} is for {allowed} players.",
                game=script.title.words,
                allowed=allowed,
            ) from None
        raise UsageError(
            "{game} is for {allowed} players, not {typed}.",
            game=script.title.words,
            allowed=allowed,
            typed=typed,
        ) from None


def _settings(script: Script, players: int, assignments: tuple[str, ...]) -> dict[str, Value]:
    known = script.settings
    settings = script.defaults(players)

    def assign(assignment: str) -> None:
        name, text = _assigned(script, assignment)
        settings[name] = known[name].parse(text)
        if settings[name] == values.OPEN and not may_be_open(script, name):
            raise Invalid(NOT_OPEN.cause, NOT_OPEN.hint)

    for typed in assignments:
        for assignment in re.sub(_NEXT_SETTING, "\\1\0", typed.replace("＝", "=")).split("\0"):
            _flag(f"--set {assignment}", assign, assignment)
    return settings


def _assigned(script: Script, assignment: str) -> tuple[str, str]:
    """Return the setting that `NAME=VALUE` names, and its value as typed.

    A setting can also be named by its description or, in Chinese, by a part of that.
    """
    called = {
        name: [values.fold(text) for text in (setting.about.versions.values() if setting.about else ())]
        for name, setting in script.settings.items()
    }
    typed, sign, text = assignment.partition("=")
    if not sign:
        # 討論時間：3分鐘, or with only a space or nothing before the number.
        if not (parts := re.fullmatch(r"([^\d:：]+?)(?:\s*[:：]\s*|\s+|(?=\d))(.+)", assignment.strip())):
            raise Invalid(Message("`=` is missing."), Message("Write NAME=VALUE."))
        typed, text = parts.groups()
    if (wanted := values.fold(typed)) in called:
        return wanted, text
    meant = [name for name, texts in called.items() if wanted in texts]
    if not meant and has_han(wanted) and wanted[1:]:
        meant = [name for name, texts in called.items() if any(wanted in each for each in texts)]
    if len(meant) == 1:
        return meant[0], text
    if not meant and not has_han(wanted):
        raise unknown(Message("timing or option"), wanted, called)
    described = listed(_described(name, script.settings[name]) for name in meant or called)
    cause = Message("No {what} `{name}`.", what=Message("timing or option"), name=typed)
    if meant:
        cause = Message("`{name}` could mean more than one.", name=typed)
    raise Invalid(cause, Message("Choose from: {choices}.", choices=described))


def _described(name: str, setting: Setting) -> Message | str:
    return (
        Message("`{name}` ({about})", name=name, about=setting.about.words) if setting.about else f"`{name}`"
    )


def may_be_open(script: Script, timing: str) -> bool:
    uses = (step.kind for step in script.steps() if isinstance(step, Timed) and step.length == timing)
    return timing != BREATH and all(kind == "timer" for kind in uses)


def _deck(table: Table, request: Request) -> tuple[str, ...]:
    script, players = table.script, table.players
    if request.roles and request.with_roles:
        raise UsageError("Use --with or --roles, not both: --roles is the whole deck.")
    if request.roles and request.without:
        raise UsageError("Use --without or --roles, not both: --roles is the whole deck.")
    names = RoleNames(script.roles, script.language)
    flag, typed = ("--roles", request.roles) if request.roles else ("--with", request.with_roles)
    cards = list(_flag(flag, lambda words: one_by_one(names.entries(words)), _split(typed)))
    if not request.roles:
        cards = _usual_deck(table, cards, _flag("--without", names.entries, _split(request.without)))
    if faults := list(deck.faults(script, players, cards, table.facts())):
        raise UsageError(sentences(*faults))
    return tuple(cards)


def _usual_deck(table: Table, wanted: list[str], unwanted: list[Entry]) -> list[str]:
    script, players, facts = table.script, table.players, table.facts()
    cards = deck.with_roles(script, players, wanted, facts, {entry.role for entry in unwanted})
    if not unwanted:
        return cards
    cards = deck.without_roles(script, players, cards, unwanted, facts)
    if lost := Counter(wanted) - Counter(cards):
        raise UsageError(
            "--with asks for {roles}, which cannot stay in with this --without.",
            roles=listed(script.roles[name].name.words for name in lost),
        )
    return cards


def _phase(table: Table, typed: str) -> str:
    name = values.fold(typed)
    for phase in table.script.phases:
        if name in (phase.id, *map(values.fold, phase.title.versions.values())):
            return phase.id
    played = [phase for phase in table.script.phases if table.may_play(phase)]
    raise unknown(
        Message("phase"), typed, (phase.title(CHINESE) if has_han(typed) else phase.id for phase in played)
    )
