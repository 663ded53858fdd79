"""Chinese characters to syllables, as they are said in Taiwan."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

import rjieba

from narrator.adapters.speech import dictionary, grammar, pinyin
from narrator.adapters.speech.cedict import simplified
from narrator.adapters.speech.text import Piece, fixed_syllables


class Syllable(NamedTuple):
    character: str
    sound: str
    """Pinyin with the tone as spoken. Marking the sandhi of third tones made Kokoro no easier to follow."""
    decided: bool
    """Whether the script or a name fixed the sound, or the grammar chose another than the dictionary's."""


def words(pieces: Iterable[Piece]) -> list[list[Syllable]]:
    """The words of a run of Chinese pieces. A character that has no known reading is left out."""
    pieces = list(pieces)
    clause = "".join(piece.text for piece in pieces)
    syllables = _read(clause, fixed_syllables(pieces))
    found, start = [], 0
    # The voice was trained on jieba's words, which are longer than a dictionary's.
    for end in accumulate(map(len, rjieba.cut(simplified(clause)))):
        found.append([syllable for syllable in syllables[start:end] if pinyin.is_syllable(syllable.sound)])
        start = end
    return [word for word in found if word]


def _read(clause: str, given: list[str]) -> list[Syllable]:
    simple = simplified(clause)
    listed = [(sound, len(word)) for word in dictionary.divided(clause) for sound in dictionary.reading(word)]
    syllables: list[Syllable] = []
    # From the end, since the tones of 一 and 不 follow from the next one.
    for index, (usual, length) in reversed(list(enumerate(listed))):
        character, sound = clause[index], given[index] or grammar.reading(simple, index, "anywhere")
        if not sound and character in "一不":
            # They rise before a falling tone, which 個 has even when it is said lightly.
            rises = any(s.sound.endswith("4") or s.sound == "ge5" for s in syllables[-1:])
            sound = ("yi" if character == "一" else "bu") + ("2" if rises else "4")
        elif not sound and length == 1:
            sound = grammar.reading(simple, index, "alone")
        sound = sound or usual
        # No common character has a neutral tone of its own, so that one cannot be respelled.
        decided = bool(given[index]) or (sound != usual and character not in "一不" and sound[-1] != "5")
        syllables.append(Syllable(character, sound, decided))
    return syllables[::-1]
