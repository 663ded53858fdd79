"""miniaudio, imported without numpy.

It imports numpy only so as to accept arrays, and it is given bytes. numpy takes longer to load than anything
else in a game's start, so it loads while the opening chime is already sounding.
"""

import sys

if "numpy" in sys.modules:
    import miniaudio
else:
    sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        import miniaudio
    finally:
        del sys.modules["numpy"]

__all__ = ["miniaudio"]
