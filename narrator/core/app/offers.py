"""The games and house rules that a page may choose from. A page's names are never used as paths."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from narrator.core import shipped
from narrator.core.app import boards
from narrator.core.app.art import picture, role_card
from narrator.core.app.page_messages import in_words, label
from narrator.core.app.ports import Home
from narrator.core.host.setting_up import usual_rules
from narrator.core.language import values
from narrator.core.language.board_files import shipped_board
from narrator.core.language.conditions import Value
from narrator.core.language.library import NO_RULES, Listing
from narrator.core.language.loading import name_of
from narrator.core.language.model import Script, Text
from narrator.core.language.problems import Place, Problem, Problems, ScriptFault, Source
from narrator.core.messages import (
    Fault,
    Message,
    UsageError,
    joined,
    labelled,
    listed,
    plain,
    sentences,
    verbatim,
)

T = TypeVar("T")

_MOST_SUMMARISED = 2


def _pick(offered: Mapping[str, T], name: str, what: Message) -> T:
    if name not in offered:
        given, known = plain(name)[:40], listed(offered)
        raise UsageError(
            "There is no {what} called “{given}”. Choose from: {known}.", what=what, given=given, known=known
        )
    return offered[name]


def _own(text: Text | None, script: Script) -> Message | None:
    """Return a house rule's title or description, unless it only inherited that from its game."""
    return text.words if text and text.place.source is script.sources[-1] else None


def _needs_box(script: Script) -> bool:
    """True for a game with cards that the narrator cannot deal."""
    dealers = script.options[script.dealer].choices if script.dealer in script.options else [script.dealer]
    return bool(script.roles) and "narrator" not in dealers


def _rules_for(game: Path, entries: Sequence[Listing]) -> dict[str, Path]:
    """Return the files of the game's house rules, by name. Of two with one name, the first is kept."""
    rules: dict[str, Path] = {}
    for entry in entries:
        if entry.script and entry.is_rule and entry.script.sources[0].path == game:
            rules.setdefault(entry.name, entry.path)
    return rules


def _first_clash(problems: Problems) -> Iterator[Message]:
    """Yield where one house rule first needs a step that another takes out, if it does."""
    for problem in problems:
        if other := problem.clashes_with:
            yield Message(
                "Line {line} of “{rule}” needs a step that line {other_line} of “{other}” takes out.",
                line=problem.place.line,
                rule=name_of(problem.place.source.path),
                other_line=other.line,
                other=name_of(other.source.path),
            )
            return


class Game:
    """A game on offer, with its house rules. `usual` names those that the settings file switches on."""

    def __init__(
        self, path: Path, rules: Mapping[str, Path], read: Mapping[Path, Script], home: Home
    ) -> None:
        """`read` has the scripts that are loaded already. Any other is loaded when it is needed."""
        self.path, self.rules, self._read, self._home = path, dict(rules), dict(read), home
        self.script = script = self._script_at(path)
        self.usual: list[str] = []
        self.faults: list[Message] = []
        """What is wrong with the house rules that the settings file names."""
        self._wanted: list[str] = []
        """The rules that the settings file names. A page shows even an unplayable one as on, and says why."""
        self._unusable: dict[str, Message] = {}
        for typed in usual_rules(home.rules, script):
            if values.fold(typed) != NO_RULES:
                self._take_as_usual(typed)
        self._last: dict[tuple[str, ...], tuple[Script, Problems]] = {}
        """The script that `with_rules` loaded last, and its warnings, by the names of its rules."""

    def _script_at(self, path: Path) -> Script:
        if path not in self._read:
            self._read[path] = self._home.library.load(path)
        return self._read[path]

    def rule(self, name: str) -> Script:
        """Return the game with that one house rule on top, to be shown. `with_rules` gives one to play."""
        path = self.rules[name]
        board = None if path in self._read else shipped_board(path, {self.path.stem: self.script})
        return board or self._script_at(path)

    def _take_as_usual(self, typed: str) -> None:
        """Add a house rule that the settings file names to `usual`, or note why it cannot be played."""
        name = plain(typed)
        try:
            name = name_of(rule := self._home.library.find(typed))
            self.usual.append(name := self._offer(rule))
        except Fault as fault:
            self.faults.append(fault.words)
            self._unusable[name] = (
                self._home.messages.explain_fault(fault)
                if isinstance(fault, ScriptFault)
                else Message(
                    "The laptop's settings file names this house rule, but this game has none of that name.",
                )
            )
        self._wanted.append(name)

    def _offer(self, path: Path) -> str:
        """Return the name of the house rule at `path`. One from outside the scripts folder is added."""
        for name, offered in self.rules.items():
            if offered.samefile(path):
                return name
        name = path.name if name_of(path) in self.rules else name_of(path)
        self._read[path] = self._home.library.load(self.path, [path])
        self.rules[name] = path
        return name

    def with_rules(self, rules: Sequence[str], problems: Problems | None = None) -> Script:
        """Return the game with these house rules on top, and add its warnings to `problems`. Raises Fault.

        The last result is kept, since the form asks at every tap, and Start asks again.
        """
        if not rules and self.path.is_relative_to(shipped.SCRIPTS):
            # A shipped game has no warnings.
            return self.script
        if (key := tuple(rules)) not in self._last:
            found = Problems()
            self._last = {key: (self._load(rules, found), found)}
        script, warnings = self._last[key]
        if problems:
            for warning in warnings:
                problems.warn(warning.place, warning.cause, warning.hint)
        return script

    def _load(self, rules: Sequence[str], problems: Problems) -> Script:
        paths = [_pick(self.rules, name, Message("house rule")) for name in rules]
        try:
            return self._home.library.load(self.path, paths, problems)
        except ScriptFault:
            if len(paths) < 2:
                raise
        # A file that has been spoilt since it was offered raises its own fault here.
        for path in paths:
            self._home.library.load(self.path, [path])
        refusal = Message(
            "These house rules do not work together: {rules}. Switch one of them off.",
            rules=listed(map(self.title, rules)),
        )
        raise Fault(sentences(refusal, *_first_clash(problems)))

    def title(self, rule: str) -> Message:
        script = self.rule(rule)
        return _own(script.title, script) or verbatim(rule)

    def set_by(self, rule: str) -> dict[str, Value]:
        """The timings and options that a house rule gives a value."""
        script = self.rule(rule)
        return {
            name: setting.default
            for name, setting in script.settings.items()
            if setting.place.source is not script.sources[0]
        }

    def describe(self, name: str) -> dict[str, object]:
        """Return this game's entry in the `games` answer."""
        script = self.script
        return {
            "name": name,
            "title": script.title.words,
            "art": picture(script.art),
            "about": script.about and script.about.words,
            "needs_box": _needs_box(script),
            "players": values.show_span(script.players),
            "range": [script.players[0], script.players[-1]],
            "usual": self._wanted,
            "unusable": [{"name": name, "why": why} for name, why in self._unusable.items()],
            "rules": [self._describe_rule(rule) for rule in self.rules],
            "decks": boards.decks(script, script.players),
            "roles": [role_card(script, role) for role in script.roles],
        }

    def _summary(self, name: str) -> Message | None:
        """Say what a house rule changes, for one that does not say so itself."""
        rule, game = self.rule(name), self.script
        parts = [
            labelled(label(each, rule.settings[each]), in_words(rule.settings[each], value))
            for each, value in self.set_by(name).items()
        ]
        if added := [role.name.words for each, role in rule.roles.items() if each not in game.roles]:
            parts.insert(0, Message("Adds {roles}", roles=listed(added)))
        if len(parts) > _MOST_SUMMARISED:
            more = Message("Other changes: {count}", count=len(parts) - _MOST_SUMMARISED + rule.changes)
            return joined(" · ", [*parts[:_MOST_SUMMARISED], more])
        if rule.changes:
            parts.append(Message("Changes to what is said: {count}", count=rule.changes))
        return joined(" · ", parts) if parts else None

    def _describe_rule(self, name: str) -> dict[str, object]:
        rule, game = self.rule(name), self.script
        return {
            "name": name,
            "title": self.title(name),
            "about": _own(rule.about, rule) or self._summary(name),
            "board": boards.is_board(rule, game),
            "decks": boards.decks(rule, boards.counts_with_own_deck(rule, game)),
            "roles": [role_card(rule, role) for role in rule.roles if role not in game.roles],
        }


class Offers:
    """The chooser's list. Scripts are read again only when a file that they depend on has changed."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._library = home.library
        """The library that made the present list, which watches the files behind it."""
        self.entries: list[Listing] = []
        """Every script as it was at the last look, whether or not it is on offer."""
        self._games: dict[str, Game] = {}
        self._unusable: list[dict[str, object]] = []

    def _refresh(self) -> None:
        home = replace(self._home, library=self._home.library.watching())
        self.entries = entries = home.library.entries(earlier=self.entries)
        read = {entry.path: entry.script for entry in entries if entry.script}
        self._games = {}
        for entry in entries:
            if entry.script and not entry.is_rule and entry.name not in self._games:
                self._games[entry.name] = Game(entry.path, _rules_for(entry.path, entries), read, home)
        offered = {game.path for game in self._games.values()}
        offered |= {rule for game in self._games.values() for rule in game.rules.values()}
        self._unusable = [self._left_out(entry) for entry in entries if entry.path not in offered]
        self._library = home.library

    def _left_out(self, entry: Listing) -> dict[str, object]:
        """Why a file is not on offer, and the game that it is for, if that can be told."""
        root = self._home.library.game_of(entry.path)
        game = next((name for name, game in self._games.items() if game.path == root), None)
        problems = entry.problems
        if entry.is_rule and not game:
            cause = Message("Its game is not on this page.")
            hint = Message("Put that game's file in the scripts folder, under a name of its own.")
            problems = (Problem(Place(Source(entry.path)), cause, hint),)
        elif entry.script:
            cause = Message("Another game or house rule already has this name.")
            problems = (Problem(Place(Source(entry.path)), cause, Message("Rename the file.")),)
        why = self._home.messages.explain_fault(ScriptFault(problems))
        return {"name": entry.name, "game": game, "why": why}

    def games(self) -> dict[str, Game]:
        """Return the games by name. A script that the user saves while the server runs counts at once."""
        if self._library.has_changed():
            self._refresh()
        return self._games

    def game(self, name: str) -> Game:
        return _pick(self.games(), name, Message("game"))

    def describe(self) -> dict[str, object]:
        """Return the games, and the files that cannot be offered, as the `games` answer has them."""
        return {
            "games": [game.describe(name) for name, game in self.games().items()],
            "unusable": self._unusable,
        }
