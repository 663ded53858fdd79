"""The phone's own voice, for what the site has no clip of: which lines it can say, and in what words."""

import re
import unicodedata
from collections.abc import Collection
from pathlib import Path

from narrator.adapters.browser import readings
from narrator.core.language.inline_readings import HAN
from narrator.core.messages import CHINESE, ENGLISH, has_han
from narrator.core.round import own_readings
from narrator.core.round.estimates import estimate
from narrator.core.round.lines import Utterance

_PLAIN_MARKS = ",.!?:;'’-–—~/%+=×$°，。、！？：；～％…"
"""The only signs that the voice is given: it may read out an emoji's name, or take brackets for commands."""


def language_for(clip: Utterance, languages: Collection[str]) -> str | None:
    """Return which of `languages` can say a clip. English will do for a Latin name at a Chinese table."""
    text = unicodedata.normalize("NFKD", own_readings.respelled(clip))
    if has_han(clip.text) or re.search(f"[{HAN}ㄅ-ㄩ]", text):
        able = [CHINESE]
    elif re.search("[A-Za-z]", text):
        able = [clip.language, ENGLISH]
    else:
        able = [clip.language] if re.search("[0-9]", text) else []
    return next((language for language in able if language in languages), None)


class OwnVoice:
    def __init__(self, readings_file: Path, speed: float) -> None:
        self._readings_file, self.speed = readings_file, speed
        self.languages: Collection[str] = ()
        """The languages that the phone has a voice for. They do not change while a table is hosted."""

    def language(self, clip: Utterance) -> str | None:
        return language_for(clip, self.languages)

    def length(self, clip: Utterance) -> int:
        """Return the frames that a timeline gives the clip. The page waits for as long as it really takes."""
        return estimate(clip, self.speed)

    def words(self, clip: Utterance) -> str:
        """Return the text to hand to the voice, with a homophone wherever a reading is fixed."""
        names = own_readings.names_in(clip)
        spans = own_readings.spans(clip)
        written = "".join(span.written for span in spans)
        surnames, start, said = self._surnames(written, names), 0, []
        for span in spans:
            plain = "".join(surnames.get(at, each) for at, each in enumerate(span.written, start))
            said.append(self._respelled(span.written, span.said) if span.said else plain)
            start += len(span.written)
        text = "".join(said).replace("&", "和" if self.language(clip) == CHINESE else " and ")
        text = unicodedata.normalize("NFC", text)
        return " ".join("".join(c if c.isalnum() or c in _PLAIN_MARKS else " " for c in text).split())

    def _surnames(self, text: str, names: list[str]) -> dict[int, str]:
        """Return a homophone for each character of a surname in `text`, by its place."""
        found: dict[int, str] = {}
        for name in re.finditer("|".join(map(re.escape, names)), text) if names else ():
            known = readings.read(self._readings_file)
            sounds = enumerate(known.syllables(name[0]), name.start())
            found |= {at: known.homophones[sound] for at, sound in sounds if sound in known.homophones}
        return found

    def _respelled(self, written: str, said: str) -> str:
        known = readings.read(self._readings_file)
        if not (syllables := known.syllabary.parse(said, toneless=has_han(written))):
            return said
        # A syllable that no character has keeps the one that was written, or else takes another tone.
        kept = written if len(written) == len(syllables) and has_han(written) else [""] * len(syllables)
        return "".join(
            known.homophones.get(sound) or character or self._in_any_tone(sound, known)
            for sound, character in zip(syllables, kept, strict=True)
        )

    @staticmethod
    def _in_any_tone(syllable: str, known: readings.Readings) -> str:
        return next(filter(None, (known.homophones.get(syllable[:-1] + tone) for tone in "12345")), "")
