"""What this machine can speak with, for `narrate voices` and `narrate doctor`."""

import tempfile
from dataclasses import dataclass
from typing import Literal

from narrator import places
from narrator.extras import how_to_install
from narrator.voice import model, names, system
from narrator.voice.pack import Pack
from narrator.words import LANGUAGES, Words

Finding = tuple[bool | None, Words]
"""In order, broken, or None for something absent that the shipped games do not need."""


@dataclass(frozen=True)
class VoiceInfo:
    name: str
    language: str
    engine: Literal["pack", "neural", "system"]
    ready: bool
    """Whether it can be heard now, with nothing to install or download."""


def voices() -> list[VoiceInfo]:
    """The pack's voices, then the other neural ones, then the system's. Each name suits `Speech`."""
    packed = [
        VoiceInfo(v.name, v.language, "pack", bool(Pack(v.language).entries)) for v in names.USUAL.values()
    ]
    neural = [
        VoiceInfo(v.name, v.language, "neural", names.neural_installed() and model.present(v.name))
        for v in names.NEURAL.values()
        if not v.usual
    ]
    return [*packed, *neural, *(VoiceInfo(v.name, v.language, "system", True) for v in system.installed())]


def diagnose() -> list[Finding]:
    """Whether each part is in order, and its mend if not. Downloads nothing."""
    return [*map(_pack, LANGUAGES), _extra(), _model(), *map(_system_voice, LANGUAGES), _cache()]


def _pack(language: str) -> Finding:
    pack = Pack(language)
    if pack.entries and all(pack.file(name).is_file() for name in pack.entries):
        count = len(pack.entries)
        return True, Words(f"Voice pack, {language}: {count} clips", f"內建語音（{language}）：{count} 段")
    return False, Words(
        f"The {language} voice pack is incomplete ({pack.folder}). Install Narrator again.",
        f"{language} 的內建語音不完整（{pack.folder}）。請重新安裝 Narrator。",
    )


def _extra() -> Finding:
    if names.neural_installed():
        return True, Words("Neural voice: installed", "神經網路語音：已安裝")
    en, zh = how_to_install("neural")
    return None, Words(
        f"The neural voice is not installed; only lines of your own need it. To get it, {en}.",
        f"沒有安裝神經網路語音（自己寫的台詞才需要）。要安裝，{zh}。",
    )


def _model() -> Finding:
    if all(model.present(voice.name) for voice in names.USUAL.values()):
        return True, Words(f"Voice model: {model.folder()}", f"語音模型：{model.folder()}")
    return None, Words(
        f"The voice model is not all in {model.folder()}. The neural voice downloads it (326 MB) for the "
        "first new line, unless NARRATOR_MODELS names a folder that should hold it.",
        f"{model.folder()} 裡沒有完整的語音模型。神經網路語音會在第一次遇到新台詞時下載（326 MB）；"
        "如果設定了 NARRATOR_MODELS，請自己把模型放進那個資料夾。",
    )


def _system_voice(language: str) -> Finding:
    if name := next((voice.name for voice in system.installed() if voice.language == language), None):
        return True, Words(f"System voice, {language}: {name}", f"系統語音（{language}）：{name}")
    mend = system.how_to_install(language)
    return None, Words(
        f"There is no system voice for {language}; only lines of your own need one. To get it, {mend.en}.",
        f"沒有 {language} 的系統語音（自己寫的台詞才需要）。{mend.zh}。",
    )


def _cache() -> Finding:
    folder = places.cache()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False, Words(
            f"The cache ({folder}) cannot be written. Set NARRATOR_CACHE to a folder that you can write to.",
            f"無法寫入快取（{folder}）。請把 NARRATOR_CACHE 設成可以寫入的資料夾。",
        )
    return True, Words(f"Cache: {folder}", f"快取：{folder}")
