"""The shipped clips of one language: Ogg Opus files, and an index that holds their lengths."""

import hashlib
import json
from functools import cached_property
from pathlib import Path
from typing import TypedDict

from narrator.adapters.audio.samples import Samples
from narrator.core import shipped
from narrator.core.messages import Fault
from narrator.core.round.lines import Utterance


class PackedClip(TypedDict):
    text: str
    frames: int
    recipe: str
    """A digest of all that went into the clip, so that a rebuild can tell what has changed."""


def key(u: Utterance) -> str:
    identity = json.dumps([u.text, u.language, sorted(u.readings), u.counted])
    return hashlib.sha256(identity.encode()).hexdigest()[:16]


class Pack:
    def __init__(self, language: str, root: Path | None = None) -> None:
        self.folder = (root or shipped.SOUNDS / "voices") / language
        self.index_file = self.folder / "index.json"

    @cached_property
    def entries(self) -> dict[str, PackedClip]:
        """The pack's clips by `key`. Empty if the index cannot be read, which leaves all to the engines."""
        try:
            return dict(json.loads(self.index_file.read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}

    def file(self, name: str) -> Path:
        return self.folder / f"{name}.ogg"

    def length(self, u: Utterance) -> int | None:
        entry = self.entries.get(key(u))
        return entry["frames"] if entry else None

    def clip(self, u: Utterance) -> Samples:
        # It loads while the opening chime sounds.
        import soundfile

        file = self.file(key(u))
        try:
            clip: Samples = soundfile.read(file, dtype="float32")[0]
            if len(clip) == self.length(u):
                return clip
        except soundfile.SoundFileError:
            pass
        raise Fault(
            "The shipped recording of “{text}” is missing or damaged ({file}). Install Narrator again.",
            text=u.text,
            file=file,
        )
