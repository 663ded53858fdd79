"""The unfinished evenings that a page may resume or dismiss."""

import hashlib
import os

from narrator.host.saved import Saved
from narrator.host.setting_up import title_of
from narrator.room.ports import Home
from narrator.words import WrongCall

_OFFERED = 5


def _handle(kept: Saved) -> str:
    """A page never sends a file's name."""
    return hashlib.sha256(os.fsencode(kept.path.name)).hexdigest()[:16]


def offered(home: Home) -> dict[str, object]:
    found, damaged = home.evenings.unfinished()
    evenings = [
        {
            "evening": _handle(kept),
            "saved": kept.time,
            "title": title_of(kept.evening.setup),
            "scoring": kept.evening.setup.scoring,
            "rounds": len(kept.evening.scored),
            "names": kept.evening.setup.names,
            "totals": kept.evening.totals,
        }
        for kept in found[:_OFFERED]
    ]
    return {"evenings": evenings, "damaged": [home.wording.told(fault) for fault in damaged]}


def find(home: Home, handle: str) -> Saved:
    for kept in home.evenings.unfinished()[0]:
        if _handle(kept) == handle:
            return kept
    raise WrongCall("That evening is finished, or no longer saved.")
