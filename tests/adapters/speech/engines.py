"""An engine for tests."""

import numpy as np

from narrator.adapters.speech.finish import finish
from narrator.core.messages import Fault
from narrator.core.sample_rate import frames


class FakeEngine:
    """Hums for as long as it is told, or fails."""

    def __init__(self, seconds):
        self.seconds = seconds
        self.fault = None
        self.spoken = []

    def __call__(self, u, voice, speed):
        if self.fault:
            raise Fault(self.fault)
        self.spoken.append((u.text, voice.name, speed))
        return finish(np.sin(np.arange(frames(self.seconds / speed), dtype=np.float32) * 0.05))
