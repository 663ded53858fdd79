"""Where Kokoro's files are. The small ones are shipped; the rest are in NARRATOR_MODELS or the cache."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from narrator.adapters.files import places
from narrator.core.messages import Fault

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
REVISION = "1939ad2a8e416c0acfeecc08a694d14ef25f2231"

_SHIPPED = Path(__file__).with_name("data") / "kokoro"
TOKENIZER = _SHIPPED / "tokenizer.json"


class ModelFile(NamedTuple):
    name: str
    """The file's path in `REPOSITORY`."""
    size: int
    sha256: str | None = None

    @property
    def path(self) -> Path:
        """Where the file is, or where it would be saved."""
        saved, shipped = folder() / self.name, _SHIPPED / self.name
        return shipped if shipped.is_file() and not (own_folder() and places.is_file(saved)) else saved

    @property
    def present(self) -> bool:
        return places.is_file(self.path)

    def matches(self, file: Path) -> bool:
        """Whether `file` is a sound copy of this one. Raises OSError."""
        with file.open("rb") as content:
            return file.stat().st_size == self.size and (
                not self.sha256 or hashlib.file_digest(content, "sha256").hexdigest() == self.sha256
            )


QUANTIZED = ModelFile(
    "onnx/model_quantized.onnx",
    92_361_116,
    "fbae9257e1e05ffc727e951ef9b9c98418e6d79f1c9b6b13bd59f5c9028a1478",
)
FULL = ModelFile(
    "onnx/model.onnx", 325_532_232, "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb"
)


def weights() -> ModelFile:
    """The quantized weights, unless only the full ones are here."""
    return FULL if FULL.present and not QUANTIZED.present else QUANTIZED


def voice_file(name: str) -> ModelFile:
    return ModelFile(f"voices/{name}.bin", 522_240)


def own_folder() -> Path | None:
    chosen = os.environ.get("NARRATOR_MODELS")
    return places.typed_path(chosen) if chosen else None


def not_in_own_folder(file: ModelFile) -> Fault:
    return Fault(
        "NARRATOR_MODELS names a folder with no {name}. Put the file at {target}, or unset "
        "NARRATOR_MODELS to download it.",
        name=file.name,
        target=file.path,
    )


def folder() -> Path:
    return own_folder() or places.cache() / "models" / REVISION[:12]


def missing(voice: str) -> list[ModelFile]:
    """The files that a voice still needs. The small one is first: without it, the large one is of no use."""
    return [file for file in (voice_file(voice), weights()) if not file.present]


def megabytes(files: list[ModelFile]) -> int:
    return max(1, round(sum(file.size for file in files) / 1e6))


def discard_if_damaged(*files: ModelFile) -> None:
    """Delete downloads that have changed: damaged weights can load without complaint, and make noise."""
    for file in () if own_folder() else files:
        with suppress(OSError):
            if not file.matches(saved := folder() / file.name):
                saved.unlink()


def declined() -> bool:
    """Whether the user has said no to the download."""
    return places.is_file(_declined_mark())


def remember_declined(is_declined: bool) -> None:
    with suppress(OSError):
        if is_declined:
            _declined_mark().parent.mkdir(parents=True, exist_ok=True)
            _declined_mark().touch()
        else:
            _declined_mark().unlink()


def _declined_mark() -> Path:
    return places.cache() / "models" / "declined"
