"""The player's buffer of sound. It also notices when the device stops taking sound at the right pace."""

import threading
import time
from array import array

from narrator.adapters.audio.player.messages import STALL_SECONDS, Block, Report
from narrator.core.sample_rate import RATE, frames

_FRAME_BYTES = 4
_CROSSFADE = frames(0.008)
_PROOF = frames(0.4)
"""How much sound a device must take to count as working."""
_FIRST_PULL_SECONDS = 4.0
"""How long a device that is not yet proven may take no sound. A Bluetooth link can be this slow to start."""
_MOST_AHEAD_SECONDS = 3.0


def _now() -> tuple[float, float]:
    """Read both clocks, since the monotonic one stands still while a laptop sleeps."""
    return time.monotonic(), time.time()


def _since(then: tuple[float, float]) -> float:
    return max(now - before for now, before in zip(_now(), then, strict=True))


def _faded_over(old: bytearray, new: bytes) -> bytearray:
    """Cross-fade from the sound that is cut off into the new sound, so that there is no click."""
    leaving, coming = array("f", old[: _CROSSFADE * _FRAME_BYTES]), array("f", new)
    for at in range(min(len(leaving), len(coming))):
        coming[at] += (1 - at / _CROSSFADE) * (leaving[at] - coming[at])
    return bytearray(coming)


class Tape:
    def __init__(self) -> None:
        self.loaded = threading.Event()
        self._lock = threading.Lock()
        self._waiting = bytearray()
        self._mix_number = self._position = self._taken = self._missed = 0
        self._pulled, self._ahead, self._failed = _now(), 0.0, False

    def put(self, block: Block) -> None:
        with self._lock:
            if not self.loaded.is_set():
                self._pulled = _now()
            if block.mix_number != self._mix_number:
                self._mix_number, self._position = block.mix_number, 0
                self._waiting = _faded_over(self._waiting, block.samples)
            else:
                at = (block.start - self._position) * _FRAME_BYTES
                unplayed, at = block.samples[max(0, -at) :], max(0, at)
                self._waiting[at : at + len(unplayed)] = unplayed
            self.loaded.set()

    def pull(self, count: int) -> bytearray:
        """Return up to `count` frames; the device plays silence for the rest. Runs on miniaudio's thread."""
        with self._lock:
            # A device that has gone can also swallow everything at once.
            self._ahead = max(0.0, self._ahead + count / RATE - _since(self._pulled) * 1.05)
            self._failed |= self._stalled() or self._ahead > _MOST_AHEAD_SECONDS
            self._pulled, self._taken = _now(), self._taken + count
            if self._failed or not self._mix_number:
                return bytearray()
            samples = self._waiting[: count * _FRAME_BYTES]
            del self._waiting[: len(samples)]
            self._position += len(samples) // _FRAME_BYTES
            # The tape runs out only if Narrator itself has been stopped.
            self._missed = 0 if samples else self._missed + count
            self._failed = self._missed > frames(STALL_SECONDS)
            return samples

    def moved(self) -> None:
        """Treat a move to another speaker as a failure: words are lost on the way, and it may be a dummy."""
        with self._lock:
            self._failed |= bool(self._mix_number)

    def report(self) -> Report:
        with self._lock:
            self._failed |= self.loaded.is_set() and self._stalled()
            return Report(self._mix_number, self._position, self._taken > _PROOF, self._failed)

    def _stalled(self) -> bool:
        return _since(self._pulled) > (STALL_SECONDS if self._taken > _PROOF else _FIRST_PULL_SECONDS)
