"""A line, spoken by one of the computer's own voices."""

import re
from itertools import groupby

from narrator.adapters.audio import recordings
from narrator.adapters.audio.samples import Samples
from narrator.adapters.speech import mandarin, system_voices, text
from narrator.adapters.speech.finish import finish
from narrator.adapters.speech.homophones import homophone
from narrator.adapters.speech.lexicon import lexicon
from narrator.adapters.speech.names import SYSTEM, Voice
from narrator.adapters.speech.stretch import stretch
from narrator.adapters.speech.system_voices import SystemVoice, failed
from narrator.core.messages import CHINESE, Fault, Message
from narrator.core.round.lines import Utterance

_SECONDS_A_CHARACTER = 0.05
_LONGEST_SECONDS = 3600


def wording(u: Utterance, voice: SystemVoice) -> str:
    """What to hand the engine: pinyin for espeak, and homophones for a script's readings elsewhere."""
    said = []
    for kind, run in groupby(text.pieces(u), lambda piece: piece.kind):
        if kind != "chinese":
            said += [piece.text for piece in run]
        elif voice.language != CHINESE:
            said += [syllable.sound[:-1] for word in mandarin.words(run) for syllable in word]
        elif voice.driver == "espeak":
            said += [syllable.sound for word in mandarin.words(run) for syllable in word]
        else:
            said.append(_respelled(list(run)))
    line = re.sub(f" (?=[{text.PAUSES}])", "", " ".join(said))
    if voice.language == CHINESE and voice.driver != "espeak":
        return line.translate(text.CHINESE_PAUSES)
    return line


def _respelled(run: list[text.Piece]) -> str:
    """Put homophones where a script or the grammar has decided a reading. The voice knows the rest."""
    syllables = [syllable for word in mandarin.words(run) for syllable in word]
    characters = "".join(homophone(s.sound) or s.character if s.decided else s.character for s in syllables)
    for written, respelled in lexicon(CHINESE)["respelled"].items():
        characters = characters.replace(written, respelled)
    return characters


def speak(u: Utterance, voice: Voice, speed: float) -> Samples:
    """Speak a line as a clip, trimmed and levelled. Raises Fault, with the cause and a hint."""
    fitting = [
        v
        for v in system_voices.installed()
        if v.language == voice.language and voice.name in (SYSTEM, v.name)
    ]
    if not fitting:
        hint = system_voices.how_to_install(voice.language)
        raise Fault("This computer has no voice for {language}: {hint}.", language=voice.language, hint=hint)
    line = wording(u, fitting[0])
    try:
        return _record(line, fitting[0], speed)
    except Fault:
        # A fresh process gets past most of what goes wrong in these engines.
        return _record(line, fitting[0], speed)


def _record(line: str, voice: SystemVoice, speed: float) -> Samples:
    if voice.driver == "sapi5" and speed != 1:
        # Its speeds come in steps of 11%, and pyttsx3 rounds them toward the usual one.
        usual = _record(line, voice, 1)
        return stretch(usual, round(len(usual) / speed))
    request = {"voice": voice.id, "text": line, "speed": speed}
    with system_voices.answer(request, system_voices.SECONDS + _SECONDS_A_CHARACTER * len(line)) as file:
        try:
            # macOS writes AIFF whatever the name; libsndfile goes by the content.
            clip = finish(recordings.read(file, _LONGEST_SECONDS))
        except Fault as error:
            raise failed(Message("its recording cannot be read")) from error
    if not len(clip):
        raise failed(Message("it made no sound"))
    return clip
