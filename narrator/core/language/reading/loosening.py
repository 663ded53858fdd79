"""Letting an added role's steps play inside a group, block or phase that is meant for another role.

The group is entered for the added role too, and its old condition moves onto the other steps in it. That is
safe only for conditions which cannot change during a round.
"""

from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

from narrator.core.language import limits
from narrator.core.language.conditions import ALWAYS, Condition, Joined, both, conjuncts, names_in, tests
from narrator.core.language.model import Ask, Either, Group, Private, Repeat, RoleSteps, Script, Step, Use
from narrator.core.language.reading.role_steps import or_dealt

S = TypeVar("S", bound=Step)


def loosened(script: Script) -> Script:
    """Return the script with a way through to each of its RoleSteps.

    This comes after the last house rule, so that each finds every condition where its author put it.
    """
    if script.game_roles >= set(script.roles):
        return script
    loosener = _Loosener(script)
    phases = tuple(loosener.step(phase, ALWAYS, False, 0) for phase in script.phases)
    return script._replace(phases=phases, blocks=loosener.blocks)


def _all_of(parts: list[Condition]) -> Condition:
    return Joined("and", tuple(parts)) if parts else ALWAYS


class _Loosener:
    def __init__(self, script: Script) -> None:
        self.blocks = dict(script.blocks)
        self._uses = Counter(step.block for step in script.steps() if isinstance(step, Use))
        self._deck_names = {*script.roles, *script.sides, *script.groups}
        self._table_names = {*self._deck_names, *script.options, "players"}
        self._facts = set(script.all_facts)

    def step(self, step: S, moved: Condition, in_turn: bool, depth: int) -> S:
        """Return the step with `moved`, the conditions that were taken off the groups around it."""
        body = self._body(step)
        inner_turn = in_turn or bool(body and body.together)
        waiting = list(self._role_steps(body.steps, inner_turn, depth)) if body else []
        if isinstance(step, RoleSteps) and (step.whole_turn or not in_turn):
            moved = or_dealt(moved, step.roles, step.place)
        if not body or not waiting:
            return step if moved is ALWAYS else step._replace(when=both(moved, step.when))
        roles = frozenset().union(*(each.roles for each in waiting))
        is_neighbour = any(each.at_edge and each.whole_turn and each in body.steps for each in waiting)
        movable = self._table_names if is_neighbour else self._deck_names
        kept, taken = list[Condition](), list(conjuncts(moved))
        for part in conjuncts(step.when):
            is_fixed = all(test.name in movable for test in tests(part))
            (taken if is_fixed and not names_in(part) & (roles | self._facts) else kept).append(part)
        moved = _all_of(taken)
        body = body._replace(
            steps=tuple(self.step(each, moved, inner_turn, depth + 1) for each in body.steps)
        )
        if isinstance(step, Use):
            self.blocks[step.block] = body
        elif isinstance(step, Group):
            step = step._replace(steps=body.steps)
        return step._replace(when=both(or_dealt(moved, roles, waiting[0].place), _all_of(kept)))

    def _body(self, step: Step) -> Group | None:
        """Return the group whose steps can take over this step's condition, if there is one."""
        if isinstance(step, Use):
            return self.blocks.get(step.block) if self._uses[step.block] == 1 else None
        if isinstance(step, Ask | Either | Private | Repeat):
            return None
        return step if isinstance(step, Group) else None

    def _role_steps(self, steps: tuple[Step, ...], in_turn: bool, depth: int) -> Iterator[RoleSteps]:
        """Yield the RoleSteps that can play alone. A line added to another role's turn cannot."""
        for step in steps if depth < limits.NESTING else ():
            if isinstance(step, RoleSteps) and (step.whole_turn or not in_turn):
                yield step
            if body := self._body(step):
                yield from self._role_steps(body.steps, in_turn or body.together, depth + 1)
