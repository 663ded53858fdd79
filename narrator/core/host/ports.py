"""What the host is handed. It has no device, file, thread or clock of its own."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Protocol

from narrator.core.host.evening import Evening
from narrator.core.host.timeline import Lengths, Timeline
from narrator.core.language.model import Script
from narrator.core.language.table import Table
from narrator.core.messages import CHINESE, Message, plain
from narrator.core.progress import Progress
from narrator.core.round.cues import Cue
from narrator.core.round.lines import Line, Utterance


class Prepared(NamedTuple):
    """What voicing some lines has to report."""

    by_system: tuple[Utterance, ...] = ()
    """Lines that the system voice has just spoken, for want of the neural one."""
    notices: tuple[Message, ...] = ()


class Coverage(NamedTuple):
    """How much of a table a recorded voice has, in clips."""

    voice: str
    lines: int
    missing: int
    unused: int
    """How many clips are recorded, but not heard until others that go with them are recorded too."""
    required: int
    """How many clips are missing and have no other voice to say them."""
    removed: bool = False
    """The voice no longer exists, so only an evening's copies of its takes are left."""
    has_night: bool = False
    """Every line of the night is recorded."""
    one_wording: bool = False
    """Only each line's first, full wording may be said, since only that is recorded."""
    language: str = ""
    """Another spoken language, if the voice has more of the table's lines in that."""

    @property
    def notices(self) -> tuple[Message, ...]:
        if not self.voice or not self.missing:
            return ()
        if self.removed:
            notice = Message(
                "The voice “{voice}” is missing. "
                "Lines that were not kept with this evening are in the usual voice.",
                voice=plain(self.voice),
            )
            return (notice,)
        if self.language:
            notice = Message(
                "“{voice}” was recorded in {language}. Choose that as the spoken language to hear it.",
                voice=plain(self.voice),
                language=Message("Chinese") if self.language == CHINESE else Message("English"),
            )
            return (notice,)
        notice = Message(
            "Lines in the usual voice, until “{voice}” is finished: {usual} of {lines}.",
            voice=plain(self.voice),
            usual=self.missing + self.unused,
            lines=self.lines,
        )
        return (notice,)


class Clips(Lengths, Protocol):
    """The audio that a round is made of."""

    def cast(self, table: Table) -> Coverage | None:
        """Settle which of a table's lines are heard in a recorded voice. That holds until the next table."""

    def has_voice(self, clip: Utterance) -> bool:
        """Whether a clip could be voiced without a recording of it."""

    def voice(self, utterances: Iterable[Utterance], progress: Progress = ...) -> Prepared:
        """Give each utterance its audio. Raises Fault, naming it, for one that nothing can speak."""

    def load_recordings(self, cues: Iterable[Cue]) -> None:
        """Load the user's own sounds in these cues. Raises Fault for one that cannot be played."""

    def prepare(
        self, script: Script, cues: Iterable[Cue], lines: Iterable[Line] = (), progress: Progress = ...
    ) -> Prepared:
        """Voice the cues and lines, and load their recordings and the background."""


class Speaker(Lengths, Protocol):
    """Plays timelines. It keeps the time too: the host knows how far a round has got only by `position`."""

    volume: int
    """The volume, in per cent."""

    @property
    def audible(self) -> bool:
        """False if there are only captions."""

    @property
    def position(self) -> int:
        """Frames of the current timeline that have been played."""

    def prepare(self, cues: Iterable[Cue]) -> None:
        """Give each line its audio. Raises Fault for one that nothing can speak."""

    def play(self, timeline: Timeline) -> None:
        """Drop what is playing, and play `timeline` from its start."""

    def failed(self) -> bool:
        """Whether sound was lost. Playing stands still from then until `play` after a `recover`."""

    def recover(self) -> bool:
        """Try to get the sound back, without waiting for it. True once it is back."""

    def give_up(self) -> None:
        """Go on without sound, keeping time for the captions."""


class Storage(Protocol):
    """Where one evening is kept."""

    @property
    def name(self) -> str:
        """A name that tells this evening from every other, on any device."""

    def save(self, evening: Evening) -> Message | None:
        """Save the evening, and return anything that the table should know. Raises Fault if that fails."""

    def another(self) -> "Storage":
        """A place for the next evening."""


class Disk(Protocol):
    """The files that evenings are kept in. They are read as any file is."""

    def folder(self) -> Path: ...

    def now(self) -> float:
        """The time, on the same clock as the files' times."""

    def new_name(self) -> str:
        """An unused name for an evening that starts now: the time, a hyphen, and something random."""

    def started(self, path: Path) -> float | None:
        """The time in a file's name that `new_name` made. None for any other name."""

    def write(self, path: Path, data: bytes) -> None:
        """Write a file whole and durably, or raise OSError and leave it as it was."""

    def move(self, path: Path, target: Path) -> None: ...

    def remove(self, path: Path) -> None: ...
