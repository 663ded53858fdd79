"""Where eyes close and open in a script that does not mark it, and the warning that says how to."""

from collections.abc import Sequence
from typing import NamedTuple

from narrator.core.language.conditions import ALWAYS
from narrator.core.language.eye_wording import EyeWording, is_everyone, wording
from narrator.core.language.model import Choice, Eyes, Say, Step
from narrator.core.language.problems import Problems
from narrator.core.language.walk import Visit
from narrator.core.messages import Message


class _Sign(NamedTuple):
    """A step that has to do with eyes."""

    step: Step
    within: frozenset[Step]
    """The choices, and the steps with a condition, that decide whether this step is played."""
    mark: bool | None
    """True or False if the author marked eyes as closed or open here."""
    says: EyeWording


def guessed_marks(visits: Sequence[Visit], problems: Problems) -> dict[Step, bool | None]:
    """Return a mark for each line that needs one, and None for an inherited mark that is needless."""
    signs = [sign for sign in map(_sign_at, visits) if sign]
    guesses: dict[Step, bool | None] = {}
    dusk: _Sign | None = None
    for at, (sign, marked_dawn) in enumerate(zip(signs, _before_a_marked_dawn(signs), strict=True)):
        step, closed = sign.step, sign.mark
        if closed is None:
            closed = guesses[step] = _guess(sign, signs[at + 1 : at + 20], dusk, marked_dawn)
            # An unmarked night gets one warning, where it begins, and none where it ends.
            awake = not dusk or (isinstance(step, Eyes) and not dusk.within <= sign.within)
            if closed and awake:
                _warn_of_closing(step, problems)
            elif closed is False and dusk and dusk.mark:
                _warn_of_opening(step, problems)
        if closed is not None:
            dusk = (dusk or sign) if closed else None
    return guesses


def _warn_of_closing(step: Step, problems: Problems) -> None:
    if isinstance(step, Say):
        cause = Message(
            "This line tells everyone to close their eyes, but has no mark. Eyes count as closed from here."
        )
        hint = Message(
            "Add `eyes: closed` below the `say` that starts the night, "
            "and `eyes: open` below the one that ends it."
        )
    else:
        cause = Message(
            "This change takes out the line that tells everyone to close their eyes. "
            "They still count as closed."
        )
        hint = Message("Start the night with a `say` that has `eyes: closed`.")
    problems.warn(step.place, cause, hint)


def _warn_of_opening(step: Step, problems: Problems) -> None:
    if isinstance(step, Say):
        cause = Message(
            "This line tells everyone to open their eyes, but has no mark. Eyes count as open after it."
        )
    else:
        cause = Message(
            "This change takes out the line that tells everyone to open their eyes, "
            "and may leave eyes closed."
        )
    problems.warn(step.place, cause, Message("End the night with a `say` that has `eyes: open`."))


def _guess(sign: _Sign, later: Sequence[_Sign], dusk: _Sign | None, marked_dawn: bool) -> bool | None:
    """Return True if an unmarked step closes everyone's eyes, False if it opens them, and else None.

    `dusk` began the night that is going on. `marked_dawn` is whether the author has marked that night's end.
    """
    then = later[0] if later else None
    wakes, closes, _ = sign.says
    if isinstance(sign.step, Eyes) and sign.step.closed:
        told = then and then.within <= sign.within and (then.mark or is_everyone(then.says.closes))
        return None if told else True
    if isinstance(sign.step, Eyes):
        own = then and then.step.place.source is sign.step.place.source
        told = then and own and then.within <= sign.within and is_everyone(then.says.wakes)
        return None if marked_dawn or told else False
    if wakes is None:
        # Someone who is told to close their eyes, and is the next to open them, was alone in the dark.
        woken = next((each.says.wakes for each in later if each.says.wakes is not None), closes)
        return True if is_everyone(closes) or (not dusk and woken not in (closes, "")) else None
    if not dusk or marked_dawn or closes is not None:
        return True if is_everyone(closes) else None
    if not wakes:
        # A bare "open your eyes" may follow a line that named who.
        night_is_over = not then or then.mark or (then.says.closes and is_everyone(then.says.closes))
        return False if night_is_over else None
    return False if is_everyone(wakes) or wakes == dusk.says.closes else None


def _before_a_marked_dawn(signs: Sequence[_Sign]) -> list[bool]:
    """Return, for each sign, whether the next mark after it is the author's `eyes: open`."""
    found, marked = [], False
    for sign in reversed(signs):
        found.append(marked)
        marked = marked if sign.mark is None else not sign.mark
    return found[::-1]


def _sign_at(visit: Visit) -> _Sign | None:
    step = visit.step
    if isinstance(step, Eyes):
        return _Sign(step, _depends_on(visit), None if step.inherited else step.closed, EyeWording())
    if not isinstance(step, Say) or step.part:
        return None
    lines = (line for text in (step.stands_for, step.text) if text for line in text.versions.values())
    says = next((says for says in map(wording, lines) if says.is_order), EyeWording())
    if says.is_order or step.eyes_closed is not None:
        return _Sign(step, _depends_on(visit), step.eyes_closed, says)
    return None


def _depends_on(visit: Visit) -> frozenset[Step]:
    steps = (each.step for each in visit.outwards())
    return frozenset(step for step in steps if step.when is not ALWAYS or isinstance(step, Choice))
