"""How Chinese names are read. A laptop works this out from its dictionaries, and a site has a copy."""

from dataclasses import dataclass
from typing import NamedTuple

_FAMILIAR = "老小阿大"
"""What may stand before a surname in a nickname."""


@dataclass(frozen=True)
class Surnames:
    """The surnames that are read otherwise than the same characters elsewhere. Syllables are in pinyin."""

    sounds: dict[str, tuple[str, ...]]
    also_given: str
    """The surnames with their everyday sound in given names, as 華 has. They count only in a full name."""
    words: tuple[str, ...]
    """Words that only look like a name with one of these surnames, such as 查理 and 小區."""

    def in_name(self, name: str) -> dict[int, str]:
        """Return the syllables of the surname in a run of Chinese characters, by their places in it."""
        if name in self.words or (len(name) == 2 and name[0] == name[1]):
            return {}
        if len(name) == 4 and name[:2] not in self.sounds and name[1] in self.sounds:
            # A married woman may have two surnames.
            return self.in_name(name[0] + name[2:]) | {1: self.sounds[name[1]][0]}
        start = 1 if len(name) == 2 and name[0] in _FAMILIAR else 0
        is_clear = len(name) > 2 or name.startswith("老")
        for surname in (name[start : start + 2], name[start : start + 1]):
            if surname in self.sounds and (is_clear or len(surname) > 1 or surname not in self.also_given):
                return dict(enumerate(self.sounds[surname], start))
        return {}


class Pronunciation(NamedTuple):
    """One way to read a character."""

    syllable: str
    zhuyin: str
    like: str
    """A common character with this sound, if there is one."""
