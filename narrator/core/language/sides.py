"""The sides as screens and the record show them: from `display.sides`, or else from each role's `side`."""

from collections.abc import Sequence

from narrator.core.language.conditions import ALWAYS
from narrator.core.language.model import Script, Team, Text
from narrator.core.messages import Message, verbatim

Teams = Sequence[tuple[Team, tuple[int, ...]]]
"""The entries of `display.sides` that apply, each with its seats."""


def _teams(script: Script) -> list[Team]:
    return [part for part in script.display.parts if isinstance(part, Team)]


def side_of(script: Script, card: str, teams: Teams | None = None, seat: int = 0) -> str:
    """Return the side of a card, or of the `seat` that holds it, or "".

    `teams` are those of a round that has been played. Before that, only an entry with no `when` applies.
    """
    if teams is None:
        teams = [(team, ()) for team in _teams(script) if team.when is ALWAYS]
    own = script.roles[card].side if card in script.roles else ""
    return next((team.side for team, seats in teams if card in team.roles or seat in seats), own)


def shown_sides(script: Script) -> list[str]:
    """Return the sides that have a role, in the order of their first roles."""
    return list(dict.fromkeys(filter(None, (side_of(script, card) for card in script.roles))))


def side_label(script: Script, side: str) -> Text | None:
    """Return a side's `label`, or the name of the role whose id it has."""
    labels = (team.label for team in _teams(script) if team.side == side and team.label)
    return next(labels, script.roles[side].name if side in script.roles else None)


def side_name(script: Script, side: str) -> Message:
    return label.words if (label := side_label(script, side)) else verbatim(side)


def side_colour(script: Script, side: str) -> str:
    return next((team.colour for team in _teams(script) if team.side == side and team.colour), "")
