"""Roles in files of their own: which shipped ones a game and its house rules take in, and under what names.

A user's names always win. A shipped role is left out if a user's role has its id, and a shipped fact, mark
or step id gets another name if a user's file declares the same one.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from narrator.core import shipped
from narrator.core.language import values
from narrator.core.language.model import FLAVOUR, SAY_EVERYTHING, TRAITS
from narrator.core.language.problems import check_known, unknown
from narrator.core.language.reading import fields, nodes, tree
from narrator.core.language.reading.fields import Fields, Reader
from narrator.core.language.reading.keys import ROLE_FILES_KEYS, ROLE_KEYS, SCRIPT_KEYS, VERBS
from narrator.core.language.reading.tree import Node, Scalar, entries, every_pair, key_of, texts_in
from narrator.core.messages import Message

_FILE_KEYS = SCRIPT_KEYS.keys() - ROLE_KEYS.keys()
"""The keys of a role's file that any house rule may have. The others are the role's."""


class ShippedRole(NamedTuple):
    """One of the game's role files."""

    name: str
    node: tree.Mapping
    """The role's keys as they would stand under `roles`."""
    basic: bool
    """True if the game lists the role under `basic`. House rules may then change it and use its facts."""


class Catalogue(NamedTuple):
    """The shipped roles of one stack of scripts, and the names that must make room for the user's."""

    roles: tuple[ShippedRole, ...] = ()
    left_out: tuple[ShippedRole, ...] = ()
    """The shipped roles that a user's role of the same id replaces."""
    renamed: Mapping[str, str] = {}
    """New names for the game's marks, traits and common switches, and for roles."""
    taken: frozenset[str] = frozenset()
    """The house rules' own names: facts, settings, loop variables, choices, role ids and sides."""
    of_own_roles: frozenset[str] = frozenset()
    """The facts of the house rules' roles."""
    step_ids: frozenset[str] = frozenset()
    """The house rules' step ids and blocks."""
    renamed_ids: Mapping[str, str] = {}
    """New names for the game's steps and blocks that are under `gives_way` and clash with `step_ids`."""


def as_house_rule(file: tree.Mapping) -> tree.Mapping:
    """Return a role's file as the house rule that brings that role and puts it in the deck."""
    found, of_the_role = entries(file), file.without(_FILE_KEYS)
    place = found["role"].place

    def key(text: str) -> Scalar:
        return Scalar(place, text)

    if "required" not in found:
        of_the_role = of_the_role._replace(pairs=(*of_the_role.pairs, (key("required"), key("yes"))))
    pairs = [pair for pair in file.pairs if key_of(pair[0]) in _FILE_KEYS]
    pairs.append((key("roles"), tree.Mapping(place, ((found["role"], of_the_role),))))
    if "title" not in found:
        pairs.append((key("title"), found.get("name", found["role"])))
    if "about" in found:
        pairs.append((key("about"), found["about"]))
    return file._replace(pairs=tuple(pairs))


def free_name(name: str, taken: Iterable[str]) -> str:
    """Return the name, or if it is taken the first of `name-2`, `name-3`, … that is not."""
    used = set(taken)
    return next(
        each for each in (name, *(f"{name}-{n}" for n in range(2, len(used) + 3))) if each not in used
    )


def catalogue_for(game: Fields, rules: Sequence[Fields]) -> Catalogue:
    """Return the roles that the game's `role_files` names, as these house rules leave them."""
    ours = game.read("role_files", lambda node: _shipped_roles(Reader(game.problems), node), ())
    by_name = {role.name: role for role in ours}
    written = [(rule, name, node) for rule in rules for name, node in entries(rule.get("roles")).items()]
    replaced = {
        name for rule, name, node in written if name in by_name and _is_own(rule, by_name[name], node)
    }
    declared = {name for rule in rules for name in _declared(rule)}
    declared |= {key_of(side) for _, _, node in written if (side := entries(node).get("side"))}
    taken = declared | {name for _, name, _ in written} | {word for rule in rules for word in _choices(rule)}
    clashing = {name for name in (*entries(game.get("marks")), *TRAITS) if name in taken}
    clashing |= {role.name for role in ours if not role.basic and role.name in declared - replaced}
    giving_way = set(game.read("gives_way", fields.names, ()))
    switches = {FLAVOUR, SAY_EVERYTHING, *giving_way} & entries(game.get("options")).keys() & taken
    clashing |= {name for name in switches if not any(_only_switches(rule, name) for rule in rules)}
    pairs = [pair for rule in rules for node in rule.values() for pair in every_pair(node)]
    ids = {key_of(value) for key, value in pairs if key == "id"}
    ids |= {block for rule in rules for block in entries(rule.get("blocks"))}
    changed = {key_of(value) for key, value in pairs if key in VERBS}
    return Catalogue(
        tuple(role for role in ours if role.name not in replaced),
        tuple(role for role in ours if role.name in replaced),
        {name: free_name(name, taken) for name in clashing},
        frozenset(taken),
        frozenset(fact for _, _, node in written for fact in entries(entries(node).get("facts"))),
        frozenset(ids),
        {name: free_name(name, ids) for name in (giving_way & ids) - changed},
    )


def _shipped_roles(reader: Reader, node: Node) -> tuple[ShippedRole, ...]:
    found = reader.fields(node, ROLE_FILES_KEYS)
    folder, basic = fields.name(found.need("folder")), found.read("basic", fields.names, ())
    if not (paths := {path.stem: path for path in shipped.role_files() if path.parts[-3] == folder}):
        folders = dict.fromkeys(path.parts[-3] for path in shipped.role_files())
        raise unknown(Message("game with role files"), folder, folders, found["folder"].place)
    check_known(Message("role"), basic, paths, found.get("basic", node).place)
    files = {name: nodes.read_file(paths[name], reader.problems) for name in dict.fromkeys((*basic, *paths))}
    return tuple(
        ShippedRole(name, file.without(_FILE_KEYS), name in basic)
        for name, file in files.items()
        if isinstance(file, tree.Mapping)
    )


def _is_own(rule: Fields, ours: ShippedRole, entry: Node) -> bool:
    """Return whether a house rule's entry under `roles` is a whole role, not a change to a shipped one."""
    keys = entries(entry).keys()
    if "role" in rule or ("name" in keys and keys & {"night", "on"}):
        return True
    if ours.basic:
        return False
    steps = (value for key in ("changes", "blocks", "phases") for _, value in every_pair(rule.get(key)))
    words = (word for value in steps for word in values.NAME.findall(key_of(value)))
    return keys >= {"name", "side"} or ours.name in words


def _only_switches(rule: Fields, name: str) -> bool:
    """Return whether a house rule has this name as an option of yes or no, as the game has."""
    if not (option := entries(rule.get("options")).get(name)):
        return False
    keys = entries(option)
    default = key_of(keys.get("default", option))
    return not keys.keys() & {"choices", "range"} and (not default or values.is_yes_or_no(default))


def _declared(rule: Fields) -> Iterator[str]:
    for heading in ("facts", "options", "timings"):
        yield from entries(rule.get(heading))
    for node in rule.values():
        yield from (key_of(value) for key, value in every_pair(node) if key in ("for", "repeat"))


def _choices(rule: Fields) -> Iterator[str]:
    """Yield the words that a rule's facts and options can be. A condition names those as it names facts."""
    for heading in ("facts", "options"):
        for listed in (value for key, value in every_pair(rule.get(heading)) if key == "choices"):
            yield from (word for text in texts_in(listed) for word in values.split(text))
