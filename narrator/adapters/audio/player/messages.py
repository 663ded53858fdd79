"""What Narrator and its player say to each other, pickled, over the player's standard streams."""

from typing import NamedTuple

STALL_SECONDS = 0.75
"""An output that has played nothing for this long has failed, or the process was suspended."""


class Open(NamedTuple):
    """The first message to the player: which device to open."""

    wanted: str | None
    """Part of a device's name. None is the default device."""
    backend: int | None = None


class Block(NamedTuple):
    """Sound to play. A new `mix_number` drops what is waiting, and the first block starts the device."""

    mix_number: int
    start: int
    samples: bytes
    """The sound, as 32-bit floats. It replaces any that is waiting for the same frames."""


class Opened(NamedTuple):
    """The player's first answer: which devices it found, and which it opened."""

    name: str = ""
    """The opened device's name, or its backend's for the default device. Empty if none was opened."""
    devices: tuple[str, ...] = ()
    matches: tuple[str, ...] = ()
    """The devices that the wanted name could mean."""
    backend: int | None = None
    dummy: bool = False
    """Whether the only device plays to nobody."""


class Report(NamedTuple):
    """The player's state, which it sends many times a second."""

    mix_number: int = 0
    position: int = 0
    proven: bool = False
    """Whether the device has taken some sound. A suspended device opens without complaint, but takes none."""
    failed: bool = False
