"""Giving every line a voice before the first round, so that nothing is missing in the night."""

from contextlib import suppress
from dataclasses import dataclass, replace

from narrator.host.kit import Kit
from narrator.script import phrases
from narrator.script.compiler import compile_round
from narrator.script.cues import Cue
from narrator.script.lines import Line, Utterance
from narrator.script.problems import Problems
from narrator.script.table import Table
from narrator.voice.speech import Progress
from narrator.words import Fault, Words

_LIVE = (
    "paused",
    "close-eyes",
    "stopped",
    "deal-again",
    "more-time",
    "hold-key",
    "hold-tap",
    "timer-key",
    "timer-tap",
)
_SCORING = ("enter-round", "nobody-eaten", "round-points", "standings", "undone")


@dataclass(frozen=True)
class Rehearsal:
    table: Table
    """Without the names that no engine can speak."""
    first_round: tuple[Cue, ...]
    by_system: tuple[Utterance, ...]
    notices: tuple[Words, ...]


def rehearse(
    table: Table,
    kit: Kit,
    round_number: int = 1,
    progress: Progress = lambda *_: None,
    problems: Problems | None = None,
) -> Rehearsal:
    """Raises Fault, naming the line, if nothing can speak one."""
    notices: list[Words] = []
    names = []
    for seat, name in enumerate(table.names):
        names.append("")
        with suppress(Fault):
            notices += kit.speech.prepare(phrases.player(table, seat).utterances, progress).notices
            names[-1] = name
        if not names[-1]:
            notices.append(
                Words(
                    f"No voice can say {name}, who will be called Player {seat + 1}.",
                    f"唸不出「{name}」，會改叫{seat + 1}號玩家。",
                )
            )
    table = replace(table, names=tuple(names))
    first = compile_round(table, round_number, problems)
    later = compile_round(table, round_number + 1, problems)
    prepared = kit.prepare(table.script, (*first, *later), _own_lines(table), progress)
    return Rehearsal(table, first, prepared.by_system, tuple(dict.fromkeys((*prepared.notices, *notices))))


def _own_lines(table: Table) -> list[Line]:
    lines = [phrases.phrase(table, name) for name in (*_LIVE, *(_SCORING if table.scoring else ()))]
    return lines + [phrases.player(table, seat) for seat in range(table.players)]
