"""One line from the laptop's speaker, before any game."""

import threading

from narrator.audio.speaker import Speaker
from narrator.audio.timeline import lay_out
from narrator.host.kit import Kit
from narrator.script import library, phrases
from narrator.script.compiler import with_opening
from narrator.script.cues import Cue
from narrator.script.table import Table
from narrator.words import Fault


def check_sound(language: str, kit: Kit, speaker: Speaker, stop: threading.Event) -> None:
    """Returns when the line is over or `stop` is set. Raises Fault if the sound is lost."""
    script = library.load(library.shipped_files()[0])
    line = phrases.phrase(Table(script, 1, language), "sound-check")
    kit.speech.prepare(line.utterances)
    timeline = lay_out(with_opening([Cue("say", line=line, breath=0.3)]), kit)
    kit.load(timeline)
    speaker.play(kit.mix(None, timeline))
    while speaker.position < timeline.length and not stop.wait(0.05):
        if speaker.failed():
            raise Fault("The laptop's speaker stopped working.", "電腦的喇叭沒有聲音了。")
