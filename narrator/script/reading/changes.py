"""A house rule's `changes`: steps put before, after or in place of a phase or a step."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from narrator.script import limits, values
from narrator.script.conditions import ALWAYS, Condition, Joined, Test, both
from narrator.script.model import Group, Loop, Passes, Phase, Script, Step, Text
from narrator.script.problems import Invalid, Place, nearest, too_much, unknown
from narrator.script.reading import fields
from narrator.script.reading.fields import Reader
from narrator.script.reading.marks import inheriting, inheriting_phases
from narrator.script.reading.retouching import read_length, retouched
from narrator.script.reading.steps import condition, read_phases, read_steps
from narrator.script.reading.tags import tagged
from narrator.script.reading.tree import Node
from narrator.words import Words

_RETOUCHES = ("reword", "retime")
VERBS = ("before", "after", "replace", "remove", *_RETOUCHES)
CHANGE_KEYS = (*VERBS, "when", "steps", "phases", "to")


class _Change(NamedTuple):
    place: Place
    verb: str
    target: str
    passes: tuple[str, ...]
    """From `hour.3`: one value for each loop around the target, outermost first."""
    when: Condition
    steps: tuple[Step, ...]
    phases: tuple[Phase, ...]
    blocks: Mapping[str, Group]
    to: Text | float | str | None = None


def apply_changes(reader: Reader, node: Node, script: Script) -> Script:
    changes = fields.items(node)
    script = replace(tagged(script), changes=script.changes + len(changes))
    if script.changes > limits.CHANGES:
        raise too_much(Words("changes"), limits.CHANGES)
    for item in changes:
        with reader.problems.at(item.place):
            script = _applied(_read(reader, item, script), script)
    return script


def _read(reader: Reader, node: Node, script: Script) -> _Change:
    found = reader.fields(node, CHANGE_KEYS)
    steps = found.read("steps", lambda node: read_steps(reader, node), ())
    phases = found.read("phases", lambda node: read_phases(reader, node), ())
    verbs = [verb for verb in VERBS if verb in found]
    if len(verbs) != 1:
        raise Invalid(
            Words("A change needs exactly one of before, after, replace, remove, reword, retime."),
            Words("Start each change with its own dash: `- after: night`."),
        )
    verb = verbs[0]
    if verb in _RETOUCHES or "to" in found:
        target = values.fold(fields.scalar(found[verb]))
        if verb not in _RETOUCHES or set(found) != {verb, "to"}:
            raise Invalid(
                Words("`reword` and `retime` take `to:` and nothing else; no other change takes it."),
                Words("Check the lines under `{verb}`, and their indent.", verb=verb),
            )
        to = reader.text(found["to"]) if verb == "reword" else read_length(found["to"], script)
        return _Change(found[verb].place, verb, target, (), ALWAYS, (), (), script.blocks, to)
    if ("steps" in found) + ("phases" in found) != (verb != "remove"):
        raise Invalid(
            Words("`remove` takes no steps; the other changes take either `steps:` or `phases:`."),
            Words("Check the lines under `{verb}`, and their indent.", verb=verb),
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
    when = found.read("when", condition, ALWAYS)
    return _Change(found[verb].place, verb, target, tuple(passes), when, steps, phases, script.blocks)


def _applied(change: _Change, script: Script) -> Script:
    for index, phase in enumerate(script.phases):
        if phase.id == change.target and change.to is None and (phase.cycle or not change.passes):
            when = both(change.when, _in_pass(change, (phase.cycle,) if phase.cycle else ()))
            # Whatever goes beside a phase that repeats, repeats with it.
            changed = _changed_phase(change._replace(when=when), phase)
            phases = (replace(each, cycle=phase.cycle) if phase.cycle else each for each in changed)
            return replace(script, phases=(*script.phases[:index], *phases, *script.phases[index + 1 :]))
    if not change.phases:
        for index, phase in enumerate(script.phases):
            if steps := _within(change, phase, (phase.cycle,) if phase.cycle else (), 0):
                inside = replace(phase, steps=steps)
                return replace(script, phases=(*script.phases[:index], inside, *script.phases[index + 1 :]))
        for name, block in script.blocks.items():
            if steps := _within(change, block, (), 0):
                return replace(script, blocks={**script.blocks, name: replace(block, steps=steps)})
    if change.phases:
        raise unknown(Words("phase"), change.target, (phase.id for phase in script.phases), change.place)
    raise _no_target(change.target, change.place, script)


def _no_target(target: str, place: Place, script: Script) -> Invalid:
    bodies = islice((*script.phases, *script.blocks.values()), 200)
    ids = sorted(
        islice(
            (name for body in bodies for name in body.ids if name and ("/" in name) == ("/" in target)), 500
        )
    )
    phases = (phase.id for phase in script.phases)
    # A slip in a phase's name is likelier than one in a step's id, so phases get a looser match.
    close = nearest(target, ids, 0.75) or nearest(target, phases, 0.5)
    mend = Words("`narrate show` lists the phases and the step ids.")
    if close:
        mend = Words("Did you mean `{close}`? {mend}", close=close, mend=mend)
    cause = Words("No phase `{target}`, and no step with that id.", target=target)
    return Invalid(cause, mend, place)


def _changed_phase(change: _Change, phase: Phase) -> tuple[Phase, ...]:
    if change.steps or not change.phases:
        return (replace(phase, steps=_changed_body(_in_place_of(phase, change), phase.steps, change.when)),)
    added = tuple(replace(new, when=both(change.when, new.when)) for new in change.phases)
    if change.verb == "before":
        return (*added, phase)
    if change.verb == "after":
        return (phase, *added)
    added = inheriting_phases(phase, added, change.blocks, change.place)
    if change.when is ALWAYS:
        return added
    return (replace(phase, when=both(phase.when, Joined("not", (change.when,)))), *added)


def _in_place_of(old: Step, change: _Change) -> _Change:
    if change.verb in ("before", "after"):
        return change
    return change._replace(steps=inheriting(old, change.steps, change.blocks, change.place))


def _changed_body(change: _Change, body: tuple[Step, ...], when: Condition) -> tuple[Step, ...]:
    added = Group(change.steps, place=change.place, when=when)
    if change.verb == "before":
        return (added, *body)
    if change.verb == "after":
        return (*body, added)
    if when is ALWAYS:
        return change.steps
    return (Group(body, place=change.place, when=Joined("not", (when,))), added)


def _within(change: _Change, group: Group, loops: tuple[Loop, ...], depth: int) -> tuple[Step, ...]:
    """`group`'s steps with the change made, or nothing if its target is not in there."""
    if depth > limits.NESTING:
        raise too_much(Words("levels of nesting"), limits.NESTING)
    steps = group.steps
    for index, step in enumerate(steps):
        name = step.id or step.tag
        if name != change.target and not (isinstance(step, Group) and change.target in step.ids):
            continue
        around = (*loops, step) if isinstance(step, Loop) else loops
        if name == change.target:
            end = index + 1
            while end < len(steps) and getattr(steps[end], "follows", "") == name:
                end += 1
            return (
                *steps[:index],
                *_changed_step(change, step, steps[index + 1 : end], around),
                *steps[end:],
            )
        if isinstance(step, Group) and (inner := _within(change, step, around, depth + 1)):
            return (*steps[:index], replace(step, steps=inner), *steps[index + 1 :])
    return ()


def _changed_step(
    change: _Change, step: Step, followers: tuple[Step, ...], loops: tuple[Loop, ...]
) -> Iterator[Step]:
    when = both(change.when, _in_pass(change, loops))
    if change.to is not None:
        yield from (retouched(step, change.to, change.place), *followers)
    elif isinstance(step, Loop) and len(change.passes) == len(loops):
        yield from (
            replace(step, steps=_changed_body(_in_place_of(step, change), step.steps, when)),
            *followers,
        )
    elif change.verb in ("before", "after"):
        added = Group(change.steps, place=change.place, when=both(step.when, when))
        if change.verb == "before":
            yield from (added, step, *followers)
        else:
            yield from (step, *followers, replace(added, follows=step.id or step.tag))
    else:
        # The id stays, so that another house rule that names it still has a place.
        steps = _changed_body(_in_place_of(step, change), (replace(step, id="", tag="", when=ALWAYS),), when)
        steps = tuple(_without_id(new, step.id) for new in steps)
        yield Group(steps, place=change.place, id=step.id, tag=step.tag, when=step.when)
        yield from followers


def _without_id(step: Step, name: str) -> Step:
    return replace(step, id="") if step.id == name else step


@lru_cache(maxsize=limits.NESTING)
def _by_name(passes: Passes) -> dict[str, int | str]:
    return {values.fold(str(value)): value for value in passes}


def _in_pass(change: _Change, loops: tuple[Loop, ...]) -> Condition:
    if len(change.passes) > len(loops):
        raise Invalid(
            Words("`{target}` has no such passes: it is not in that many loops.", target=change.target),
            Words("Write just `{target}`.", target=change.target),
            change.place,
        )
    when: Condition = ALWAYS
    for loop, typed in zip(loops, change.passes, strict=False):
        known = _by_name(loop.passes)
        if typed not in known:
            raise unknown(Words("pass"), typed, known, change.place)
        value = known[typed]
        when = both(when, Test(change.place, loop.variable, "==", typed if isinstance(value, str) else value))
    return when
