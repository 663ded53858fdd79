"""Render the voice pack in sounds/voices: only what has changed, and nothing that is no longer said.

    python -m tools.build_pack [--lang zh-TW|en] [--dry-run]

It uses the model's full weights (326 MB), which it downloads unless NARRATOR_MODELS has them. It can be
stopped at any point and goes on from there.
"""

import hashlib
import io
import json
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import count

import click
import numpy as np
import soundfile

from narrator.adapters.audio.samples import SPEECH_LUFS, Samples
from narrator.adapters.files import atomic_write
from narrator.adapters.speech import kokoro, model_files, names
from narrator.adapters.speech.download import fetch
from narrator.adapters.speech.engines import fitted
from narrator.adapters.speech.finish import CEILING_DB, level, loudness
from narrator.adapters.speech.pack import Pack, PackedClip, key
from narrator.adapters.speech.phonemes import phonemes
from narrator.core.messages import ENGLISH, LANGUAGES, Fault, Message
from narrator.core.round.lines import Utterance
from narrator.core.round.spoken_lines import shipped_lines
from narrator.core.sample_rate import RATE

# libsndfile's scale for Opus; this is about 32 kbit/s.
COMPRESSION = 0.9
HIGHEST_PEAK_DB = -2.6
# Raise this after a change to the rendering that `recipe` cannot see, such as to trimming.
EDITION = 1


def recipe(u: Utterance) -> str:
    runs = kokoro.model_runs(phonemes(u))
    parts = [EDITION, model_files.REVISION, names.USUAL[u.language].name, runs, SPEECH_LUFS, COMPRESSION]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:12]


def encode(clip: Samples) -> bytes:
    """Ogg Opus that has the right loudness and peak once decoded, since the codec moves both."""
    ceiling, source = CEILING_DB, clip
    for attempt in count():
        file = io.BytesIO()
        soundfile.write(file, source, RATE, format="OGG", subtype="OPUS", compression_level=COMPRESSION)
        decoded = soundfile.read(io.BytesIO(file.getvalue()), dtype="float32")[0]
        over = 20 * np.log10(np.abs(decoded).max()) - HIGHEST_PEAK_DB
        short = SPEECH_LUFS - loudness(decoded)
        if over > 0:
            ceiling -= over + 0.2
            source = level(clip, ceiling)
        elif abs(short) > 0.5 and attempt < 6:
            source = source * 10 ** (short / 20)
        else:
            break
    return file.getvalue()


def stale(pack: Pack, utterances: Iterable[Utterance]) -> list[Utterance]:
    recipes = {name: entry["recipe"] for name, entry in pack.entries.items()}
    return [u for u in utterances if recipes.get(key(u)) != recipe(u) or not pack.file(key(u)).is_file()]


def build(pack: Pack, utterances: list[Utterance], render: Callable[[Utterance], Samples]) -> None:
    pack.folder.mkdir(parents=True, exist_ok=True)
    wanted = {key(u) for u in utterances}
    for name in pack.entries.keys() - wanted:
        del pack.entries[name]
    _write_index(pack)
    for file in pack.folder.glob("*.ogg"):
        if file.stem not in wanted:
            file.unlink()

    def record(u: Utterance) -> tuple[int, bytes]:
        clip = fitted(u, render(u))
        return len(clip), encode(clip)

    todo = stale(pack, utterances)
    # A line to each core is quicker than every core on one line.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for done, (u, (length, opus)) in enumerate(zip(todo, pool.map(record, todo), strict=True), 1):
            with atomic_write.replacing(pack.file(key(u))) as draft:
                draft.write_bytes(opus)
            pack.entries[key(u)] = PackedClip(text=u.text, frames=length, recipe=recipe(u))
            _write_index(pack)
            click.echo(f"{done}/{len(todo)} {u.text}")


def _write_index(pack: Pack) -> None:
    """One clip to a line, in the order of the text, so that a change reads well in review."""
    entries = sorted(pack.entries.items(), key=lambda item: (item[1]["text"], item[0]))
    rows = ",\n".join(f'"{name}": {json.dumps(entry, ensure_ascii=False)}' for name, entry in entries)
    with atomic_write.replacing(pack.index_file) as draft:
        draft.write_bytes(f"{{\n{rows}\n}}\n".encode())


def _show_download(what: Message, done: int, total: int) -> None:
    click.echo(f"\r{what(ENGLISH)}: {done / max(total, 1):.0%}", nl=done == total, err=True)


@cache
def _engine() -> kokoro.Kokoro:
    model_files.discard_if_damaged(model_files.FULL)
    fetch(model_files.FULL, _show_download)
    return kokoro.Kokoro(model_files.FULL.path, model_files.TOKENIZER, threads=1)


def _renderer(language: str) -> Callable[[Utterance], Samples]:
    voice = model_files.voice_file(names.USUAL[language].name).path
    engine = _engine()
    return lambda u: engine.speak(phonemes(u), voice)


@click.command(help=__doc__)
@click.option("--lang", type=click.Choice(LANGUAGES), help="Only this language.")
@click.option("--dry-run", is_flag=True, help="List the lines that would be rendered.")
def main(lang: str | None, dry_run: bool) -> None:
    try:
        said = dict.fromkeys(u for line in shipped_lines() for u in line.utterances)
        for language in [lang] if lang else LANGUAGES:
            pack, utterances = Pack(language), [u for u in said if u.language == language]
            todo = stale(pack, utterances)
            click.echo(f"{language}: {len(todo)} of {len(utterances)} clips to render")
            if dry_run:
                click.echo("".join(f"  {u.text}\n" for u in todo), nl=False)
            else:
                build(pack, utterances, _renderer(language) if todo else pack.clip)
    except Fault as fault:
        raise click.ClickException(fault.words(ENGLISH)) from fault


if __name__ == "__main__":
    main()
