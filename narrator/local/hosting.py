"""Starting or resuming a table on this computer."""

import threading
import time

from narrator.audio.output import Output
from narrator.host.booking import Booking, book_new, book_saved
from narrator.host.host import Host
from narrator.host.playback import Remote
from narrator.host.rehearsal import Rehearsal
from narrator.host.saved import Saved
from narrator.local.clips import ClipStore
from narrator.local.disk import evenings
from narrator.local.speaker import MixingSpeaker
from narrator.script.problems import Problems
from narrator.script.table import Table


def starting(table: Table, problems: Problems | None = None) -> Booking:
    return book_new(evenings, table, problems)


def resuming(saved: Saved) -> Booking:
    return book_saved(evenings, saved)


def host_here(
    booking: Booking, rehearsal: Rehearsal, clips: ClipStore, output: Output, remote: Remote | None
) -> Host:
    """It has not started, and takes commands from any thread."""
    speaker = MixingSpeaker(output, clips, booking.table.script)
    return booking.host(rehearsal, speaker, remote, time.monotonic, threading.RLock())
