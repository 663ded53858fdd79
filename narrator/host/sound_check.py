"""Lines that are said outside any game."""

from collections.abc import Iterable

from narrator import shipped
from narrator.host.timeline import Lengths, Timeline, lay_out
from narrator.script.compiling import phrases
from narrator.script.compiling.cue_list import with_opening
from narrator.script.compiling.cues import Cue
from narrator.script.compiling.lines import Line
from narrator.script.compiling.speaking import literal
from narrator.script.library import SHIPPED
from narrator.script.table import Table


def sample_line(language: str, text: str | None = None) -> Line:
    """`text` as a shipped game would read it, or else the sound check's own sentence."""
    script = SHIPPED.load(shipped.games_and_rules()[0])
    return (
        literal(script, text, language) if text else phrases.phrase(Table(script, 1, language), "sound-check")
    )


def after_a_chime(lines: Iterable[Line], clips: Lengths) -> Timeline:
    return lay_out(with_opening([Cue("say", line=line, breath=0.7) for line in lines]), clips)
