"""Written text for people, in both languages, and the errors that carry it. Spoken text is YAML."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

CHINESE = "zh-TW"
ENGLISH = "en"
LANGUAGES = (CHINESE, ENGLISH)

_HAN = ("CJK UNIFIED", "CJK COMPATIBILITY IDEOGRAPH", "IDEOGRAPHIC NUMBER ZERO")
# Control characters, surrogates and the marks that reorder text on a screen.
_NOT_TEXT = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


class Words(NamedTuple):
    """One message in English and in Traditional Chinese."""

    en: str
    zh: str

    def __call__(self, language: str) -> str:
        return self.zh if language == CHINESE else self.en


def listed(names: Iterable[object]) -> Words:
    items = [str(name) for name in names]
    return Words(", ".join(items) or "(none)", "、".join(items) or "（沒有）")


def has_han(text: str) -> bool:
    return any(unicodedata.name(character, "").startswith(_HAN) for character in text if character >= "〇")


def plain(text: str) -> str:
    """`text` on one line, with nothing in it that a terminal would obey."""
    return text if text.isprintable() else re.sub(_NOT_TEXT, " ", text)


class Fault(Exception):
    """Something is wrong with a script or the machine. Shown without a traceback."""

    exit_status = 1

    def __init__(self, en: str, zh: str) -> None:
        super().__init__(en)
        self.words = Words(en, zh)


class WrongCall(Fault):
    """The user asked for something that is not allowed. The message says what is."""

    exit_status = 2
