"""Checking that every name in a script means something.

A script that passes can be compiled for any legal table.
"""

from collections.abc import Sequence

from narrator.core.language import conditions, grammar, values
from narrator.core.language.checking.display import check_display
from narrator.core.language.checking.kinds import BUILT_IN, NUMBER, SEAT_WORDS, SPOKEN_ONLY, Kinds, Loops
from narrator.core.language.conditions import ALWAYS
from narrator.core.language.model import (
    BREATH,
    CARD,
    CARDS_FIT,
    DEALERS,
    FLAVOUR,
    NOT_OPEN,
    NOTHING,
    SAY_EVERYTHING,
    Ask,
    Choice,
    End,
    Group,
    Loop,
    Over,
    Repeat,
    Replacement,
    Script,
    Step,
    Timed,
    Use,
    fact_changed_by,
    inside,
    place_of_length,
)
from narrator.core.language.problems import Invalid, Problems, already_taken, nearest, unknown
from narrator.core.language.reading.advice import CHECK_INDENT, write
from narrator.core.language.reading.keys import SCRIPT_KEYS
from narrator.core.language.reading.misplaced_keys import headings
from narrator.core.language.walk import Visit
from narrator.core.messages import Message

_RESERVED = (*BUILT_IN, *SPOKEN_ONLY, *grammar.KEYWORDS)


def check_vocabulary(script: Script, visits: Sequence[Visit], problems: Problems) -> None:
    """Note an error for each name that is unknown, already taken, or of the wrong kind for its use."""
    _check_roles(script, problems)
    _check_ids(script, problems)
    _check_dealer(script, problems)
    for name, option in script.options.items():
        if name in _RESERVED or name in script.timings or name in script.roles:
            problems.note(option.place, already_taken(name))
    kinds, before_the_round = Kinds(script, problems), Kinds(script, problems, of_facts=False)
    for rule in script.deck.rules:
        before_the_round.condition(rule.when, {})
        before_the_round.condition(rule.require, {})
    _check_facts(script, kinds, before_the_round, problems)
    check_display(script, kinds, _check_steps(visits, kinds, problems), problems)
    if BREATH in script.timings and script.timings[BREATH].default == values.OPEN:
        problems.note(script.timings[BREATH].place, NOT_OPEN)


def check_new_settings(base: Script, script: Script, problems: Problems) -> None:
    """Report a house rule's new timing or option that nothing uses: it is probably a misspelt old one."""
    if len(script.settings) == len(base.settings):
        return
    expected = {*base.settings, *_names_used(script)}
    groups = (
        (Message("timing"), base.timings, script.timings),
        (Message("option"), base.options, script.options),
    )
    for what, old, new in groups:
        for name, setting in new.items():
            if name in expected:
                continue
            slip, unused = unknown(what, name, old), Message("Nothing uses `{name}`.", name=name)
            if name in SCRIPT_KEYS:
                problems.warn(setting.place, unused, CHECK_INDENT)
            elif nearest(name, old):
                problems.note(setting.place, slip)
            else:
                problems.warn(setting.place, unused, slip.hint)


def _names_used(script: Script) -> set[str]:
    """Return the names in a script that could be those of its timings and options."""
    used = {BREATH, SAY_EVERYTHING, FLAVOUR, script.dealer}
    used.update(*(part.names for part in script.display.every_part))
    for fact in script.facts.values():
        used.update(fact.start)
    for rule in script.deck.rules:
        used.update(conditions.names(rule.when), conditions.names(rule.require))
    for step in script.steps():
        used.update(step.names_read)
        if isinstance(step, Timed) and isinstance(step.length, str):
            used.add(step.length)
    return used


def _check_ids(script: Script, problems: Problems) -> None:
    seen: dict[str, Step] = {}
    # A step may carry the id of the one that it replaces.
    namesakes = {
        inner
        for step in script.steps()
        if isinstance(step, Replacement) and step.id in step.ids
        for inner in inside(step.steps, {})
        if inner.id == step.id
    }
    for step in script.steps():
        if step.id and step not in namesakes and (first := seen.setdefault(step.id, step)) is not step:
            # Blame the house rule rather than the game that it extends.
            first, second = sorted((first, step), key=lambda step: script.rank(step.place))
            problems.error(
                second.place,
                Message("`{id}` already names the phase or step at {place}.", id=step.id, place=first.place),
                Message("Choose another name, or use `changes:` to replace that one."),
            )


def _check_facts(script: Script, kinds: Kinds, before_the_round: Kinds, problems: Problems) -> None:
    taken = {*_RESERVED, *SEAT_WORDS, *script.settings, *script.roles, *script.sides}
    other_names = headings(script._replace(facts={}))
    for name, fact in script.facts.items():
        if (heading := other_names.get(name)) in ("roles", "options", "timings"):
            cause = Message("`{name}` is already a name under `{heading}:`.", name=name, heading=heading)
            problems.error(fact.place, cause, Message("Rename the fact, and every use of it."))
        elif name in taken or name in script.lists:
            problems.note(fact.place, already_taken(name))
        with problems.at(fact.place):
            if fact.tally and (fact.kind != "seats" or fact.each or fact.secret):
                raise Invalid(
                    Message("A `tally` is a list of seats that is not secret."),
                    write(f"{name}: {{default: [], tally: yes}}"),
                )
            before_the_round.given(name, kinds.of(name, {}), fact.start, fact.place, {})


def _check_dealer(script: Script, problems: Problems) -> None:
    if not script.dealer:
        return
    with problems.at(script.places["dealer"]):
        option = script.options.get(script.dealer)
        dealers = set(option.choices) if option else {script.dealer}
        if not dealers or not dealers <= set(DEALERS):
            raise Invalid(
                Message("The dealer is `narrator`, `table`, or an option with those choices."),
                write("dealer: narrator"),
            )
        if not (script.deck.default or script.deck.fill):
            raise Invalid(
                Message("There is no deck to deal."),
                Message("Give `deck` a `default` or a `fill`."),
            )
        for name in (CARD, CARDS_FIT):
            if name in script.facts or name not in script.all_facts:
                raise already_taken(name)


def _check_roles(script: Script, problems: Problems) -> None:
    deck = script.deck
    mentions = [
        (deck.place, name) for name in dict.fromkeys(name for _, names in deck.default for name in names)
    ]
    mentions += [(deck.place, name) for name in (*deck.fill, *dict.fromkeys(deck.candidates))]
    for name, role in script.roles.items():
        mentions += [(role.place, other) for other in (*role.needs, *role.wants, role.instead_of) if other]
        mentions += [(role.place, role.shown_as)] if role.shown_as not in ("", NOTHING) else []
        for taken in {name, role.side} & set(_RESERVED):
            problems.note(role.place, already_taken(taken))
    for place, name in mentions:
        if name not in script.roles:
            problems.note(place, unknown(Message("role"), name, script.roles))


def _check_steps(visits: Sequence[Visit], kinds: Kinds, problems: Problems) -> Loops:
    """Check each step, and return the variables of all the loops."""
    variables: dict[tuple[Loop, ...], Loops] = {(): {}}
    checked: set[tuple[Step, tuple[Loop, ...]]] = set()
    for visit in visits:
        step, loops = visit.step, variables[visit.loops]
        if isinstance(step, Use) and visit.is_recursive():
            cause = Message("The block `{block}` uses itself.", block=step.block)
            problems.error(step.place, cause, Message("Take this `use` out."))
        # A block's step means the same at each use, unless other loops are around it.
        if (step, visit.loops) in checked:
            continue
        checked.add((step, visit.loops))
        if step.when is not ALWAYS:
            kinds.condition(step.when, loops)
        if type(step) is Group:
            continue  # It has no names of its own.
        with problems.at(step.place):
            _check_step(step, loops, kinds)
        if isinstance(step, Loop):
            inner = {**loops, step.variable: kinds.of_variable(step, loops)}
            variables[(*visit.loops, step)] = inner
            if isinstance(step, Repeat):
                kinds.condition(step.until, inner)
    return {name: kind for loops in variables.values() for name, kind in loops.items()}


def _check_step(step: Step, loops: Loops, kinds: Kinds) -> None:
    script = kinds.script
    match step:
        case Timed():
            _check_length(script, step)
        case Loop():
            hides_a_loop = isinstance(step, Repeat | Over) and step.variable in loops
            if hides_a_loop or step.variable in ("players", *grammar.KEYWORDS, *script.facts):
                raise already_taken(step.variable)
            if isinstance(step, Repeat):
                _check_way_out(step, kinds)
        case Use() if step.block not in script.blocks:
            raise unknown(Message("block"), step.block, script.blocks)
        case Choice() if step.label and step.label.placeholders:
            raise unknown(Message("placeholder"), step.label.placeholders[0], ())
        case _:
            kinds.step(step, loops)


def _check_length(script: Script, step: Timed) -> None:
    if isinstance(step.length, str) and step.length not in script.timings:
        values.refuse_if_vague(step.length)
        raise unknown(Message("timing"), step.length, script.timings)
    length = script.timings[step.length].default if isinstance(step.length, str) else step.length
    if length == values.OPEN and step.kind != "timer":
        raise Invalid(NOT_OPEN.cause, NOT_OPEN.hint, place_of_length(script, step))


def _check_way_out(loop: Repeat, kinds: Kinds) -> None:
    """Refuse a `repeat` that has no `end`, and no step that changes what its `until` asks about."""
    changed = {loop.variable}
    for step in kinds.script.within(loop):
        if isinstance(step, End):
            return
        changed.add(CARDS_FIT if isinstance(step, Ask) and step.enter else fact_changed_by(step))
    asked = {part for name in conditions.names(loop.until) for part in name.split(".")}
    tests = conditions.tests(loop.until)
    misspelt = any(not kinds.knows(test.name, {loop.variable: NUMBER}) for test in tests)
    if not (asked & changed or misspelt):
        raise Invalid(
            Message("This loop never ends: nothing in it changes what `until` asks about."),
            Message("Give it an `until`, and a `set` or an `add` that makes it hold; or an `end`."),
        )
