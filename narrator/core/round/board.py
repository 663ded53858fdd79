"""The public facts, as a screen shows them."""

from typing import NamedTuple

from narrator.core.language.fact_values import NOBODY, FactValue, PerSeat, Seat, Word
from narrator.core.language.facts import Variables
from narrator.core.language.table import Table
from narrator.core.messages import Message, listed, verbatim
from narrator.core.round import phrases

_NONE = verbatim("–")


class Shown(NamedTuple):
    """One fact on the board: its label and its value, in the table's language."""

    label: str
    value: str
    shares: tuple[tuple[str, str], ...] = ()
    """For a fact that each seat has, every player's name and value. `value` is then empty."""
    drawn: bool = False
    """True if a page shows this fact in another way, and so leaves this row out."""


def board(table: Table, variables: Variables) -> tuple[Shown, ...]:
    """Return a row for each fact that has an `about`, and one for who is still in the game."""
    script, language = table.script, table.language
    rows = [
        (fact.about(language), variables[name], name in script.display.instead_of)
        for name, fact in script.facts.items()
        if fact.about
    ]
    if script.puts_players_out:
        rows.append((Message("Still in")(language), variables.living, script.has_board_of_seats))
    return tuple(
        _row(table, label, value)._replace(drawn=drawn) for label, value, drawn in rows if value is not NOBODY
    )


def _row(table: Table, label: str, value: FactValue) -> Shown:
    if not isinstance(value, PerSeat):
        return Shown(label, _shown(table, value)(table.language))
    shares = (_shown(table, share)(table.language) for share in value.shares)
    return Shown(label, "", tuple((phrases.player(table, at).text, share) for at, share in enumerate(shares)))


def _shown(table: Table, value: FactValue) -> Message:
    if isinstance(value, tuple):
        # Twelve seats must fit on a phone.
        short = not any(table.names) and all(isinstance(each, Seat) for each in value)
        return listed(value if short else [_shown(table, each) for each in value]) if value else _NONE
    if isinstance(value, Seat):
        return verbatim(phrases.player(table, value - 1).text) if value else _NONE
    if isinstance(value, bool):
        return Message("yes") if value else Message("no")
    if isinstance(value, Word) and "" in value.label:
        return verbatim(str(value)) if value else _NONE
    return verbatim(value.label if isinstance(value, Word) else str(value))
