"""Warnings about what a house rule wrote and a table will not hear."""

from collections.abc import Iterator

from narrator.core.language.amendments import undone
from narrator.core.language.conditions import NEVER, Condition, Facts, conjuncts, names_in, tests, verdict
from narrator.core.language.model import Ask, Either, End, Loop, Repeat, Script
from narrator.core.language.problems import Place, Problem, file_and_line
from narrator.core.language.walk import Visit, walk
from narrator.core.messages import Message

_NOT_OF_THE_TABLE = ("round", "teach", "scoring", "named")


def undone_changes(script: Script, facts: Facts) -> Iterator[Problem]:
    """Yield a warning for each change that another house rule undoes, unless `facts` rule that out."""
    if not (conflicts := list(undone(script.amendments, script.rule_files))):
        return
    known = _lasting(script, facts)
    for lost, by, when in conflicts:
        if verdict(when, known) is not False:
            yield Problem(
                lost,
                Message("This change is undone by the one at {place}.", place=file_and_line(by)),
                Message("Play without one of the two house rules, or put both changes in one file."),
                warning=True,
            )


def unreached_roles(script: Script, facts: Facts) -> Iterator[Problem]:
    """Yield a warning where a house rule has steps for a dealt role, and this table never gets to them."""
    dealt = [part for part in script.role_parts if facts.get(part.role)]
    if not dealt:
        return
    reached, blocked = _reach(script, _lasting(script, facts))
    playing = {part.role for part in dealt if part.place in reached}
    woken = {part.role for part in dealt if part.place in reached and part.wakes}
    told: set[tuple[str, Place]] = set()
    for part in dealt:
        if part.place in reached or part.place not in blocked:
            continue
        obstacle, names = blocked[part.place]
        # An author's own `when` may choose between two versions of a turn, or be for the role's absence.
        if obstacle.source is part.place.source:
            is_meant = part.role in playing
        else:
            is_meant = not part.wakes and part.role in woken
        if not is_meant and names != {part.role} and (part.role, obstacle) not in told:
            told.add((part.role, obstacle))
            yield _unreached(script, part.role, part.place, obstacle, is_condition=bool(names))


def _unreached(script: Script, role: str, place: Place, obstacle: Place, is_condition: bool) -> Problem:
    facts = {"role": script.roles[role].name.words, "place": file_and_line(obstacle)}
    if is_condition:
        cause = Message(
            "{role} is in the deck, but this is never played: the `when` at {place} does not hold.", **facts
        )
        hint = Message("Put it beside another step or, if it replaces one, add `keep_when: no`.")
    else:
        cause = Message(
            "{role} is in the deck, but this is never played: the round does not get past {place}.", **facts
        )
        hint = Message("Put it earlier in the round.")
    return Problem(place, cause, hint, warning=True)


def _lasting(script: Script, facts: Facts) -> Facts:
    """Return those of a table's values that are the same all evening, and that no loop's variable hides."""
    variables = {step.variable for step in script.steps() if isinstance(step, Loop)}
    return {name: facts[name] for name in facts.keys() - variables - {*_NOT_OF_THE_TABLE}}


_Obstacle = tuple[Place, set[str]]
"""What keeps a step from playing, and the names that it asks about if it is a condition."""


def _reach(script: Script, known: Facts) -> tuple[set[Place], dict[Place, _Obstacle]]:
    """Return the steps that a table may get to, and what keeps it from each of the others."""
    reached: set[Place] = set()
    blocked: dict[Place, _Obstacle] = {}
    # For each group that has one: what keeps the table from the rest of its steps.
    obstacles: dict[Visit | None, _Obstacle] = {}
    for visit in walk(script):
        step = visit.step
        if obstacle := obstacles.get(visit.parent) or _failing_part(step.when, known):
            obstacles[visit] = obstacle
            blocked.setdefault(step.place, obstacle)
            continue
        reached.add(step.place)
        if isinstance(step, End) or (isinstance(step, Repeat) and step.until is NEVER):
            for group in _groups_ended_by(visit, known):
                obstacles[group] = step.place, set()
    return reached, blocked


def _failing_part(when: Condition, known: Facts) -> _Obstacle | None:
    for part in conjuncts(when):
        if verdict(part, known) is False:
            return next(tests(part)).place, names_in(part)
    return None


def _groups_ended_by(ending: Visit, known: Facts) -> Iterator[Visit | None]:
    """Yield the groups that are sure to get no further than `ending`. None stands for the whole script."""
    for visit in ending.outwards():
        outer = visit.parent.step if visit.parent else None
        if not verdict(visit.step.when, known) or isinstance(outer, Ask | Either):
            return
        yield visit.parent
        if isinstance(outer, Loop):
            return
