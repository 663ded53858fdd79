"""What a pair of numbers such as 3:2 or 1:30 stands for, going by its form and the words near it."""

import re
from typing import Literal

from narrator.adapters.speech.lexicon import expanded

Meaning = Literal["score", "length", "clock"]

COLONS = re.compile(r"(?<![\d.])\d{1,4}(?:(?::| : )\d{1,4})+(?!\d)")
DASHES = re.compile(r"(?<![\d.-])\d{1,4}(?:(?:[-–—]| [-–] )\d{1,4})+(?![\d%-]|\.\d)")
_REACH = 40
_ANOTHER_CLAUSE = 20
_LONGEST_TALK = 5
"""The most minutes that a talk is taken to last: near "discuss", 3:00 is a length and 8:00 a time of day."""


def sides(match: re.Match[str]) -> tuple[str, str]:
    return match.string[max(0, match.start() - _REACH) : match.start()], match.string[match.end() :][:_REACH]


def is_code(digits: str) -> bool:
    """Whether a number is read digit by digit, as 007 and telephone numbers are."""
    return len(digits) > 9 or (len(digits) > 1 and digits.startswith("0"))


def colon_meaning(match: re.Match[str], language: str) -> Meaning:
    first, *rest = re.findall(r"\d+", match[0])
    if len(rest) > 2 or any(len(part) != 2 or int(part) > 59 for part in rest):
        return "score"
    cues: dict[str, Meaning] = {"length": "length"}
    if int(first) <= 24:
        cues["clock"] = "clock"
    if int(first) <= _LONGEST_TALK:
        cues["activity"] = "length"
    if not rest[0].startswith("0"):
        cues |= {"score": "score", "ratio": "score"}
    by_distance = {_distance(match, cue, language): meaning for cue, meaning in cues.items()}
    if distances := [distance for distance in by_distance if distance is not None]:
        return by_distance[min(distances)]
    if int(first) > 24:
        return "score" if "score" in cues else "length"
    return "clock" if int(first) else "length"


def is_score(match: re.Match[str], language: str) -> bool:
    """Whether two numbers with a dash between them are a result rather than a range, which only goes up."""
    first, second = map(int, re.findall(r"\d+", match[0]))
    distance = _distance(match, "score", language)
    return first >= second or (distance is not None and distance < _ANOTHER_CLAUSE)


def _distance(match: re.Match[str], cue: str, language: str) -> int | None:
    """The characters between the match and the nearest word of the class `cue`. None if none is near."""
    before, after = (side.lower() for side in sides(match))
    words = re.compile(expanded(f"(?<![a-z]){{{cue}}}(?![a-z])", language))
    line = f"{before}#{after}"
    gaps = [
        line[found.end() : len(before)] + line[len(before) + 1 : found.start()]
        for found in words.finditer(line)
    ]
    return min((len(gap) + _ANOTHER_CLAUSE * bool(re.search("[,.;!?。]", gap)) for gap in gaps), default=None)
