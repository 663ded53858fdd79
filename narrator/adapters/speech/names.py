"""The voices that can be asked for, and which one a name means."""

from functools import cache
from importlib.util import find_spec
from typing import Literal, NamedTuple

from narrator.adapters.files import places
from narrator.core.messages import CHINESE, ENGLISH, LANGUAGES, UsageError, has_han, listed, plain
from narrator.core.round import own_readings
from narrator.core.round.lines import Utterance

SYSTEM = "system"

_KOKORO = {
    CHINESE: "zf_xiaobei zf_xiaoni zf_xiaoxiao zf_xiaoyi zm_yunjian zm_yunxi zm_yunxia zm_yunyang",
    ENGLISH: "af_alloy af_aoede af_bella af_heart af_jessica af_kore af_nicole af_nova af_river af_sarah "
    "af_sky am_adam am_echo am_eric am_fenrir am_liam am_michael am_onyx am_puck am_santa",
}
_NEURAL_LIBRARIES = ("onnxruntime", "onnx")


class Voice(NamedTuple):
    engine: Literal["neural", "system"]
    name: str
    """The voice's name. For the system engine, `SYSTEM` stands for the best voice of the language."""
    language: str

    @property
    def usual(self) -> bool:
        """Whether this is the voice of the pack."""
        return self == USUAL[self.language]


NEURAL = {name: Voice("neural", name, language) for language, row in _KOKORO.items() for name in row.split()}
USUAL = {CHINESE: NEURAL["zf_xiaoxiao"], ENGLISH: NEURAL["af_heart"]}


def any_system(language: str) -> Voice:
    return Voice("system", SYSTEM, language)


@cache
def neural_installed() -> bool:
    """False on a platform for which the engine has no wheel."""
    return all(find_spec(library) for library in _NEURAL_LIBRARIES)


def voice_language(u: Utterance) -> str:
    """The language of a line's voice. An English line with a Chinese name needs the Chinese voice."""
    return CHINESE if has_han(own_readings.respelled(u)) else u.language


def choose(name: str | None) -> dict[str, Voice]:
    """The voice that `name` means, for each language that it speaks."""
    if name is None:
        return {}
    wanted = name.strip().casefold()
    if wanted == SYSTEM:
        return {language: any_system(language) for language in LANGUAGES}
    if voice := NEURAL.get(wanted):
        return {voice.language: voice}

    # Not at the top: a game in the pack's own voice needs no engine.
    from narrator.adapters.speech import system_voices

    installed = system_voices.installed()
    matches = [v for v in installed if wanted == v.name.casefold()]
    matches = matches or [v for v in installed if wanted and wanted in v.name.casefold()]
    if matches:
        return {v.language: Voice("system", v.name, v.language) for v in reversed(matches)}
    known = listed([*map(plain, places.voices.names()), *NEURAL, SYSTEM, *(v.name for v in installed)])
    raise UsageError(
        "There is no voice called “{name}”. The voices are: {known}.", name=plain(name), known=known
    )
