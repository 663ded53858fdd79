"""Hearing a player's name before the game, and the other readings that can be picked for it."""

import re
from collections.abc import Iterator, Mapping

from narrator.core.app import form
from narrator.core.app.bodies import PlayerName
from narrator.core.app.lobby import Lobby
from narrator.core.app.ports import NameReader
from narrator.core.app.room import Room
from narrator.core.app.roster import checked_name
from narrator.core.host.setting_up import with_players
from narrator.core.language.inline_readings import HAN, caption, found_in
from narrator.core.language.table import Table
from narrator.core.messages import UsageError, plain
from narrator.core.round import phrases
from narrator.core.round.syllables import with_tone_mark


def hear(room: Room, lobby: Lobby, request: PlayerName) -> bool:
    table = _table_for(lobby, request)
    if not room.can_say(line := phrases.player(table, 0)):
        raise UsageError("No voice here can say {name}, who will be called by seat.", name=plain(line.text))
    return room.say(line)


def readings(room: Room, lobby: Lobby, request: PlayerName) -> dict[str, object]:
    """List each character of the name that has several sounds. Each sound has the name that would pick it."""
    table = _table_for(lobby, request)
    [name] = table.names
    picked = _picked_in(typed := table.readings.get(name, name))
    # A reading that was typed in some other form is left as it is.
    if not re.search(f"[{HAN}]", name) or _with_picks(name, picked) != typed:
        return {"characters": []}
    reader = room.home.name_reader()
    is_pronounced = any(word in name for word in table.script.pronounce)
    return {"characters": list(_characters(name, picked, reader, is_pronounced))}


def _table_for(lobby: Lobby, request: PlayerName) -> Table:
    """The chosen script with this one player, since the other names may not be filled in yet."""
    name = checked_name(request.name)
    with lobby.at_game(request.choice) as (game, choice):
        script = game.with_rules(form.rules_of(choice, game))
    return with_players(Table(script, 1, choice.language or script.language), [name])


def _characters(
    name: str, picked: Mapping[int, str], reader: NameReader, is_pronounced: bool
) -> Iterator[dict[str, object]]:
    """Yield each character that has several sounds. If `pronounce` decides, no usual sound is marked."""
    for run in re.finditer(f"[{HAN}]+", name):
        for at, usual in enumerate(reader.syllables(run[0]), run.start()):
            now = picked.get(at) or ("" if is_pronounced else usual)
            sounds = [
                {
                    "zhuyin": sound.zhuyin,
                    "pinyin": with_tone_mark(sound.syllable),
                    "like": "" if sound.like == name[at] else sound.like,
                    "chosen": sound.syllable == now,
                    "name": _with_picks(name, {**picked, at: sound.syllable}),
                }
                for sound in reader.choices(name[at])
            ]
            if len(sounds) > 1:
                yield {"character": name[at], "sounds": sounds}


def _picked_in(typed: str) -> dict[int, str]:
    """The single syllables in a name such as `曾(ceng2)小明`, by the places of their characters."""
    single = (each for each in found_in(typed) if re.fullmatch(r"[a-z]+\d", each["sounds"] or ""))
    return {len(caption(typed[: each.start()])) - 1: each["sounds"] for each in single}


def _with_picks(name: str, picked: Mapping[int, str]) -> str:
    return "".join(f"{each}({picked[at]})" if at in picked else each for at, each in enumerate(name))
