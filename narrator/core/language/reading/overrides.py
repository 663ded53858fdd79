"""Recording what each house rule changes. ../amendments.py finds from that what another rule undoes."""

from collections.abc import Iterable
from pathlib import PureWindowsPath

from narrator.core.language import values
from narrator.core.language.amendments import Amendment, RuleFile
from narrator.core.language.model import Script, Step, Use, inside
from narrator.core.language.problems import Place, Source


def _file_name(path: str) -> str:
    """Return what a file is called without its folder and its endings."""
    name = values.fold(PureWindowsPath(path).name)
    return name.removesuffix(".txt").removesuffix(".yaml").removesuffix(".yml")


def with_rule_file(script: Script, source: Source, extends: str, titles: Iterable[str]) -> Script:
    """Record a house rule's file, and which of the rules before it it extends."""
    wanted = {values.fold(extends), _file_name(extends)}
    parents = (rule.builds_on for rule in reversed(list(script.rule_files.values())) if rule.names & wanted)
    names = frozenset({_file_name(source.path.name), *map(values.fold, titles)})
    rule = RuleFile(names, next(parents, frozenset()) | {source})
    return script._replace(rule_files={**script.rule_files, source: rule})


def dropping(amendment: Amendment, old: Step, before: Script, after: Script) -> Amendment:
    """Add to the amendment the steps that go with `old`, and those of blocks that only it used."""
    gone = list(inside((old,), {}))
    if any(isinstance(step, Use) for step in gone):
        used = {step.block for step in inside(after.phases, after.blocks) if isinstance(step, Use)}
        gone = list(inside((old,), {name: body for name, body in before.blocks.items() if name not in used}))
    return amendment._replace(
        drops=frozenset(step.place for step in gone),
        names_dropped=frozenset(step.id or step.tag for step in gone),
    )


def with_redefinitions(script: Script, base: Script) -> Script:
    """Record the blocks, phrases and default deck that the latest house rule puts in place of `base`'s."""
    for name, block in script.blocks.items():
        if block is not (old := base.blocks.get(name)):
            makes = frozenset(step.place for step in inside((block,), {}))
            amendment = Amendment(block.place, "block", name, makes=makes)
            script = recorded(script, dropping(amendment, old, base, script) if old else amendment)
    for name, phrase in script.phrases.items():
        old_phrase = base.phrases[name]
        if phrase is not old_phrase:
            new = {key: text for key, text in phrase.versions.items() if old_phrase.versions.get(key) != text}
            # Every change to a phrase is anchored at the original phrase, so that two changes conflict.
            earlier = (each for each in script.amendments if each.verb == "phrase" and each.target == name)
            first = next((each.anchor for each in earlier), None)
            anchor = first or old_phrase.place
            amendment = Amendment(phrase.place, "phrase", name, makes=frozenset({anchor}), anchor=anchor)
            script = recorded(script, amendment._replace(values=new))
    if script.deck.place != base.deck.place:
        # A new deck drops the old one only if a role that a house rule added is no longer dealt.
        lost = _default_roles(base) - _default_roles(script) - script.game_roles
        makes, drops = frozenset({script.deck.place}), frozenset([base.deck.place] if lost else [])
        script = recorded(script, Amendment(script.deck.place, "deck", "", makes=makes, drops=drops))
    return script


def _default_roles(script: Script) -> set[str]:
    """Return the roles that the default deck lists at any of the script's player counts."""
    lists = script.deck.default
    chosen = (next((roles for counts, roles in lists if players in counts), ()) for players in script.players)
    return {role for roles in chosen for role in roles}


def recorded(script: Script, new: Amendment) -> Script:
    """Record an amendment, unless it is the game's own."""
    is_of_a_rule = new.place.source in script.rule_files
    return script._replace(amendments=(*script.amendments, new)) if is_of_a_rule else script


def remover_of(script: Script, name: str) -> Place | None:
    """Return the place of the latest change that took out the step with this name."""
    return next((each.place for each in reversed(script.amendments) if name in each.names_dropped), None)
