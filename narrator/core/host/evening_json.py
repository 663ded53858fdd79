"""An evening as JSON. People can edit the file, so nothing in it is trusted."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, get_args

from narrator.core.host.evening import (
    Began,
    Chose,
    Evening,
    Event,
    Finished,
    NumberedBookmark,
    Reached,
    Regrouped,
    Scored,
    Setup,
    sheet_events,
)
from narrator.core.json_codec import DecodeError, Within, as_fields, convert, convert_field
from narrator.core.language import limits
from narrator.core.messages import Fault, plain
from narrator.core.scoring.rulebooks import rulebooks

FORMAT = 3
MOST_BYTES = 1_000_000

_NAMES = {kind: re.sub("(?<=.)(?=[A-Z])", "-", kind.__name__).lower() for kind in get_args(Event)}
_KINDS = {name: kind for kind, name in _NAMES.items()}
_Points = Annotated[int, Within(0, 999)]


class _Head(NamedTuple):
    """The keys that a file has in every format."""

    players: Annotated[int, Within(1, limits.PLAYERS)]
    names: tuple[str, ...]
    target: Annotated[int, Within(1, 999_999)]
    table: dict[str, Any]


class _BookmarkOfFormat2(NamedTuple):
    serial: int
    step: str
    left: float | None = None
    spent: float = 0.0


def encoded(evening: Evening) -> bytes:
    """An evening as a file in the current format, with one event to a line."""
    table = evening.setup._asdict()
    head = {
        "format": FORMAT,
        **{key: table.pop(key) for key in ("players", "names", "target")},
        "table": table,
    }
    history = ",".join(map(_line, evening.history))
    text = json.dumps(head, ensure_ascii=False, indent=2).removesuffix("\n}")
    # A path that is not UTF-8 holds lone surrogates. Their backslash form is JSON's own escape for them.
    return f'{text},\n  "history": [{history}\n  ]\n}}\n'.encode(errors="backslashreplace")


@lru_cache(maxsize=8192)
def _line(event: Event) -> str:
    """An event's line of the file. It is cached, since every save writes all the earlier events again."""
    fields = {"event": _NAMES[type(event)], **as_fields(event)}
    return f"\n    {json.dumps(fields, ensure_ascii=False, default=as_fields)}"


def decoded(data: bytes) -> Evening:
    """Read a file in any released format. Raises Fault, worded to follow the file's name and a colon."""
    try:
        evening = _evening(_parsed(data))
        _ = evening.rounds
    except DecodeError as error:
        raise Fault("it is damaged ({detail}).", detail=plain(str(error))[:200]) from error
    except ValueError as error:
        raise Fault("round {number} cannot have gone as it says.", number=error.args[0].round) from error
    return evening


def _evening(record: object) -> Evening:
    if (version := convert_field(record, "format", int)) > FORMAT:
        raise Fault(
            "it is in format {version}, and this Narrator reads format {format}. Upgrade to open it.",
            version=version,
            format=FORMAT,
        )
    if version < 1:
        raise Fault("there is no format {version}.", version=version)
    head = convert(record, _Head)
    entries = convert_field(record, "rounds" if version == 1 else "history", list[dict[str, Any]])
    if version == 1:
        return Evening(_setup(head), tuple(_history_of_format_1(entries, head.table)))
    return Evening(
        _setup(head), tuple(_history_of_format_2(entries) if version == 2 else map(_event, entries))
    )


def _setup(file: _Head) -> Setup:
    if file.names and len(file.names) != file.players:
        raise Fault(
            "{players} players need {players} names, not {given}.",
            players=file.players,
            given=len(file.names),
        )
    # Its totals can be listed even if its table cannot be set again.
    blank = {"game": "", "scripts": [], "language": "", "deck": [], "settings": {}}
    head = {"players": file.players, "names": [plain(name) for name in file.names], "target": file.target}
    return convert({**blank, **file.table, **head}, Setup)


def _event(fields: dict[str, Any]) -> Event:
    if (name := str(fields.get("event"))) not in _KINDS:
        raise DecodeError(f"no event `{name}`")
    event: Event = convert(fields, _KINDS[name])
    if isinstance(event, Regrouped):
        return replace(event, lineup=replace(event.lineup, names=tuple(map(plain, event.lineup.names))))
    return replace(event, points=_points(fields)) if isinstance(event, Scored) else event


def _points(fields: dict[str, Any]) -> tuple[int, ...]:
    return convert(fields.get("points"), tuple[_Points, ...])


def _history_of_format_2(history: list[dict[str, Any]]) -> Iterator[Event]:
    """The events of format 2, which numbered its bookmarks and seals. `resuming.py` finds those again."""
    for fields in history:
        if fields.get("event") == _NAMES[Reached]:
            old = convert_field(fields, "bookmark", _BookmarkOfFormat2)
            bookmark = NumberedBookmark(old.step, (), old.left, old.spent, old.serial)
            yield Reached(convert_field(fields, "round", int), bookmark)
        elif fields.get("event") == "entered":
            answers = convert_field(fields, "answers", dict[str, str | None])
            yield from sheet_events(convert_field(fields, "round", int), answers)
        elif not (isinstance(event := _event(fields), Chose) and event.question.startswith("(sealed ")):
            yield event


def _history_of_format_1(rounds: list[dict[str, Any]], table: dict[str, Any]) -> list[Event]:
    """The events of format 1, which kept only the scored rounds, and whether the next had been played."""
    (read_round,) = (book.format_1 for book in rulebooks().values() if book.format_1)
    history: list[Event] = []
    for number, fields in enumerate(rounds, 1):
        try:
            entered = sheet_events(number, read_round(fields))
        except Fault as fault:
            raise Fault("round {number}: {fault}", number=number, fault=fault.words) from fault
        history += [Began(number, 0), Finished(number), *entered, Scored(number, _points(fields))]
    if table.get("revealed") is True:
        history += [Began(len(rounds) + 1, 0), Finished(len(rounds) + 1)]
    return history


def _parsed(data: bytes) -> object:
    if len(data) > MOST_BYTES:
        raise Fault("it is over 1 MB, too large for an evening.")
    if not data.strip():
        raise Fault("it is empty.")
    try:
        # Given bytes, json copes with the byte order marks and the UTF-16 that Notepad writes.
        return json.loads(data, object_pairs_hook=_unrepeated, parse_float=_finite, parse_constant=_finite)
    except UnicodeDecodeError as error:
        raise Fault("it is not UTF-8 text.") from error
    except json.JSONDecodeError as error:
        raise Fault(
            "its JSON is damaged at line {lineno}, column {colno}.", lineno=error.lineno, colno=error.colno
        ) from error
    except ValueError as error:
        raise Fault("it holds an impossible number.") from error
    except RecursionError as error:
        raise Fault("it is nested too deeply.") from error


def _finite(text: str) -> float:
    if not 0 <= (number := float(text)) < 1e9:
        raise ValueError(text)
    return number


def _unrepeated(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Refuse a repeated key: `json` would let the last win, and the next save would drop the first."""
    for key, times in Counter(key for key, _ in pairs).items():
        if times > 1:
            raise Fault('"{shown}" is given more than once.', shown=plain(key)[:40])
    return dict(pairs)
