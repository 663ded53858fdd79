"""Saying where a name belongs, when it was written at the top of a file or under the wrong heading."""

from collections.abc import Collection

from narrator.core.language import values
from narrator.core.language.model import Script
from narrator.core.language.problems import Invalid, nearest, unknown
from narrator.core.language.reading.fields import Fields, Stray
from narrator.core.language.reading.keys import VERBS
from narrator.core.language.reading.steps import ACTIONS
from narrator.core.language.reading.tree import Scalar
from narrator.core.messages import Message

_OF_THE_MACHINE = ("voice", "speed", "device", "volume", "background_volume")


def goes_under(name: str, heading: str) -> Invalid:
    return Invalid(
        Message("`{name}` goes under `{heading}:`.", name=name, heading=heading),
        Message("Move it below a line `{heading}:`, and indent it by two spaces.", heading=heading),
    )


def headings(script: Script) -> dict[str, str]:
    """Return, for each of a script's own names, the top-level key that it is set under."""
    named: dict[str, Collection[str]] = {
        "phrases": script.phrases,
        "blocks": script.blocks,
        "facts": script.facts,
        "roles": script.roles,
        "options": script.options,
        "timings": script.timings,
    }
    return {name: heading for heading, names in named.items() for name in names}


def report_strays(found: Fields, keys: Collection[str], script: Script | None = None) -> None:
    """Note an error for each unknown key at the top of a file. `script` is what the file made, if any."""
    homes = {
        **dict.fromkeys(ACTIONS, "phases"),
        **dict.fromkeys(VERBS, "changes"),
        **(headings(script) if script and found.strays else {}),
    }
    for stray in found.strays:
        found.problems.note(stray.place, _explained(stray, keys, homes))


def _explained(stray: Stray, keys: Collection[str], homes: dict[str, str]) -> Invalid:
    slip = unknown(Message("key"), stray.name, keys)
    typed = stray.value.text[:100] if isinstance(stray.value, Scalar) else ""
    if stray.name in homes:
        return goes_under(stray.name, homes[stray.name])
    if stray.name in _OF_THE_MACHINE:
        return Invalid(slip.cause, Message("It goes in the settings file, which `narrate settings` finds."))
    if meant := nearest(stray.name, [*keys, *homes], 0.75):
        return (
            goes_under(meant, homes[meant])
            if homes.get(meant) in ("timings", "options") and meant not in keys
            else slip
        )
    if nearest(stray.name, keys):
        return slip
    if values.is_yes_or_no(typed):
        return goes_under(stray.name, "options")
    if typed[:1].isdigit() and len(values.ends(typed)) == 1:
        hint = Message("A length goes under `timings:`, and another number under `options:`.")
        return Invalid(slip.cause, hint)
    return slip
