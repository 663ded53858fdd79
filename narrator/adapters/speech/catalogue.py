"""What this machine can speak with, for `narrate voices` and `narrate doctor`."""

import tempfile
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from narrator.adapters.files import places
from narrator.adapters.speech import model_files, names, system_voices
from narrator.adapters.speech.neural import NO_ENGINE
from narrator.adapters.speech.pack import Pack
from narrator.core.messages import CHINESE, LANGUAGES, Fault, Message, plain

Finding = tuple[bool | None, Message]
"""A status and a message. True is fine, False is broken, and None is absent but optional."""


@dataclass(frozen=True)
class VoiceInfo:
    name: str
    language: str
    engine: Literal["recorded", "pack", "neural", "system"]
    ready: bool
    """Whether the voice can be heard now, with nothing to download."""


def voices() -> list[VoiceInfo]:
    """List the voices by their `--voice` names: the user's, the pack's, other neural ones, the system's."""
    recorded = [
        VoiceInfo(plain(name), language, "recorded", True)
        for name in places.voices.names()
        for language in _languages(name)
    ]
    packed = [
        VoiceInfo(v.name, v.language, "pack", bool(Pack(v.language).entries)) for v in names.USUAL.values()
    ]
    neural = [
        VoiceInfo(v.name, v.language, "neural", names.neural_installed() and not model_files.missing(v.name))
        for v in names.NEURAL.values()
        if not v.usual
    ]
    return [
        *recorded,
        *packed,
        *neural,
        *(VoiceInfo(v.name, v.language, "system", True) for v in system_voices.installed()),
    ]


def _languages(recorded: str) -> list[str]:
    """The languages of a recorded voice. An unreadable one is listed under all, and says why when chosen."""
    with suppress(Fault):
        spoken = {said.language for said in places.voices.open(recorded).index.lines.values()}
        return [language for language in LANGUAGES if language in spoken or not spoken]
    return list(LANGUAGES)


def diagnose() -> list[Finding]:
    """Check each source of speech, and say how to fix what is broken. Downloads nothing."""
    return [*map(_pack, LANGUAGES), _model(), *map(_system_voice, LANGUAGES), _cache()]


def _pack(language: str) -> Finding:
    pack = Pack(language)
    if pack.entries and all(pack.file(name).is_file() for name in pack.entries):
        count = len(pack.entries)
        return True, Message("Voice pack, {language}: {count} clips", language=language, count=count)
    return False, Message(
        "The {language} voice pack is incomplete ({folder}). Install Narrator again.",
        language=language,
        folder=pack.folder,
    )


def _model() -> Finding:
    if not names.neural_installed():
        return None, NO_ENGINE
    if not (missing := model_files.missing(names.USUAL[CHINESE].name)):
        return True, Message("Voice model: {folder}", folder=model_files.folder())
    if model_files.own_folder():
        return False, model_files.not_in_own_folder(missing[0]).words
    return None, Message(
        "The voice model is not downloaded; only names and lines of your own need it. "
        "To get it, run `narrate voices --download` ({megabytes} MB).",
        megabytes=model_files.megabytes(missing),
    )


def _system_voice(language: str) -> Finding:
    if name := next((voice.name for voice in system_voices.installed() if voice.language == language), None):
        return True, Message("System voice, {language}: {name}", language=language, name=name)
    hint = system_voices.how_to_install(language)
    return None, Message(
        "There is no system voice for {language}; only lines of your own need one. To get it, {hint}.",
        language=language,
        hint=hint,
    )


def _cache() -> Finding:
    folder = places.cache()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False, Message(
            "The cache ({folder}) cannot be written. Set NARRATOR_CACHE to a folder that you can write to.",
            folder=folder,
        )
    return True, Message("Cache: {folder}", folder=folder)
