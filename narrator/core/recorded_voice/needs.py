"""The clips that a table needs, in families: a family is heard all in a recorded voice, or not at all.

They are found from the table alone, before any deal or answer. So no secret can steer which voice is heard.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from narrator.core.host.rehearsal import own_lines
from narrator.core.language.model import Resume, Script, Step, spoken
from narrator.core.language.table import Table
from narrator.core.round import phrases
from narrator.core.round.compiler import compile_round
from narrator.core.round.cues import Cue, every_cue, every_line
from narrator.core.round.lines import Line, Utterance
from narrator.core.round.reachable_lines import find_reachable_lines


class Occasion(IntEnum):
    """When a line is heard. The prompter asks for the lines in this order."""

    NIGHT = 0
    DAY = 1
    SELDOM = 2
    KEYBOARD = 3
    """A line that is heard only in a game played from the terminal. A voice is complete without these."""


class Need(NamedTuple):
    clip: Utterance
    line: str
    """The caption of a line that the clip is all or part of."""
    step: str
    """The step at which the clip is said. This stays the same when the line is reworded."""


class Family(NamedTuple):
    part: Occasion
    needs: tuple[Need, ...]


class Needs(NamedTuple):
    families: tuple[Family, ...]
    """The families, sorted by `Occasion` and then in the order of play."""
    alike: tuple[tuple[Utterance, ...], ...]
    """Clips that take each other's place, such as the hours of a night: they should take as long."""
    names: frozenset[Utterance]
    """The clips of the players' names. Where no voice can say one, the seat's number will do."""


def needs_of(table: Table) -> Needs:
    """Find every clip that `table` can hear, and group the clips into families."""
    script, foreseen = table.script, find_reachable_lines(table._replace(one_wording=True), range(1, 3))
    seats = [phrases.player(table, seat) for seat in range(table.players)]
    cues = list(every_cue(compile_round(table)))
    own = [line for line in own_lines(table) if line not in seats or table.scoring or script.has_secrets]
    lines = [*every_line(cues), *every_line(foreseen.cues), *own]

    steps = {text: step for step in script.steps() if (text := spoken(step))}
    marks = dict(_marks(script))
    places = dict(_phrase_clips(table))
    parts = dict.fromkeys(_keyboard_clips(table, lines), Occasion.KEYBOARD)
    parts |= dict.fromkeys(_clips(seats if table.scoring else ()), Occasion.DAY)
    wordings: dict[object, list[Line]] = {}
    for (text, _), said in foreseen.wordings.items():
        wordings.setdefault(text, []).extend(said)
        # A question's `about` is said only in a correction.
        if not (step := steps.get(text)):
            continue
        places |= dict.fromkeys(_clips(said), marks[step])
        if not isinstance(step, Resume):
            parts |= dict.fromkeys(_clips(said), Occasion.DAY)
    parts |= dict.fromkeys(_clips(_usual_lines(table, cues)), Occasion.DAY)
    parts |= dict.fromkeys(_clips(cue.line for cue in cues if cue.line and cue.eyes_closed), Occasion.NIGHT)

    needs: dict[Utterance, Need] = {}
    for line in reversed(lines):
        needs |= {clip: Need(clip, line.text, places.get(clip, "")) for clip in line.utterances}
    counts = [phrases.count(table, left + 1) for left in range(phrases.SPOKEN_COUNTS)]
    sets = [*([line] for line in lines), *wordings.values(), *foreseen.names, counts, seats]
    families = [
        Family(min(parts.get(clip, Occasion.SELDOM) for clip in clips), tuple(needs[clip] for clip in clips))
        for clips in _joined(_clips(lines), map(_clips, sets))
    ]
    alike = [*foreseen.wordings.values(), *([seats] if script.has_secrets else [])]
    return Needs(
        tuple(sorted(families, key=lambda family: family.part)),
        tuple(tuple(_clips(line for line in each if len(line.utterances) == 1)) for each in alike),
        frozenset(_clips(seats if table.names else ())),
    )


def _keyboard_clips(table: Table, lines: list[Line]) -> set[Utterance]:
    """The clips that only ask for a key. A house rule may have given those phrases another line's words."""
    asking = [phrases.phrase(table, name) for name in ("hold-key", "timer-key")]
    others = (Counter(lines) - Counter(asking)).keys()
    return set(_clips(asking)) - set(_clips(others))


def _phrase_clips(table: Table) -> Iterator[tuple[Utterance, str]]:
    """Yield the clips of each phrase that has no placeholder, with the phrase's name."""
    for name, text in table.script.phrases.items():
        if text.placeholders:
            continue
        if name.startswith("count-"):
            line = phrases.count(table, int(name.removeprefix("count-")))
        else:
            line = phrases.phrase(table, name)
        for clip in line.utterances:
            yield clip, name


def _marks(script: Script) -> Iterator[tuple[Step, str]]:
    """Yield each step with a lasting name: its id or, if it has none, the last id before it."""
    last = ""
    for step in script.steps():
        last = step.id or last
        yield step, f"{script.sources[0].path.stem[:60]}/{last}"


def _clips(lines: Iterable[Line]) -> list[Utterance]:
    return list(dict.fromkeys(clip for line in lines for clip in line.utterances))


def _usual_lines(table: Table, cues: Iterable[Cue]) -> Iterator[Line]:
    """What is said in a round that nobody interrupts."""
    for cue in cues:
        if cue.line:
            yield cue.line
        if cue.kind == "hold":
            yield phrases.phrase(table, "hold-tap")
        yield from (line for left, line in cue.warnings if left <= (cue.seconds or 0) / 2)


def _joined(clips: list[Utterance], sets: Iterable[list[Utterance]]) -> list[list[Utterance]]:
    """Group `clips`, in their order, so that those which any chain of `sets` links are together."""
    family = {clip: {clip} for clip in clips}
    for linked in sets:
        merged = {member for clip in linked for member in family.get(clip, ())}
        family |= dict.fromkeys(merged, merged)
    found: dict[int, list[Utterance]] = {}
    for clip in clips:
        found.setdefault(id(family[clip]), []).append(clip)
    return list(found.values())
