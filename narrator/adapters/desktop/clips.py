"""Everything that a round is made of, ready before the eyes close: voiced lines, effects, the background."""

from collections.abc import Iterable
from itertools import filterfalse
from pathlib import Path

from narrator.adapters.audio.mixer import Levels, Mix
from narrator.adapters.audio.prepared_sounds import recorded_take, shipped_sound
from narrator.adapters.audio.samples import Samples
from narrator.adapters.desktop.disk import evenings
from narrator.adapters.desktop.settings import Settings
from narrator.adapters.files import places
from narrator.adapters.speech.speech import Speech
from narrator.core import shipped
from narrator.core.host.evening_sounds import EveningSounds, stand_in, stand_in_notice
from narrator.core.host.ports import Coverage, Prepared
from narrator.core.host.timeline import Playable, Timeline
from narrator.core.language import values
from narrator.core.language.model import Script, recordings
from narrator.core.language.reading import fields
from narrator.core.language.table import Table
from narrator.core.messages import Message, UsageError, listed
from narrator.core.progress import Progress
from narrator.core.recorded_voice.casting import Cast
from narrator.core.recorded_voice.take import Take
from narrator.core.recorded_voice.voices import takes_in
from narrator.core.round.cues import Cue, every_cue, every_line
from narrator.core.round.estimates import estimate
from narrator.core.round.lines import Line, Utterance


class ClipStore:
    """The samples of every line and sound. A line comes from a recorded voice, or else from `Speech`."""

    def __init__(
        self,
        voice: str | None = None,
        speed: float = 1.0,
        background: str | None = None,
        levels: Levels | None = None,
    ) -> None:
        """`background` is a name, a file or "off"; None leaves the choice to the script."""
        recorded = places.voices.find(voice)
        self.speech, self.levels = Speech(None if recorded else voice, speed), levels or Levels()
        self._cast = Cast(places.voices, recorded)
        self._takes: dict[tuple[Take, int], Samples] = {}
        self._speed = speed
        self._scripts_choose = background is None
        self._background = None if background is None else _find_background(background)
        self._sounds: dict[tuple[Path, bool], Samples] = {}
        self._copies: dict[Path, Path | None] = {}
        """For each of the table's recordings that is gone, its evening's copy, if there is one."""

    def cast(self, table: Table) -> Coverage | None:
        """Choose the takes for a table, and find its evening's copies of any recordings that are gone."""
        gone = [path for _, path in recordings(table.script) if not places.is_file(path)]
        self._copies = {}
        if not gone and not table.voice:
            return self._cast.choose(table)
        sounds = EveningSounds(evenings.disk, table)
        self._copies = {path: copy if places.is_file(copy := sounds.copy_of(path)) else None for path in gone}
        return self._cast.choose(table, kept=takes_in(sounds.folder))

    def keep_sounds(self, table: Table) -> None:
        """Copy the recordings and takes of the table that was last cast. Raises OSError or Fault."""
        sounds = EveningSounds(evenings.disk, table)
        for path in {path for _, path in recordings(table.script)} - self._copies.keys():
            sounds.store(sounds.copy_of(path), path.read_bytes())
        if table.voice:
            self._cast.keep_takes(sounds)

    def _file_for(self, sound: Path, is_background: bool = False) -> Path:
        """The file to play for a sound that a script names: itself, a copy of it, or a stand-in."""
        return self._copies.get(sound, sound) or stand_in(is_background)

    def _stand_in_notices(self, script: Script) -> tuple[Message, ...]:
        missing = (path for path, copy in self._copies.items() if copy is None)
        return tuple(stand_in_notice(path, path == script.background) for path in missing)

    def has_voice(self, clip: Utterance) -> bool:
        return True

    def length(self, source: Playable) -> int:
        """The frames of a clip. For a line with no audio yet, this is an estimate."""
        if isinstance(source, Path):
            return len(self.clip(source))
        return self._cast.length(source) or self.speech.length(source) or estimate(source, self._speed)

    def clip(self, source: Playable) -> Samples:
        if take := self._cast.take(source):
            if (heard := (take, self.length(source))) not in self._takes:
                self._takes[heard] = recorded_take(*heard)
            return self._takes[heard]
        if isinstance(source, Utterance):
            return self.speech.clip(source)
        return self._sound(self._file_for(source))

    def _sound(self, path: Path, is_background: bool = False) -> Samples:
        if (path, is_background) not in self._sounds:
            self._sounds[path, is_background] = _read(path, is_background)
        return self._sounds[path, is_background]

    def is_voiced(self, line: Line) -> bool:
        return not self.speech.missing(filterfalse(self._cast.take, line.utterances))

    def voice(self, utterances: Iterable[Utterance], progress: Progress = lambda *_: None) -> Prepared:
        utterances = tuple(utterances)
        for recorded in filter(self._cast.take, utterances):
            self.clip(recorded)
        return self.speech.prepare(filterfalse(self._cast.take, utterances), progress)

    def prepare(
        self,
        script: Script,
        cues: Iterable[Cue],
        lines: Iterable[Line] = (),
        progress: Progress = lambda *_: None,
    ) -> Prepared:
        """Voice the lines and load the user's sounds. Raises Fault, naming any that could not be played."""
        cues = tuple(cues)
        self.load_recordings(cues)
        if (path := self._background_path(script)) and not shipped.is_sound(path):
            self.background(script)
        voiced = self.voice(
            (part for line in (*every_line(cues), *lines) for part in line.utterances), progress
        )
        return voiced._replace(notices=(*self._stand_in_notices(script), *voiced.notices))

    def load_recordings(self, cues: Iterable[Cue]) -> None:
        """Load the user's own sounds. Raises Fault for one that is unreadable, silent or past the limits."""
        named = dict.fromkeys(self._file_for(cue.sound) for cue in every_cue(cues) if cue.sound)
        if paths := [path for path in named if not shipped.is_sound(path)]:
            from narrator.adapters.desktop.sound_files import first_over_total, too_long

            if last := first_over_total(paths):
                raise too_long(last)
            for path in paths:
                self.clip(path)

    def load(self, timeline: Timeline) -> None:
        """Decode a timeline's clips ahead, so that a damaged one is found before its turn."""
        for sounding in timeline.sounding:
            self.clip(sounding.source)

    def mix(self, script: Script | None, timeline: Timeline, offset: int = 0) -> Mix:
        return Mix(timeline, self, self.levels, lambda: self.background(script) if script else None, offset)

    def background(self, script: Script) -> Samples | None:
        path = self._background_path(script)
        return None if path is None else self._sound(path, is_background=True)

    def _background_path(self, script: Script) -> Path | None:
        if not self._scripts_choose:
            return self._background
        return script.background and self._file_for(script.background, is_background=True)


def clips_for(settings: Settings, levels: Levels | None = None) -> ClipStore:
    levels = levels or Levels(settings.volume / 100, settings.background_volume / 100)
    return ClipStore(settings.voice, settings.speed, settings.background, levels)


def _read(path: Path, is_background: bool) -> Samples:
    if shipped.is_sound(path):
        return shipped_sound(path)
    # Most games have no sound file of the user's, and start without its decoders.
    from narrator.adapters.desktop import sound_files

    return sound_files.background(path) if is_background else sound_files.recording(path)


def _find_background(typed: str) -> Path | None:
    ours, name = shipped.sounds("backgrounds"), values.fold(typed)
    if name in fields.NO_BACKGROUND:
        return None
    if name in ours:
        return ours[name]
    if places.is_file(path := places.typed_path(typed)):
        return path
    raise UsageError(
        "No background `{typed}`. Give a sound file, or one of: {names}.",
        typed=typed,
        names=listed([*ours, "off"]),
    )
