"""The slow parts of a site's build, kept on disk for the next build."""

import hashlib
import json
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from narrator.adapters.files import checked_file, places


def cached(folder: str, source: bytes, make: Callable[[], bytes]) -> bytes:
    """Return what `make` makes of `source`. It is called only if that folder of the cache lacks this."""
    kept = places.cache() / folder / hashlib.sha256(source).hexdigest()[:32]
    if not (data := checked_file.read(kept)):
        data = make()
        with suppress(OSError):
            checked_file.write(kept, data)
    return data


class Findings:
    """What this Narrator has found out about scripts. What other versions found is deleted."""

    def __init__(self, phone_python: bytes) -> None:
        """`phone_python` has the core and the shipped scripts."""
        builder = (path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
        version = hashlib.sha256(b"".join([phone_python, *builder])).hexdigest()[:32]
        self._folder = f"site/{version}"
        for kept in places.cache().glob("site/*"):
            if kept.name != version:
                shutil.rmtree(kept, ignore_errors=True)

    def recall(self, inputs: object, find: Callable[[], object]) -> Any:
        """Return the result of `find`, by way of JSON. Besides the code, it may depend only on `inputs`."""
        source = json.dumps(inputs).encode()
        data = cached(self._folder, source, lambda: zlib.compress(json.dumps(find()).encode()))
        return json.loads(zlib.decompress(data))
