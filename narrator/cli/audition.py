"""Hearing lines outside any game."""

import time
from collections.abc import Iterable

import click

from narrator.audio.speaker import Speaker
from narrator.audio.timeline import lay_out
from narrator.cli import output
from narrator.host.kit import Kit
from narrator.script.compiler import with_opening
from narrator.script.cues import Cue
from narrator.script.lines import Line
from narrator.words import Fault, Words


def offer(lines: list[Line], kit: Kit, speaker: Speaker, language: str) -> None:
    question = Words(
        f"The system's voice speaks {len(lines)} new line(s), and may be hard to follow. Hear them first?",
        f"有 {len(lines)} 句新台詞由系統語音唸，可能不太好懂。要先聽聽看嗎？",
    )
    try:
        if click.confirm(question(language), default=True, err=True):
            sound_out(lines, kit, speaker)
            click.prompt(
                Words("Press Enter to start", "按 Enter 開始")(language), "", show_default=False, err=True
            )
    except click.Abort:
        raise KeyboardInterrupt from None


def sound_out(lines: Iterable[Line], kit: Kit, speaker: Speaker) -> None:
    """Say some voiced lines with their captions, outside any game. Raises Fault if the sound stops."""
    timeline = lay_out(with_opening([Cue("say", line=line, breath=0.7) for line in lines]), kit)
    kit.load(timeline)
    speaker.play(kit.mix(None, timeline))
    for placed in timeline.cues:
        if placed.cue.line:
            output.say(placed.cue.line.text)
        while speaker.position < (timeline.length if placed is timeline.cues[-1] else placed.end):
            if speaker.failed():
                raise Fault(
                    "The sound stopped before the end. Check the speaker.",
                    "聲音還沒播完就中斷了，請檢查喇叭。",
                )
            time.sleep(0.05)
