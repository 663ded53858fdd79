"""Checking that every name in a script means something, and that the script is within its limits.

A script that passes can be compiled for any legal table.
"""

from collections.abc import Mapping

from narrator.script import conditions, limits, values
from narrator.script.conditions import Condition, Test, Value
from narrator.script.model import (
    BREATH,
    NOT_OPEN,
    Choice,
    Group,
    Loop,
    Passes,
    Script,
    Setting,
    Step,
    Timed,
    Use,
    place_of_length,
    spoken,
)
from narrator.script.problems import Invalid, Problems, Tally, nearest, too_much, unknown
from narrator.script.reading.fields import CHECK_INDENT
from narrator.script.reading.reader import SCRIPT_KEYS
from narrator.words import Words

BUILT_IN: dict[str, Value] = {"players": 0, "round": 0, "teach": False, "scoring": False, "named": False}
"""What a condition can always ask about, each with a value of its type."""
SPOKEN_ONLY = ("deck", "random_player")


Loops = Mapping[str, Passes]


def check_vocabulary(script: Script, problems: Problems) -> None:
    _check_roles(script, problems)
    _check_ids(script, problems)
    for name, option in script.options.items():
        if (
            name in (*BUILT_IN, *SPOKEN_ONLY, *conditions.KEYWORDS)
            or name in script.timings
            or name in script.roles
        ):
            problems.error(option.place, *_taken(name))
    checker = _Checker(script, problems)
    for rule in script.deck.rules:
        checker.condition(rule.when, {})
        checker.condition(rule.require, {})
    with problems.at(script.title.place):
        for phase in script.phases:
            checker.step(phase, {}, 1, ())
    if BREATH in script.timings and script.timings[BREATH].default == values.OPEN:
        problems.error(script.timings[BREATH].place, NOT_OPEN.cause, NOT_OPEN.mend)


def check_new_settings(base: Script, script: Script, problems: Problems) -> None:
    """A house rule's new timing or option that nothing uses is most likely a slip for an old one."""
    if len(script.settings) == len(base.settings):
        return
    used, inherited = {BREATH}, base.settings
    asked = [
        test
        for rule in script.deck.rules
        for test in (*conditions.tests(rule.when), *conditions.tests(rule.require))
    ]
    for step in script.steps():
        asked += conditions.tests(step.when)
        if isinstance(step, Timed) and isinstance(step.length, str):
            used.add(step.length)
        if text := spoken(step):
            used.update(text.placeholders)
    used.update(str(name) for test in asked for name in (test.name, test.other))
    kinds = (
        (Words("timing"), base.timings, script.timings),
        (Words("option"), base.options, script.options),
    )
    for what, old, new in kinds:
        for name in [name for name in new if name not in inherited and name not in used]:
            slip = unknown(what, name, old)
            if name in SCRIPT_KEYS:
                problems.warn(new[name].place, Words("Nothing uses `{name}`.", name=name), CHECK_INDENT)
            elif nearest(name, old):
                problems.error(new[name].place, slip.cause, slip.mend)
            else:
                problems.warn(
                    new[name].place,
                    Words("Nothing uses `{name}`.", name=name),
                    slip.mend,
                )


def _taken(name: str) -> tuple[Words, Words]:
    return Words("The name `{name}` is already taken.", name=name), Words("Choose another.")


def _check_ids(script: Script, problems: Problems) -> None:
    seen: dict[str, Step] = {}
    for step in script.steps():
        if step.id and (first := seen.setdefault(step.id, step)) is not step:
            # Blame the house rule rather than the game that it extends.
            first, second = sorted((first, step), key=lambda step: script.sources.index(step.place.source))
            problems.error(
                second.place,
                Words("`{id}` already names the phase or step at {place}.", id=step.id, place=first.place),
                Words("Choose another name, or use `changes:` to replace that one."),
            )


def _check_roles(script: Script, problems: Problems) -> None:
    deck = script.deck
    mentions = [
        (deck.place, name) for name in dict.fromkeys(name for _, names in deck.default for name in names)
    ]
    mentions += [(deck.place, name) for name in deck.fill]
    for name, role in script.roles.items():
        mentions += [(role.place, other) for other in (*role.needs, *role.wants)]
        for taken in {name, role.side} & {*BUILT_IN, *SPOKEN_ONLY, *conditions.KEYWORDS}:
            problems.error(role.place, *_taken(taken))
    for place, name in mentions:
        if name not in script.roles:
            missing = unknown(Words("role"), name, script.roles)
            problems.error(place, missing.cause, missing.mend)


class _Checker:
    def __init__(self, script: Script, problems: Problems) -> None:
        self.script, self.problems = script, problems
        what = Words("steps, with loops and blocks written out")
        self.work = Tally(what, limits.STEPS)
        self.known: dict[str, Setting] = {
            **script.timings,
            **{name: Setting(script.title.place, 0) for name in (*script.sides, *script.roles)},
            **script.options,
            **{name: Setting(script.title.place, value) for name, value in BUILT_IN.items()},
        }

    def step(self, step: Step, loops: Loops, times: int, around: tuple[Step, ...]) -> None:
        # The passes of an empty loop are work too, and so is a long condition.
        passes = len(step.passes) if isinstance(step, Loop) and not step.steps else 0
        blamed = next((outer for outer in around if isinstance(outer, Loop | Use)), step)
        self.work.add(times * (1 + passes + sum(1 for _ in conditions.tests(step.when)) // 4), blamed.place)
        if len(around) > limits.NESTING:
            raise too_much(Words("levels of nesting"), limits.NESTING, step.place)
        self.condition(step.when, loops)
        with self.problems.at(step.place):
            self.names(step, loops, around)
        if isinstance(step, Loop):
            loops, times = {**loops, step.variable: step.passes}, times * len(step.passes)
        inner: tuple[Step, ...] = step.steps if isinstance(step, Group) else ()
        if isinstance(step, Use) and step.block in self.script.blocks and not _inside(step, around):
            inner = self.script.blocks[step.block].steps
        for each in inner:
            self.step(each, loops, times, (*around, step))

    def names(self, step: Step, loops: Loops, around: tuple[Step, ...]) -> None:
        script = self.script
        if isinstance(step, Timed):
            if isinstance(step.length, str) and step.length not in script.timings:
                values.refuse_if_vague(step.length)
                raise unknown(Words("timing"), step.length, script.timings)
            length = script.timings[step.length].default if isinstance(step.length, str) else step.length
            if length == values.OPEN and step.kind != "timer":
                raise Invalid(NOT_OPEN.cause, NOT_OPEN.mend, place_of_length(script, step))
        elif isinstance(step, Loop) and step.variable in ("players", *conditions.KEYWORDS):
            raise Invalid(*_taken(step.variable))
        elif isinstance(step, Use):
            if step.block not in script.blocks:
                raise unknown(Words("block"), step.block, script.blocks)
            if _inside(step, around):
                cause = Words("The block `{block}` uses itself.", block=step.block)
                raise Invalid(cause, Words("Take this `use` out."))
        elif isinstance(step, Choice) and step.label and step.label.placeholders:
            raise unknown(Words("placeholder"), step.label.placeholders[0], ())
        elif text := spoken(step):
            for name in text.placeholders:
                if name not in loops and name not in self.known and name not in SPOKEN_ONLY:
                    known = [*loops, *self.known, *SPOKEN_ONLY]
                    missing = unknown(Words("placeholder"), name, known)
                    mend = Words("{mend} For a brace itself, double it.", mend=missing.mend)
                    raise Invalid(missing.cause, mend, text.place)
            for name in (name for each in text.braces if each.is_sum for name in each.names):
                if name == "random_player" or (name != "deck" and self.choices(name, loops) is not None):
                    cause = Words("`{name}` is a word, not a number or yes-or-no.", name=name)
                    raise Invalid(cause, Words("Only numbers and lists can be counted."), text.place)

    def condition(self, condition: Condition, loops: Loops) -> None:
        for test in conditions.tests(condition):
            with self.problems.at(test.place):
                self.test(test, loops)

    def test(self, test: Test, loops: Loops) -> None:
        choices = self.choices(test.name, loops)
        if choices is not None:
            if test.sign not in ("==", "!="):
                example = f"`{test.name} == {next(iter(choices), '')}`"
                cause = Words("`{name}` is a word, not a number or yes-or-no.", name=test.name)
                raise Invalid(cause, Words("Write {example}.", example=example))
            if values.show(test.other) not in choices:
                raise unknown(Words("choice"), values.show(test.other), choices)
        elif isinstance(other := test.other, str):
            is_yes_or_no = values.is_yes_or_no(other) and other not in loops and other not in self.known
            if not is_yes_or_no and self.choices(other, loops) is not None:
                cause = Words(
                    "`{name}` cannot be compared with the word in `{other}`.", name=test.name, other=other
                )
                raise Invalid(cause, Words("Compare it with a number."))

    def choices(self, name: str, loops: Loops) -> list[str] | None:
        """The words that `name` can be, or None if it is a number or yes-or-no."""
        if name in loops:
            return [values.fold(value) for value in loops[name] if isinstance(value, str)] or None
        if name not in self.known:
            raise unknown(Words("role, option or number called"), name, [*loops, *self.known])
        setting = self.known[name]
        return list(setting.choices) if isinstance(setting.default, str) else None


def _inside(use: Use, around: tuple[Step, ...]) -> bool:
    return any(isinstance(outer, Use) and outer.block == use.block for outer in around)
