"""Where a line's audio comes from: the pack, else the cache, else an engine.

A shipped game starts through this module, so engines are imported only when a line needs one.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from narrator.adapters.audio.samples import Samples
from narrator.adapters.speech import alphabets, model_files, names
from narrator.adapters.speech.cache import Cache
from narrator.adapters.speech.download_offer import Offer
from narrator.adapters.speech.names import Voice
from narrator.adapters.speech.pack import Pack, key
from narrator.adapters.speech.stretch import stretch
from narrator.core.host.ports import Prepared
from narrator.core.language.inline_readings import caption
from narrator.core.messages import LANGUAGES, Message
from narrator.core.progress import Progress
from narrator.core.round import own_readings
from narrator.core.round.lines import Utterance

if TYPE_CHECKING:
    from narrator.adapters.speech.engines import Engines

_READ_ONLY = Message(
    "New lines could not be saved, so they will be voiced again next time. Set "
    "NARRATOR_CACHE to a folder that you can write to."
)


class Speech:
    """The clips of one run, in one choice of voice and speed."""

    def __init__(self, voice: str | None = None, speed: float = 1.0) -> None:
        """`voice` is a Kokoro voice, "system" or part of a system voice's name; None is the pack's."""
        self._speed = speed
        self._chosen = names.choose(voice)
        self._packs = {language: Pack(language) for language in LANGUAGES}
        self._cache = Cache()
        self._clips: dict[Utterance, Samples] = {}
        self._engines: Engines | None = None
        self._offer: Offer | None = None

    @contextmanager
    def offering(self, offer: Offer | None) -> Iterator[None]:
        """Within this, a line that needs the voice model may offer its download. Outside it, none does."""
        self._offer = offer
        try:
            yield
        finally:
            self._offer = None

    def length(self, u: Utterance) -> int | None:
        """The frames of a line's clip, or None if it has none yet. Starts no engine and downloads nothing."""
        if (packed := self._packed_length(u)) is not None:
            return round(packed / self._speed_of(u))
        clip = self._cached(u)
        return None if clip is None else len(clip)

    def missing(self, us: Iterable[Utterance]) -> list[Utterance]:
        """The lines that have no clip yet, each once."""
        return [u for u in dict.fromkeys(us) if self.length(u) is None]

    def prepare(self, us: Iterable[Utterance], progress: Progress = lambda *_: None) -> Prepared:
        """Voice what is missing, or raise a Fault that names the line. The clips stay in memory."""
        us = [u for u in dict.fromkeys(us) if self._packed_length(u) is None]
        if not (missing := self.missing(us)):
            return Prepared(notices=cautions(us))
        from narrator.adapters.speech.engines import ClipRequest, Engines

        self._engines = self._engines or Engines(self._cache)
        requests = [ClipRequest(u, self._voice_of(u), self._speed_of(u)) for u in missing]
        clips, voiced = self._engines.record(requests, progress, self._offer)
        self._clips |= clips
        unsaved = [_READ_ONLY] if self._cache.refused else []
        return voiced._replace(notices=(*cautions(us), *voiced.notices, *unsaved))

    def clip(self, u: Utterance) -> Samples:
        """A line's samples: exactly `length(u)`, and shared between callers. A new line is voiced now."""
        if u in self._clips:
            return self._clips[u]
        if (packed := self._packed_length(u)) is None:
            self.prepare([u])
            return self._clips[u]
        clip = self._packs[u.language].clip(u)
        if (wanted := round(packed / self._speed_of(u))) != packed:
            clip = stretch(clip, wanted)
        self._clips[u] = clip
        return clip

    def packed_file(self, u: Utterance) -> Path | None:
        """The pack's file for a line, if the line is heard just as it is in there."""
        is_as_packed = self._packed_length(u) is not None and self._speed_of(u) == 1
        return self._packs[u.language].file(key(u)) if is_as_packed else None

    def forget(self, u: Utterance) -> None:
        """Drop a clip from memory, for a caller that goes through a great many."""
        self._clips.pop(u, None)

    def _speed_of(self, u: Utterance) -> float:
        return 1.0 if u.counted else self._speed

    def _voice_of(self, u: Utterance) -> Voice:
        language = names.voice_language(u)
        return self._chosen.get(language, names.USUAL[language])

    def _packed_length(self, u: Utterance) -> int | None:
        if self._chosen and not self._voice_of(u).usual:
            return None
        return self._packs[u.language].length(u)

    def _cached(self, u: Utterance) -> Samples | None:
        if u not in self._clips:
            voice, speed = self._voice_of(u), self._speed_of(u)
            clip = self._cache.read(u, voice, speed)
            # A stand-in from the system voice will do only while the neural one is out of reach.
            if clip is None and voice.usual and _is_out_of_reach(voice):
                clip = self._cache.read(u, names.any_system(voice.language), speed)
            if clip is None:
                return None
            self._clips[u] = clip
        return self._clips[u]


def _is_out_of_reach(voice: Voice) -> bool:
    return not names.neural_installed() or (model_files.declined() and bool(model_files.missing(voice.name)))


def cautions(us: Iterable[Utterance]) -> tuple[Message, ...]:
    """Warnings of letters in these lines that are read roughly or not at all. Cached lines get them too."""
    found = (alphabets.caution(own_readings.respelled(u), caption(u.text)) for u in dict.fromkeys(us))
    return tuple(filter(None, found))
