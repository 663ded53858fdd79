"""Recorded voices: a folder for each, with a file for each take. Only those files say what is recorded."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from narrator.core.json_codec import DecodeError, convert
from narrator.core.language import values
from narrator.core.messages import Fault, UsageError, listed, plain, system_cause
from narrator.core.recorded_voice.take import FILE_NAME, HEADER_BYTES, Take, frames_in
from narrator.core.sample_rate import frames

FORMAT = 1
FOLDER, INDEX = "voices", "voice.json"
MOST_TAKES, MOST_MINUTES = 2000, 20
MOST_FRAMES = frames(60 * MOST_MINUTES)
NAME_CHARACTERS = 40


@dataclass(frozen=True)
class RecordedLine:
    text: str
    language: str
    step: str = ""
    """The step that the line was recorded for, so that a new wording there can be told from a new line."""


@dataclass(frozen=True)
class VoiceIndex:
    """A voice's `voice.json`: what each take says, by the take's key."""

    format: int = FORMAT
    lines: dict[str, RecordedLine] = field(default_factory=dict)

    def encoded(self) -> bytes:
        return json.dumps(asdict(self), ensure_ascii=False, indent=1).encode(errors="replace")


def read_index(data: bytes, name: str) -> VoiceIndex:
    try:
        found = json.loads(data)
        if found["format"] > FORMAT:
            raise Fault("The voice “{name}” was made by a later Narrator. Update this one.", name=plain(name))
        return convert(found, VoiceIndex)
    except (ValueError, TypeError, KeyError, RecursionError, DecodeError):
        raise Fault("The {file} of the voice “{name}” is damaged.", file=INDEX, name=plain(name)) from None


@dataclass(frozen=True)
class RecordedVoice:
    name: str
    takes: Mapping[str, Take] = field(default_factory=dict)
    """The takes, by the keys that `key_of` gives."""
    index: VoiceIndex = field(default_factory=VoiceIndex)


def file_of(voice: str, name: str) -> str:
    """Return the name of one of a voice's files, relative to the user's folder."""
    return f"{FOLDER}/{voice}/{name}"


class Voices:
    def __init__(self, own_folder: Callable[[], Path], published: RecordedVoice | None = None) -> None:
        """`published` is the voice that came with a site. New takes under its name override its own."""
        self._own_folder, self._published = own_folder, published

    def names(self) -> list[str]:
        found = [self._published.name] if self._published else []
        with suppress(OSError):
            found += sorted(path.parent.name for path in (self._own_folder() / FOLDER).glob(f"*/{INDEX}"))
        return list(dict.fromkeys(found))

    def find(self, typed: str | None) -> str | None:
        if not typed:
            return None
        return next((name for name in self.names() if values.fold(name) == values.fold(typed)), None)

    def named(self, typed: str) -> str:
        if name := self.find(typed):
            return name
        raise UsageError(
            "There is no recorded voice called “{name}”. Those here are: {known}.",
            name=plain(typed),
            known=listed(map(plain, self.names())),
        )

    def open(self, typed: str) -> RecordedVoice:
        """Read a voice. One that does not exist has no takes, and a damaged take is left out."""
        if not (name := self.find(typed)):
            return RecordedVoice(typed)
        folder = self._own_folder() / FOLDER / name
        takes = dict(self._published.takes) if self._published and self._published.name == name else {}
        try:
            index = read_index((folder / INDEX).read_bytes(), name)
        except FileNotFoundError:
            index = VoiceIndex()
        except OSError as error:
            raise Fault(
                "Cannot read {path}: {strerror}.", path=folder / INDEX, strerror=system_cause(error)
            ) from None
        return RecordedVoice(name, takes | takes_in(folder), index)


def takes_in(folder: Path) -> dict[str, Take]:
    """The whole takes among a folder's files, by their keys."""
    takes = {}
    for path in folder.glob("*.wav"):
        with suppress(OSError), path.open("rb") as file:
            length = frames_in(file.read(HEADER_BYTES), path.stat().st_size)
            if length and FILE_NAME.fullmatch(path.name):
                takes[path.stem] = Take(path, length)
    return takes


def read_take(take: Take) -> bytes:
    """Return a take's WAV file. Raises Fault if it has changed since it was listed."""
    with suppress(OSError):
        data = Path(take.file).read_bytes()
        if frames_in(data, len(data)) == take.frames:
            return data
    raise Fault("A take has just been changed or removed ({path}). Try again.", path=take.file)
