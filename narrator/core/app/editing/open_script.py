"""A draft's text, read as the chosen table would play it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from yaml import Node

from narrator.core import shipped
from narrator.core.app import form
from narrator.core.app.bodies import Form
from narrator.core.app.editing import document
from narrator.core.app.editing.document import Document
from narrator.core.app.editing.rows import Row, rows_of
from narrator.core.app.offers import Game
from narrator.core.language import values
from narrator.core.language.library import Library
from narrator.core.language.model import Script, Step
from narrator.core.language.problems import Invalid, Place, ScriptFault
from narrator.core.language.reading.parsing import text_of
from narrator.core.language.reading.tags import kind_of, tagged
from narrator.core.language.table import Table
from narrator.core.messages import Fault, UsageError

_LINE_END = re.compile("\r\n|[\r\x85\u2028\u2029]")


def with_plain_line_ends(text: str) -> str:
    return _LINE_END.sub("\n", text)


@dataclass(frozen=True)
class OpenScript:
    """A draft and the table that it is shown for. Each property raises Fault if the text cannot be read."""

    library: Library = field(compare=False)
    game: Game
    choice: Form
    path: Path
    text: str

    @cached_property
    def with_draft(self) -> Library:
        """The library in which the draft stands for its file. It watches all that is read through it."""
        return self.library.with_draft(self.path, self.text).watching()

    @property
    def has_rivals(self) -> bool:
        """True if the order of rules could put another after this one. Shipped rules come first anyway."""
        return any(
            name in self.game.usual if path == self.path else not path.is_relative_to(shipped.SCRIPTS)
            for name, path in self.game.rules.items()
        )

    def rules_built_on(self, path: Path) -> list[str]:
        """The game's house rules that extend the file at `path`, and that file's own rule."""
        game = self.game
        return [name for name in game.rules if path in (each.path for each in game.rule(name).sources[1:])]

    def with_text(self, text: str) -> "OpenScript":
        return replace(self, text=text)

    def owns(self, place: Place) -> bool:
        """True if `place` is in the draft itself, and not in a file that it extends."""
        return place.source.path == self.path

    @cached_property
    def is_changed(self) -> bool:
        """True unless the draft's file already has this text."""
        try:
            return self.text != with_plain_line_ends(text_of(self.path))
        except Invalid:
            return True

    @cached_property
    def alone(self) -> Script:
        """The draft's script, without the table's other house rules."""
        return self.with_draft.load(self.path)

    @cached_property
    def document(self) -> Document:
        self.alone  # noqa: B018 (the reader must accept the text first)
        return Document(self.text)

    @cached_property
    def table(self) -> Table:
        """The chosen table, with the draft on top of its other house rules."""
        game, script, choice = self.game, self.alone, self.choice
        if script.sources[0].path != game.path:
            raise Fault("This file is for another game. Choose that game to see its lines.")
        rules = [game.rules[name] for name in form.rules_of(choice, game) if name in game.rules]
        if set(rules) - {source.path for source in script.sources}:
            # Saving a change will put this rule after the others (see `rule_order`), so it is shown there.
            others = [rule for rule in rules if rule != self.path or not self.is_changed]
            stacked = dict.fromkeys(others if self.path == game.path else [*others, self.path])
            with suppress(ScriptFault):
                script = self.with_draft.load(game.path, stacked)
        settings = {
            name: typed
            for name, typed in choice.settings.items()
            if name in script.settings and name not in self.timings
        }
        players = form.nearest_players(choice, script)
        choice = replace(choice, settings=settings, players=players, names=choice.names[:players])
        try:
            return form.table_of(choice, script)
        except UsageError:
            # The draft may have changed the deck or the number of players.
            return form.table_of(Form(choice.game, players, choice.language, teach=choice.teach), script)

    @cached_property
    def timings(self) -> list[str]:
        """The names of the timings that the draft changes. They override what was set in the chooser."""
        script = self.alone
        return [name for name, each in script.timings.items() if script.sources[1:] and self.owns(each.place)]

    @cached_property
    def before(self) -> Script:
        """The script that the draft extends, or the draft's own if it is a game."""
        sources = self.alone.sources
        if not sources[1:]:
            return self.alone
        base = sources[-2].path
        return tagged(self.game.script if base == self.game.path else self.library.load(base))

    def changes(self, verb: str, name: str = "") -> dict[Node, str]:
        """Return the draft's `verb` changes that have no `when`, with their targets; or those for `name`."""
        found = {
            change: values.fold(str(target.value))
            for change in document.items(document.get(self.document.root, "changes"))
            if (target := document.get(change, verb)) and not document.get(change, "when")
        }
        return {change: target for change, target in found.items() if not name or target == name}

    @cached_property
    def rows(self) -> list[Row]:
        table, gone = self.table, set[str]()
        # A file that only the reader can correct still has a list.
        with suppress(Fault):
            gone = set(self.changes("remove").values())
        removed: dict[str, Step] = {}
        if gone:
            steps = (step for step in self.before.steps() if kind_of(step))
            removed = {name: step for step in steps if (name := step.id or step.tag) in gone}
        return rows_of(table, removed)
