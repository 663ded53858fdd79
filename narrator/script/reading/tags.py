"""Names for the steps that have no id: `last-words/say`, then `last-words/say-2`.

They are given before any change is made, so one house rule does not renumber another's.
"""

from collections import Counter
from dataclasses import replace
from typing import TypeVar

from narrator.script.model import Ask, Group, Private, Resume, Say, Script, Sound, Step, Timed

G = TypeVar("G", bound=Group)

_KINDS = {Say: "say", Resume: "resume", Sound: "sound", Ask: "ask"}


def kind_of(step: Step) -> str:
    """The key that it is written with, if the table hears it."""
    step = step.time if isinstance(step, Private) else step
    return step.kind if isinstance(step, Timed) else _KINDS.get(type(step), "")


def tagged(script: Script) -> Script:
    counts: Counter[str] = Counter()

    def named(step: Step, anchor: str) -> Step:
        if not step.id and (kind := kind_of(step)):
            counts[name := f"{anchor}/{kind}"] += 1
            step = replace(step, tag=name if counts[name] == 1 else f"{name}-{counts[name]}")
        if isinstance(step, Group) and not isinstance(step, Private):
            return replace(step, steps=tuple(named(inner, step.id or anchor) for inner in step.steps))
        return step

    def body(group: G, name: str) -> G:
        if group.tag:
            return group
        return replace(group, tag=name, steps=tuple(named(step, name) for step in group.steps))

    return replace(
        script,
        phases=tuple(body(phase, phase.id) for phase in script.phases),
        blocks={name: body(block, name) for name, block in script.blocks.items()},
    )
