"""The marks that steps take over from those they replace, so that a house rule keeps a night protected."""

from collections.abc import Mapping
from dataclasses import replace

from narrator.script.model import Eyes, Group, Phase, Say, Step, inside, mark_of, spoken
from narrator.script.problems import Place


def inheriting(
    old: Step, new: tuple[Step, ...], blocks: Mapping[str, Group], place: Place
) -> tuple[Step, ...]:
    """`new`, with the marks that `old` had and it lacks."""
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
    """A mark goes into the phase of the step before it, or else into the first."""
    owners = {step: phase for phase in new for step in phase.steps}
    bodies: dict[Phase, list[Step]] = {phase: [] for phase in new}
    owner = new[0]
    for step in inheriting(old, tuple(owners), blocks, place):
        bodies[owner := owners.get(step, owner)].append(step)
    return tuple(replace(phase, steps=tuple(steps)) for phase, steps in bodies.items())
