"""Chinese characters to syllables, as they are said in Taiwan."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from pypinyin import Style, lazy_pinyin
from pypinyin.seg.simpleseg import seg

from narrator.voice import pinyin
from narrator.voice.lexicon import lexicon
from narrator.voice.names import neural_installed
from narrator.voice.text import Piece
from narrator.words import CHINESE

_DIGITS = "零〇一二三四五六七八九十"


@dataclass
class _Syllable:
    character: str
    sound: str
    starts_word: bool
    fixed: bool
    """Read from a table, tone and all."""


def words(clause: Iterable[Piece]) -> list[list[str]]:
    """The syllables of each word in a run of Chinese pieces, with the tones of 一 and 不 as spoken.

    Third tones are left as written: marking their sandhi made Kokoro no easier to understand.
    """
    syllables = [s for piece in clause for s in _read(piece) if pinyin.is_syllable(s.sound)]
    _shift_yi_and_bu(syllables)
    found: list[list[str]] = []
    for syllable in syllables:
        if syllable.starts_word or not found:
            found.append([])
        found[-1].append(syllable.sound)
    return found


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("t2s")


def _simplified(text: str) -> str:
    """pypinyin knows its words in Simplified only. The base install reads character by character."""
    converted = str(_simplifier().convert(text)) if neural_installed() else text
    return converted.replace("著", "着") if len(converted) == len(text) else text


def _segmented(text: str) -> list[str]:
    if not neural_installed():
        return list(seg(text))
    import rjieba

    return list(rjieba.cut(text))


@cache
def _tables() -> tuple[dict[str, str], dict[str, list[str]], re.Pattern[str]]:
    table = lexicon(CHINESE)
    # 隻 and 髮 share their Simplified forms with 只 and 發, which sound different.
    characters = table["characters"] | {
        _simplified(c): s for c, s in table["characters"].items() if c not in "隻髮"
    }
    listed = {_simplified(word): sounds.split() for word, sounds in table["words"].items()}
    return characters, listed, re.compile("|".join(sorted(listed, key=len, reverse=True)))


def _unknown(characters: str) -> Any:
    """One stand-in for each character that has no reading, to keep the rest in step."""
    return ["?"] * len(characters)


def _read(piece: Piece) -> list[_Syllable]:
    if piece.syllables:
        return [_Syllable("", sound, index == 0, True) for index, sound in enumerate(piece.syllables)]
    characters, listed, pattern = _tables()
    simplified = _simplified(piece.text)
    syllables: list[_Syllable] = []
    for word in _segmented(simplified):
        sounds = lazy_pinyin(word, Style.TONE3, errors=_unknown, neutral_tone_with_five=True)
        for index, sound in enumerate(sounds):
            character = piece.text[len(syllables)]
            syllables.append(_Syllable(character, characters.get(character, sound), index == 0, False))
    for match in pattern.finditer(simplified):
        for syllable, sound in zip(syllables[match.start() : match.end()], listed[match[0]], strict=True):
            syllable.sound, syllable.fixed = sound, True
    return syllables


def _shift_yi_and_bu(syllables: list[_Syllable]) -> None:
    for index, syllable in enumerate(syllables):
        if syllable.fixed or syllable.character not in ("一", "不"):
            continue
        before = syllables[index - 1].character if index else ""
        after = syllables[index + 1] if index + 1 < len(syllables) else None
        falls_next = after is not None and (after.sound.endswith("4") or after.character in ("個", "个"))
        if syllable.character == "不":
            syllable.sound = "bu2" if falls_next else "bu4"
        elif after is None or {before, after.character} & set(_DIGITS) or before == "第":
            syllable.sound = "yi1"
        else:
            syllable.sound = "yi2" if falls_next else "yi4"
