"""Reading one file, a game or a house rule, on top of the script that it extends."""

import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial
from pathlib import Path
from typing import TypeVar

from narrator.core import shipped
from narrator.core.language import limits, values
from narrator.core.language.cards import Entry, RoleNames, one_by_one
from narrator.core.language.conditions import ALWAYS, Value
from narrator.core.language.model import Deck, DeckRule, Group, Order, Role, Script, Setting, Text
from narrator.core.language.problems import Invalid, Place, Problems, check_known, too_much, unknown
from narrator.core.language.reading import fields, nodes, overrides, roles, tree
from narrator.core.language.reading.changes import apply_changes
from narrator.core.language.reading.display import read_display, without_redefined
from narrator.core.language.reading.events import read_event
from narrator.core.language.reading.facts import read_fact
from narrator.core.language.reading.fields import Fields, Reader, condition, typed
from narrator.core.language.reading.keys import (
    DECK_KEYS,
    DECK_RULE_KEYS,
    OPTION_KEYS,
    SCRIPT_KEYS,
    TIMING_KEYS,
)
from narrator.core.language.reading.misplaced_keys import goes_under, headings, report_strays
from narrator.core.language.reading.role_files import Catalogue, as_house_rule
from narrator.core.language.reading.role_steps import RoleFinder
from narrator.core.language.reading.roles import WrittenRole
from narrator.core.language.reading.scopes import Scope
from narrator.core.language.reading.steps import read_phases, read_steps
from narrator.core.language.reading.tree import Node, entries
from narrator.core.language.reading.turns import numbered, read_turn_style
from narrator.core.language.reading.weaving import with_declarations, with_roles_woven
from narrator.core.language.reading.word_lists import read_list
from narrator.core.messages import CHINESE, Message

T = TypeVar("T")

FORMAT = 1


def open_file(
    path: Path, problems: Problems, kept: str | None = None, allowance: nodes.Allowance | None = None
) -> Fields | None:
    """A file's top-level keys, or None if it has a problem that leaves none.

    Unknown ones are reported by `read_onto`, which knows the game's timings and options.
    """
    node = nodes.read_file(path, problems, kept, allowance)
    if node is None:
        return None
    with problems.at(node.place):
        if not isinstance(node, tree.Mapping):
            raise Invalid(
                Message("This file holds no script."),
                Message("`narrate new NAME` writes one to start from."),
            )
        check_format(node)
        keys = as_house_rule(node) if "role" in entries(node) else node
        return Reader(problems).sorted_out(keys, SCRIPT_KEYS)
    return None


def check_format(file: Node) -> None:
    """Refuse a file in another format. This comes first, since a later one may have unknown keys."""
    if not (node := entries(file).get("format")):
        return
    text = fields.scalar(node)
    number = re.match(r"[0-9]+(\.[0-9]+)?", values.fold(text))
    if not number or float(number[0]) < FORMAT:
        raise unknown(Message("format"), text, [str(FORMAT)], node.place)
    if float(number[0]) > FORMAT:
        cause = Message(
            "This file is in format {text}; this Narrator reads format {format}.", text=text, format=FORMAT
        )
        raise Invalid(cause, Message("Please upgrade Narrator."), node.place)


def read_onto(base: Script, found: Fields, catalogue: Catalogue) -> Script:
    """Return `base` with the keys of one file put in place of its own, or added to them."""
    reader = Reader(found.problems, found.read("language", typed(values.language), CHINESE), SCRIPT_KEYS)
    homes = headings(base)
    is_game = not base.sources
    if is_game and (catalogue.renamed or catalogue.renamed_ids):
        found = _renamed(found, Scope(catalogue.renamed, ids=catalogue.renamed_ids))
    if "role_files" in found and not is_game:
        cause = Message("Only a game can have `role_files`.")
        reader.problems.error(found["role_files"].place, cause, Message("Take this line out."))

    def merged(
        key: str, old: Mapping[str, T], read: Callable[[str, Place, Node, T | None], T]
    ) -> dict[str, T]:
        known = dict(old)
        if key in found:
            with reader.problems.at(found[key].place):
                for name, name_node, node in reader.pairs(found[key], values.name):
                    if key == "marks" or (is_game and key == "options"):
                        name = catalogue.renamed.get(name, name)
                    elif is_game and key == "blocks":
                        name = catalogue.renamed_ids.get(name, name)
                    if _own_entries(known) >= limits.ENTRIES and name not in known:
                        raise too_much(Message("{key}", key=key), limits.ENTRIES, name_node.place)
                    with reader.problems.at(node.place):
                        # Only a role may share its name with a timing.
                        if {key, homes.get(name)} == {"timings", "options"}:
                            raise goes_under(name, homes[name])
                        known[name] = read(name, name_node.place, node, old.get(name))
        return known

    cards, written = _shipped_roles(reader, catalogue) if is_game else (base.roles, [])

    def role(name: str, place: Place, node: Node, old: Role | None) -> Role:
        written.append(WrittenRole(name, roles.role_keys(reader, node), reader.language))
        return roles.read_card(reader, place, written[-1].found, old)

    cards = _named(merged("roles", cards, role))
    script = base._replace(
        sources=(*base.sources, found.place.source),
        places={**base.places, **{key: node.place for key, node in found.items()}},
        title=found.read("title", reader.text, base.title),
        about=found.read("about", reader.text, base.about),
        aliases=found.read("aliases", fields.words, ()),
        language=reader.language if "language" in found else base.language,
        players=found.read("players", fields.player_counts, base.players),
        timings=merged("timings", base.timings, partial(_timing, reader)),
        options=merged("options", base.options, partial(_option, reader)),
        roles=cards,
        game_roles=frozenset(cards) if is_game else base.game_roles,
        night_order=_night_order(catalogue) if is_game else base.night_order,
        turn_style=found.read("turn", partial(read_turn_style, reader, base.turn_style), base.turn_style),
        lists=merged(
            "lists", base.lists, lambda _name, _place, node, old: read_list(reader, node, old, cards)
        ),
        deck=found.read("deck", partial(_deck, reader, base.deck, cards), base.deck),
        pronounce=found.read("pronounce", partial(_pronounce, reader, base.pronounce), base.pronounce),
        phrases=found.read("phrases", partial(_phrases, reader, base.phrases), base.phrases),
        background=found.read("background", _background, base.background),
        dealer=found.read("dealer", fields.name, base.dealer),
        referee=found.read("referee", fields.name, base.referee),
        art=found.read("art", fields.name, base.art),
    )
    facts = merged("facts", base.facts, lambda _, *entry: read_fact(script, reader, *entry))
    facts = merged(
        "marks", facts, lambda _, place, node, old: read_fact(script, reader, place, node, old, secret=True)
    )
    events = merged("events", base.events, partial(read_event, script, reader))
    script, own_names = with_declarations(script._replace(facts=facts), events, written, catalogue)
    display = without_redefined(base, script)
    script = script._replace(display=found.read("display", partial(read_display, reader, display), display))
    silent = script.silent_blocks | entries(found.get("silent_blocks")).keys()
    reader.script = script = script._replace(silent_blocks=frozenset(silent))

    def block(_name: str, place: Place, node: Node, _old: Group | None) -> Group:
        return Group(read_steps(reader, node), place=place)

    blocks = merged("silent_blocks", merged("blocks", script.blocks, block), block)
    phases = found.read("phases", partial(read_phases, reader), ())
    script = script._replace(blocks={**blocks, **reader.blocks}, phases=(*base.phases, *phases))
    report_strays(found, SCRIPT_KEYS, script)
    if not is_game:
        script = _recorded_rule(script, base, found)
    script = with_roles_woven(script, written, own_names, catalogue)
    reader.blocks = {}
    script = found.read("changes", partial(apply_changes, reader, script), script)
    return script._replace(blocks={**script.blocks, **reader.blocks})


def _own_entries(entries: Mapping[str, object]) -> int:
    """Count the entries that the limit is for, which leaves out what a shipped game or role brings."""
    if len(entries) < limits.ENTRIES:
        return len(entries)
    places = (
        getattr(entry, "place", None) for entry in entries.values() if not getattr(entry, "transient", False)
    )
    ours = {*shipped.games(), *shipped.role_files()}
    return sum(not (place and place.source.path in ours) for place in places)


def _renamed(game: Fields, scope: Scope) -> Fields:
    """Return the game's keys with new names in all of its steps."""
    twin = copy(game)
    for key in {"blocks", "silent_blocks", "phases", "events", "turn", "display"} & game.keys():
        twin[key] = scope.applied(game[key])
    return twin


def _shipped_roles(reader: Reader, catalogue: Catalogue) -> tuple[Mapping[str, Role], list[WrittenRole]]:
    """Return the cards of the game's role files, and the files' keys."""
    cards, written = {}, []
    for name, node, basic in catalogue.roles:
        found, new_name = roles.role_keys(reader, node), catalogue.renamed.get(name, name)
        card = roles.read_card(reader, node.place, found, None)
        aliases = card.aliases if new_name == name else (*card.aliases, name)
        cards[new_name] = card._replace(extra=not basic, aliases=aliases)
        written.append(WrittenRole(new_name, found, CHINESE, basic, extra=not basic))
    return cards, written


def _night_order(catalogue: Catalogue) -> dict[str, Order]:
    """Return the place of each shipped role's turn. It holds even if a user's role has taken over that id."""
    nights = {
        role.name: entries(entries(role.node).get("night"))
        for role in (*catalogue.roles, *catalogue.left_out)
    }
    return {
        name: numbered(values.whole(fields.scalar(night["order"])), name)
        for name, night in nights.items()
        if "order" in night
    }


def _recorded_rule(script: Script, base: Script, found: Fields) -> Script:
    """Note a house rule's file, and what its keys other than `changes` did to `base`."""
    titles = (*(script.title.versions.values() if "title" in found else ()), *script.aliases)
    extends = found.read("extends", fields.scalar, "")
    script = overrides.with_rule_file(script, found.place.source, extends, titles)
    with found.problems.at(found.place):
        parts = RoleFinder(script).parts(script.phases[len(base.phases) :], ALWAYS)
        script = script._replace(role_parts=(*script.role_parts, *parts))
    return overrides.with_redefinitions(script, base)


def _timing(reader: Reader, _name: str, place: Place, node: Node, old: Setting | None) -> Setting:
    found = reader.long_form(node, TIMING_KEYS)
    if old is None:
        found.need("default")
    return _with_default(reader, found, old._replace(place=place) if old else Setting(place, 0.0))


def _option(reader: Reader, _name: str, place: Place, node: Node, old: Setting | None) -> Setting:
    found = reader.long_form(node, OPTION_KEYS)
    setting = old._replace(place=place) if old else Setting(place, False)
    if choices := found.read("choices", reader.choices, None):
        default = setting.default if setting.default in choices else next(iter(choices))
        setting = setting._replace(default=default, choices=choices)
    elif numbers := found.read("range", typed(partial(values.span, allowed=Setting.numbers)), None):
        fits = type(setting.default) is int and setting.default in numbers
        setting = setting._replace(
            default=setting.default if fits else numbers[0], numbers=numbers, choices={}
        )
    elif old is None and not values.is_yes_or_no(text := fields.scalar(found.need("default"))):
        kind: Value = 0 if values.is_whole(text) else values.short(values.fold(text))
        choices = {kind: Text(place, {reader.language: text})} if isinstance(kind, str) else {}
        setting = setting._replace(default=kind, choices=choices)
    return _with_default(reader, found, setting)


def _with_default(reader: Reader, found: Fields, setting: Setting) -> Setting:
    def exceptions(node: Node) -> tuple[tuple[Sequence[int], Value], ...]:
        return tuple(_by_players(reader, node, typed(setting.parse)))

    return setting._replace(
        default=found.read("default", typed(setting.parse), setting.default),
        exceptions=found.read("at", exceptions, () if "default" in found else setting.exceptions),
        about=found.read("about", reader.text, setting.about),
        main=found.read("main", fields.switch, setting.main),
    )


def _named(roles: dict[str, Role]) -> dict[str, Role]:
    """Return the roles, with each that has no name called by its id."""
    named = {}
    for name, role in roles.items():
        versions = {language: text or name for language, text in role.name.versions.items()}
        named[name] = role._replace(name=role.name._replace(versions=versions))
    return named


def _by_players(reader: Reader, node: Node, read: Callable[[Node], T]) -> list[tuple[Sequence[int], T]]:
    """Return values with the player counts that they are for: one for all, or one under each range."""
    keys = [fields.scalar(key) for key, _ in node.pairs] if isinstance(node, tree.Mapping) else []
    by_count = any(key[0].isdigit() or values.is_number(values.ends(key)[0]) for key in keys)
    if not isinstance(node, tree.Mapping) or (keys and not by_count):
        return [(Script.players, read(node))]
    return [(fields.player_counts(key), read(value)) for _, key, value in reader.pairs(node, values.fold)]


def _cards(reader: Reader, names: RoleNames, node: Node) -> tuple[str, ...]:
    """Return the cards in a list of roles, each with or without a count, or in `role: count` lines."""

    def entry(typed: str) -> Entry:
        # A house rule may yet add the role. If none does, that is reported with the other unknown names.
        is_name = values.NAME.fullmatch(values.fold(typed))
        return (names.find(typed) or Entry(values.name(typed))) if is_name else names.entry(typed)

    entries: list[Entry] = []
    for item in node.items if isinstance(node, tree.Sequence) else (node,):
        if isinstance(item, tree.Mapping):
            entries += (
                Entry(entry(role).role, values.whole(fields.scalar(count), fields.COUNTS))
                for role, _, count in reader.pairs(item, values.fold)
            )
        else:
            entries += map(entry, fields.words(item))
    return one_by_one(entries)


def _deck(reader: Reader, old: Deck, roles: Mapping[str, Role], node: Node) -> Deck:
    found = reader.fields(node, DECK_KEYS)
    cards = partial(_cards, reader, RoleNames(roles, reader.language))

    def default(node: Node) -> tuple[tuple[Sequence[int], tuple[str, ...]], ...]:
        return (*_by_players(reader, node, cards), *old.default)

    def sides(node: Node) -> dict[str, tuple[tuple[Sequence[int], range], ...]]:
        known = dict.fromkeys(role.side for role in roles.values() if role.side)
        size = typed(partial(values.span, allowed=range(limits.PLAYERS + 1)))
        read = {}
        for side, key, sizes in reader.pairs(node, values.name):
            if side not in known:
                raise unknown(Message("side"), side, known, key.place)
            read[side] = (*_by_players(reader, sizes, size), *old.sides.get(side, ()))
        return read

    def rule(node: Node) -> DeckRule:
        rule = reader.fields(node, DECK_RULE_KEYS)
        require = rule.need("require")
        return DeckRule(
            rule.read("when", condition, ALWAYS),
            rule.read("require", condition, ALWAYS),
            reader.text(rule.get("message", require)),
        )

    rules = (*old.rules, *found.read("rules", lambda node: tuple(map(rule, fields.items(node))), ()))
    if len(rules) > limits.DECK_RULES:
        raise too_much(Message("deck rules"), limits.DECK_RULES)
    candidates, left_out = old.candidates, old.left_out
    if "any" in found or "of" in found:
        candidates = cards(found.need("of"))
        dealt = values.whole(fields.scalar(found.need("any")), range(len(candidates) + 1))
        left_out = len(candidates) - dealt
    return Deck(
        node.place,
        extra=found.read("extra", typed(partial(values.whole, allowed=range(limits.PLAYERS))), old.extra),
        default=found.read("default", default, old.default),
        fill=tuple(dict.fromkeys(found.read("fill", cards, old.fill))),
        sides={**old.sides, **found.read("sides", sides, {})},
        rules=rules,
        candidates=candidates,
        left_out=left_out,
    )


def _pronounce(reader: Reader, old: Mapping[str, str], node: Node) -> dict[str, str]:
    readings = {**old, **{written: fields.scalar(said) for written, _, said in reader.pairs(node, str)}}
    if len(readings) > limits.PRONUNCIATIONS:
        raise too_much(Message("pronunciations"), limits.PRONUNCIATIONS)
    if any(len(text) > limits.NAME_CHARACTERS for pair in readings.items() for text in pair):
        raise too_much(Message("characters in a pronunciation"), limits.NAME_CHARACTERS)
    return readings


def _phrases(reader: Reader, old: Mapping[str, Text], node: Node) -> dict[str, Text]:
    phrases = dict(old)
    for name, key, value in reader.pairs(node, values.fold):
        with reader.problems.at(key.place):
            if name not in old:
                raise unknown(Message("phrase"), name, old)
            text = reader.text(value)
            check_known(Message("placeholder"), text.placeholders, old[name].placeholders)
            phrases[name] = Text(text.place, {**old[name].versions, **text.versions})
    return phrases


def _background(node: Node) -> Path | None:
    if values.fold(fields.scalar(node)) in fields.NO_BACKGROUND:
        return None
    return fields.sound(node, "backgrounds")
