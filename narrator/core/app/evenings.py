"""The unfinished evenings that a page may resume or dismiss, and the unreadable ones that it may dismiss."""

import hashlib
import os
from pathlib import Path

from narrator.core.app.ports import Home
from narrator.core.host.saved import Saved, UnreadableEvening, listing
from narrator.core.messages import UsageError

_OFFERED = 5


def _handle(path: Path) -> str:
    """Return the id by which a page names this evening, so that it never sends a file's name."""
    return hashlib.sha256(os.fsencode(path.name)).hexdigest()[:16]


def _described(saved: Saved, home: Home) -> dict[str, object]:
    evening, listed = saved.evening, listing(saved, home.evenings.disk)
    return {
        "evening": _handle(saved.path),
        "saved": listed.time,
        "title": listed.title,
        "scoring": evening.setup.scoring,
        "rounds": len(evening.scored),
        "names": evening.lineup.captions,
        "totals": [evening.totals[person] for person in evening.lineup.people],
    }


def offered(home: Home) -> dict[str, object]:
    """Return the chooser's lists of evenings. `damaged_evenings` has a handle or None for each `damaged`."""
    found, faults = home.evenings.unfinished()
    return {
        "evenings": [_described(saved, home) for saved in found[:_OFFERED]],
        "damaged": [home.messages.explain_fault(fault) for fault in faults],
        "damaged_evenings": [
            _handle(fault.path) if isinstance(fault, UnreadableEvening) else None for fault in faults
        ],
    }


def find(home: Home, handle: str) -> Saved:
    for saved in home.evenings.unfinished()[0]:
        if _handle(saved.path) == handle:
            return saved
    raise UsageError("That evening is finished, or no longer saved.")


def dismiss(home: Home, handle: str) -> None:
    """Take an evening off the list, whether or not it can be opened."""
    faults = home.evenings.unfinished()[1]
    unreadable = {_handle(each.path): each.path for each in faults if isinstance(each, UnreadableEvening)}
    home.evenings.dismiss(unreadable.get(handle) or find(home, handle).path)
