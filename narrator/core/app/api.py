"""The requests that a page can make, however they reach the room."""

import json
from collections.abc import Callable, Mapping, Set
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from narrator.core.app import bodies, names, playing, rule_order
from narrator.core.app.bodies import BUNDLE_BYTES, EDIT_BYTES, RECORD_BYTES, SCRIPT_BYTES, TAKE_BYTES
from narrator.core.app.lobby import Lobby
from narrator.core.app.page_messages import PageMessages
from narrator.core.app.room import Busy, JsonAnswer, Room
from narrator.core.host.host import Host
from narrator.core.host.sound_check import sample_line
from narrator.core.json_codec import as_fields
from narrator.core.messages import Fault, Message, UsageError, interface_languages, translations

if TYPE_CHECKING:
    from narrator.core.app.editing.editor import Editor
    from narrator.core.app.editing.own_words import OwnWords
    from narrator.core.app.history import HistoryApi
    from narrator.core.app.recording.prompter import RecordingApi
    from narrator.core.app.recording.sharing import BundleApi


class NotTheOwner(Fault):
    """Raised when a guest makes a request that is kept for the owner's link."""

    def __init__(self) -> None:
        super().__init__(Message("Only the owner's link, which the laptop shows, can do that."))


class Call(NamedTuple):
    """One kind of request: the function that does it, and the shape of its body."""

    act: Callable[..., JsonAnswer]
    body: type[Any] | None = None
    """The class that the body is read into, and `act` is given. None for a request that only reads."""
    owner: int = 0
    """If this is not 0, only the owner may make the request, with a body of at most this many bytes."""
    secret: bool = False
    """True if no other page may be able to tell that the request was made."""

    def answer(self, body: bytes) -> object:
        """Read a request's body, act on it, and return the JSON answer. Raises Fault."""
        if self.owner and len(body) > self.owner:
            raise UsageError("That is too large to send.")
        answer = self.act(bodies.read(body, self.body)) if self.body else self.act()
        return answer if isinstance(answer, Mapping) else {"done": answer is not False}


class _Refused(Call):
    def answer(self, body: bytes) -> object:
        raise NotTheOwner


def calls(room: Room, lobby: Lobby) -> dict[str, Call]:
    """Every request by its route's name, as the owner may make them."""

    @cache
    def editor() -> "Editor":
        # Each of these would add much to the Python that a phone compiles at every start.
        from narrator.core.app.editing.editor import Editor

        return Editor(room, lobby)

    def words() -> "OwnWords":
        from narrator.core.app.editing.own_words import OwnWords

        return OwnWords(room.home, lobby)

    def prompter() -> "RecordingApi":
        from narrator.core.app.recording.prompter import RecordingApi

        return RecordingApi(room.home, lobby, has_terminal=not room.alone)

    def bundles() -> "BundleApi":
        from narrator.core.app.recording.sharing import BundleApi

        return BundleApi(room.home, lobby)

    def history(of_one_game: bool = False) -> "HistoryApi":
        from narrator.core.app.history import HistoryApi

        return HistoryApi(room, of_one_game)

    def regroup(host: Host, body: bodies.Regrouping) -> bool:
        return host.regroup(lobby.roster.with_readings(body.players))

    def games() -> dict[str, object]:
        return {**lobby.games(), "rule_order": rule_order.read(room.home.files), "owner": True}

    return {
        "scripts": Call(lambda body: editor().files(body), bodies.Form, owner=SCRIPT_BYTES),
        "script-open": Call(lambda body: editor().open(body), bodies.OpenRequest, owner=SCRIPT_BYTES),
        "script-show": Call(lambda body: editor().show(body), bodies.DraftRequest, owner=SCRIPT_BYTES),
        "script-check": Call(lambda body: editor().check(body), bodies.DraftRequest, owner=SCRIPT_BYTES),
        "script-hear": Call(lambda body: editor().hear(body), bodies.DraftRequest, owner=SCRIPT_BYTES),
        "script-save": Call(lambda body: editor().save(body), bodies.SaveRequest, owner=SCRIPT_BYTES),
        "script-delete": Call(lambda body: editor().delete(body), bodies.SaveRequest, owner=SCRIPT_BYTES),
        "words-open": Call(lambda body: words().open(body), bodies.WordsRequest, owner=SCRIPT_BYTES),
        "words-save": Call(lambda body: words().save(body), bodies.WordsRequest, owner=SCRIPT_BYTES),
        "history": Call(lambda body: history().games(body), bodies.ListRequest),
        "history-recap": Call(lambda body: history(of_one_game=True).recap(body), bodies.RecapRequest),
        "history-html": Call(lambda body: history(of_one_game=True).html(body), bodies.RecapRequest),
        "history-cards": Call(
            lambda body: history(of_one_game=True).fill_in(body), bodies.CardsRequest, owner=EDIT_BYTES
        ),
        "history-delete": Call(lambda body: history().delete(body), bodies.GameRequest, owner=EDIT_BYTES),
        "history-rename": Call(lambda body: history().rename(body), bodies.RenameRequest, owner=EDIT_BYTES),
        "history-save": Call(lambda: history().save(), owner=EDIT_BYTES),
        "history-open": Call(lambda body: history().open(body), bodies.SentFile, owner=RECORD_BYTES),
        "command": Call(room.do, bodies.Order),
        "sheet": Call(partial(room.at_table, playing.mark), bodies.SheetAnswer),
        "players-plan": Call(partial(room.at_table, playing.plan_regrouping), bodies.Regrouping),
        "players": Call(partial(room.at_table, regroup), bodies.Regrouping),
        "seats": Call(partial(room.for_screen, playing.sit), bodies.Seating),
        "look": Call(partial(room.for_screen, playing.look), bodies.Look),
        "answer": Call(partial(room.for_screen, playing.answer), bodies.Reply, secret=True),
        "state": Call(room.describe),
        "look-back": Call(room.look_back),
        "words": Call(catalogues),
        "games": Call(games),
        "plan": Call(lobby.plan, bodies.Draft),
        "swap": Call(lobby.swap, bodies.Swap),
        "start": Call(lobby.start, bodies.Form),
        "resume": Call(lambda saved: lobby.resume(saved.evening), bodies.Handle),
        "dismiss": Call(lambda saved: lobby.dismiss(saved.evening), bodies.Handle),
        "sound-check": Call(lambda check: room.say(sample_line(check.language)), bodies.SoundCheck),
        "name-readings": Call(lambda body: names.readings(room, lobby, body), bodies.PlayerName),
        "name-hear": Call(lambda body: names.hear(room, lobby, body), bodies.PlayerName),
        "roster": Call(lobby.roster.names),
        "roster-add": Call(lobby.roster.add, bodies.NewNames),
        "roster-reading": Call(lobby.roster.set_reading, bodies.RosterName),
        "roster-forget": Call(lobby.roster.forget, bodies.RosterName, owner=EDIT_BYTES),
        "volume": Call(lambda body: room.set_volume(body.volume), bodies.Volume),
        "voice-lines": Call(lambda body: prompter().lines(body), bodies.LinesRequest, owner=TAKE_BYTES),
        "voice-night": Call(lambda body: prompter().night(body), bodies.LinesRequest, owner=TAKE_BYTES),
        "voice-remove": Call(lambda body: prompter().remove(body), bodies.VoiceRequest, owner=TAKE_BYTES),
        "take-trim": Call(lambda body: prompter().trim(body), bodies.TakeRequest, owner=TAKE_BYTES),
        "take-keep": Call(lambda body: prompter().keep(body), bodies.TakeRequest, owner=TAKE_BYTES),
        "take-hear": Call(lambda body: prompter().hear(body), bodies.TakeRequest, owner=TAKE_BYTES),
        "bundle-save": Call(lambda body: bundles().save(body), bodies.ShareRequest, owner=TAKE_BYTES),
        "bundle-open": Call(lambda body: bundles().open(body), bodies.SentFile, owner=BUNDLE_BYTES),
    }


def for_guests(owners: dict[str, Call]) -> dict[str, Call]:
    refused = {name: _Refused(call.act, call.body) for name, call in owners.items() if call.owner}

    def as_a_guest(call: Call) -> Call:
        return call._replace(act=lambda *body: {**cast(dict[str, object], call.act(*body)), "owner": False})

    return {**owners, **refused, **{name: as_a_guest(owners[name]) for name in ("games", "history-recap")}}


def catalogues() -> dict[str, object]:
    return {language: translations(language) for language in interface_languages()}


def refusal(fault: Fault, messages: PageMessages) -> tuple[object, int]:
    """The JSON answer to a request that raised `fault`, and its HTTP status."""
    kinds = {Busy: 409, NotTheOwner: 403, UsageError: 400}
    status = next((status for kind, status in kinds.items() if isinstance(fault, kind)), 422)
    return {"fault": messages.explain_fault(fault)}, status


def encoded(answer: object) -> str:
    """An answer as JSON text. A message goes out in every language, for each phone to take its own."""
    text = json.dumps(_as_json(answer), ensure_ascii=False, separators=(",", ":"))
    # A file's name that is not UTF-8 holds lone surrogates.
    return text.encode(errors="replace").decode()


def _as_json(value: object) -> object:
    """Return a value in JSON's own types. Left to `json`, a NamedTuple would lose its fields' names."""
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, Message):
        return value.in_every_language()
    if isinstance(value, Mapping):
        return {name: _as_json(each) for name, each in value.items()}
    if hasattr(value, "_asdict"):
        return _as_json(value._asdict())
    if isinstance(value, Set):
        return _as_json(sorted(value))
    if isinstance(value, list | tuple):
        return [_as_json(each) for each in value]
    return _as_json(as_fields(value))
