"""A reading in brackets inside a line, for the voice alone: `重(ㄔㄨㄥˊ)`, `重(chóng)`, `read(=red)`."""

import re
from collections.abc import Iterable

from narrator.core.messages import has_han

HAN = "〇\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
ZHUYIN = "˙?(?:[ㄅ-ㄙ]?[ㄧ-ㄩ]?[ㄚ-ㄦ]|[ㄅ-ㄙ]?[ㄧ-ㄩ]|[ㄅ-ㄙ])(?:[ˊˇˋ]|˙(?![ㄅ-ㄩ]))?"

_INITIAL = "(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?"
_MARKED = "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ"
_TONED = f"{_INITIAL}(?:[aeiouüv]{{1,3}}(?:ng|n|r)?[0-5]|[iuü]?[{_MARKED}][iou]?(?:ng|n|r)?)"
# The first syllable must show its tone, and a lone ㄅ is not a syllable: (a) and (ㄅ) number a list.
_PINYIN = f"{_TONED}[a-zü{_MARKED}0-5' ]{{0,60}}"
_ZHUYIN = "(?![ㄅ-ㄒ][)）])[˙ㄅ-ㄩ][ㄅ-ㄩˊˇˋ˙ ]{0,60}"

_READING = (
    rf"(?<=\S)[(（][=＝](?P<spelling>[^()（）{{}}]+)[)）]"
    rf"|(?<=\S) ?[(（](?P<sounds>{_PINYIN}|{_ZHUYIN})[)）]"
)


def found_in(text: str) -> Iterable[re.Match[str]]:
    return filter(_is_reading, re.finditer(_READING, text)) if _has_brackets(text) else ()


def caption(text: str) -> str:
    """Return a line as it is shown, without its readings."""
    if not _has_brackets(text):
        return text
    return re.sub(_READING, lambda found: "" if _is_reading(found) else found[0], text)


def _is_reading(found: re.Match[str]) -> bool:
    """Return whether a match is a reading: pinyin or zhuyin counts only after a Chinese character.

    That is not tested in the pattern, since a class of all Chinese characters would be slow to compile.
    """
    return bool(found["spelling"]) or has_han(found.string[found.start() - 1])


def _has_brackets(text: str) -> bool:
    """Return whether a line could hold a reading. Few do."""
    return "(" in text or "（" in text
