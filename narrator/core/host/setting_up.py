"""The one way to set a table up: from what was asked for, or from a saved evening."""

import re
from collections.abc import Mapping, Sequence

from narrator.core.host.evening import Evening, Setup
from narrator.core.host.lineup import Lineup
from narrator.core.language import values
from narrator.core.language.inline_readings import caption
from narrator.core.language.loading import keep, load_kept
from narrator.core.language.model import Script
from narrator.core.language.table import Request, Table, set_table
from narrator.core.messages import UsageError, plain
from narrator.core.scoring.rulebooks import referee_for

NAME_CHARACTERS = 30
_USUAL_TARGET = 10
_SEAT_NUMBER = re.compile(r"(?:player|seat|玩家)?[ -]?(\d{1,2})[ -]?(?:[號号](?:玩家)?)?")


def usual_rules(by_game: Mapping[str, tuple[str, ...]], script: Script) -> tuple[str, ...]:
    """The house rules that the settings file gives a game, by any of its names or by its file."""
    names = {script.name, *map(values.fold, (*script.title.versions.values(), *script.aliases))}
    names.add(str(script.sources[0].path.resolve()))
    return tuple(rule for game, rules in by_game.items() if game in names for rule in rules)


def set_up(script: Script, request: Request) -> Table:
    """The table that a request asks for. Names imply keeping any score. Raises UsageError."""
    table = set_table(script, request)
    table = with_players(table, seated_for_play(request.names, table.players))
    return _checked_for_scoring(table._replace(scoring=request.score or bool(table.names and script.referee)))


def with_players(table: Table, typed: Sequence[str]) -> Table:
    """The table with these names. A reading in brackets is kept for the voice, and is not shown."""
    readings = {caption(name): name for name in typed if caption(name) != name}
    return table._replace(names=tuple(map(caption, typed)), readings=readings)


def new_evening(table: Table) -> Evening:
    return Evening(
        Setup(
            players=table.players,
            names=table.names,
            target=int(table.settings.get("target", _USUAL_TARGET)) if table.scoring else _USUAL_TARGET,
            game=table.script.name,
            scripts=tuple(keep(table.script)),
            language=table.language,
            deck=table.deck,
            settings={name: values.show(value) for name, value in table.settings.items()},
            only=table.only,
            teach=table.teach,
            scoring=table.scoring,
            voice=table.voice,
            readings=dict(table.readings),
            tallies=table.keeps_tally,
        )
    )


def set_up_again(setup: Setup, earlier: Sequence[Lineup] = ()) -> Table:
    """The table of a saved evening. Raises Fault, worded to follow a colon.

    The evening's `earlier` line-ups are needed for their rounds, so the script must allow those too.
    """
    script = load_kept(setup.scripts)
    for lineup in earlier:
        _table_of(setup.with_lineup(lineup), script)
    return _table_of(setup, script)


def _table_of(setup: Setup, script: Script) -> Table:
    request = Request(
        setup.game,
        str(setup.players),
        setup.language,
        roles=setup.deck,
        settings=setup.lineup.settings,
        only=setup.only,
        teach=setup.teach,
    )
    table = set_table(script, request)
    table = table._replace(names=setup.names, readings=setup.readings)
    return _checked_for_scoring(table._replace(scoring=setup.scoring, voice=setup.voice))


def _checked_for_scoring(table: Table) -> Table:
    """Raises UsageError if the table wants a score that cannot be kept."""
    referee_for(table)
    return table


def seated(typed: Sequence[str], players: int) -> tuple[str, ...]:
    """Return the names tidied. Raises UsageError unless each seat has a short one of its own, or none has."""
    names = tuple(re.sub(r"\s+", " ", plain(name)).strip() for name in typed)
    if names and (len(names) != players or not all(names)):
        raise UsageError(
            "{players} players need {players} names, not {given}.",
            players=players,
            given=sum(map(bool, names)),
        )
    for name in map(caption, names):
        if len(name) > NAME_CHARACTERS:
            raise UsageError(
                "A name can have at most {name_characters} characters.", name_characters=NAME_CHARACTERS
            )
        if sum(values.fold(name) == values.fold(caption(other)) for other in names) > 1:
            raise UsageError("Two players are called {name}. Give each a name of their own.", name=name)
    return names


def seated_for_play(typed: Sequence[str], players: int) -> tuple[str, ...]:
    """Return `seated` names for a table that will hear them: 3號 must not sound like another's seat."""
    names = seated(typed, players)
    for seat, name in enumerate(map(caption, names), 1):
        said = _SEAT_NUMBER.fullmatch(values.fold(name))
        if said and int(said[1]) != seat and 1 <= int(said[1]) <= players:
            raise UsageError(
                "{name} sits in seat {seat}, and would be taken for seat {other}. Use another name.",
                name=name,
                seat=seat,
                other=int(said[1]),
            )
    return names
