"""Takes as a person would make them, from the shipped voice played backwards: speech, but nobody else's."""

from base64 import b64encode
from contextlib import nullcontext

import numpy as np

from narrator.adapters.desktop.clips import ClipStore
from narrator.adapters.desktop.home import home_for
from narrator.adapters.desktop.settings import USUAL
from narrator.adapters.files import places
from narrator.adapters.speech.pack import Pack
from narrator.core.app.bodies import PromptedLine, TakeRequest
from narrator.core.app.lobby import Lobby
from narrator.core.app.offers import Offers
from narrator.core.app.recording.prompter import RecordingApi
from narrator.core.app.room import Room
from narrator.core.host.setting_up import set_up
from narrator.core.language.table import Request
from narrator.core.recorded_voice.take import as_wav, key_of
from narrator.core.recorded_voice.voices import VoiceIndex
from narrator.core.round.lines import Utterance
from narrator.core.sample_rate import RATE, frames

CLOSE = Utterance("Everyone, close your eyes.", "en")
REWORDED = """\
extends: cheese
# Ours.
changes:
  - replace: close-eyes
    steps:
      - say: {en: "Lights out, and close your eyes.", zh-TW: 關燈，請閉眼。}
"""


def shipped(u):
    return Pack(u.language).clip(u)


def pcm(samples):
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def in_a_room(speech, before=0.6, gain=0.2, noise=0.0005):
    """With a hiss, and the taps that began and ended it."""
    random = np.random.default_rng(len(speech))
    sound = np.pad(speech * gain, (frames(before), frames(0.7)))
    for at in (frames(0.05), len(sound) - frames(0.1)):
        sound[at : at + 480] += random.normal(0, 0.1, 480) * np.linspace(1, 0, 480)
    return sound + random.normal(0, noise, len(sound))


def onset(samples):
    """The second at which it first reaches a tenth of its peak."""
    return np.argmax(np.abs(samples) >= np.abs(samples).max() / 10) / RATE


def tone(seconds):
    return as_wav(pcm(0.2 * np.sin(np.arange(frames(seconds)) * 0.1)))


def store(name, takes):
    """Seconds by clip, straight into the voice's folder."""
    (folder := places.user_scripts() / "voices" / name).mkdir(parents=True, exist_ok=True)
    (folder / "voice.json").write_bytes(VoiceIndex().encoded())
    for clip, seconds in takes.items():
        (folder / f"{key_of(clip)}.wav").write_bytes(tone(seconds))
    return folder


def write(name, text):
    places.user_scripts().mkdir(parents=True, exist_ok=True)
    (path := places.user_scripts() / name).write_text(text, "utf-8")
    return path


def table_of(game="cheese", players=6, **more):
    script = places.library.load(places.library.find(game))
    return set_up(script, Request(game, str(players), "en", **more))


def prompter():
    home = home_for(USUAL)
    room = Room(home, None, float, nullcontext())
    return RecordingApi(home, Lobby(room, Offers(home), ClipStore(), nullcontext()))


def taking(voice, line, sound=b""):
    line = (
        line if isinstance(line, PromptedLine) else PromptedLine(line.text, line.language, line.counted, "")
    )
    return TakeRequest(voice, line, b64encode(sound).decode())


def own_files():
    folder = places.user_scripts()
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
