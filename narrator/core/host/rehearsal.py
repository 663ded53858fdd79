"""Giving every line a voice before the first round, so that nothing is missing in the night."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, get_args

from narrator.core.host.evening import Evening
from narrator.core.host.ports import Clips, Prepared
from narrator.core.language.model import FLAVOUR
from narrator.core.language.problems import Problems
from narrator.core.language.table import Table
from narrator.core.messages import Fault, Message
from narrator.core.progress import Progress
from narrator.core.round import phrases
from narrator.core.round.answers import OverrideKind
from narrator.core.round.compiler import compile_round
from narrator.core.round.lines import Line, Utterance
from narrator.core.round.reachable_lines import find_reachable_lines
from narrator.core.scoring.rulebooks import referee_for

_IN_THE_DARK = ("paused", "close-eyes", "finish", "open-eyes")
_AFTER_A_COMMAND = ("carry-on", "corrected", "stopped", "deal-again", "more-time")
_HOW_TO_GO_ON = ("hold-key", "hold-tap", "timer-key", "timer-tap")
_SEATING = ("take-seats", "seat-moved", "seat-looks", "phones-back")
_SCORING = ("round-points", "undone", "reopened", "not-corrected", "latest-points", "earlier-points")
_REMARKS = ("new-leader", "comeback", "match-point")


class Rehearsal(NamedTuple):
    """A table whose lines all have their audio, and what it should be told about that."""

    table: Table
    """The table, with `unsaid` set to the seats whose names no engine can speak."""
    by_system: tuple[Utterance, ...]
    notices: tuple[Message, ...]


def rehearse(
    table: Table,
    clips: Clips,
    round_number: int = 1,
    progress: Progress = lambda *_: None,
    problems: Problems | None = None,
) -> Rehearsal:
    """Voice all that a table's next two rounds can say. Raises Fault for a line that nothing can speak."""
    # For its limits and its warnings.
    compile_round(table, round_number, problems)
    voiced = [Prepared(notices=coverage.notices)] if (coverage := clips.cast(table)) else []
    table = table._replace(one_wording=bool(coverage and coverage.one_wording))

    def speakable(seats: Iterable[int]) -> bool:
        names = [part for seat in seats for part in phrases.player(table, seat).utterances]
        with suppress(Fault):
            voiced.append(clips.voice(names, progress))
            return True
        return False

    seats = range(len(table.names))
    if unspeakable := [] if speakable(seats) else [seat for seat in seats if not speakable([seat])]:
        voiced.append(Prepared(notices=_by_seat(table, unspeakable)))
        table = table._replace(unsaid=tuple(unspeakable))
    foreseen = find_reachable_lines(table, range(round_number, round_number + 2), problems)
    voiced.append(clips.prepare(table.script, foreseen.cues, own_lines(table), progress))
    notices = dict.fromkeys(notice for prepared in voiced for notice in prepared.notices)
    return Rehearsal(table, tuple(part for prepared in voiced for part in prepared.by_system), tuple(notices))


def with_absent_names(table: Table, evening: Evening, clips: Clips, progress: Progress) -> Table:
    """Voice the names of those who have left, for a goodbye or a correction, and note any that cannot be."""
    unsaid = []
    for person, (lineup, seat) in enumerate(evening.last_seats):
        if lineup.names and person not in evening.lineup.people:
            try:
                clips.voice(phrases.player(lineup.at(table), seat).utterances, progress)
            except Fault:
                unsaid.append(lineup.captions[seat])
    return table._replace(unsaid_absent=tuple(unsaid))


def _by_seat(table: Table, seats: list[int]) -> tuple[Message, ...]:
    if len(seats) == table.players > 1:
        return (Message("No voice can say the names, so players are called by their seats."),)
    return tuple(
        Message(
            "No voice can say {name}, who will be called Player {seat}.",
            name=table.names[seat],
            seat=seat + 1,
        )
        for seat in seats
    )


def own_lines(table: Table) -> list[Line]:
    """Return the host's own lines that this table can hear, besides those of its script."""
    names = (*_IN_THE_DARK, *_AFTER_A_COMMAND, *_HOW_TO_GO_ON, *(_SCORING if table.scoring else ()))
    lines, first = [phrases.phrase(table, name) for name in names], phrases.player(table, 0)
    if table.script.has_secrets:
        lines += [
            phrases.phrase(table, name, player=first, seats=(first,))
            for name in (*_SEATING, *get_args(OverrideKind))
        ]
    if table.script.lets_players_leave:
        lines.append(phrases.phrase(table, "will-leave", player=first))
    if table.scoring or table.keeps_tally:
        remarks = _REMARKS if table.settings.get(FLAVOUR) else ()
        lines += [phrases.phrase(table, name, seats=(first,)) for name in ("standings", *remarks)]
    if referee := referee_for(table):
        lines += [referee.invitation, *referee.lines]
    return lines + [phrases.player(table, seat) for seat in range(table.players)]
