"""Finding which role a house rule's steps are for, and under what condition they then play.

Steps that are added beside another step play only when it does, unless they are for a role that a house rule
added. Those play whenever that role is in the deck.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from narrator.core.language import limits, values
from narrator.core.language.amendments import RolePart
from narrator.core.language.conditions import (
    ALWAYS,
    Condition,
    Joined,
    Test,
    both,
    conjuncts,
    names_in,
    verdict,
)
from narrator.core.language.eye_wording import wording
from narrator.core.language.model import (
    Ask,
    Either,
    Group,
    Private,
    RoleSteps,
    Say,
    Script,
    Step,
    Tell,
    Timed,
    Use,
    inside,
    mark_of,
)
from narrator.core.language.problems import Place, too_much
from narrator.core.messages import Message

_VISITS_PER_STEP = 6
_OCCASIONS = {"teach", "round"}
"""The names that limit a lesson or a welcome to some rounds. A remark added beside one has that limit too."""


def any_dealt(roles: frozenset[str], place: Place) -> Condition:
    """Return the condition that at least one of the roles is in the deck."""
    return Joined("or", tuple(Test(place, role) for role in sorted(roles)))


def or_dealt(condition: Condition, roles: frozenset[str], place: Place) -> Condition:
    """Return a condition that also holds whenever one of the roles is in the deck."""
    return ALWAYS if condition is ALWAYS else Joined("or", (condition, any_dealt(roles, place)))


class _Passage(NamedTuple):
    """Some of a change's steps that belong together, such as one turn."""

    steps: tuple[Step, ...]
    called: frozenset[str]
    """The roles that its lines wake. Empty unless it is a turn."""
    asked: frozenset[str]
    """The roles that its first step's `when` asks about."""
    addressed: frozenset[str]
    """The roles that it privately asks or shows something."""
    speaks: bool
    takes_time: bool
    is_remark: bool
    """True if the passage is only lines and pauses, and wakes nobody."""
    marks_eyes: bool

    @property
    def is_turn(self) -> bool:
        return bool(self.called or self.addressed) or (self.speaks and self.takes_time and not self.is_remark)


class RoleFinder:
    """Reads the steps of one house rule."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._own = frozenset(script.roles) - script.game_roles
        self._visited = 0

    def placed(
        self, steps: tuple[Step, ...], when: Condition, tie: Condition, place: Place, at_edge: bool = False
    ) -> tuple[Group, ...]:
        """Group a change's steps under their conditions. `when` is the change's, `tie` its neighbour's."""
        tied = (Group(steps, place=place, when=both(tie, when)),)
        if not self._own:
            return tied
        # A condition on facts is tested once, since the steps may change those facts.
        whole = names_in(when) & set(self._script.all_facts)
        passages = [self._passage(steps)] if whole else list(self._passages(steps))
        named = self._roles_in(when) & self._own
        owners = [named | self._owners(passage) for passage in passages]
        if not any(owners):
            return tied
        everyone = frozenset().union(*owners)
        whole_turn = any(each.speaks for each in passages) and any(each.takes_time for each in passages)
        if not any(each.is_turn for each in passages):
            occasions = tuple(part for part in conjuncts(tie) if names_in(part) & _OCCASIONS)
            when = Joined("and", (*occasions, when)) if occasions else when
        groups: list[Group] = []
        for passage, roles in zip(passages, owners, strict=True):
            if not roles and (passage.is_remark or passage.called):
                groups.append(Group(passage.steps, place=place, when=both(tie, when)))
                continue
            roles = roles or everyone
            if passage.called and passage.called <= self._own and not passage.marks_eyes:
                written = passage.called & (named | passage.asked)
                condition = or_dealt(tie, roles, place) if written else any_dealt(passage.called, place)
            else:
                condition = or_dealt(tie, roles, place)
            if verdict(when, dict.fromkeys(roles, 0)) is False and not passage.called - named:
                condition = ALWAYS
            condition = both(condition, when)
            groups.append(RoleSteps(passage.steps, roles, whole_turn, at_edge, place=place, when=condition))
        return tuple(groups)

    def parts(self, steps: tuple[Step, ...], when: Condition) -> Iterator[RolePart]:
        """Yield the steps that should be played if their role is dealt."""
        for passage in self._passages(steps) if self._script.roles else ():
            asked = self._roles_in(when) | passage.asked
            if passage.is_turn:
                asked = (passage.called | passage.addressed) or asked
            for role in sorted((asked | self._owners(passage)) if passage.is_turn else asked & self._own):
                yield RolePart(role, passage.steps[0].place, passage.is_turn)
            for step in self._written_out(passage.steps):
                for role in sorted(self._addressed(step) if isinstance(step, Ask) else ()):
                    yield RolePart(role, step.place, True)

    def _written_out(self, steps: tuple[Step, ...]) -> list[Step]:
        """Return the steps with all that is inside them. The script's size has not been checked yet."""
        every = list(inside(steps, self._script.blocks))
        self._visited += len(every)
        if self._visited > _VISITS_PER_STEP * limits.STEPS:
            raise too_much(Message("steps, with loops and blocks written out"), limits.STEPS)
        return every

    def _owners(self, passage: _Passage) -> frozenset[str]:
        """Return the added roles that a passage is for. Another role's turn may merely mention one."""
        if passage.called and not passage.called & self._own:
            return passage.asked & self._own
        return (passage.called | passage.asked | passage.addressed) & self._own

    def _passages(self, steps: tuple[Step, ...]) -> Iterator[_Passage]:
        """Split steps into passages: each group with lines in it, and each turn that is not in a group."""
        run: list[Step] = []
        roles: frozenset[str] = frozenset()
        timed, remark = False, True
        for step in steps:
            one = self._passage((step,))
            is_group = one.speaks and isinstance(step, Group | Use)
            starts = (one.asked | (self._first_named([step]) if isinstance(step, Say) else set())) & self._own
            is_next = starts and not starts & roles and (timed or (remark and not roles))
            if run and (is_group or is_next):
                yield self._passage(tuple(run))
                run, roles, timed, remark = [], frozenset(), False, True
            if is_group:
                yield one
            else:
                run.append(step)
                roles, timed, remark = roles | starts, timed or one.takes_time, remark and one.is_remark
        if run:
            yield self._passage(tuple(run))

    def _passage(self, steps: tuple[Step, ...]) -> _Passage:
        every = self._written_out(steps)
        lines = [step for step in every if isinstance(step, Say)]
        orders = [wording(text) for line in lines for text in line.text.versions.values()]
        told = [who for order in orders for who in (order.wakes, order.closes) if who is not None]
        takes_time = any(isinstance(step, Timed) for step in every)
        heard = [step for step in every if isinstance(step, Private | Ask) or not isinstance(step, Group)]
        only_lines = all(isinstance(step, Say) or getattr(step, "kind", "") == "wait" for step in heard)
        called = frozenset(role for who in told for role in self._named(who))
        if not called and takes_time:
            called = self._first_named(lines)
            if only_lines and not told and not called <= self._own:
                called = frozenset()
        first = steps[0].steps[0] if steps and isinstance(steps[0], Either) else next(iter(steps), None)
        return _Passage(
            steps,
            called,
            self._roles_in(first.when) if first else frozenset(),
            frozenset(role for step in every for role in self._addressed(step)),
            speaks=bool(lines),
            takes_time=takes_time,
            is_remark=bool(lines) and only_lines and not told and not called,
            marks_eyes=any(mark_of(step) is not None for step in every),
        )

    def _addressed(self, step: Step) -> frozenset[str]:
        """Return the roles that a private step goes to: `by: seer`, or `when: card.leaver == hunter`."""
        audience = step.by if isinstance(step, Ask) else step.to if isinstance(step, Tell) else ()
        if not audience:
            return frozenset()
        holders = (
            part.other for part in conjuncts(step.when) if isinstance(part, Test) and part.sign == "=="
        )
        names = {*(text.partition(".")[0] for text in audience), *holders}
        return frozenset(role for role in self._script.roles if role in names)

    def _roles_in(self, condition: Condition) -> frozenset[str]:
        """Return the roles that a condition asks about, by id or by a side that has only added roles."""
        if condition is ALWAYS:
            return frozenset()
        names, roles = names_in(condition), self._script.roles
        sides = names - {roles[name].side for name in self._script.game_roles}
        return frozenset(name for name, role in roles.items() if name in names or role.side in sides)

    def _first_named(self, lines: list[Say]) -> frozenset[str]:
        """Return the roles in the first clause of these lines that names any."""
        texts = (values.fold(text) for line in lines for text in line.text.versions.values())
        clauses = (clause for text in texts for clause in re.split("[,.:;!?。]", text))
        return next(filter(None, map(self._named, clauses)), frozenset())

    def _named(self, text: str) -> frozenset[str]:
        pattern, roles = self._spellings
        return frozenset(roles[found] for found in pattern.findall(text)) if roles else frozenset()

    @cached_property
    def _spellings(self) -> tuple[re.Pattern[str], dict[str, str]]:
        """A pattern for every name of a role, and the role that each means. 白狼王 is not taken for 狼王."""
        roles: dict[str, str] = {}
        for name, role in self._script.roles.items():
            if role.extra:
                continue  # An extra role has its own turn, and its name may be a word in another's line.
            texts = (*role.name.versions.values(), *(role.plural.versions.values() if role.plural else ()))
            for spelling in filter(None, map(values.fold, (name, *role.aliases, *texts))):
                roles |= dict.fromkeys((spelling, f"{spelling}s"), name)
        choices = (
            rf"(?<![a-z]){re.escape(each)}(?![a-z])" if each.isascii() else re.escape(each)
            for each in sorted(roles, key=len, reverse=True)
        )
        return re.compile("|".join(choices)), roles
