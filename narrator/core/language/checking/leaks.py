"""Refusing a script in which the table could hear a secret, or tell one from how long something takes."""

from collections.abc import Sequence
from typing import NamedTuple

from narrator.core.language import secrecy
from narrator.core.language.model import (
    Ask,
    AtOnce,
    Chance,
    Change,
    Choice,
    Either,
    End,
    Expire,
    Group,
    Kill,
    Loop,
    Over,
    Phase,
    Private,
    Replacement,
    Resolve,
    RoleSteps,
    Script,
    Step,
    Tell,
    Timed,
    Use,
    UseSilently,
)
from narrator.core.language.problems import Invalid, Problems
from narrator.core.language.reading.advice import write
from narrator.core.language.walk import Visit
from narrator.core.messages import Message

_KEEP_IT = Message(
    "Ask or show it under `privately:`. To tell the table, first `set` a fact that is not secret.",
)


class _Surroundings(NamedTuple):
    """What a step takes over from the steps around it."""

    secret: str | None = None
    """A secret that decides whether the step is played."""
    private_time: Timed | None = None
    """The timed step whose `privately:` the step is under, if any."""
    is_named: bool = False
    """True if the step takes its id from around it: from a step with an `else`, or one that it replaced."""


def check_secrets(script: Script, visits: Sequence[Visit], problems: Problems) -> None:
    """Note an error for each step that could give a secret away. The script has no other errors."""
    contexts: dict[Visit | None, _Surroundings] = {None: _Surroundings()}
    checked: set[tuple[object, ...]] = set()
    for visit in visits:
        if visit.parent not in contexts:
            continue  # The step around this one has an error, or has been checked already.
        step, (secret, private_time, is_named) = visit.step, contexts[visit.parent]
        outer = visit.parent.step if visit.parent else None
        if isinstance(outer, Private) and step is not outer.time:
            private_time = outer.time
        elif isinstance(outer, UseSilently):
            private_time = None  # A silent block is visited once, and must be silent wherever it is used.
        # A block's step is as safe at one use as at another with the same surroundings.
        if (case := (step, secret, private_time, is_named)) in checked:
            continue
        checked.add(case)
        if not secret or isinstance(step, UseSilently):
            secret = secrecy.secret_in(script, step)
        is_named = is_named or bool(step.id)
        with problems.at(step.place):
            if private_time:
                _in_private(script, step, private_time, is_named)
            else:
                _in_public(step, secret)
            lends_name = isinstance(step, Replacement | Either) or (type(step) is Group and not step.id)
            contexts[visit] = _Surroundings(secret, private_time, is_named and lends_name)


def _is_silent(step: Step) -> bool:
    """Return whether a step is played without the table noticing. Any kind not listed here is noticed."""
    groups = Group, Replacement, RoleSteps, Either, Choice, Loop, Over, Kill, Resolve, AtOnce
    is_turn = isinstance(step, Group) and step.together and bool(step.order)
    is_listed = type(step) in (Change, Tell, Use, UseSilently, Expire, *groups) or isinstance(step, Chance)
    return is_listed and not is_turn


def _in_public(step: Step, secret: str | None) -> None:
    if (isinstance(step, Ask) and step.by) or (isinstance(step, Tell) and step.to):
        raise Invalid(
            Message("This is for one player's eyes, so it needs a time of its own."),
            Message("Put it under the `privately:` of a countdown, timer, hold or wait."),
        )
    if secret and not (_is_silent(step) or isinstance(step, End)):
        what = Message("This phase") if isinstance(step, Phase) else Message("This step")
        cause = Message("{what} would give away `{secret}`, which is secret.", what=what, secret=secret)
        raise Invalid(cause, _KEEP_IT)


def _in_private(script: Script, step: Step, time: Timed, is_named: bool) -> None:
    if isinstance(step, Ask) and not (step.by and is_named):
        raise Invalid(
            Message("A private question needs an `id`, and `by` to say who answers."), write("by: seer")
        )
    if isinstance(step, Ask) and step.interrupts and time.kind not in ("timer", "hold"):
        raise Invalid(
            Message("Only a timer or a hold can be interrupted."),
            Message("Take out `interrupts`: a shorter turn would be noticed."),
        )
    if not (_is_silent(step) or isinstance(step, Ask)):
        raise Invalid(
            Message("Nothing under `privately:` may be heard, or take time."),
            Message("Use `show`, `ask`, `note`, `set`, `add` or `take`."),
        )
    for each in script.within(step) if isinstance(step, UseSilently) else (step,):
        if secrecy.is_public_change(script, each):
            raise Invalid(
                Message("Under `privately:`, only a secret fact can change."),
                Message("Give the fact `secret: yes`, or move this step out."),
                each.place,
            )
