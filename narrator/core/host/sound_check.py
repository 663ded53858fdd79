"""Lines that are said outside any game."""

from collections.abc import Iterable
from functools import lru_cache

from narrator.core import shipped
from narrator.core.host.timeline import Lengths, Timeline, lay_out
from narrator.core.language.library import SHIPPED
from narrator.core.language.table import Table
from narrator.core.round import phrases
from narrator.core.round.cue_list import with_opening
from narrator.core.round.cues import Cue
from narrator.core.round.lines import Line
from narrator.core.round.speaking import literal


@lru_cache(maxsize=4)
def sample_line(language: str, text: str | None = None) -> Line:
    """`text` as a shipped game would read it, or else the sound check's own sentence."""
    script = SHIPPED.load(shipped.games_and_rules()[0])
    return (
        literal(script, text, language) if text else phrases.phrase(Table(script, 1, language), "sound-check")
    )


def after_a_chime(lines: Iterable[Line], clips: Lengths) -> Timeline:
    return lay_out(with_opening([Cue("say", line=line, breath=0.7) for line in lines]), clips)
