"""Reading sounds that are already mono, levelled and at the shared rate: shipped ones, and recorded takes.

A game opens with one of these, so they are read without the decoders that a user's files need.
"""

from pathlib import Path

import numpy as np
from _miniaudio import ffi, lib

from narrator.adapters.audio.samples import Samples
from narrator.core.messages import Fault
from narrator.core.recorded_voice.take import HEADER_BYTES, Take
from narrator.core.recorded_voice.voices import read_take
from narrator.core.sample_rate import RATE


def shipped_sound(path: Path) -> Samples:
    """Decode one of the shipped effects or backgrounds. Raises Fault if it is damaged."""
    data = path.read_bytes()
    config = lib.ma_decoder_config_init(lib.ma_format_f32, 1, RATE)
    count, decoded = ffi.new("ma_uint64 *"), ffi.new("void **")
    if lib.ma_decode_memory(data, len(data), ffi.addressof(config), count, decoded) or not count[0]:
        raise Fault("{path} is damaged. Install Narrator again.", path=path)
    samples = np.frombuffer(ffi.buffer(decoded[0], 4 * count[0]), np.float32).copy()
    lib.ma_free(decoded[0], ffi.NULL)
    return samples


def recorded_take(take: Take, length: int) -> Samples:
    """Read a take of a recorded voice, padded with silence to `length`."""
    samples = np.frombuffer(read_take(take), "<i2", offset=HEADER_BYTES).astype(np.float32) / 32768
    return np.pad(samples, (0, length - len(samples)))
