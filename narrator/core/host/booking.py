"""The one way to start or resume a table, for every front end."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace

from narrator.core.host.evening import Evening
from narrator.core.host.evening_store import EveningStore
from narrator.core.host.host import Host
from narrator.core.host.playback import Remote
from narrator.core.host.ports import Clips, Disk, Speaker, Storage
from narrator.core.host.record_keeper import RecordKeeper
from narrator.core.host.regrouping import deck_changes, greeting
from narrator.core.host.rehearsal import Rehearsal, rehearse, with_absent_names
from narrator.core.host.roster import RosterFile
from narrator.core.host.saved import EveningFile, Evenings, Saved
from narrator.core.host.setting_up import new_evening, set_up_again, with_players
from narrator.core.language.problems import Problem, Problems, file_and_line
from narrator.core.language.table import Table
from narrator.core.messages import Fault, Message, labelled
from narrator.core.progress import Progress

CARDS_STAY_SECONDS = 15 * 60
"""A round that was cut off for longer than this is dealt again, unless it has facts to lose."""


@dataclass(frozen=True)
class Booking:
    """A table that is about to be hosted."""

    table: Table
    evening: Evening
    storage: Storage | None
    problems: Problems = field(default_factory=Problems)
    disk: Disk | None = None
    """Where the roster is kept, and which entries of the script's lists have already been drawn."""
    record: RecordKeeper | None = None
    roster_warning: Message | None = None

    def rehearse(self, clips: Clips, progress: Progress) -> Rehearsal:
        evening = self.evening
        rehearsal = rehearse(self.table, clips, max(1, len(evening.rounds)), progress, self.problems)
        table = with_absent_names(rehearsal.table, evening, clips, progress)
        for cue in greeting(table, evening) if evening.has_new_lineup else ():
            # The game can go on without a greeting.
            with suppress(Fault):
                clips.voice(cue.line.utterances if cue.line else (), progress)
        return rehearsal._replace(table=table)

    def following(self, store: EveningStore) -> "Booking | None":
        """The table to host next, if this one's host is done because its players have changed."""
        if not (evening := store.successor):
            return None
        return replace(
            self,
            table=evening.lineup.at(self.table),
            evening=evening,
            storage=store.storage,
            problems=Problems(),
            roster_warning=RosterFile(self.disk).note_table(evening.lineup.names)[1] if self.disk else None,
        )

    def notes(self, rehearsal: Rehearsal, in_full: bool = False) -> list[Message]:
        """Warnings about the table, to show as it starts. `in_full` quotes a script's line, with its hint."""

        def told(found: Problem) -> Message:
            return found.words if in_full else labelled(file_and_line(found.place), found.cause)

        unplayed, warnings = map(told, self.table.unplayed()), map(told, self.problems)
        is_new = self.evening.has_new_lineup
        cards = deck_changes(self.table.script, *self.evening.lineups[-2:]) if is_new else None
        notes = [cards, *unplayed, *self.table.cautions(), *rehearsal.notices, *warnings, self.roster_warning]
        return list(dict.fromkeys(filter(None, notes)))

    def host(
        self,
        rehearsal: Rehearsal,
        speaker: Speaker,
        remote: Remote | None,
        now: Callable[[], float],
        lock: AbstractContextManager[object],
    ) -> Host:
        """Make the table's host, which has not yet started."""
        store = EveningStore(self.table, rehearsal.table, self.evening, self.storage, self.disk, self.record)
        return Host(store, speaker, remote, now, lock)


def worth_saving(table: Table) -> bool:
    """Whether anyone would want to go on with this table after ending the game."""
    return table.scoring or table.script.remembers or table.keeps_tally


def book_new(evenings: Evenings, table: Table, problems: Problems | None = None) -> Booking:
    """Book a table. Its players join the roster, and are read as that remembers."""
    disk = evenings.disk
    names, warning = RosterFile(disk).note_table([table.readings.get(name, name) for name in table.names])
    table = with_players(table, names)
    storage = EveningFile(disk) if worth_saving(table) or evenings.keeps_all else None
    return Booking(
        table, new_evening(table), storage, problems or Problems(), disk, RecordKeeper(disk), warning
    )


def book_saved(evenings: Evenings, saved: Saved) -> Booking:
    """Book the table of a saved evening. Raises Fault if that cannot be set again."""
    try:
        table = set_up_again(saved.evening.present_setup, saved.evening.lineups[:-1])
    except Fault as fault:
        raise Fault(
            "Cannot resume the evening in {path}: {cause}", path=saved.path, cause=fault.words
        ) from None
    disk = evenings.disk
    recent = disk.now() - saved.time < CARDS_STAY_SECONDS
    evening = saved.evening if recent or table.script.remembers else saved.evening.dealt_again()
    return Booking(table, evening, EveningFile(disk, saved.path), disk=disk, record=RecordKeeper(disk))
