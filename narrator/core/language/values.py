"""Names, numbers, lengths and yes-or-no, as people type them in a file or after a flag."""

import math
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from narrator.core.language import limits
from narrator.core.language.problems import Invalid, too_much, unknown
from narrator.core.messages import CHINESE, ENGLISH, LANGUAGES, Message

OPEN = math.inf
"""The length of a timer that the table ends."""

NAME = re.compile(r"[^\W\d][\w-]*")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")
_COMMAS = re.compile("[,，、]")
_WHOLE = re.compile(r"[0-9]{1,12}(\.0+)?")
_DIGITS = dict(zip("零一二三四五六七八九兩两〇", (*range(10), 2, 2, 0), strict=True))
_ONE_TO_NINE = "[一二三四五六七八九兩两]"
_NUMERALS = re.compile(f"[0-9{''.join(_DIGITS)}十百]+")
_NUMERAL = f"(?:({_ONE_TO_NINE})百)?([零〇])?(?:({_ONE_TO_NINE})?(十))?({_ONE_TO_NINE})?"
_VAGUE = (
    # 兩三秒 and 十五六秒 are two numbers side by side.
    f"{_ONE_TO_NINE}{{2}}|[幾几]|[數数][十秒分]|[0-9][秒分鐘钟]*[多來来餘余]"
    "|左右|上下|以[上下內内]|[約约]|大概|差不多"
    "|[至最][少多]|不到|[1一][下會会陣阵]|片刻|[很好]久"
    r"|[0-9][^0-9]{0,8}(?:[-~–—〜/到至或]|\.\.|\bto\b|\bor\b) ?[0-9]"
    r"|^[~≈<>≤≥] ?[0-9]|[0-9][^0-9]{0,8}(?:[+?]|ish)$"
    r"|\b(?:about|around|roughly|approx\w*|few|couple|several|some|while|moment"
    r"|bit|or so|at least|at most|up to)\b"
)
_NUMBER = r"([0-9]{1,12}(?:\.[0-9]{0,12})?|\.[0-9]{1,12})"
_CLOCK = re.compile(r"(?:([0-9]{1,2}):)?([0-9]{1,6}):([0-5][0-9](?:\.[0-9]{1,6})?)")
_UNITS = re.compile(
    rf"(?:{_NUMBER} ?(?:m|mins?|minutes?|分[鐘钟]?)(半[鐘钟]?)? ?)?"
    rf"(?:{_NUMBER} ?(?:s|secs?|seconds?|秒[鐘钟]?)?)?"
)
_YES = ("yes", "true", "on", "y", "是", "要", "開")
_NO = ("no", "false", "off", "n", "否", "不要", "關")
_LANGUAGE_NAMES = {
    **dict.fromkeys(("zh-tw", "zh", "zh-hant", "tw", "chinese", "中文", "繁體中文", "國語", "華語"), CHINESE),
    **dict.fromkeys(("en", "en-us", "en-gb", "english", "英文", "英語"), ENGLISH),
}


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """Return text in the form that is compared: no capitals, full-width forms or stray spaces."""
    if text.isascii():
        return " ".join(text.lower().split())
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).casefold().split())


def short(text: str) -> str:
    """Return the text, or raise Invalid if it is too long for a name."""
    if len(text) > limits.NAME_CHARACTERS:
        raise too_much(Message("characters in a name"), limits.NAME_CHARACTERS)
    return text


def name(text: str) -> str:
    folded = short(fold(text))
    if not NAME.fullmatch(folded):
        raise Invalid(
            Message("`{text}` cannot be a name.", text=text),
            Message("Start with a letter, and use only letters, digits, `-` and `_`."),
        )
    return folded


def split(text: str) -> list[str]:
    return [item.strip() for item in _COMMAS.split(text) if item.strip()]


def _as_digits(numerals: re.Match[str]) -> str:
    """Return Chinese numerals as digits. Those that make no single number are left, to be refused later."""
    typed = numerals[0]
    if parts := re.fullmatch(_NUMERAL, typed):
        hundreds, zero, tens, ten, ones = parts.groups()
        # 一百二 is 120, and 一百零二 is 102.
        last = _DIGITS.get(ones, 0) * (10 if hundreds and not zero and not ten else 1)
        return str(100 * _DIGITS.get(hundreds, 0) + (10 * _DIGITS.get(tens, 1) if ten else 0) + last)
    if re.search("[零〇]", typed) and all(digit in _DIGITS for digit in typed):
        return "".join(str(_DIGITS[digit]) for digit in typed)
    return typed


def _with_digits(text: str) -> str:
    typed = fold(text)
    if typed.isascii():
        return typed
    return re.sub("(?<![0-9])半(?=[分秒])", "0.5", _NUMERALS.sub(_as_digits, typed)).replace("−", "-")


def refuse_if_vague(text: str) -> None:
    if re.search(_VAGUE, _with_digits(text)):
        raise Invalid(
            Message("`{text}` is not one exact length.", text=text),
            Message("Choose one number, such as 3s or 2min."),
        )


def is_length(text: str) -> bool:
    """Whether `text` is meant as a length rather than as a timing's name."""
    typed = _with_digits(text)
    return not NAME.fullmatch(fold(text)) or typed in ("open", "不限") or bool(_UNITS.fullmatch(typed))


def length(text: str) -> float:
    """Return a typed length in seconds, or OPEN. Raises Invalid."""
    typed = _with_digits(text).removeprefix("+")
    if typed in ("open", "不限"):
        return OPEN
    if clock := _CLOCK.fullmatch(typed):
        seconds = int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + float(clock[3])
    elif typed and (units := _UNITS.fullmatch(typed)):
        seconds = float(units[1] or 0) * 60 + (30 if units[2] else 0) + float(units[3] or 0)
    else:
        refuse_if_vague(text)
        cause = Message("`{text}` is not a length.", text=text)
        if re.match(r"-\s*[\d.]", typed):
            cause = Message("A length cannot be negative.")
        raise Invalid(cause, Message("Write 8, 8s, 1.5, 1:30 or 2min."))
    if seconds > limits.STEP_SECONDS:
        raise too_much(Message("seconds for one step"), limits.STEP_SECONDS)
    return seconds


def is_whole(text: str) -> bool:
    return bool(_WHOLE.fullmatch(fold(text)))


@lru_cache(maxsize=1024)
def is_number(text: str) -> bool:
    """Return whether the text is a whole number, in digits or in Chinese numerals."""
    return is_whole(_with_digits(text))


@lru_cache(maxsize=1024)
def signed(text: str) -> int | None:
    """Return the whole number in `text`, which may be negative, or None if `text` is not one."""
    digits = _with_digits(text)
    unsigned = digits[1:] if digits.startswith(("-", "+")) else digits
    return int(float(digits)) if is_whole(unsigned) else None


def whole(text: str, allowed: Sequence[int] = range(1_000_000)) -> int:
    digits = _with_digits(text)
    if not is_whole(digits) or (number := int(float(digits))) not in allowed:
        raise Invalid(
            Message("`{text}` is not allowed here.", text=text),
            Message("Write a whole number: {span}.", span=show_span(allowed)),
        )
    return number


def ends(text: str) -> list[str]:
    """The one or two ends of `4-8`, `4~8`, `4 to 8` or `6`."""
    return re.split(r" ?(?:[-~–—〜到至]|\.\.| to ) ?", fold(text).removesuffix("人"), maxsplit=1)


def span(text: str, allowed: range) -> range:
    numbers = [whole(end, allowed) for end in ends(text)]
    if numbers[0] > numbers[-1]:
        right = f"{numbers[-1]}-{numbers[0]}"
        raise Invalid(Message("The range runs backwards."), Message("Write {right}.", right=right))
    return range(numbers[0], numbers[-1] + 1)


def spans(text: str, allowed: range) -> Sequence[int]:
    """Return the numbers in `6`, `4-8`, or several of those: `9, 12`, `9或12`, `6/9-12`."""
    parts = re.split(r" ?(?:, or |[,、/或]| or ) ?", fold(text))
    numbers = sorted({number for part in parts for number in span(part, allowed)})
    unbroken = range(numbers[0], numbers[-1] + 1)
    return unbroken if len(unbroken) == len(numbers) else tuple(numbers)


def show_span(numbers: Sequence[int]) -> str:
    """Return numbers as a reader would write them: `4–8`, or `6, 9–12` where there is a gap."""
    if numbers[-1] - numbers[0] < len(numbers):
        return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]}–{numbers[-1]}"
    runs = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    return ", ".join(show_span([number for _, number in run]) for _, run in runs)


def is_yes_or_no(text: str) -> bool:
    return fold(text) in _YES + _NO


def is_switch(text: str) -> bool:
    """Return whether the text is yes or no, where 1 and 0 count as those too."""
    return is_yes_or_no(text) or fold(text) in ("1", "0")


def yes_or_no(text: str) -> bool:
    if not is_switch(text):
        raise Invalid(
            Message("`{text}` is neither yes nor no.", text=text),
            Message("Write yes or no."),
        )
    return fold(text) in (*_YES, "1")


def is_language(text: str) -> bool:
    return fold(text).replace("_", "-") in _LANGUAGE_NAMES


def language(text: str) -> str:
    if not is_language(text):
        raise unknown(Message("language"), text, LANGUAGES)
    return _LANGUAGE_NAMES[fold(text).replace("_", "-")]


def show(value: float | str) -> str:
    """A setting's value, as it would be typed."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value
    return "open" if value == OPEN else f"{value:.10g}"


def show_in_chinese(value: float) -> str:
    if isinstance(value, bool):
        return "是" if value else "否"
    return "不限" if value == OPEN else show(value)
