"""A line in the phoneme alphabet that Kokoro was trained on: IPA, with arrows for Mandarin's tones."""

from functools import cache
from itertools import groupby

from pinyin_to_ipa import pinyin_to_ipa

from narrator.adapters.speech import english, mandarin, text
from narrator.core.round.lines import Utterance

# In order: the third tone's letters contain the others'.
_RESPELLED = {
    "˧˩˧": "↓", "˧˥": "↗", "˥˩": "↘", "˥": "→",
    "ʈʂ": "ꭧ", "tɕ": "ʨ", "ts": "ʦ", "ɻ\u0329": "ɨ", "ɹ\u0329": "ɨ", "\u032f": "",
}  # fmt: skip
_VOWELS = "aeiouyɤəɔɚjwɥ"


def phonemes(u: Utterance) -> str:
    """The phonemes of a line. Empty if nothing in it can be said."""
    said = ""
    for kind, run in groupby(text.pieces(u), lambda piece: piece.kind):
        if kind == "pause":
            said += next(run).text if said else ""
        elif kind == "latin":
            said += " " + english.phonemes([piece.text for piece in run])
        else:
            words = mandarin.words(run)
            said += "".join(" " + _word(word) for word in words)
    return said.strip()


def _word(syllables: list[mandarin.Syllable]) -> str:
    """A word's phonemes. A space keeps a final n from a vowel, or 禁言 would sound like 紀念."""
    said = ""
    for ipa in (_syllable(syllable.sound) for syllable in syllables):
        said += f" {ipa}" if said.endswith("n") and ipa[0] in _VOWELS else ipa
    return said


@cache
def _syllable(pinyin: str) -> str:
    ipa = "".join(pinyin_to_ipa(pinyin)[0])
    for theirs, ours in _RESPELLED.items():
        ipa = ipa.replace(theirs, ours)
    return ipa
