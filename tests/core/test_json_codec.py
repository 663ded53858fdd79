"""Each of the types that an event or a request may be made of goes to JSON and comes back."""

import json
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

import pytest

from narrator.core.host.view import Command
from narrator.core.json_codec import DecodeError, Within, as_fields, convert, convert_field


@dataclass(frozen=True)
class Pair:
    seat: int
    card: str


@dataclass(frozen=True)
class Later:
    answer: bool | int | str | tuple[int, ...] | None
    votes: dict[str, Pair]
    out: tuple[Annotated[int, Within(0, 9)], ...] = ()
    side: Literal["good", "evil"] = "good"
    command: Command = Command.SKIP
    left: float = 0.5


@pytest.mark.parametrize("answer", [True, 1, "1", (1, 2), None])
def test_a_value_comes_back_with_its_types(answer):
    sent = Later(answer, {"3": Pair(1, "wolf")}, (2, 1), "evil", Command.GO_ON, 2.0)
    assert repr(convert(json.loads(json.dumps(sent, default=as_fields)), Later)) == repr(sent)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"votes": []}, "Expected `object`, got `array` - at `$.votes`"),
        ({"votes": {"1": {"seat": True, "card": ""}}}, "Expected `int`, got `bool` - at `$.votes[...].seat`"),
        ({"votes": {"1": {"seat": 1}}}, "missing required field `card`"),
        ({"out": [10]}, "<= 9 - at `$.out[0]`"),
        ({"side": "both"}, "Invalid value 'both'"),
        ({"command": []}, "Invalid value []"),
        ({"left": 10**400}, "got `int` - at `$.left`"),
        ({"sdie": "evil"}, "unknown field `sdie`"),
    ],
)
def test_what_does_not_fit_is_named_with_its_place(change, cause):
    with pytest.raises(DecodeError) as error:
        convert({"answer": None, "votes": {}, **change}, Later, exact=True)
    assert cause in str(error.value)


class Cast(NamedTuple):
    seat: int
    choice: str = ""


def test_a_named_tuple_is_read_from_an_object_and_so_is_one_field():
    assert convert_field({"cast": {"seat": 2}}, "cast", Cast) == Cast(2, "")
    with pytest.raises(DecodeError, match=r"missing required field `seat` - at `\$.cast`"):
        convert_field({"cast": {}}, "cast", Cast)
    with pytest.raises(DecodeError, match="missing required field `cast`"):
        convert_field({}, "cast", Cast)
