"""The chooser's form: turning a page's choice into a table, and working out what the form shows."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from narrator.core.app.art import role_card
from narrator.core.app.bodies import Draft, Form, Swap
from narrator.core.app.offers import Game
from narrator.core.app.page_messages import PageMessages, in_words, label
from narrator.core.app.swapping import Swapper, swap_notice
from narrator.core.host.ports import Clips
from narrator.core.host.setting_up import set_up
from narrator.core.host.timeline import lay_out
from narrator.core.language import deck, limits, own_deck, values
from narrator.core.language.conditions import Condition, Test, Value
from narrator.core.language.model import Say, Script
from narrator.core.language.problems import Invalid
from narrator.core.language.sides import shown_sides, side_colour, side_name
from narrator.core.language.table import Request, Table, may_be_open
from narrator.core.messages import CHINESE, Fault, Message, UsageError, labelled, sentences
from narrator.core.round.answers import Answers
from narrator.core.round.compiler import run_round
from narrator.core.round.cues import unattended
from narrator.core.sample_rate import RATE

_USUAL_PLAYERS = 6


def rules_of(choice: Form, game: Game) -> tuple[str, ...]:
    """Return the chosen house rules or, if the choice does not say, the usual ones."""
    return tuple(game.usual) if choice.rules is None else choice.rules


def nearest_players(choice: Form, script: Script) -> int:
    """Return the number of players that the script allows, and that is nearest to the chosen one."""
    wanted = _USUAL_PLAYERS if choice.players is None else choice.players
    return min(script.players, key=lambda count: abs(count - wanted))


def table_of(choice: Form, script: Script) -> Table:
    """Set up the chosen table. Raises UsageError for anything that the script does not allow."""
    for name, typed in choice.settings.items():
        _check_setting(script, name, typed)
    request = Request(
        choice.game,
        "" if choice.players is None else str(choice.players),
        choice.language,
        with_roles=choice.with_roles,
        roles=choice.roles or (),
        settings=tuple(f"{name}={typed}" for name, typed in choice.settings.items()),
        teach=choice.teach,
        names=choice.names if any(name.strip() for name in choice.names) else (),
        score=choice.score,
    )
    return set_up(script, request)._replace(voice=choice.voice)


def _check_setting(script: Script, name: str, typed: str) -> None:
    """Refuse a bad value by the setting's label. `set_table` would name a flag, which no page has."""
    if setting := script.settings.get(name):
        try:
            if setting.parse(typed) == values.OPEN and not may_be_open(script, name):
                raise Invalid(Message("It cannot be without a limit."), Message("Give a number of seconds."))
        except Invalid as invalid:
            raise UsageError(labelled(label(name, setting), sentences(invalid.cause, invalid.hint))) from None


def plan(draft: Draft, game: Game, clips: Clips, messages: PageMessages) -> dict[str, object]:
    """Answer `plan`: the completed choice, the fields to show, and the night's length or what is wrong.

    Whatever will not be played as it was chosen is named in `changes`.
    """
    rules = rules_of(draft, game)
    script = game.with_rules(rules)
    players = nearest_players(draft, script)
    if draft.roles and draft.roles_for and own_deck.is_usual(script, draft.roles, draft.roles_for):
        draft = replace(draft, roles=None)
    cards = _cards(draft, script, players)
    choice = Form(
        draft.game,
        players,
        draft.language,
        rules,
        cards,
        settings=_known(draft, script),
        teach=draft.teach,
        score=draft.score and bool(script.referee),
        names=draft.names[:players],
        voice=draft.voice,
    )
    usual, settings = deck.default_deck(script, players), _settings(choice, script, players)
    shown: dict[str, object] = {
        "choice": choice,
        "counts": list(script.players),
        "cards": deck.size(script, players),
        "usual": usual,
        "roles": [_role_field(script, name, players) for name in script.roles],
        "sides": [
            {"id": side, "name": side_name(script, side), "colour": side_colour(script, side)}
            for side in shown_sides(script)
        ],
        "settings": [_setting_field(script, players, name, settings[name]) for name in script.settings],
        "can_score": bool(script.referee),
        "lists": list(game.script.lists),
        "can_name": script.has_facts,
        "can_record": not script.has_secrets,
        "can_teach": any(_asks_about(step.when, "teach") for step in script.steps()),
        "changes": {
            "players": list(_other_players(draft, script, players)),
            "roles": list(own_deck.changes(script, draft.roles, draft.roles_for, cards))
            if draft.roles is not None and draft.roles_for
            else [],
            "rules": {rule: list(_overruled(game, rule, script, choice, settings)) for rule in rules},
            "language": list(_other_language(script, choice.language or script.language)),
        },
    }
    try:
        if usual and not cards:
            raise UsageError("Choose some roles.")
        table = table_of(choice, script)
        cautions = [messages.for_page(caution, script) for caution in table.cautions()]
        cautions += map(messages.explain_problem, table.unplayed())
        if (voice := clips.cast(table)) and voice.required:
            cautions.append(
                Message("Lines that must be recorded before you can start: {count}.", count=voice.required)
            )
        return {**shown, **_lengths(table, clips), "cautions": cautions, "voice": voice}
    except Fault as fault:
        return {**shown, "fault": messages.explain_fault(fault, script)}


def swap(tap: Swap, game: Game) -> dict[str, object]:
    """Answer `swap`: the deck after a tap on a role, and a notice if more changed than that one card."""
    choice = tap.choice
    script = game.with_rules(rules_of(choice, game))
    players = choice.players or _USUAL_PLAYERS
    if tap.role not in script.roles or tap.role in script.deck.fill or players not in script.players:
        raise UsageError("That role cannot be chosen at this table.")
    cards = deck.default_deck(script, players) if choice.roles is None else choice.roles
    before = [name for name in cards if name in script.roles]
    typed = _settings(choice, script, players)
    settings = script.defaults(players) | {name: value for name, value in typed.items() if value is not None}
    facts = Table(script, players, script.language, settings=settings).facts()
    after = Swapper(script, players, facts).with_copies(before, tap.role, tap.copies)
    return {"roles": after, "notice": swap_notice(script, before, after, tap.role)}


def _known(choice: Form, script: Script) -> dict[str, str]:
    """Return those of the choice's settings that the script has."""
    return {name: typed for name, typed in choice.settings.items() if name in script.settings}


def _settings(choice: Form, script: Script, players: int) -> dict[str, Value | None]:
    """Return each setting's value as it will be played, or None where what was typed cannot be read."""
    settings: dict[str, Value | None] = {**script.defaults(players)}
    for name, typed in _known(choice, script).items():
        try:
            settings[name] = script.settings[name].parse(typed)
        except Invalid:
            settings[name] = None
    return settings


def _other_players(draft: Draft, script: Script, players: int) -> Iterator[Message]:
    """Yield a notice if the game is not for the chosen number of players."""
    if draft.players not in (None, players):
        yield Message(
            "You chose {wanted} players, but this is for {allowed}.",
            wanted=draft.players,
            allowed=values.show_span(script.players),
        )


def _overruled(
    game: Game, rule: str, script: Script, choice: Form, settings: Mapping[str, Value | None]
) -> Iterator[dict[str, object]]:
    """Each value that the house rule sets, but that the user or a later rule has set otherwise."""
    for name, meant in game.set_by(rule).items():
        if (played := settings.get(name)) is not None and played != meant:
            setting = script.settings[name]
            facts = {"played": in_words(setting, played), "meant": in_words(setting, meant)}
            message = (
                Message("you set {played}, in place of this rule's {meant}.", **facts)
                if name in choice.settings
                else Message("another rule sets {played}, in place of this one's {meant}.", **facts)
            )
            yield {
                "setting": name,
                "meant": values.show(meant),
                "words": labelled(label(name, setting), message),
            }


def _other_language(script: Script, language: str) -> Iterator[Message]:
    """Yield a notice if some of the script's lines are not written in `language`."""
    written = [language in step.text.versions for step in script.steps() if isinstance(step, Say)]
    if not all(written):
        other = Message("English") if language == CHINESE else Message("Chinese")
        yield (
            Message("Some lines are written only in {other}, and are spoken so.", other=other)
            if any(written)
            else Message("This game is written only in {other}, and is spoken so.", other=other)
        )


def _asks_about(condition: Condition, name: str) -> bool:
    if isinstance(condition, Test):
        return condition.name == name
    return any(_asks_about(part, name) for part in condition.parts)


def _cards(choice: Draft, script: Script, players: int) -> tuple[str, ...]:
    """Return the deck to play: the user's own, fitted to the players, or else the default one."""
    if choice.roles is None:
        wanted = [
            name
            for name in choice.with_roles
            if name in script.roles and players in script.roles[name].players
        ]
        with suppress(UsageError):
            facts = Table(script, players, script.language, settings=script.defaults(players)).facts()
            return tuple(deck.with_roles(script, players, wanted, facts))
        return tuple(deck.default_deck(script, players))
    cards = [name for name in choice.roles if name not in script.deck.fill]
    if choice.roles_for:
        cards = own_deck.fitted(script, cards, choice.roles_for, players)
    return tuple(deck.filled(script, players, cards))


def _lengths(table: Table, clips: Clips) -> dict[str, int | None]:
    """Return the seconds of closed eyes, and of the whole round unless that depends on its answers."""
    result = run_round(table, Answers(), mode="outline")
    cues = tuple(unattended(result.cues))
    clips.load_recordings(cues)
    timeline = lay_out(cues, clips)
    ends = [*(placed.start for placed in timeline.cues[1:]), timeline.length]
    spans = zip(timeline.cues, ends, strict=True)
    dark = sum(end - placed.start for placed, end in spans if placed.cue.eyes_closed)
    return {
        "night": round(dark / RATE),
        "length": None if result.cut_short else round(timeline.length / RATE),
    }


def _role_field(script: Script, name: str, players: int) -> dict[str, object]:
    role = script.roles[name]
    return {
        **role_card(script, name),
        "copies": [role.copies[0], role.copies[-1]],
        "required": role.required,
        "fills": name in script.deck.fill,
        "only_at": None if players in role.players else values.show_span(role.players),
    }


def _setting_field(script: Script, players: int, name: str, value: Value | None) -> dict[str, object]:
    setting = script.settings[name]
    field = {
        "name": name,
        "label": label(name, setting),
        "default": values.show(script.defaults(players)[name]),
        "main": setting.main,
        "value": None if value is None else values.show(value),
    }
    match setting.default:
        case bool():
            return {**field, "kind": "switch"}
        case int():
            return {**field, "kind": "number", "range": [setting.numbers[0], setting.numbers[-1]]}
        case float():
            return {
                **field,
                "kind": "seconds",
                "range": [0, limits.STEP_SECONDS],
                "may_be_open": may_be_open(script, name),
            }
    choices = [{"id": each, "label": text.words} for each, text in setting.choices.items()]
    return {**field, "kind": "choice", "choices": choices}
