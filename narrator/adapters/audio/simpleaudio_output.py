"""The simpleaudio output. It can only play a finished buffer, so time is kept by the clock."""

import ctypes
import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from typing import Any

import numpy as np

from narrator.adapters.audio.mixer import Mix
from narrator.adapters.audio.output import NoDevice, SilentOutput
from narrator.core.messages import Fault
from narrator.core.sample_rate import RATE, frames

_BUFFER = frames(240)
"""The length of one buffer. It is long enough to hold a whole night, with no seam."""


@cache
def _hush_alsa() -> object:
    """Silence the errors that ALSA prints with no card. The cached result keeps the handler alive."""
    if sys.platform == "linux":
        with suppress(OSError):
            alsa, handler = ctypes.CDLL("libasound.so.2"), ctypes.CFUNCTYPE(None)(lambda: None)
            alsa.snd_lib_error_set_handler(handler)
            return alsa, handler
    return None


class SimpleaudioOutput(SilentOutput):
    name = "simpleaudio"

    def __init__(self) -> None:
        if sys.version_info >= (3, 12):
            raise Fault(
                "simpleaudio crashes on Python 3.12 and later. Use Python 3.11, or leave out --output."
            )
        if not find_spec("simpleaudio"):
            raise Fault("simpleaudio is not installed. Leave out --output, and the usual player is used.")
        super().__init__()
        _hush_alsa()
        self._mix: Mix | None = None
        self._playing: Any = None
        self._until = 0
        if not self.recover():
            raise NoDevice("simpleaudio found no sound device.")

    def _start(self, samples: "np.ndarray[Any, Any]") -> bool:
        import simpleaudio

        self.close()
        try:
            self._playing = simpleaudio.play_buffer(samples, 1, 2, RATE)
        except Exception:  # Its error class lives in a private module.
            return False
        return True

    def _play_from(self, start: int) -> None:
        assert self._mix
        self._until = start + _BUFFER
        blocks = [
            (self._mix.render(at, RATE) * 32767).astype(np.int16) for at in range(start, self._until, RATE)
        ]
        started = self._start(np.concatenate(blocks))
        super().play(self._mix)
        self._played, self._suspended = start / RATE, not started

    def play(self, mix: Mix) -> None:
        self.close()
        self._mix = mix
        self._play_from(0)

    def relevel(self) -> None:
        self._play_from(self.position)

    def failed(self) -> bool:
        if self._mix is None:
            return False
        if self.position >= self._until - RATE // 2:
            self._play_from(self.position)
        self._suspended |= not (self._playing and self._playing.is_playing())
        if self._suspended:
            self.close()
        return self._suspended

    def recover(self) -> bool:
        return self._start(np.zeros(frames(0.05), np.int16))

    def close(self) -> None:
        if self._playing:
            self._playing.stop()
            self._playing = None
