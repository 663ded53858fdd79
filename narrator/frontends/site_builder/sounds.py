"""Every clip that a site's games can need, as MP3: the one compressed format that every phone decodes."""

import io
import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from narrator.adapters.audio.prepared_sounds import recorded_take
from narrator.adapters.audio.samples import Samples
from narrator.adapters.browser.site_manifest import TAKE, name_of_clip, name_of_loop
from narrator.adapters.desktop.clips import ClipStore
from narrator.core import shipped
from narrator.core.app.boards import is_board
from narrator.core.app.offers import Game
from narrator.core.host.timeline import Playable
from narrator.core.language.loading import keep
from narrator.core.language.model import Script, recordings
from narrator.core.messages import LANGUAGES, Fault, Message
from narrator.core.progress import Progress
from narrator.core.recorded_voice.take import key_of
from narrator.core.recorded_voice.voices import RecordedVoice
from narrator.core.round.lines import Utterance
from narrator.core.round.spoken_lines import lines_of
from narrator.core.sample_rate import RATE, frames
from narrator.frontends.site_builder.cache import Findings, cached

_COMPRESSION = 0.6
"""The level on libsndfile's scale that gives about 48 kbit/s."""
_MARGIN = frames(0.05)
"""Padding for both ends of a clip. Decoders disagree by an MP3 frame or two about where a file begins."""
_FORMAT = f"{_COMPRESSION} {_MARGIN}".encode()
"""What an MP3 in the cache depends on, besides its sound."""
_LISTING = Message("Finding each game's lines")
_ENCODING = Message("Preparing the sounds")


class Encoded(NamedTuple):
    data: bytes
    frames: int


class Sounds(NamedTuple):
    clips: dict[str, Encoded]
    """The clips, by the names that a phone asks for."""
    games: dict[str, dict[str, list[str]]]
    """The names of the clips that each game needs, in each language."""
    notices: tuple[Message, ...]


def encode(clip: Samples, looped: bool = False) -> Encoded:
    """Encode a clip as MP3."""
    padded = np.pad(clip, _MARGIN, "wrap" if looped else "constant")
    return Encoded(cached("mp3", padded.tobytes() + _FORMAT, lambda: _mp3(padded)), len(clip))


def _mp3(samples: Samples) -> bytes:
    file = io.BytesIO()
    soundfile.write(
        file, samples, RATE, format="MP3", bitrate_mode="VARIABLE", compression_level=_COMPRESSION
    )
    return file.getvalue()


def click() -> bytes:
    """Return an MP3 whose first frame is its only sound. It shows a browser where every clip starts."""
    return encode(np.pad(np.full(1, 0.9, np.float32), (0, frames(0.2)))).data


def _stacks(game: Game) -> Iterator[Script]:
    """Yield the game with each set of house rules to voice.

    One rule's line may speak another's value, so the user's own rules are also tried in pairs and all
    together. A shipped board says nothing that its game cannot, and no table plays two boards.
    """
    own = {name for name, rule in game.rules.items() if not rule.is_relative_to(shipped.SCRIPTS)}
    names = tuple(dict.fromkeys((*game.usual, *game.rules)))
    boards = {name for name in names if is_board(game.rule(name), game.script)}
    singles = [name for name in names if name in own or name not in boards]
    pairs = (pair for pair in combinations(singles, 2) if not boards.issuperset(pair))
    stacks = [(), *((name,) for name in singles), tuple(game.usual)]
    stacks += [stack for stack in (*pairs, names) if own.intersection(stack)]
    for stack in dict.fromkeys(stacks):
        # The chooser says which rules do not work together.
        with suppress(Fault):
            yield game.with_rules(stack)


def _utterances(script: Script, language: str, findings: Findings) -> Iterator[Utterance]:
    """Yield the clips of every line that a script can say."""

    def find() -> list[Utterance]:
        return list(dict.fromkeys(clip for line in lines_of(script, language) for clip in line.utterances))

    # The user's files are copied to another folder at each build.
    files = [file | {"path": Path(file.get("path", "")).name} for file in keep(script)]
    for text, spoken, readings, counted in findings.recall([files, language], find):
        yield Utterance(text, spoken, tuple(map(tuple, readings)), counted)


def _sources(scripts: Iterable[Script], language: str, findings: Findings) -> Iterator[Playable]:
    yield from shipped.sounds("effects").values()
    for script in scripts:
        yield from _utterances(script, language, findings)
        yield from (path for _, path in recordings(script) if path != script.background)


def of_games(
    games: dict[str, Game],
    clips: ClipStore,
    voice: RecordedVoice,
    root: Path,
    findings: Findings,
    progress: Progress,
) -> Sounds:
    """Voice and encode all that `games` can play. Raises Fault for a line or a recording that fails."""
    sources: dict[str, Playable] = {}
    encoded = {TAKE + key: encode(recorded_take(take, take.frames)) for key, take in voice.takes.items()}
    needs: dict[str, dict[str, list[str]]] = {}
    for name, game in games.items():
        progress(_LISTING, len(needs), len(games))
        scripts, loops = list(_stacks(game)), []
        for script in scripts:
            if (loop := clips.background(script)) is not None:
                loops.append(name_of_loop(script.background, root))
                encoded[loops[-1]] = encoded.get(loops[-1]) or encode(loop, looped=True)
        for language in LANGUAGES:
            named = {name_of_clip(each, root): each for each in _sources(scripts, language, findings)}
            sources |= named
            keys = (key_of(each) for each in named.values() if isinstance(each, Utterance))
            takes = [TAKE + key for key in keys if key in voice.takes]
            needs.setdefault(name, {})[language] = [*named, *dict.fromkeys(loops), *takes]
    progress(_LISTING, len(games), len(games))
    voiced = clips.voice((each for each in sources.values() if isinstance(each, Utterance)), progress)
    with ThreadPoolExecutor(os.cpu_count()) as encoders:
        try:
            clip_of = encoders.map(partial(_encoded, clips), sources.values())
            for done, (name, clip) in enumerate(zip(sources, clip_of, strict=True), 1):
                encoded[name] = clip
                progress(_ENCODING, done, len(sources))
        finally:
            encoders.shutdown(cancel_futures=True)
    return Sounds(encoded, needs, voiced.notices)


def _encoded(clips: ClipStore, source: Playable) -> Encoded:
    def decoded() -> Samples:
        clip = clips.clip(source)
        if isinstance(source, Utterance):
            clips.speech.forget(source)
        return clip

    file = clips.speech.packed_file(source) if isinstance(source, Utterance) else None
    if not file or not file.is_file():
        return encode(decoded())
    # A shipped clip is found in the cache by its file, since decoding the packs would be most of a rebuild.
    data = cached("mp3", file.read_bytes() + _FORMAT, lambda: _mp3(np.pad(decoded(), _MARGIN)))
    return Encoded(data, clips.length(source))
