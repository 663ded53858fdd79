"""The host's speaker on this computer: clips, mixed into an output."""

from collections.abc import Iterable

from narrator.adapters.audio.output import OUTPUTS, NoDevice, Output, SilentOutput
from narrator.adapters.audio.player_process import PlayerProcess
from narrator.adapters.audio.stream import Stream
from narrator.adapters.desktop.clips import ClipStore
from narrator.core.host.timeline import Playable, Timeline
from narrator.core.language.model import Script
from narrator.core.messages import Message
from narrator.core.round.cues import Cue


def open_output(
    device: str | None = None, library: str = OUTPUTS[0], player: PlayerProcess | None = None
) -> Output:
    """Open a sound device through `library`. Raises NoDevice."""
    if library == "simpleaudio":
        from narrator.adapters.audio.simpleaudio_output import SimpleaudioOutput

        return SimpleaudioOutput()
    return Stream(device, player)


def output_or_captions(
    device: str | None = None, library: str = OUTPUTS[0], player: PlayerProcess | None = None
) -> Output:
    try:
        return open_output(device, library, player)
    except NoDevice:
        return SilentOutput()


def unheard(output: Output) -> list[Message]:
    """A warning if the output is a dummy device. The game still plays: a speaker may yet be switched on."""
    warning = Message(
        "No speaker is connected, so nothing will be heard. Connect one now, "
        "or have someone read out the captions."
    )
    return [warning] if output.dummy else []


class MixingSpeaker:
    def __init__(self, output: Output, clips: ClipStore, script: Script) -> None:
        self._output, self._clips, self._script = output, clips, script
        self._played = 0
        """The frames played before the current timeline, so that the background goes on without a jump."""

    @property
    def volume(self) -> int:
        return round(self._clips.levels.volume * 100)

    @volume.setter
    def volume(self, per_cent: int) -> None:
        self._clips.levels.volume = per_cent / 100
        self._output.relevel()

    @property
    def audible(self) -> bool:
        return bool(self._output.name)

    @property
    def position(self) -> int:
        return self._output.position

    def length(self, source: Playable) -> int:
        return self._clips.length(source)

    def prepare(self, cues: Iterable[Cue]) -> None:
        self._clips.prepare(self._script, cues)

    def play(self, timeline: Timeline) -> None:
        self._played += self.position
        self._output.play(self._clips.mix(self._script, timeline, self._played))
        # Decoding is far quicker than playing, so the rest can follow.
        self._clips.load(timeline)
        self._clips.background(self._script)

    def failed(self) -> bool:
        return self._output.failed()

    def recover(self) -> bool:
        return self._output.recover()

    def give_up(self) -> None:
        lost, self._output = self._output, SilentOutput(self.position)
        lost.close()
