"""Everything that a round is made of, ready before the eyes close: voiced lines, effects, the background."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from narrator import places
from narrator.audio import recordings
from narrator.audio.mixer import Levels, Mix
from narrator.audio.timeline import Source, Timeline
from narrator.samples import RATE, SPEECH_LUFS, Samples, frames
from narrator.script import fields, limits, values
from narrator.script.cues import Cue, every_cue, every_line
from narrator.script.lines import Line, Utterance
from narrator.script.model import Script
from narrator.voice.speech import Prepared, Progress, Speech, estimate
from narrator.words import Fault, WrongCall, listed

_BACKGROUND_LUFS = SPEECH_LUFS - 10
_BACKGROUND_SECONDS = 180


class Kit:
    def __init__(
        self,
        voice: str | None = None,
        speed: float = 1.0,
        background: str | None = None,
        levels: Levels | None = None,
    ) -> None:
        """`background` is a name, a file or "off"; None leaves the choice to the script."""
        self.speech, self.levels = Speech(voice, speed), levels or Levels()
        self._speed = speed
        self._scripts_choose = background is None
        self._background = None if background is None else _find_background(background)
        self._sounds: dict[Path, Samples] = {}
        self._backgrounds: dict[Path, Samples] = {}
        self._recorded = 0.0

    def length(self, source: Source) -> int:
        """An estimate, for a line with no audio yet."""
        if isinstance(source, Path):
            return len(self.clip(source))
        return self.speech.length(source) or estimate(source, self._speed)

    def clip(self, source: Source) -> Samples:
        if isinstance(source, Utterance):
            return self.speech.clip(source)
        if source not in self._sounds:
            self._sounds[source] = self._sound(source)
        return self._sounds[source]

    def is_voiced(self, line: Line) -> bool:
        return not self.speech.missing(line.utterances)

    def prepare(
        self,
        script: Script,
        cues: Iterable[Cue],
        lines: Iterable[Line] = (),
        progress: Progress = lambda *_: None,
    ) -> Prepared:
        """Raises Fault, naming it, for any line or sound that could not be played."""
        cues = tuple(cues)
        for cue in every_cue(cues):
            if cue.sound and not _is_shipped(cue.sound):
                self.clip(cue.sound)
        self.background(script)
        return self.speech.prepare(
            (part for line in (*every_line(cues), *lines) for part in line.utterances), progress
        )

    def load(self, timeline: Timeline) -> None:
        """Decode ahead, so that the audio callback only has to read memory."""
        for sounding in timeline.sounding:
            self.clip(sounding.source)

    def mix(self, script: Script | None, timeline: Timeline, offset: int = 0) -> Mix:
        return Mix(timeline, self, self.levels, self.background(script) if script else None, offset)

    def background(self, script: Script) -> "Samples | None":
        path = script.background if self._scripts_choose else self._background
        if path is not None and path not in self._backgrounds:
            sound = recordings.read(path, _BACKGROUND_SECONDS)
            self._backgrounds[path] = sound if _is_shipped(path) else _as_background(sound, path)
        return None if path is None else self._backgrounds[path]

    def _sound(self, path: Path) -> Samples:
        if _is_shipped(path):
            return recordings.read(path, limits.SOUND_SECONDS)
        from narrator.voice.finish import finish

        seconds = recordings.seconds(path)
        if seconds > limits.SOUND_SECONDS or self._recorded + seconds > limits.ALL_SOUNDS_SECONDS:
            one, together = limits.SOUND_SECONDS, limits.ALL_SOUNDS_SECONDS
            raise Fault(
                f"{path} is too long. The limit is {one} seconds for a sound, and {together} for them all.",
                f"{path} 太長了。每個聲音最多 {one} 秒，整份腳本加起來最多 {together} 秒。",
            )
        self._recorded += seconds
        if not len(sound := finish(recordings.read(path, limits.SOUND_SECONDS), RATE)):
            raise _silent(path)
        return sound


def _is_shipped(path: Path) -> bool:
    return path.is_relative_to(places.shipped("sounds"))


def _silent(path: Path) -> Fault:
    return Fault(f"{path} holds only silence. Record it again.", f"{path} 裡面沒有聲音，請重新錄音。")


def _find_background(typed: str) -> Path | None:
    shipped, name = fields.shipped_sounds("backgrounds"), values.fold(typed)
    if name in fields.NO_BACKGROUND:
        return None
    if name in shipped:
        return shipped[name]
    if (path := Path(typed).expanduser()).is_file():
        return path
    en, zh = listed([*shipped, "off"])
    raise WrongCall(
        f"No background `{typed}`. Give a sound file, or one of: {en}.",
        f"沒有 `{typed}` 這個背景音。請指定聲音檔，或是：{zh}。",
    )


def _as_background(sound: Samples, path: Path) -> Samples:
    """As loud as the shipped ones, with its end folded into its start so that it loops without a seam."""
    from narrator.voice.finish import loudness

    if len(sound) < frames(0.1) or np.abs(sound).max() < 1e-4:
        raise _silent(path)
    pieces = np.array_split(sound, max(1, len(sound) // frames(5)))
    sound *= 10 ** ((_BACKGROUND_LUFS - max(map(loudness, pieces))) / 20)
    seam = min(frames(1), len(sound) // 4)
    angle = np.linspace(0, np.pi / 2, seam, dtype=np.float32)
    sound[:seam] = sound[:seam] * np.sin(angle) + sound[-seam:] * np.cos(angle)
    return sound[:-seam]
