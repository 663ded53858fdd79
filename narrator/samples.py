"""The one audio format that every part shares: mono float32 at 24 kHz."""

from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Samples: TypeAlias = "NDArray[np.float32]"

RATE = 24_000
SPEECH_LUFS = -16.0


def frames(seconds: float) -> int:
    return round(seconds * RATE)
