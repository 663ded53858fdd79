"""Players who must go home: who can, and at which of the script's `leave` steps they are taken out.

The script says what leaving does. Here a leaver gets the last exit that the table has passed, if nothing has
happened since that cannot be done again, and otherwise the next one, as soon as the round comes to it.
"""

from collections.abc import Sequence

from narrator.core.host.bookmarks import bookmark_at, index_of
from narrator.core.host.evening import Chose, Left, Reached, Round
from narrator.core.host.evening_store import EveningStore
from narrator.core.host.lineup import Lineup
from narrator.core.host.regrouping import lineup_for
from narrator.core.host.revising import only_tells
from narrator.core.language.model import ALIVE
from narrator.core.language.table import Table
from narrator.core.round.ballots import counted, standing
from narrator.core.round.cues import Cue
from narrator.core.round.round_result import Exit, RoundResult


def may_leave(table: Table, played: Round, cue: Cue) -> tuple[int, ...]:
    """Return the seats that, as far as the table knows at this cue, are still in and not about to leave."""
    if not table.script.lets_players_leave:
        return ()
    living = dict(cue.known).get(ALIVE)
    seats = living if isinstance(living, tuple) else ()
    return tuple(int(seat) for seat in seats if seat not in played.leavers)


def lineup_without_leavers(store: EveningStore) -> Lineup | None:
    """Return the line-up of those who stay, if anyone has gone home in the latest round.

    Raises UsageError if the game cannot be played by so few.
    """
    if not (leavers := store.latest.leavers):
        return None
    lineup = store.evening.lineup
    everyone: Sequence[str | int] = lineup.names or lineup.people
    staying = [player for seat, player in enumerate(everyone, 1) if seat not in leavers]
    return lineup_for(store.table, store.evening, staying)


def place(store: EveningStore, now: int) -> int | None:
    """Give an exit to the leavers who have none, with the table at the cue of serial `now`.

    Returns the serial from which the round's cues have changed, or None if they are as they were.
    """
    played = store.latest
    if not played.leavers:
        return None
    result = store.result
    gone = {seat for each in result.exits for seat in each.seats}
    waiting = [seat for seat in played.leavers if seat not in gone]
    if nearest := _nearest_exit(result, now) if waiting else None:
        store.note(*(Left(played.number, seat, nearest.name) for seat in waiting))
    _count_a_vote_that_waited(store)
    return nearest.serial if nearest else None


def place_at_bookmark(store: EveningStore) -> None:
    """Do as `place` for a round that goes on from its bookmark, as it does after a correction."""
    played = store.latest
    if not (played.leavers and played.bookmark):
        return
    cues = store.result.cues
    now = cues[min(index_of(played.bookmark, cues), len(cues) - 1)].serial
    if (serial := place(store, now)) and serial <= now:
        cues = store.result.cues
        first = next((at for at, cue in enumerate(cues) if cue.serial >= serial), len(cues) - 1)
        store.note(Reached(played.number, bookmark_at(cues, first)))


def _nearest_exit(result: RoundResult, now: int) -> Exit | None:
    settled = max(
        (cue.serial for cue in result.cues if (cue.prompt or cue.seals) and not cue.open), default=0
    )
    exits = [each for each in result.exits if each.serial > settled]
    passed = [each for each in exits if each.serial <= now]
    if passed and _can_be_played_again(
        [cue for cue in result.cues if passed[-1].serial <= cue.serial <= now]
    ):
        return passed[-1]
    return next((each for each in exits if each.serial > now), None)


def _can_be_played_again(cues: Sequence[Cue]) -> bool:
    """Return whether these cues only tell something, and then at most begin a speech or an open question."""
    if not cues:
        return True
    *before, last = cues
    is_a_wait = last.kind in ("timer", "ask") and not last.eyes_closed
    return all(map(only_tells, before)) and (is_a_wait or only_tells(last))


def _count_a_vote_that_waited(store: EveningStore) -> None:
    """Answer the open question from its ballots, if the only ones missing were those of leavers."""
    played, result = store.latest, store.result
    if (asked := result.cues[-1].prompt) and result.cues[-1].open and asked.voters:
        ballots = played.ballots_on(asked)
        if tuple(standing(asked, ballots)) == asked.voters:
            store.note(Chose(played.number, asked.id, counted(asked, ballots)))
