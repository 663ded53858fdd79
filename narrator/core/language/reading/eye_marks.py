"""What steps take over from those they replace, so that a house rule keeps a night protected.

They inherit the marks that close and open eyes, and a replaced line's part as a turn's call or close.
"""

from collections.abc import Mapping

from narrator.core.language.eye_wording import wording
from narrator.core.language.model import Eyes, Group, Phase, Say, Sound, Step, Text, inside, mark_of, spoken
from narrator.core.language.problems import Place


def inheriting(
    old: Step, new: tuple[Step, ...], blocks: Mapping[str, Group], place: Place
) -> tuple[Step, ...]:
    """The `new` steps, with whatever `old` had for the night's protection and they lack."""
    return _with_marks(old, _standing_in(old, new), blocks, place)


def _wakes_and_closes(text: Text) -> tuple[bool, bool]:
    """Whether the line wakes someone, and whether it closes someone's eyes, in any of its languages."""
    said = [wording(version) for version in text.versions.values()]
    return any(each.wakes is not None for each in said), any(each.closes is not None for each in said)


def _standing_in(old: Step, new: tuple[Step, ...]) -> tuple[Step, ...]:
    """Return `new` with one step marked as standing for `old`, if `old` is a single line.

    That is the first new line that does the same to eyes, or else the first line, or else the first
    recording.
    """
    heard = [step for step in inside((old,), {}) if isinstance(step, Say | Sound)]
    original = (heard[0].stands_for or spoken(heard[0])) if len(heard) == 1 else None
    if original is None:
        return new
    part = _wakes_and_closes(original)
    lines = [step for step in inside(new, {}) if isinstance(step, Say)]
    same_part = (line for line in lines if any(part) and _wakes_and_closes(line.text) == part)
    recordings = (step for step in inside(new, {}) if isinstance(step, Sound))
    heir = next(same_part, None) or next(iter(lines), None) or next(recordings, None)

    def marked(step: Step) -> Step:
        if step is heir:
            part = {"part": heard[0].part} if isinstance(step, Say) and isinstance(heard[0], Say) else {}
            return step._replace(stands_for=original, **part)
        return step._replace(steps=tuple(map(marked, step.steps))) if isinstance(step, Group) else step

    return tuple(map(marked, new))


def _with_marks(
    old: Step, new: tuple[Step, ...], blocks: Mapping[str, Group], place: Place
) -> tuple[Step, ...]:
    """The `new` steps, with the marks for eyes that `old` had and they lack."""
    replaced = list(inside((old,), blocks))
    marks = [mark for step in replaced if (mark := mark_of(step)) is not None]
    if not marks:
        return new
    if new and len(marks) == 1 and sum(bool(spoken(step)) for step in replaced) <= 1:
        # The call itself is only reworded.
        same = Eyes(marks[0], place=place)
        return (same, *new) if same.closed else (*new, same)
    closing, opening = (Eyes(closed, inherited=True, place=place) for closed in (True, False))
    if not new:
        return () if marks[0] != marks[-1] else (closing if marks[0] else opening,)
    own = set(map(mark_of, inside(new, blocks)))
    steps = list(new)
    if False in marks and False not in own:
        lines = (at + 1 for at, step in enumerate(new) if isinstance(step, Say))
        steps.insert(len(new) if marks[0] else next(lines, 0), opening)
    if marks[0] and True not in own:
        steps.insert(0, closing)
    if marks[-1] and False in marks and True not in own:
        steps.append(closing)
    return tuple(steps)


def inheriting_phases(
    old: Phase, new: tuple[Phase, ...], blocks: Mapping[str, Group], place: Place
) -> tuple[Phase, ...]:
    """Return the phases that replace `old`, with its marks for eyes.

    A mark goes into the phase of the step before it, or else into the first.
    """
    owners = {step: phase for phase in new for step in phase.steps}
    bodies: dict[Phase, list[Step]] = {phase: [] for phase in new}
    owner = new[0]
    for step in _with_marks(old, tuple(owners), blocks, place):
        bodies[owner := owners.get(step, owner)].append(step)
    return tuple(phase._replace(steps=tuple(steps)) for phase, steps in bodies.items())
