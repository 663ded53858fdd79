"""The worker's link to its page: orders go out, and every message that comes back reports on playback."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class PlaybackReport:
    now: float = 0.0
    """The time, in seconds since 1970."""
    obeyed: int = 0
    """How many orders the page had been given. The report says nothing of any later order."""
    position: int = 0
    """Frames of the last timeline that have been played."""
    lost: bool = False
    """True if the last timeline was cut off, or could not begin."""
    ready: bool = False
    """True if sound can be played now."""
    loading: int = 0
    """How many clips are not decoded yet."""
    unreachable: bool = False
    """True if a clip that is still loading could not be fetched."""
    outdated: bool = False
    """True if the web server has a newer version of the site, which lacks a file of this version."""
    voices: Sequence[str] = ()
    """The languages that the phone has a voice of its own for."""


class Browser:
    def __init__(self, send: Callable[[str], None]) -> None:
        self._send, self._orders = send, 0
        self.report = PlaybackReport()

    def order(self, what: str, **details: object) -> int:
        """Send the page an order, and return its number for `since`."""
        self._orders += 1
        self._send(json.dumps({"order": what, **details}))
        return self._orders

    def since(self, order: int) -> PlaybackReport | None:
        """Return the latest report, or None if the page sent it before it had that order."""
        return self.report if self.report.obeyed >= order else None

    def now(self) -> float:
        return self.report.now
