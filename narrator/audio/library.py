"""miniaudio, imported without the parts that are not used here.

It imports numpy so as to accept arrays, but is given bytes, and an HTTP client for internet radio. They take
longer to load than anything else in a game's start. numpy loads once the opening chime is sounding.
"""

import sys
import threading
from types import ModuleType
from typing import Any

_UNUSED: dict[str, Any] = {"numpy": None, **{name: ModuleType(name) for name in ("urllib.request", "html")}}

# Another thread could import a stand-in in earnest.
_left_out = _UNUSED.keys() - sys.modules.keys() if threading.active_count() == 1 else set()
sys.modules.update({name: _UNUSED[name] for name in _left_out})
try:
    import miniaudio
finally:
    for _name in _left_out:
        del sys.modules[_name]

__all__ = ["miniaudio"]
