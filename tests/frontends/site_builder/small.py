"""Building a site with no network, and running its Python here, behind a page whose clock the test turns."""

import gzip
import hashlib
import json
import os
from pathlib import Path

import numpy as np
import soundfile

from narrator.adapters.browser.phone import Phone
from narrator.adapters.desktop import settings
from narrator.adapters.files import places
from narrator.core import shipped
from narrator.core.sample_rate import RATE, frames
from narrator.frontends.site_builder import building, pyodide, sounds
from tests.core.recorded_voice.studio import own_files
from tools.site_visits import edition_in

_EMPTY_ZIP = b"PK\5\6" + bytes(18)
_SITES = {}
RUNTIME = {name: _EMPTY_ZIP if name.endswith(".zip") else name.encode() for name in pyodide.SHA256}


def hashes(files):
    return {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}


def described(clips, source):
    """In place of a clip's MP3: its text, or its file's name."""
    return sounds.Encoded(
        (source.name if isinstance(source, Path) else source.text).encode(), clips.length(source)
    )


def write(name, text, folder=None, encoding="utf-8"):
    path = (folder or places.user_scripts()) / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding)
    return path


def record(name):
    (path := places.user_scripts() / name).parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, 0.3 * np.sin(np.arange(RATE) * 0.1), RATE)


def built():
    return building.build(settings.load(), RUNTIME, lambda *_: None).files


def published():
    """As `built`, but tests with the same games, files and settings share one build."""
    chosen = repr(settings.load()), *shipped.games_and_rules(), *sorted(own_files().items())
    if chosen not in _SITES:
        _SITES[chosen] = built()
    return _SITES[chosen]


def part(files, name):
    return json.loads(gzip.decompress(at(files, edition_in(files["service-worker.js"])["parts"][name])))


def at(files, address):
    """The bytes at an address, or a question mark if the site does not have its file."""
    file, _, span = address.partition("#")
    if f"files/{file}" not in files:
        return b"?"
    return files[f"files/{file}"][slice(*map(int, span.split("-"))) if span else slice(None)]


def clips_in(files):
    """Each clip's bytes, by its address."""
    return {
        address: at(files, address) for address, _ in json.loads(part(files, "site")["clips.json"]).values()
    }


class FakePage:
    """It obeys as js/transport/site/link.js does. `visit` is a reload: only what was stored is left."""

    def __init__(self, folder, files):
        self.folder, self.files, self.stored, self.now, self.full = folder, files, {}, 1e9, False
        self.missing, self.pinned, self.cached, self.voices = set(), [], None, []
        self.visit()

    def visit(self, files=None):
        self.files = files or self.files
        for path in [path for path in self.folder.rglob("*") if path.is_file()]:
            path.unlink()
        for name, text in part(self.files, "site").items():
            write(name, text, self.folder / "site")
        for path, (data, time) in self.stored.items():
            write(path, "", self.folder).write_bytes(data)
            os.utime(path, (time, time))
        self.orders, self.loaded, self.timeline, self.position, self.lost = [], set(), None, 0, False
        self.ready, self.lines = True, []
        self.phone = Phone(
            str(self.folder / "site"),
            str(self.folder / "kept"),
            self._obey,
            self._keep,
            self.now,
            json.dumps(self.cached),
        )
        self.ask()
        return self

    def _keep(self, path, data):
        if data is None:
            self.stored.pop(path, None)
        elif not self.full:
            self.stored[path] = data, self.now
        return not self.full

    def _once_stored(self, reply):
        paths = json.loads(self.phone.unstored())
        for path in () if self.full else paths:
            self._keep(path, Path(path).read_bytes() if Path(path).exists() else None)
        return self.phone.settle(not self.full, reply) if paths else reply

    def _obey(self, text):
        self.orders.append(order := json.loads(text))
        if order["order"] == "load":
            self.loaded.update(order["files"])
        elif order["order"] == "forget":
            self.loaded.clear()
        elif order["order"] == "pin":
            self.pinned = order["files"]
        elif order["order"] in ("play", "stop"):
            self.timeline, self.position, self.lost = order, 0, not self.ready

    def ask(self, route="", **body):
        absent = len(self.loaded & self.missing)
        report = {"now": self.now, "obeyed": len(self.orders), "position": self.position, "lost": self.lost}
        report |= {"ready": self.ready, "loading": absent, "unreachable": bool(absent)}
        report["voices"] = self.voices
        reply = json.loads(self._once_stored(self.phone.handle(json.dumps(report), route, json.dumps(body))))
        self.room, self.view = reply["room"], reply["room"].get("view", {})
        if self.view.get("line") and [self.view["line"]] != self.lines[-1:]:
            self.lines.append(self.view["line"])
        return reply["answer"]

    def start(self, game="cheese", players=6, **choice):
        assert self.ask("start", game=game, players=players, language="en", **choice) == {"done": True}
        return self.run(0.5)

    def command(self, name):
        return self.ask("command", command=name, table=self.room["table"], turn=self.view["turn"])["done"]

    def run(self, seconds, step=0.5):
        for _ in range(round(seconds / step)):
            self.now += step
            self.position += 0 if self.lost else frames(step)
            self.ask()
        return self

    def until(self, **wanted):
        """It goes on from each hold."""
        for _ in range(5000):
            if wanted.items() <= self.view.items():
                return self
            if self.view.get("state") in ("holding", "discussing", "asking"):
                self.command("go-on")
            self.run(1, 1)
        raise AssertionError(f"never reached {wanted}: {self.room}")

    @property
    def own_words(self):
        """All that the phone's own voice has been given to say."""
        return [line["text"] for order in self.orders for line in order.get("lines", ())]

    @property
    def sounding(self):
        """The clips of the timeline, as `described` has them."""
        return [at(self.files, file).decode() for file, _, _ in self.timeline["clips"]]
