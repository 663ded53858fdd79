"""What the host needs from an output, and the output that makes no sound."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from narrator.samples import frames
from narrator.words import Fault

if TYPE_CHECKING:
    from narrator.audio.mixer import Mix

STALL_SECONDS = 0.75
"""An output that has taken nothing for this long has failed, or the process was suspended."""


class NoDevice(Fault):
    """There is nothing to play on."""


class Speaker(Protocol):
    name: str
    """Empty if nothing is heard."""

    @property
    def position(self) -> int:
        """Frames of the current mix that have been played."""

    def play(self, mix: "Mix") -> None:
        """Drop what is playing, and play `mix` from its start."""

    def relevel(self) -> None:
        """The levels have changed."""

    def failed(self) -> bool:
        """Whether sound was lost. Playing stands still from then until `play` after a `recover`."""

    def recover(self) -> bool:
        """Try to get the output back, without waiting for it. True once it is back."""

    def close(self) -> None: ...


class Chime(NamedTuple):
    """A shipped sound to start with. A mix that opens with it takes over from wherever it has got to."""

    sound: Path
    volume: float


class Captions:
    """Keeps time by the clock, so that a round can run on the screen alone. It must be asked often."""

    name = ""

    def __init__(self) -> None:
        self._played = 0.0
        self._asked = time.monotonic()
        self._suspended = False

    @property
    def position(self) -> int:
        before, self._asked = self._asked, time.monotonic()
        self._suspended |= self._asked - before > 2 * STALL_SECONDS
        if not self._suspended:
            self._played += self._asked - before
        return frames(self._played)

    def play(self, mix: "Mix") -> None:
        self._played, self._asked, self._suspended = 0.0, time.monotonic(), False

    def relevel(self) -> None:
        """Nothing is heard."""

    def failed(self) -> bool:
        return self.position >= 0 and self._suspended

    def recover(self) -> bool:
        return True

    def close(self) -> None:
        """Nothing was opened."""
