"""The sample rate. All time is counted in frames of sound, RATE to a second."""

RATE = 24_000


def frames(seconds: float) -> int:
    return round(seconds * RATE)
