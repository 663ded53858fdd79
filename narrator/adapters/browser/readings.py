"""What a phone knows of Mandarin readings. It has no dictionary, so the site's builder writes this down."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from narrator.core.json_codec import convert
from narrator.core.round.name_sounds import Pronunciation, Surnames
from narrator.core.round.syllables import Syllabary


@dataclass(frozen=True)
class Readings:
    """Acts as the app's `NameReader`."""

    surnames: Surnames
    characters: dict[str, str]
    """The syllables of each character that has several, parted by spaces."""
    syllabary: Syllabary
    homophones: dict[str, str]
    """A common character for each syllable. A phone's voice takes no pinyin, so it is given the character."""

    def syllables(self, name: str) -> list[str]:
        """Only a surname's sound is known. The phone's voice decides the rest."""
        surname = self.surnames.in_name(name)
        return [surname.get(at, "") for at in range(len(name))]

    def choices(self, character: str) -> list[Pronunciation]:
        sayable = (each for each in self.characters.get(character, "").split() if each in self.homophones)
        return [Pronunciation(each, self.syllabary.zhuyin(each), self.homophones[each]) for each in sayable]


@cache
def read(path: Path) -> Readings:
    return convert(json.loads(path.read_bytes()), Readings)
