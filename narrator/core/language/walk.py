"""The walk through a script's steps in the order of play, which every check of a script shares.

A `use` is followed into its block, so a block's steps are visited once for each use. A silent block
and that of a `leave` are the exceptions: they see no loop but that of the phases, and are visited once.
Conditions are not tested: every step is visited, whether or not a table can reach it.
"""

import math
from collections import Counter
from collections.abc import Iterator

from narrator.core.language import conditions, limits
from narrator.core.language.conditions import ALWAYS, Facts
from narrator.core.language.model import Group, Leave, Loop, Over, Repeat, Script, Step, Use, UseSilently
from narrator.core.language.problems import Problems, too_much
from narrator.core.messages import Message

ANY_PASS = "(any)"
"""Stands for the variable of a loop whose passes depend on how the round goes."""
_VISITED_ONCE = UseSilently, Leave


class Visit:
    """A step, and the way by which the walk came to it."""

    def __init__(self, step: Step, parent: "Visit | None", loops: tuple[Loop, ...], passes: Facts) -> None:
        self.step = step
        self.parent = parent
        """The visit to the group or the `use` that holds the step. None at the top of the script."""
        self.depth: int = parent.depth + 1 if parent else 0
        self.loops = loops
        """The loops around the step, outermost first."""
        self.passes = passes
        """The value of the variable of each loop around the step. Empty unless the walk visits each pass."""

    def outwards(self) -> Iterator["Visit"]:
        """Yield this visit, its parent, and so on to the top of the script."""
        visit: Visit | None = self
        while visit:
            yield visit
            visit = visit.parent

    def is_recursive(self) -> bool:
        """Return whether the step uses a block that it is already inside."""
        if not isinstance(self.step, Use) or not self.parent:
            return False
        outer_steps = (outer.step for outer in self.parent.outwards())
        return any(isinstance(outer, Use) and outer.block == self.step.block for outer in outer_steps)


def walk(script: Script, each_pass: bool = False) -> Iterator[Visit]:
    """Yield a visit to each step, before the visits to the steps inside it.

    With `each_pass`, a loop over fixed values has its steps visited once for each value. A walk has no limit
    of its own, so use `resolve` on a script that has not been checked.
    """
    waiting = [Visit(step, None, (), {}) for step in reversed(script.outline)]
    entered: set[tuple[str, tuple[Loop, ...]]] = set()
    while waiting:
        visit = waiting.pop()
        yield visit
        if isinstance(visit.step, _VISITED_ONCE):
            if (key := (visit.step.block, _cycle_around(visit))) in entered:
                continue
            entered.add(key)
        if isinstance(visit.step, Group | Use):
            waiting += reversed(_inner_visits(script, visit, each_pass))


def _cycle_around(visit: Visit) -> tuple[Loop, ...]:
    """Return the loop of phases that a step is in, if it is in one."""
    *_, outermost = visit.outwards()
    return (outermost.step,) if isinstance(outermost.step, Repeat) else ()


def _inner_visits(script: Script, visit: Visit, each_pass: bool) -> list[Visit]:
    group = script.blocks.get(visit.step.block) if isinstance(visit.step, Use) else visit.step
    if not isinstance(group, Group) or visit.is_recursive():
        return []
    loops = _cycle_around(visit) if isinstance(visit.step, _VISITED_ONCE) else visit.loops
    all_passes = [visit.passes]
    if isinstance(group, Loop):
        loops = (*loops, group)
        if each_pass:
            values = (ANY_PASS,) if isinstance(group, Repeat | Over) else group.passes
            all_passes = [{**visit.passes, group.variable: value} for value in values]
    return [Visit(step, visit, loops, passes) for passes in all_passes for step in group.steps]


def resolve(script: Script, problems: Problems) -> list[Visit]:
    """Return the visits to a script's steps. At a limit of size or nesting, note the error and stop."""
    visits = []
    size = 0
    # For blocks that are visited once: how many levels deep each goes, and which the walk is now inside.
    heights: Counter[str] = Counter()
    uses: list[tuple[str, int]] = []
    with problems.at(script.title.place):
        for visit in walk(script):
            size += _size(visit.step) * math.prod(map(_fixed_passes, visit.loops))
            if size > limits.STEPS:
                repeating = [each.step for each in visit.outwards() if isinstance(each.step, Loop | Use)]
                blamed = repeating[-1] if repeating else visit.step
                what = Message("steps, with loops and blocks written out")
                raise too_much(what, limits.STEPS, blamed.place)
            if _depth_reached(visit, heights, uses) > limits.NESTING:
                raise too_much(Message("levels of nesting"), limits.NESTING, visit.step.place)
            visits.append(visit)
    return visits


def _depth_reached(visit: Visit, heights: Counter[str], uses: list[tuple[str, int]]) -> int:
    """Return how deep a step goes, and bring `heights` and `uses`, each a block and a depth, up to date."""
    while uses and uses[-1][1] >= visit.depth:
        uses.pop()
    depth = visit.depth
    if isinstance(visit.step, _VISITED_ONCE):
        uses.append((visit.step.block, depth))
        depth += heights[visit.step.block]
    for block, start in uses:
        heights[block] = max(heights[block], depth - start)
    return depth


def _size(step: Step) -> int:
    """Return how many steps this one counts as. An empty loop's passes and a long condition are work too."""
    empty_passes = _fixed_passes(step) if isinstance(step, Loop) and not step.steps else 0
    tests = 0 if step.when is ALWAYS else len(list(conditions.tests(step.when)))
    return 1 + empty_passes + tests // 4


def _fixed_passes(loop: Loop) -> int:
    """Return a loop's number of passes, or 1 if the facts decide it. Those are counted as they are played."""
    return 1 if isinstance(loop, Repeat | Over) else len(loop.passes)
