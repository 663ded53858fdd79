"""Offering to play the lines that the system voice has made, before the game starts."""

import click

from narrator.audio.speaker import Speaker
from narrator.cli import output
from narrator.host.kit import Kit
from narrator.host.sound_check import sound_out
from narrator.script.lines import Line
from narrator.words import Words


def offer(lines: list[Line], kit: Kit, speaker: Speaker, language: str) -> None:
    question = Words(
        f"The system's voice speaks {len(lines)} new line(s), and may be hard to follow. Hear them first?",
        f"有 {len(lines)} 句新台詞由系統語音唸，可能不太好懂。要先聽聽看嗎？",
    )
    try:
        if click.confirm(question(language), default=True, err=True):
            sound_out(lines, kit, speaker, output.say)
            click.prompt(
                Words("Press Enter to start", "按 Enter 開始")(language), "", show_default=False, err=True
            )
    except click.Abort:
        raise KeyboardInterrupt from None
