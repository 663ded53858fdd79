"""`reword` and `retime`: a step gets other words or another length, and keeps all else that it has."""

from narrator.core.language import values
from narrator.core.language.model import NOT_OPEN, Ask, Group, Private, Resume, Say, Script, Step, Text, Timed
from narrator.core.language.problems import Invalid, Place, unknown
from narrator.core.language.reading import fields
from narrator.core.language.reading.tags import kind_of
from narrator.core.language.reading.tree import Node
from narrator.core.messages import Message


def read_new_length(node: Node, script: Script) -> float | str:
    """Return the seconds, or the timing's name, that a `retime` gives."""
    if values.is_length(text := fields.scalar(node)):
        return values.length(text)
    if values.fold(text) not in script.timings:
        raise unknown(Message("timing"), text, script.timings, node.place)
    return values.fold(text)


def retouched(step: Step, to: Text | float | str, place: Place) -> Step:
    """Return the step with new words or a new length.

    In a group, the one line or time is changed. A group that an earlier rule has emptied is left as it is.
    """
    found: list[Step] = []

    def within(step: Step) -> Step:
        if isinstance(to, Text) and isinstance(step, Say | Resume | Ask):
            found.append(step)
            if isinstance(step, Say) and step.short:
                # A table's own words are heard in every round.
                step = step._replace(short=step.short.without(to.versions))
            return step._replace(text=step.text.reworded(to), stands_for=step.stands_for or step.text)
        if not isinstance(to, Text) and isinstance(step, Timed):
            if to == values.OPEN and step.kind != "timer":
                raise Invalid(NOT_OPEN.cause, NOT_OPEN.hint, place)
            found.append(step)
            return step._replace(length=to)
        if isinstance(step, Private):
            return step._replace(steps=(within(step.time), *step.steps[1:]))
        return step._replace(steps=tuple(map(within, step.steps))) if isinstance(step, Group) else step

    changed = within(step)
    if len(found) != 1 and (found or not isinstance(step, Group) or any(map(kind_of, step.steps))):
        raise Invalid(
            Message("`reword` needs a step with one line, and `retime` a step with one length."),
            Message("Name that step itself, or use `replace`."),
            place,
        )
    return changed
