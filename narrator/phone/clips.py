"""A site's audio. Python knows each clip's file and length; the page fetches and decodes it."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from narrator import shipped
from narrator.host.ports import Coverage, Prepared
from narrator.host.timeline import Playable
from narrator.phone.browser import Browser
from narrator.phone.disk import BrowserDisk
from narrator.phone.edition import CLIPS, TAKE, Clip, file_named, name_of_clip, name_of_loop
from narrator.progress import Progress
from narrator.rate import frames
from narrator.script.compiling.cues import Cue, every_cue, every_line
from narrator.script.compiling.lines import Line, Utterance
from narrator.script.inline_readings import caption
from narrator.script.model import Script
from narrator.script.table import Table
from narrator.takes.casting import Cast
from narrator.takes.take import Take
from narrator.takes.voices import RecordedVoice, Voices, read_take
from narrator.words import Fault, Words, plain

UNREACHABLE = Words(
    "Some of this game's sounds are not on this device yet. Connect to a network and try again."
)
_UNVOICED = frames(1)
"""For the length of a plan that has a player's name in it."""


def _is_shipped(script: Script) -> bool:
    return all(source.path.is_relative_to(shipped.SCRIPTS) for source in script.sources)


class SiteClips:
    def __init__(
        self, root: Path, browser: Browser, disk: BrowserDisk, scripts: Path, voice: str | None
    ) -> None:
        """`scripts` is the user's folder, and `voice` the one that the builder put in."""
        self._root, self._browser, self._disk = root, browser, disk
        self._earlier: dict[str, list[str | int]] = json.loads(disk.read(disk.root / CLIPS) or "{}")
        """What the builder's own scripts have played here. A saved evening may want it after an update."""
        self._index = {**self._earlier, **json.loads((root / CLIPS).read_bytes())}
        self._loaded: dict[str, Clip] = {}
        built = {
            name.removeprefix(TAKE): Take(*Clip(*each))
            for name, each in self._index.items()
            if name.startswith(TAKE)
        }
        self.voices = Voices(lambda: scripts, RecordedVoice(voice, built) if voice else None)
        self._cast, self._sent = Cast(self.voices, voice), set[Take]()
        self.lacking: frozenset[str] = frozenset()
        """Files that are not stored, and cannot be fetched now."""
        self.last_order = 0
        # A script is refused unless the recordings that it names are beside it.
        for name in (name.removeprefix("loop ") for name in self._index):
            if name.startswith("own:"):
                (path := file_named(name, root)).parent.mkdir(parents=True, exist_ok=True)
                path.touch()

    def cast(self, table: Table) -> Coverage | None:
        return self._cast.choose(table, None if _is_shipped(table.script) else self.has_voice)

    def has_voice(self, clip: Utterance) -> bool:
        return name_of_clip(clip, self._root) in self._index

    def clip(self, source: Playable) -> Clip:
        if take := self._cast.take(source):
            return Clip(str(take.file), take.frames)
        return Clip(*self._index[self._name(source)])

    def background(self, script: Script) -> Clip | None:
        entry = self._index.get(name_of_loop(script.background, self._root))
        return Clip(*entry) if entry else None

    def length(self, source: Playable) -> int:
        entry = self._index.get(name_of_clip(source, self._root))
        return self._cast.length(source) or (Clip(*entry).frames if entry else _UNVOICED)

    def voice(self, utterances: Iterable[Utterance], progress: Progress = lambda *_: None) -> Prepared:
        self._load(self._without_takes(utterances))
        return Prepared()

    def load_recordings(self, cues: Iterable[Cue]) -> None:
        """They were checked when the site was built."""

    def prepare(
        self,
        script: Script,
        cues: Iterable[Cue],
        lines: Iterable[Line] = (),
        progress: Progress = lambda *_: None,
    ) -> Prepared:
        cues, loop = tuple(cues), name_of_loop(script.background, self._root)
        sources: list[Playable] = [part for line in (*every_line(cues), *lines) for part in line.utterances]
        # The host itself may play any of the effects.
        sources += [*(cue.sound for cue in every_cue(cues) if cue.sound), *shipped.sounds("effects").values()]
        self._load([*self._without_takes(sources), *([loop] if loop in self._index else [])])
        if not _is_shipped(script):
            self._remember()
        return Prepared()

    def forget(self) -> None:
        """Decoded sound is large, so it is kept for one table only."""
        self._loaded, self._sent, self.lacking = {}, set(), frozenset()
        self._browser.order("forget")

    def _without_takes(self, sources: Iterable[Playable]) -> Iterator[str]:
        """The names of the others. The page is given each take, or told to fetch it."""
        for source in sources:
            if not (take := self._cast.take(source)):
                yield self._name(source)
            elif take.file in self.lacking:
                raise Fault(UNREACHABLE)
            elif take not in self._sent:
                if isinstance(take.file, str):
                    self.last_order = self._browser.order("load", files=[take.file])
                else:
                    sound = b64encode(read_take(take)).decode()
                    self.last_order = self._browser.order("take", file=str(take.file), sound=sound)
                self._sent.add(take)

    def _name(self, source: Playable) -> str:
        if (name := name_of_clip(source, self._root)) not in self._index:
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
        return name

    def _load(self, names: Iterable[str]) -> None:
        wanted = {name: Clip(*self._index[name]) for name in names if name not in self._loaded}
        if any(clip.file in self.lacking for clip in wanted.values()):
            raise Fault(UNREACHABLE)
        if wanted:
            self._loaded |= wanted
            self.last_order = self._browser.order("load", files=[clip.file for clip in wanted.values()])

    def _remember(self) -> None:
        used: dict[str, list[str | int]] = {name: list(clip) for name, clip in self._loaded.items()}
        if (merged := self._earlier | used) != self._earlier:
            self._earlier = merged
            self._browser.order("pin", files=[file for file, _ in merged.values()])
            # The evening's own save tells of a full storage.
            with suppress(OSError):
                self._disk.write(self._disk.root / CLIPS, json.dumps(merged).encode())
