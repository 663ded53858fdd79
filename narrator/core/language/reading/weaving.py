"""Putting roles' steps into a game: each lesson, turn and answer goes into its slot, in its order."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from narrator.core.language.model import (
    LASTING,
    LESSONS,
    NO_SIDE,
    TRAITS,
    TURNS,
    Change,
    Event,
    Expire,
    Fact,
    Group,
    Script,
    Step,
    Text,
    inside,
)
from narrator.core.language.problems import Invalid, Problems, check_known, unknown
from narrator.core.language.reading import roles
from narrator.core.language.reading.fields import Reader
from narrator.core.language.reading.role_files import Catalogue, free_name
from narrator.core.language.reading.tags import tagged_part
from narrator.core.language.reading.turns import LAST, numbered
from narrator.core.messages import Message

G = TypeVar("G", bound=Group)


def with_roles_woven(
    script: Script,
    written: Sequence[roles.WrittenRole],
    names: Mapping[str, Mapping[str, str]],
    catalogue: Catalogue,
) -> Script:
    """Return the script with the steps of these roles. `names` has each role's renamed facts."""
    if not any(role.found.keys() & {"lesson", "night", "on"} for role in written):
        return script
    parts: dict[str, list[Group]] = {}
    slots = {step.slot: step for step in script.steps() if isinstance(step, Group) and step.slot}
    blocks, order, groups = dict(script.blocks), dict(script.night_order), dict(script.groups)
    script = script._replace(night_order=order)
    for turn in inside(slots[TURNS].steps, {}) if TURNS in slots else ():
        if isinstance(turn, Group) and turn.id and turn.order and turn.order[0] != LAST:
            order.setdefault(turn.id.removesuffix("-turn"), turn.order)
    for role in written:
        reader = Reader(role.found.problems, role.language)
        reader.script = script
        reader.taken_blocks = catalogue.step_ids if role.extra else frozenset()
        for slot, part in roles.read_parts(reader, role, {**catalogue.renamed, **names.get(role.name, {})}):
            if slot not in slots:
                reader.problems.note(part.place, _never_played(slot.replace("/", ": ")))
            elif slot == LESSONS and role.name in slots[slot].order:
                part = part._replace(order=numbered(slots[slot].order.index(role.name), role.name))
            if role.extra and catalogue.step_ids:
                part = _with_free_ids(part, catalogue.step_ids)
            parts.setdefault(slot, []).append(tagged_part(part, f"{role.name}-{slot.rpartition('/')[2]}"))
            if slot == TURNS:
                order[role.name] = part.order
            for event in (event for event in script.events.values() if event.slot == slot):
                groups[event.cards] |= {role.name}
        blocks |= reader.blocks
    return script._replace(
        groups=groups,
        phases=tuple(_filled(phase, parts) for phase in script.phases),
        blocks={name: _filled(block, parts) for name, block in blocks.items()},
    )


def _never_played(step: str) -> Invalid:
    cause = Message("This is never played: the game has no step `{step}`.", step=step)
    return Invalid(cause, Message("Take it out, or add it with `changes:`."))


def _filled(group: G, parts: Mapping[str, list[Group]]) -> G:
    if group.slot in parts:
        held = [*(step for step in group.steps if isinstance(step, Group)), *parts[group.slot]]
        return group._replace(steps=tuple(sorted(held, key=lambda part: part.order)))
    steps = tuple(_filled(step, parts) if isinstance(step, Group) else step for step in group.steps)
    return group if steps == group.steps else group._replace(steps=steps)


def _with_free_ids(part: Group, taken: frozenset[str]) -> Group:
    def freed(step: Step) -> Step:
        step = step._replace(id=free_name(step.id, taken)) if step.id in taken else step
        return step._replace(steps=tuple(map(freed, step.steps))) if isinstance(step, Group) else step

    return part._replace(steps=tuple(map(freed, part.steps)))


def with_declarations(
    script: Script, events: Mapping[str, Event], written: Sequence[roles.WrittenRole], catalogue: Catalogue
) -> tuple[Script, dict[str, dict[str, str]]]:
    """Return the script with these events, and the facts that they and these roles need.

    Also return, for each role, the new name of each of its facts whose name was already taken.
    """
    facts, blocks, groups = dict(script.facts), dict(script.blocks), dict(script.groups)
    for event in (event for name, event in events.items() if name not in script.events):
        facts |= {event.fact(value): fact for value, fact in event.values.items()}
        groups[event.cards] = frozenset()
        if event.kind == "silent":
            answers = Group((), slot=event.slot, verb="", place=event.place)
            blocks[event.slot] = Group((answers,), tag=event.slot, place=event.place)
    for trait in TRAITS if events and script.dealer and not script.traits else ():
        blank = Fact(
            script.title.place, "word", (NO_SIDE,), each=True, secret=True, transient=True, trait=trait
        )
        facts[catalogue.renamed.get(trait, trait)] = blank
    taken = {*facts, *script.all_facts, *script.settings, *script.roles, *script.sides}
    renamed = {}
    for role in written:
        own, renamed[role.name] = roles.read_own_facts(script, role, taken, catalogue)
        facts |= own
        taken |= own.keys()
    return script._replace(facts=facts, blocks=blocks, groups=groups, events=events), renamed


def completed(script: Script, renamed: Mapping[str, str], problems: Problems) -> Script:
    """Return the script with all that depends on every file: facts' choices, and what `expire` resets."""
    facts = {name: _with_all_choices(script, fact) for name, fact in script.facts.items()}
    word_facts = [name for name, fact in facts.items() if fact.kind == "word"]
    for role in script.roles.values():
        with problems.at(role.place):
            added = {renamed.get(name, name): words for name, words in role.choices.items()}
            check_known(Message("fact"), added, word_facts)
            for name, words in added.items():
                facts[name] = facts[name]._replace(choices={**facts[name].choices, **words})
    traits = (fact for fact in facts.values() if fact.trait and not fact.of_roles)
    sides = dict.fromkeys(word for fact in traits for word in fact.choices)
    for role in script.roles.values():
        for side in filter(None, (role.wins_with, role.wakes_with, role.appears_as)):
            if not sides:
                cause = Message("This game has no events, so it goes by `side` alone.")
                hint = Message("Take out `wins_with`, `wakes_with` and `appears_as`.")
                problems.error(role.place, cause, hint)
            elif side not in sides:
                problems.note(role.place, unknown(Message("side"), side, sides))
    blocks = dict(script.blocks)
    used = {step.block for step in script.steps() if isinstance(step, Expire)}
    for lasts in LASTING:
        resets = [
            Change("set", name, fact.start, place=fact.place)
            for name, fact in facts.items()
            if fact.lasts == lasts
        ]
        if f"expire/{lasts}" in used:
            blocks[f"expire/{lasts}"] = Group(tuple(resets), tag=f"expire/{lasts}", place=script.title.place)
        elif resets and not script.events:
            problems.note(resets[0].place, _never_played(f"expire: {lasts}"))
    return script._replace(facts=facts, blocks=blocks)


def _with_all_choices(script: Script, fact: Fact) -> Fact:
    if fact.of_roles or fact.trait == "passes_for":
        names = {name: role.name for name, role in script.roles.items()}
        return fact._replace(
            choices=names, of_roles=True, start=(next(iter(names)),) if fact.trait else fact.start
        )
    if fact.trait:
        sides = (*script.sides, NO_SIDE)
        return fact._replace(choices={side: Text(fact.place, {script.language: side}) for side in sides})
    return fact
