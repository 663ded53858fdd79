"""Who sits where for some rounds of an evening, with the deck and the settings that their number decides."""

from dataclasses import dataclass

from narrator.core.language.inline_readings import caption
from narrator.core.language.table import Table


@dataclass(frozen=True)
class Lineup:
    """The people at a table, and what they play with."""

    people: tuple[int, ...]
    """The person in each seat. People are numbered from 0 as they arrive, and keep their numbers."""
    names: tuple[str, ...]
    """The name in each seat, with any reading in brackets. Empty if players go by seat number."""
    deck: tuple[str, ...]
    settings: tuple[str, ...]
    """The game's settings, each as NAME=VALUE."""

    @property
    def captions(self) -> tuple[str, ...]:
        return tuple(map(caption, self.names))

    @property
    def readings(self) -> dict[str, str]:
        return {caption(name): name for name in self.names if caption(name) != name}

    @property
    def typed_settings(self) -> dict[str, str]:
        return {name: value for name, _, value in (each.partition("=") for each in self.settings)}

    def at(self, table: Table) -> Table:
        """Return the same game at a table of these players."""
        known, players = table.script.settings, len(self.people)
        settings = {
            name: known[name].parse(text) for name, text in self.typed_settings.items() if name in known
        }
        unsaid = {*table.unsaid_absent, *(table.names[seat] for seat in table.unsaid)}
        return table._replace(
            players=players,
            names=self.captions,
            readings=self.readings,
            deck=self.deck,
            settings=table.script.defaults(players) | settings,
            unsaid=tuple(seat for seat, name in enumerate(self.captions) if name in unsaid),
        )
