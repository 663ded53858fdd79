"""A take, or one recorded line: its key, and its file, a plain WAV of 16-bit mono at the shared rate."""

import hashlib
import json
import re
import struct
from pathlib import Path
from typing import NamedTuple

from narrator.core.language.inline_readings import caption
from narrator.core.round.lines import Utterance
from narrator.core.sample_rate import RATE, frames

HEADER_BYTES = 44
LONGEST = frames(60)
FILE_NAME = re.compile(r"[0-9a-f]{16}\.wav")


class Take(NamedTuple):
    file: Path | str
    """A path on this device or, for a take that a site published, the name of its file there."""
    frames: int


def key_of(clip: Utterance) -> str:
    """Return the name of a clip's take. Readings are left out: changing one needs no new recording."""
    said = json.dumps([caption(clip.text), clip.language, clip.counted])
    return hashlib.sha256(said.encode()).hexdigest()[:16]


def _header(size: int) -> bytes:
    fields = (b"RIFF", 36 + size, b"WAVEfmt ", 16, 1, 1, RATE, 2 * RATE, 2, 16, b"data", size)
    return struct.pack("<4sI8sIHHIIHH4sI", *fields)


def as_wav(pcm: bytes) -> bytes:
    return _header(len(pcm)) + pcm


def frames_in(start: bytes, size: int) -> int:
    """Return the frames in a file of `size` bytes that begins with `start`, or 0 if it is no whole take."""
    length, odd = divmod(size - HEADER_BYTES, 2)
    return length if 0 < length <= LONGEST and not odd and start.startswith(_header(2 * length)) else 0
