"""JSON to typed values and back. The types say what is allowed, so no list of fields is kept anywhere else.

A type may use dataclasses, named tuples, `dict[str, X]`, `list[X]`, `tuple[X, ...]`, unions, literals, enums
and scalars. msgspec does much the same, but cannot refuse an unknown field, as a request must.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")

_KINDS: dict[type, str] = {NoneType: "null", list: "array", dict: "object"}


class Within(NamedTuple):
    """The limits of a number or of a length, for use in `Annotated`."""

    least: int
    most: int


class DecodeError(Exception):
    """JSON that does not fit its type. The message names the place, as in `$.table.deck[2]`."""

    def __init__(self, cause: str, at: str = "$") -> None:
        super().__init__(cause if at == "$" else f"{cause} - at `{at}`")


def as_fields(record: Any) -> dict[str, Any]:
    """Return a dataclass's fields by name. Unlike `asdict`, this leaves their values as they are."""
    return {field.name: getattr(record, field.name) for field in fields(record)}


def convert(value: object, shape: type[T], *, exact: bool = False) -> T:
    """Build a `shape` from parsed JSON. Raises DecodeError; with `exact`, for an unknown field too."""
    converted: T = _convert(value, shape, "$", exact)
    return converted


def convert_field(record: object, name: str, shape: type[T]) -> T:
    """Build a `shape` from one field of a parsed object. Raises DecodeError."""
    if name not in (given := _expected(record, "object", "$")):
        raise DecodeError(f"Object missing required field `{name}`")
    converted: T = _convert(given[name], shape, f"$.{name}", exact=False)
    return converted


def _convert(value: Any, shape: Any, at: str, exact: bool) -> Any:
    """Convert one value. `at` is its place in the whole, for error messages."""
    if type(value) is shape and shape in (str, int, bool):
        return value
    kind, parts = get_origin(shape) or shape, get_args(shape)
    if kind in (Any, object):
        return value
    if kind is Annotated:
        return _limited(_convert(value, parts[0], at, exact), parts[1], at)
    if kind in (Union, UnionType):
        if value is None and NoneType in parts:
            return None
        *earlier, last = (part for part in parts if part is not NoneType)
        for part in earlier:
            with suppress(DecodeError):
                return _convert(value, part, at, exact)
        return _convert(value, last, at, exact)
    if kind is Literal or issubclass(kind, Enum):
        for member in parts or kind:
            if getattr(member, "value", member) == value:
                return member
        raise DecodeError(f"Invalid value {value!r}", at)
    if is_dataclass(kind) or hasattr(kind, "_fields"):
        return _record(_expected(value, "object", at), kind, at, exact)
    if kind in (dict, Mapping):
        pairs = _expected(value, "object", at).items()
        return {
            _convert(key, parts[0], at, exact): _convert(each, parts[1], f"{at}[...]", exact)
            for key, each in pairs
        }
    if kind in (list, tuple):
        items = enumerate(_expected(value, "array", at))
        return kind(_convert(each, parts[0], f"{at}[{index}]", exact) for index, each in items)
    if kind is float and type(value) is int:
        with suppress(OverflowError):
            return float(value)
    return _expected(value, _kind(kind), at)


def _kind(kind: type) -> str:
    return _KINDS.get(kind, kind.__name__)


def _expected(value: Any, wanted: str, at: str) -> Any:
    if (found := _kind(type(value))) != wanted:
        raise DecodeError(f"Expected `{wanted}`, got `{found}`", at)
    return value


def _limited(value: Any, within: Within, at: str) -> Any:
    what, size = ("a number", value) if isinstance(value, int | float) else ("a length", len(value))
    if not within.least <= size <= within.most:
        raise DecodeError(f"Expected {what} >= {within.least} and <= {within.most}", at)
    return value


@cache
def _fields_of(record: Any) -> tuple[dict[str, Any], list[str]]:
    """Return the type of each field of a dataclass or a named tuple, and the fields that have no default."""
    types = get_type_hints(record, include_extras=True)
    if not is_dataclass(record):
        return types, [name for name in types if name not in record._field_defaults]
    required = [each.name for each in fields(record) if each.default is each.default_factory is MISSING]
    return {each.name: types[each.name] for each in fields(record)}, required


def _record(given: dict[str, Any], kind: Any, at: str, exact: bool) -> Any:
    types, required = _fields_of(kind)
    if exact and (strays := [name for name in given if name not in types]):
        raise DecodeError(f"Object contains unknown field `{strays[0]}`", at)
    if missing := [name for name in required if name not in given]:
        raise DecodeError(f"Object missing required field `{missing[0]}`", at)
    named = (name for name in types if name in given)
    return kind(**{name: _convert(given[name], types[name], f"{at}.{name}", exact) for name in named})
