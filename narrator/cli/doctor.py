import platform
import sys
from collections.abc import Iterator
from contextlib import closing
from importlib.util import find_spec

import click

from narrator import __version__, places
from narrator.audio import devices
from narrator.audio.errand import Errand
from narrator.cli import options, output
from narrator.cli.voices import speak_sample
from narrator.extras import how_to_install
from narrator.host.setting_up import kit_for, open_speaker
from narrator.referee import store
from narrator.script import library
from narrator.settings import Settings
from narrator.voice import catalogue
from narrator.words import Fault, Words

_FIND_A_SPEAKER = Words(
    "Connect a speaker and check the system's sound settings; on Linux, start PipeWire or PulseAudio. "
    "Until then, `narrate export` makes a track for a phone.",
    "請接上喇叭並檢查系統的音效設定；Linux 請啟動 PipeWire 或 PulseAudio。"
    "也可以先用 `narrate export` 做音檔，拿手機播放。",
)


@click.command()
@click.option("--silent", is_flag=True, help="Leave out the sound check.")
@options.sound_options
def doctor(silent: bool, settings: Settings) -> None:
    """Check the speaker, voices and folders, and play a sound check."""
    output.say(f"Narrator {__version__}, Python {platform.python_version()}, {platform.system()}")
    can_play = True
    for fine, words in _sound(settings):
        can_play &= fine
        _report(fine, words)
    for finding in (*catalogue.diagnose(), *_folders()):
        _report(*finding)
    if not can_play:
        sys.exit(1)
    if not silent:
        output.say(
            Words("\nSound check: a chime, then this sentence.", "\n聲音測試：先是一段鈴聲，然後是這句話。")
        )
        speak_sample(settings)
        output.say(
            Words(
                "If you heard nothing, turn up the system's volume, or choose another speaker with --device.",
                "如果沒有聽到，請調高系統音量，或用 --device 選別的喇叭。",
            )
        )


def _report(fine: bool | None, words: Words) -> None:
    mark = {True: "ok", False: "!!", None: "--"}[fine]
    output.say(Words(f"{mark}  {words.en}", f"{mark}  {words.zh}"))


def _sound(settings: Settings) -> Iterator[tuple[bool, Words]]:
    try:
        for name in Errand(devices.names).result():
            yield True, Words(f"Device: {name}", f"播放裝置：{name}")
        with closing(open_speaker(settings.device)) as speaker:
            yield True, Words(f"Output: miniaudio, {speaker.name}", f"輸出：miniaudio，{speaker.name}")
        if Errand(devices.only_a_dummy).result():
            en, zh = _FIND_A_SPEAKER
            yield False, Words(f"The only device plays to nobody. {en}", f"唯一的裝置不會發出聲音。{zh}")
    except Fault as fault:
        yield False, Words(f"{fault.words.en} {_FIND_A_SPEAKER.en}", f"{fault.words.zh}{_FIND_A_SPEAKER.zh}")
    try:
        kit_for(settings)
    except Fault as fault:
        yield False, fault.words


def _folders() -> Iterator[catalogue.Finding]:
    for words, path in (
        (Words("Settings", "設定檔"), places.settings_file()),
        (Words("Your scripts", "自訂腳本"), places.user_scripts()),
        (Words("Saved evenings", "計分紀錄"), places.evenings()),
    ):
        unused = Words("", "") if path.exists() else Words(" (none yet)", "（還沒有）")
        yield True, Words(f"{words.en}: {path}{unused.en}", f"{words.zh}：{path}{unused.zh}")
    for entry in library.entries():
        if entry.script is None:
            yield (
                False,
                Words(
                    f"{entry.path} has a mistake. `narrate check` shows it.",
                    f"{entry.path} 有錯誤，可以用 `narrate check` 查看。",
                ),
            )
    yield from ((False, fault.words) for fault in store.unfinished()[1])
    if not find_spec("uvicorn"):
        en, zh = how_to_install("web")
        yield None, Words(f"For `narrate serve`, {en}.", f"要用 `narrate serve` 的話，{zh}。")
