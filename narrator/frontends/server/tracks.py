"""Tables' tracks as MP3 files, made one at a time and kept until the server stops."""

import json
import os
import pickle
import re
import secrets
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from narrator.adapters.desktop.settings import Settings
from narrator.adapters.files import places, temporary
from narrator.adapters.speech import names
from narrator.adapters.speech.download_offer import Offer
from narrator.core.language.loading import keep
from narrator.core.language.table import Table
from narrator.core.messages import Fault, Message, plain

_KEPT = 12
_MOST_WAITING = 4


@dataclass
class Recording:
    """A track that has been ordered, and how far it has got."""

    handle: str
    path: Path
    recipe: object
    """All that decides the track's contents: two requests with equal recipes would give the same track."""
    news: dict[str, object] = field(default_factory=dict)
    """The recorder's last report: `progress`, `fault` or `ready`."""

    @property
    def finished(self) -> bool:
        return "ready" in self.news or "fault" in self.news

    def describe(self) -> dict[str, object]:
        return {"track": self.handle, **self.news}

    @property
    def file_name(self) -> str:
        return re.sub(r"[^\w]+", "-", str(self.news["title"])).strip("-")[:80] + ".mp3"

    def captions(self) -> str:
        """The subtitles as WebVTT, which a browser keeps in step with the sound by itself."""
        subtitles = self.path.with_suffix(".srt").read_text("utf-8").replace("&", "&amp;")
        return "WEBVTT\n\n" + re.sub(r"(\d\d:\d\d:\d\d),(\d{3})(?= -->|$)", r"\1.\2", subtitles, flags=re.M)


class Tracks:
    """The queue of tracks, and their files."""

    def __init__(self, offer: Offer) -> None:
        temporary.sweep()
        self._offer = offer
        self._stack = ExitStack()
        self._recordings: dict[str, Recording] = {}
        self._queue = ThreadPoolExecutor(1)
        self._lock = threading.Lock()
        self._recorder: subprocess.Popen[bytes] | None = None
        self._closed = False

    @cached_property
    def _folder(self) -> Path:
        return self._stack.enter_context(temporary.folder())

    def get(self, handle: str) -> Recording | None:
        return self._recordings.get(handle)

    def order(self, table: Table, settings: Settings) -> Recording:
        """Start making a table's track, and return at once. A track never speaks of keeping the score."""
        table = table._replace(scoring=False, names=())
        takes = places.voices.open(table.voice or settings.voice or "").takes
        recipe = (keep(table.script), {**table._asdict(), "script": None}, settings, takes)
        with self._lock:
            recordings = list(self._recordings.values())
            for recording in recordings:
                if recording.recipe == recipe and "fault" not in recording.news:
                    return recording
            if sum(not recording.finished for recording in recordings) >= _MOST_WAITING:
                raise Fault("Other tracks are still being made. Try again in a moment.")
            for old in recordings[: 1 - _KEPT]:
                self._discard(old)
            handle = secrets.token_hex(8)
            recording = self._recordings[handle] = Recording(handle, self._folder / f"{handle}.mp3", recipe)
            self._queue.submit(self._record, recording, pickle.dumps((table, settings, recording.path)))
            return recording

    def _discard(self, recording: Recording) -> None:
        del self._recordings[recording.handle]
        for path in (recording.path, recording.path.with_suffix(".srt")):
            # Windows will not delete a track that a phone is still fetching.
            with suppress(OSError):
                path.unlink()

    def _record(self, recording: Recording, job: bytes) -> None:
        last_words = ""
        with suppress(OSError):
            with self._lock:
                if self._closed:
                    return
                # It imports from where this process does, and -P keeps the working folder out of that.
                recorder = self._recorder = subprocess.Popen(
                    [sys.executable, "-P", "-m", "narrator.frontends.server.recorder"],
                    env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                )
            with recorder:
                assert recorder.stdin and recorder.stdout
                recorder.stdin.write(job)
                recorder.stdin.flush()
                for line in recorder.stdout:
                    # A voice engine may print something of its own, and so does a crash.
                    if not line.startswith(b'{"'):
                        last_words = plain(line.decode(errors="replace")).strip()[:200]
                    elif line.startswith(b'{"needs"'):
                        # The pages have shown any failure, and the recorder finds the files still missing.
                        with suppress(Fault):
                            self._offer(names.NEURAL[json.loads(line)["needs"]])
                        recorder.stdin.write(b"\n")
                        recorder.stdin.flush()
                    else:
                        with suppress(ValueError):
                            recording.news = json.loads(line)
        if not recording.finished:
            recording.news = {
                "fault": Message("The track could not be made. {last_words}", last_words=last_words)
            }

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._recorder:
                self._recorder.kill()
        self._queue.shutdown(cancel_futures=True)
        self._stack.close()
