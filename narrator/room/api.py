"""The requests that a page can make, however they reach the room."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from narrator import shapes
from narrator.room import bodies
from narrator.room.lobby import Lobby
from narrator.room.room import Busy, Room
from narrator.room.wording import Wording
from narrator.words import Fault, Words, WrongCall, interface_languages, translations


class Call(NamedTuple):
    act: Callable[..., object]
    body: type[Any] | None = None
    """With none, it only reads."""

    def answer(self, body: bytes) -> object:
        """Raises Fault."""
        answer = self.act(bodies.read(body, self.body)) if self.body else self.act()
        return answer if isinstance(answer, dict) else {"done": answer is not False}


def calls(room: Room, lobby: Lobby) -> dict[str, Call]:
    return {
        "command": Call(room.do, bodies.Order),
        "sheet": Call(room.mark, bodies.Mark),
        "state": Call(room.describe),
        "words": Call(catalogues),
        "games": Call(lobby.games),
        "plan": Call(lobby.plan, bodies.Draft),
        "start": Call(lobby.start, bodies.Form),
        "resume": Call(lambda saved: lobby.resume(saved.evening), bodies.Handle),
        "dismiss": Call(lambda saved: lobby.dismiss(saved.evening), bodies.Handle),
        "sound-check": Call(lambda check: room.check_sound(check.language), bodies.SoundCheck),
        "volume": Call(lambda body: room.set_volume(body.volume), bodies.Volume),
    }


def catalogues() -> dict[str, object]:
    return {language: translations(language) for language in interface_languages()}


def refusal(fault: Fault, wording: Wording) -> tuple[object, int]:
    """The answer, and its status as in HTTP."""
    status = 409 if isinstance(fault, Busy) else 400 if isinstance(fault, WrongCall) else 422
    return {"fault": wording.told(fault)}, status


def encoded(answer: object) -> str:
    """A message goes out in every language, for each phone to take its own."""
    text = json.dumps(answer, ensure_ascii=False, separators=(",", ":"), default=_as_json)
    # A file's name that is not UTF-8 holds lone surrogates.
    return text.encode(errors="replace").decode()


def _as_json(value: object) -> object:
    return value.in_every_language() if isinstance(value, Words) else shapes.as_json(value)
