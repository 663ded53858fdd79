"""The narrator's own phrases, in a table's language."""

from narrator.core.language.inline_readings import caption
from narrator.core.language.table import Table
from narrator.core.messages import LANGUAGES, Message, verbatim
from narrator.core.round.lines import Line
from narrator.core.round.speaking import Filling, literal, render, with_names

SPOKEN_COUNTS = 5
OF_CHANGING_PLAYERS = ("goodbye", "welcome", "welcome-back", "new-order", "new-deck", "former")
"""The phrases with placeholders that any game can say, since players can come and go in any."""


def phrase(table: Table, name: str, **fillings: Filling) -> Line:
    return render(table.script, table.script.phrases[name], table.language, fillings)


def count(table: Table, number: int) -> Line:
    line = phrase(table, f"count-{number}")
    return Line(line.text, tuple(part._replace(counted=True) for part in line.utterances))


def points(table: Table, number: int) -> Line:
    return phrase(table, "one-point") if number == 1 else phrase(table, "points", number=number)


def seat(table: Table, index: int) -> Line:
    return phrase(table, "seat", number=index + 1)


def player(table: Table, index: int) -> Line:
    """Return the line for a player's name, or else for their seat. `index` counts from 0.

    A name that no voice can say is heard as its seat, and so is shown with the seat's number.
    """
    name = table.names[index] if table.names else ""
    if not name:
        return seat(table, index)
    if index in table.unsaid:
        return Line(f"{caption(name)} ({index + 1})", seat(table, index).parts)
    return with_names(literal(table.script, table.readings.get(name, name), table.language), [name])


def called(table: Table, index: int) -> Message:
    """Return a player's name, or else their seat, as a message for a screen."""
    return verbatim({each: player(table._replace(language=each), index).text for each in LANGUAGES})


def warnings(table: Table) -> tuple[tuple[int, Line], ...]:
    """Return the lines that a timer can say, each with the seconds that are then left."""
    names = {
        int(name.removeprefix("left-")): name for name in table.script.phrases if name.startswith("left-")
    }
    return tuple((left, phrase(table, name)) for left, name in {**names, 0: "time-up"}.items())
