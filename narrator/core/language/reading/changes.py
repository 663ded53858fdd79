"""A house rule's `changes`: steps put before, after or in place of a phase or a step."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeVar

from narrator.core.language import limits, values
from narrator.core.language.amendments import Amendment
from narrator.core.language.conditions import ALWAYS, Condition, Joined, Test, both
from narrator.core.language.model import (
    Group,
    Loop,
    Passes,
    Phase,
    Replacement,
    Script,
    Step,
    Tell,
    Text,
    inside,
)
from narrator.core.language.problems import Invalid, Place, file_and_line, nearest, too_much, unknown
from narrator.core.language.reading import fields, overrides
from narrator.core.language.reading.eye_marks import inheriting, inheriting_phases
from narrator.core.language.reading.fields import Reader, condition
from narrator.core.language.reading.keys import CHANGE_KEYS, RETOUCHES, VERBS
from narrator.core.language.reading.retouching import read_new_length, retouched
from narrator.core.language.reading.role_steps import RoleFinder
from narrator.core.language.reading.steps import read_phases, read_steps
from narrator.core.language.reading.tags import tagged
from narrator.core.language.reading.tree import Node
from narrator.core.messages import Message, listed, sentences

G = TypeVar("G", bound=Group)


class _Change(NamedTuple):
    """One entry under `changes`, as it was read."""

    place: Place
    verb: str
    target: str
    passes: tuple[str, ...]
    """From `hour.3`: one value for each loop around the target, outermost first."""
    when: Condition
    steps: tuple[Step, ...]
    phases: tuple[Phase, ...]
    blocks: Mapping[str, Group]
    roles: RoleFinder
    to: Text | float | str | None = None
    keep_when: bool | None = None
    """Whether the new steps depend on the target's `when`. None leaves that to what they are for."""


def apply_changes(reader: Reader, script: Script, node: Node) -> Script:
    """Return the script with each entry under `changes` applied in order."""
    changes = fields.items(node)
    script = tagged(script)._replace(changes=script.changes + len(changes))
    if script.changes > limits.CHANGES:
        raise too_much(Message("changes"), limits.CHANGES)
    roles = RoleFinder(script)
    for item in changes:
        with reader.problems.at(item.place):
            change = _read(reader, item, script, roles)
            script = _recorded(change, script, _applied(change, script))
    return script


def _read(reader: Reader, node: Node, script: Script, roles: RoleFinder) -> _Change:
    found = reader.fields(node, CHANGE_KEYS)
    steps = found.read("steps", lambda node: read_steps(reader, node), ())
    phases = found.read("phases", lambda node: read_phases(reader, node), ())
    verbs = [verb for verb in VERBS if verb in found]
    if len(verbs) != 1:
        raise Invalid(
            Message("A change needs exactly one of before, after, replace, remove, reword, retime."),
            Message("Start each change with its own dash: `- after: night`."),
        )
    verb = verbs[0]
    if verb in RETOUCHES or "to" in found:
        target = values.fold(fields.scalar(found[verb]))
        if verb not in RETOUCHES or set(found) != {verb, "to"}:
            raise Invalid(
                Message("`reword` and `retime` take `to:` and nothing else; no other change takes it."),
                Message("Check the lines under `{verb}`, and their indent.", verb=verb),
            )
        to = reader.wordings(found["to"]) if verb == "reword" else read_new_length(found["to"], script)
        return _Change(found[verb].place, verb, target, (), ALWAYS, (), (), script.blocks, roles, to)
    bodies = [key for key in ("steps", "phases") if key in found]
    if len(bodies) != (0 if verb == "remove" else 1):
        raise Invalid(
            Message("`remove` takes no steps; the other changes take either `steps:` or `phases:`."),
            Message("Check the lines under `{verb}`, and their indent.", verb=verb),
        )
    if "keep_when" in found and "steps" not in found:
        raise Invalid(
            Message("`keep_when` goes with a change that has `steps:`."),
            Message("Take this line out."),
            found["keep_when"].place,
        )
    typed = values.fold(fields.scalar(found[verb]))
    if not typed.isascii():
        # The screen shows a phase by its title, so that is what a parent will type.
        titled = (phase.id for phase in script.phases if typed in (phase.id, *phase.title.versions.values()))
        typed = next(titled, typed)
    is_phase = "." in typed and any(phase.id == typed for phase in script.phases)
    target, *passes = [typed] if is_phase else typed.split(".")
    if not target:
        raise _no_target(typed, found[verb].place, script)
    when, keep_when = found.read("when", condition, ALWAYS), found.read("keep_when", fields.switch, None)
    place = found[verb].place
    return _Change(
        place, verb, target, tuple(passes), when, steps, phases, script.blocks, roles, None, keep_when
    )


def _recorded(change: _Change, before: Script, after: Script) -> Script:
    """Note what an applied change made and took out, for the warnings about what is never played."""
    old = _target(change, before)
    amendment = Amendment(
        change.place, change.verb, change.target, change.passes, change.when, anchor=old.place
    )
    if change.to is not None:
        new = list(inside((_target(change, after),), {}))
        pairs = zip(inside((old,), {}), new, strict=True)
        touched = (step for was, step in pairs if _retouchable(step) != _retouchable(was))
        given = change.to.versions if isinstance(change.to, Text) else {"": change.to}
        amendment = amendment._replace(makes=frozenset(step.place for step in touched), values=given)
    else:
        added = inside((*change.steps, *change.phases), {})
        amendment = amendment._replace(makes=frozenset(step.place for step in added))
    if change.verb in ("replace", "remove"):
        amendment = overrides.dropping(amendment, old, before, after)
    if not change.keep_when:
        parts = change.roles.parts((*change.steps, *change.phases), change.when)
        after = after._replace(role_parts=(*after.role_parts, *parts))
    return overrides.recorded(after, amendment)


def _retouchable(step: Step) -> object:
    """Return the part of a step that `reword` or `retime` can change."""
    return getattr(step, "text", None) or getattr(step, "length", None)


def _target(change: _Change, script: Script) -> Step:
    """Return the phase or step that a change names, which is known to be there."""
    steps: tuple[Step, ...] = script.phases if change.to is None else ()
    bodies: tuple[Step, ...] = (*script.phases, *script.blocks.values())
    while not (found := next((step for step in steps if (step.id or step.tag) == change.target), None)):
        steps = bodies = next(b.steps for b in bodies if isinstance(b, Group) and change.target in b.ids)
    return found


def _applied(change: _Change, script: Script) -> Script:
    for index, phase in enumerate(script.phases):
        if phase.id == change.target and change.to is None and (phase.cycle or not change.passes):
            when = both(change.when, _in_pass(change, (phase.cycle,) if phase.cycle else ()))
            # Whatever goes beside a phase that repeats, repeats with it.
            changed = _changed_phase(change._replace(when=when), phase)
            phases = (each._replace(cycle=phase.cycle) if phase.cycle else each for each in changed)
            return script._replace(phases=(*script.phases[:index], *phases, *script.phases[index + 1 :]))
    if not change.phases:
        for index, phase in enumerate(script.phases):
            if steps := _within(change, phase, (phase.cycle,) if phase.cycle else (), 0):
                inside = phase._replace(steps=steps)
                return script._replace(phases=(*script.phases[:index], inside, *script.phases[index + 1 :]))
        for name, block in script.blocks.items():
            if steps := _within(change, block, (), 0):
                return script._replace(blocks={**script.blocks, name: block._replace(steps=steps)})
    if change.phases and not overrides.remover_of(script, change.target):
        raise unknown(Message("phase"), change.target, (phase.id for phase in script.phases), change.place)
    raise _no_target(change.target, change.place, script)


def _no_target(target: str, place: Place, script: Script) -> Invalid:
    if remover := overrides.remover_of(script, target):
        return Invalid(
            Message(
                "`{target}` was taken out by the change at {place}.",
                target=target,
                place=file_and_line(remover),
            ),
            Message("Name a step that is still there, or play without that change."),
            place,
            clashes_with=remover,
        )
    bodies = islice((*script.phases, *script.blocks.values()), 200)
    names = (name for body in bodies for name in body.ids if name and ("/" in name) == ("/" in target))
    ids = sorted(islice(names, 500))
    phases = (phase.id for phase in script.phases)
    # A slip in a phase's name is likelier than one in a step's id, so phases get a looser match.
    close = nearest(target, ids, 0.75) or nearest(target, phases, 0.5)
    hint = Message("`narrate show` with `--steps` lists the name of every phase and step.")
    owner = target.partition("/")[0]
    if siblings := [name for name in ids if name.startswith(f"{owner}/")][:12]:
        hint = sentences(Message("Choose from: {choices}.", choices=listed(siblings)), hint)
    if close:
        hint = Message("Did you mean `{close}`? {hint}", close=close, hint=hint)
    cause = Message("No phase `{target}`, and no step with that id.", target=target)
    return Invalid(cause, hint, place)


def _changed_phase(change: _Change, phase: Phase) -> tuple[Phase, ...]:
    if change.steps or not change.phases:
        return (_changed_inside(change, phase, change.when),)
    added = tuple(new._replace(when=both(change.when, new.when)) for new in change.phases)
    if change.verb == "before":
        return (*added, phase)
    if change.verb == "after":
        return (phase, *added)
    added = inheriting_phases(phase, added, change.blocks, change.place)
    if change.when is ALWAYS:
        return added
    return (phase._replace(when=both(phase.when, Joined("not", (change.when,)))), *added)


def _in_place_of(old: Step, change: _Change) -> _Change:
    if change.verb in ("before", "after"):
        return change
    return change._replace(steps=inheriting(old, change.steps, change.blocks, change.place))


def _changed_inside(change: _Change, group: G, when: Condition) -> G:
    """Make a change to a phase or to passes of a loop. New steps go inside it."""
    if change.verb not in ("before", "after"):
        steps, condition = _replaced(_in_place_of(group, change), group.steps, group.when, when)
        return group._replace(steps=steps, when=condition)
    if change.keep_when is False and group.when is not ALWAYS:
        raise Invalid(
            Message(
                "These steps go inside `{target}`, so they cannot drop its `when`.", target=change.target
            ),
            Message("Put them beside a step, or add them as `phases:`."),
            change.place,
        )
    added = _added(change, when, ALWAYS, at_edge=True)
    return group._replace(steps=(*added, *group.steps) if change.verb == "before" else (*group.steps, *added))


def _added(change: _Change, when: Condition, tie: Condition, at_edge: bool = False) -> tuple[Group, ...]:
    """Return the steps of a `before` or an `after`. `tie` is the `when` of the step beside them."""
    if change.keep_when:
        return (Group(change.steps, place=change.place, when=both(tie, when)),)
    tie = ALWAYS if change.keep_when is False else tie
    return change.roles.placed(change.steps, when, tie, change.place, at_edge)


def _replaced(
    change: _Change, old: tuple[Step, ...], old_when: Condition, when: Condition
) -> tuple[tuple[Step, ...], Condition]:
    """Return the steps that take the place of `old` where `when` holds, and the condition for them all."""
    keeps = change.keep_when is not False or old_when is ALWAYS
    if when is ALWAYS:
        return change.steps, old_when if keeps else ALWAYS
    steps = (
        Group(old, place=change.place, when=Joined("not", (when,))),
        Group(change.steps, place=change.place, when=when),
    )
    return steps, old_when if keeps else Joined("or", (old_when, when))


def _within(change: _Change, group: Group, loops: tuple[Loop, ...], depth: int) -> tuple[Step, ...]:
    """Return a group's steps with the change made, or no steps if its target is not in the group."""
    if depth > limits.NESTING:
        raise too_much(Message("levels of nesting"), limits.NESTING)
    steps = group.steps
    for index, step in enumerate(steps):
        name = step.id or step.tag
        if name != change.target and not (isinstance(step, Group) and change.target in step.ids):
            continue
        around = (*loops, step) if isinstance(step, Loop) else loops
        # A loop that has replaced one of its own name is the one whose passes are meant.
        is_deeper = isinstance(step, Replacement) and name in step.ids and len(change.passes) > len(loops)
        if name == change.target and not is_deeper:
            end = index + 1
            while end < len(steps) and getattr(steps[end], "follows", "") == name:
                end += 1
            return (
                *steps[:index],
                *_changed_step(change, step, steps[index + 1 : end], around),
                *steps[end:],
            )
        if isinstance(step, Group) and (inner := _within(change, step, around, depth + 1)):
            return (*steps[:index], step._replace(steps=inner), *steps[index + 1 :])
    return ()


def _changed_step(
    change: _Change, step: Step, followers: tuple[Step, ...], loops: tuple[Loop, ...]
) -> Iterator[Step]:
    when = both(change.when, _in_pass(change, loops))
    if isinstance(step, Tell) and isinstance(change.to, Text):
        yield step._replace(text=step.text.reworded(change.to))
        yield from followers
    elif change.to is not None:
        yield from (retouched(step, change.to, change.place), *followers)
    elif isinstance(step, Loop) and len(change.passes) == len(loops):
        yield from (_changed_inside(change, step, when), *followers)
    elif change.verb == "before":
        yield from (*_added(change, when, step.when), step, *followers)
    elif change.verb == "after":
        yield from (step, *followers)
        yield from (added._replace(follows=step.id or step.tag) for added in _added(change, when, step.when))
    else:
        # The id stays, so that another house rule that names it still has a place.
        old = step._replace(id="", tag="", when=ALWAYS)
        steps, condition = _replaced(_in_place_of(step, change), (old,), step.when, when)
        yield Replacement(steps, place=change.place, id=step.id, tag=step.tag, when=condition)
        yield from followers


@lru_cache(maxsize=limits.NESTING)
def _by_name(passes: Passes) -> dict[str, int | str]:
    return {values.fold(str(value)): value for value in passes}


def _in_pass(change: _Change, loops: tuple[Loop, ...]) -> Condition:
    """Return the condition that the loops are in the passes which the change names, as in `hour.3`."""
    if len(change.passes) > len(loops):
        raise Invalid(
            Message("`{target}` has no such passes: it is not in that many loops.", target=change.target),
            Message("Write just `{target}`.", target=change.target),
            change.place,
        )
    when: Condition = ALWAYS
    for loop, typed in zip(loops, change.passes, strict=False):
        known = _by_name(loop.passes)
        if typed not in known:
            raise unknown(Message("pass"), typed, known, change.place)
        value = known[typed]
        when = both(when, Test(change.place, loop.variable, "==", typed if isinstance(value, str) else value))
    return when
