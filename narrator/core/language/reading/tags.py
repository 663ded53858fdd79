"""Names for the steps that have no id: `last-words/say`, then `last-words/say-2`.

These tags are given before any change is made, so one house rule does not renumber another's. An author can
also write a tag as a step's `id`, to keep it when the step moves. The other steps are numbered around it.
"""

from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

from narrator.core.language.conditions import Test
from narrator.core.language.model import (
    Ask,
    Change,
    Either,
    Group,
    Private,
    Resume,
    Say,
    Script,
    Sound,
    Step,
    Tell,
    Timed,
    inside,
)

G = TypeVar("G", bound=Group)


def kind_of(step: Step) -> str:
    """Return the key that a step is written with if the table hears the step, and else ""."""
    return verb_of(step) if isinstance(step, Say | Resume | Sound | Ask | Timed | Private) else ""


def verb_of(step: Step) -> str:
    """Return the key that a step is written with, or "" for a part of one, such as a choice."""
    if step.key:
        return step.key
    if isinstance(step, Group) and step.verb is not None:
        return step.verb
    if isinstance(step, Private):
        return step.time.kind
    if isinstance(step, Timed):
        return step.kind
    if isinstance(step, Tell):
        return "show" if step.to else "note"
    # Any other step has a key only if it is a plain Group that the author wrote. loops.py makes a Group too:
    # it wraps the body of a loop `in: 1-players`, to skip the passes beyond the number of players. Only that
    # wrapper has a `when` at the same line and column as the group itself.
    if type(step) is not Group or (isinstance(step.when, Test) and step.when.place == step.place):
        return ""
    if step.steps and isinstance(step.steps[0], Change):
        return step.steps[0].verb
    return "together" if step.together else "steps"


def written_steps(group: Group) -> Iterator[Step]:
    """Yield the steps in a group as its author sees them, without the parts that the reader makes."""
    for step in group.steps[1:] if isinstance(group, Private) else group.steps:
        if not isinstance(group, Either) and (step.id or step.tag or verb_of(step)):
            yield step
        elif isinstance(step, Group):
            yield from written_steps(step)


def tagged(script: Script) -> Script:
    """Return the script with a name on each step that has no id. Names that were given before stay."""
    namer = _Namer({step.tag for step in script.steps()})
    return script._replace(
        phases=tuple(namer.body(phase, phase.id) for phase in script.phases),
        blocks={name: namer.body(block, name) for name, block in script.blocks.items()},
    )


def tagged_part(part: Group, name: str) -> Group:
    """Return one of a role's parts with its steps named after `name`, so that it renumbers no other's."""
    namer = _Namer({step.tag for step in inside((part,), {})})
    return namer.body(part, name)._replace(tag="")


class _Namer:
    def __init__(self, taken: set[str]) -> None:
        self._taken = taken
        self._counts: Counter[str] = Counter()

    def body(self, group: G, name: str) -> G:
        if group.tag:
            return group
        return group._replace(tag=name, steps=tuple(self._named(step, name) for step in group.steps))

    def _next(self, stem: str) -> str:
        while True:
            self._counts[stem] += 1
            name = stem if self._counts[stem] == 1 else f"{stem}-{self._counts[stem]}"
            if name not in self._taken:
                return name

    def _named(self, step: Step, anchor: str, is_branch: bool = False) -> Step:
        verb = "" if step.id or step.tag or is_branch else verb_of(step)
        tag = self._next(f"{anchor}/{verb}") if verb else step.tag
        if not isinstance(step, Group):
            return step._replace(tag=tag) if verb else step
        # A Private's first step is its time, which shares the Private's name and gets no tag of its own.
        skipped = int(isinstance(step, Private))
        inner = (
            self._named(each, step.id or anchor, isinstance(step, Either)) for each in step.steps[skipped:]
        )
        return step._replace(tag=tag, steps=(*step.steps[:skipped], *inner))
