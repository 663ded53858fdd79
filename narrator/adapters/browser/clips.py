"""A site's audio. Python knows each clip's file and length; the page fetches and decodes it."""

from base64 import b64encode
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeGuard

from narrator.adapters.browser.browser import Browser
from narrator.adapters.browser.disk import BrowserDisk
from narrator.adapters.browser.kept_clips import KeptClips, read_clips
from narrator.adapters.browser.own_voice import OwnVoice, language_for
from narrator.adapters.browser.site_manifest import (
    CLIPS,
    TAKE,
    Clip,
    file_named,
    file_of,
    name_of_clip,
    name_of_loop,
)
from narrator.core import shipped
from narrator.core.host.evening_sounds import EveningSounds, stand_in, stand_in_notice
from narrator.core.host.ports import Coverage, Prepared
from narrator.core.host.rehearsal import rehearse
from narrator.core.host.sound_check import sample_line
from narrator.core.host.timeline import Playable
from narrator.core.language.inline_readings import caption
from narrator.core.language.model import Script, recordings
from narrator.core.language.table import Table
from narrator.core.messages import Fault, Message, plain
from narrator.core.progress import Progress
from narrator.core.recorded_voice.casting import Cast
from narrator.core.recorded_voice.take import Take
from narrator.core.recorded_voice.voices import RecordedVoice, Voices, read_take, takes_in
from narrator.core.round import phrases
from narrator.core.round.cues import Cue, every_cue, every_line
from narrator.core.round.lines import Line, Utterance
from narrator.core.sample_rate import frames

_UNREACHABLE = Message(
    "Some of this game's sounds are not on this device yet. Connect to a network and try again."
)
_OUTDATED = Message("This site has changed since the page was opened. Update it to get this game's sounds.")
_UNKNOWN_SOUND = frames(1)
"""The length that a plan assumes for a recording that the site lacks."""
_CAPTION_ONLY = Clip("", frames(4))
"""The stand-in for a saved evening's line whose voice is gone: silence, with time to read it."""


def _is_shipped(script: Script) -> bool:
    return all(source.path.is_relative_to(shipped.SCRIPTS) for source in script.sources)


def _takes(clips: dict[str, Clip]) -> dict[str, Take]:
    """The takes among these clips, by their keys."""
    return {name.removeprefix(TAKE): Take(*clip) for name, clip in clips.items() if name.startswith(TAKE)}


def _sources_of(script: Script, cues: Iterable[Cue], lines: Iterable[Line]) -> list[Playable]:
    """Return all that must be loaded before these cues and lines are played, but for the background."""
    cues = tuple(cues)
    sources: list[Playable] = [part for line in (*every_line(cues), *lines) for part in line.utterances]
    # The host itself may play any of the effects.
    sources += [*(cue.sound for cue in every_cue(cues) if cue.sound), *shipped.sounds("effects").values()]
    # A recording for a later round is fetched now too, while the site still has it.
    return sources + [path for _, path in recordings(script) if path != script.background]


class SiteClips:
    def __init__(
        self,
        root: Path,
        browser: Browser,
        disk: BrowserDisk,
        scripts: Path,
        voice: str | None,
        own_voice: OwnVoice,
        cached: Collection[str] | None = None,
    ) -> None:
        """`scripts` is the user's folder, `voice` the builder's, and `cached` the files that the page has."""
        self._root, self._browser, self._disk = root, browser, disk
        self.own_voice = own_voice
        self._new_lines: set[Utterance] = set()
        """The clips of the last table that neither the site nor a recorded voice has."""
        published = read_clips(root / CLIPS)
        self.kept = KeptClips(disk, browser, published, cached)
        self._index = self._site_index = {**self.kept.shared, **published}
        self._kept_takes: dict[str, Take] = {}
        self._resumed = False
        self.missing: dict[str, Message] = {}
        """What to tell the table of each clip that its saved evening has to go without, by name."""
        self._loaded: set[str] = set()
        """The addresses and the takes' paths that the page has been told to load."""
        self._ahead: list[str] | None = None
        """Within `addresses_for`, what would be loaded is listed here instead."""
        self.voices = Voices(lambda: scripts, RecordedVoice(voice, _takes(self._index)) if voice else None)
        self._cast = Cast(self.voices, voice)
        self.lacking: frozenset[str] = frozenset()
        """The files that are not stored on this device, and cannot be fetched now."""
        self.last_order = 0
        # A script is refused unless the recordings that it names are beside it.
        for name in (name.removeprefix("loop ") for name in self._index):
            if name.startswith("own:"):
                (path := file_named(name, root)).parent.mkdir(parents=True, exist_ok=True)
                path.touch()

    def resume(self, table: Table) -> None:
        """Until `forget`, add the clips that this evening kept, and go on without any that are gone."""
        sounds = EveningSounds(self._disk, table)
        kept = self.kept.of_evening(sounds)
        self._index, self._resumed, self.missing = self.kept.beside(kept, self._site_index), True, {}
        self._kept_takes = _takes(kept) | takes_in(sounds.folder)

    def keep_sounds(self, table: Table) -> None:
        """Keep every clip that `table` may need, in case the site is updated or its voice is removed."""
        takes = self._cast.takes
        if _is_shipped(table.script) and len(table.script.sources) == 1 and not takes:
            return
        sounds = EveningSounds(self._disk, table)
        clips = {
            name: clip
            for name, clip in self._index.items()
            if not name.startswith(TAKE) and name not in self.missing
        }
        clips |= {
            TAKE + key: Clip(file, length) for key, (file, length) in takes.items() if isinstance(file, str)
        }
        self.kept.add(sounds, clips)
        # The evening's own save tells of a full storage.
        with suppress(OSError, Fault):
            self._cast.keep_takes(sounds)

    def cast(self, table: Table) -> Coverage | None:
        wanted = [clip for seat in range(len(table.names)) for clip in phrases.player(table, seat).utterances]

        def voiced(clip: Utterance) -> bool:
            wanted.append(clip)
            return self.has_voice(clip)

        coverage = self._cast.choose(table, None if _is_shipped(table.script) else voiced, self._kept_takes)
        self._new_lines = set(filter(self._is_new, wanted))
        # The phone's voice can say the user's other wordings too.
        if coverage and not self._cast.takes and table.language in self.own_voice.languages:
            return coverage._replace(one_wording=False)
        return coverage

    def has_voice(self, clip: Utterance) -> bool:
        return name_of_clip(clip, self._root) in self._index or bool(self.own_voice.language(clip))

    def _is_new(self, source: Playable) -> bool:
        return name_of_clip(source, self._root) not in self._index and not self._cast.take(source)

    def for_own_voice(self, source: Playable) -> TypeGuard[Utterance]:
        """Whether it falls to the phone's own voice to say `source`."""
        return (
            isinstance(source, Utterance) and self._is_new(source) and bool(self.own_voice.language(source))
        )

    def own_voice_languages(self) -> list[str]:
        """Return the languages in which the phone's own voice speaks at the last table."""
        return sorted({language for clip in self._new_lines if (language := self.own_voice.language(clip))})

    def would_change_with(self, languages: Collection[str]) -> bool:
        """Whether the table would be voiced otherwise if the phone had voices for just these languages."""
        return languages != self.own_voice.languages and any(
            language_for(clip, languages) != self.own_voice.language(clip) for clip in self._new_lines
        )

    def clip(self, source: Playable) -> Clip:
        """Return the file and the length of a sound. A clip with no file is silent. Raises Fault."""
        if take := self._cast.take(source):
            return Clip(str(take.file), take.frames)
        if clip := self._index.get(name_of_clip(source, self._root)):
            return clip
        if isinstance(source, Path):
            raise Fault(
                "“{text}” was not voiced when this site was built. Choose other options or house rules.",
                text=plain(source.name),
            )
        raise Fault(
            "“{text}” has no voice on this site. Record it, with the lines that go with it, "
            "or choose other house rules.",
            text=plain(caption(source.text)),
        )

    def addresses_for(self, table: Table) -> list[str]:
        """Return what a table and its sound check would load, and load nothing. Raises Fault."""
        listed = self._ahead = []
        try:
            self.voice(sample_line(table.language).utterances)
            rehearse(table, self)
        finally:
            self._ahead = None
        return list(dict.fromkeys(listed))

    def background(self, script: Script) -> Clip | None:
        return self._index.get(name_of_loop(script.background, self._root))

    def length(self, source: Playable) -> int:
        if length := self._cast.length(source):
            return length
        if clip := self._index.get(name_of_clip(source, self._root)):
            return clip.frames
        return self.own_voice.length(source) if isinstance(source, Utterance) else _UNKNOWN_SOUND

    def voice(self, utterances: Iterable[Utterance], progress: Progress = lambda *_: None) -> Prepared:
        self._load(utterances)
        return Prepared()

    def load_recordings(self, cues: Iterable[Cue]) -> None:
        """Do nothing: a script's recordings were checked when the site was built."""

    def prepare(
        self,
        script: Script,
        cues: Iterable[Cue],
        lines: Iterable[Line] = (),
        progress: Progress = lambda *_: None,
    ) -> Prepared:
        sources = _sources_of(script, cues, lines)
        if self._resumed:
            self._stand_in_for_missing(script, sources)
        self._load(sources, self.background(script))
        return Prepared()

    def _stand_in_for_missing(self, script: Script, sources: Iterable[Playable]) -> None:
        """Give a stand-in to each clip that the site has dropped and the evening has not kept."""
        for source in sources:
            if not self._is_new(source) or self.for_own_voice(source):
                continue
            name = name_of_clip(source, self._root)
            if isinstance(source, Path):
                self._index[name] = self._index[name_of_clip(stand_in(is_background=False), self._root)]
                self.missing[name] = stand_in_notice(source, is_background=False)
            else:
                self._new_lines.add(source)
                self._index[name] = _CAPTION_ONLY
                self.missing[name] = Message(
                    "“{text}” has lost its voice, so it is only shown.", text=plain(caption(source.text))
                )
        name = name_of_loop(script.background, self._root)
        usual = self._index.get(name_of_loop(stand_in(is_background=True), self._root))
        if script.background and usual and name not in self._index:
            self._index[name] = usual
            self.missing[name] = stand_in_notice(script.background, is_background=True)

    def unreachable(self) -> Fault:
        """Return the fault for a clip that the page could not fetch."""
        return Fault(_OUTDATED if self._browser.report.outdated else _UNREACHABLE)

    def forget(self) -> None:
        """Drop the last table's clips. Decoded sound is large, so it is kept for one table only."""
        self._loaded, self.lacking = set(), frozenset()
        self._index, self._kept_takes, self._resumed, self.missing = self._site_index, {}, False, {}
        self._browser.order("forget")

    def _load(self, sources: Iterable[Playable], background: Clip | None = None) -> None:
        """Have the page load these sounds. Raises Fault for one that has no voice or cannot be fetched."""
        own_lines, own_takes, addresses = set(), {}, []
        for source in sources:
            if self.for_own_voice(source):
                own_lines.add(source)
            elif (take := self._cast.take(source)) and isinstance(take.file, Path):
                own_takes[str(take.file)] = take
            elif address := self.clip(source).file:
                addresses.append(address)
        if background:
            addresses.append(background.file)
        if self._ahead is not None:
            self._ahead += addresses
            return
        self._new_lines |= own_lines
        wanted = [address for address in dict.fromkeys(addresses) if address not in self._loaded]
        if any(file_of(address) in self.lacking for address in wanted):
            raise self.unreachable()
        for file, take in own_takes.items():
            if file not in self._loaded:
                sound = b64encode(read_take(take)).decode()
                self.last_order = self._browser.order("take", file=file, sound=sound)
        if wanted:
            self.last_order = self._browser.order("load", files=wanted)
        self._loaded.update(own_takes, wanted)
