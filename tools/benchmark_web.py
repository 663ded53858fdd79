"""Measure the table page against a real sound server: `python -m tools.benchmark_web`.

`narrate serve` runs on a pseudo-terminal, with its full-screen display, and plays to a private PulseAudio
null sink. Headless Chromium on the same machine is the phones. Every figure is read from the recording.
"""

import os
import random
import signal
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import numpy as np
import pexpect
import soundfile
from playwright.sync_api import Browser, Page, expect
from scipy.signal import correlate

from narrator.local.choosing import table_for
from narrator.local.clips import ClipStore
from narrator.local.track import Track
from narrator.rate import RATE, frames
from narrator.samples import Samples
from narrator.script.table import Request
from tools import phones
from tools.null_sink import NullSink

PAGES, TAPS = 10, 20
PAUSE_LIMIT_MS = 200
_AUDIBLE = 0.005
"""-46 dBFS: well above the signal that keeps a speaker awake."""
_TONE = "title: Tone\nplayers: 6\nphases: [{name: tone, steps: [{sound: tone.wav}]}]"


@dataclass
class Laptop:
    sink: NullSink
    link: str
    pid: int
    http: httpx.Client

    def state(self) -> Any:
        return self.http.get("state").json()

    def wait_for(self, wanted: str) -> None:
        """A stage of the room, or a state of its host."""
        deadline = time.monotonic() + 60
        while wanted not in ((now := self.state())["stage"], now.get("view", {}).get("state")):
            if time.monotonic() > deadline:
                raise TimeoutError(f"Never {wanted}: {now}")
            time.sleep(0.1)

    def command(self, name: str) -> None:
        state = self.state()
        self.http.post(
            "command", json={"command": name, "table": state["table"], "turn": state["view"]["turn"]}
        )

    @contextmanager
    def playing(self, game: str, **choice: object) -> Iterator[None]:
        self.http.post("start", json={"game": game, "players": 6, **choice}).raise_for_status()
        self.wait_for("playing")
        yield
        self.command("quit")
        self.wait_for("choosing")


@contextmanager
def serving(sink: NullSink) -> Iterator[Laptop]:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "tone.yaml").write_text(_TONE)
        soundfile.write(Path(home, "tone.wav"), 0.2 * np.sin(np.arange(frames(60)) * 0.1), RATE)
        own = {f"NARRATOR_{name}": f"{home}/{name}" for name in ("EVENINGS", "SETTINGS")}
        env = {**sink.env, **own, "NARRATOR_SCRIPTS": home, "TERM": "xterm-256color"}
        child = pexpect.spawn(sys.executable, ["-m", "narrator", "serve", "--port", "0"], env=env)
        child.expect(r"(http://\S+/)\s", timeout=60)
        link = child.match[1].decode()

        def read_the_screen() -> None:
            with suppress(OSError):
                while os.read(child.child_fd, 65536):
                    pass

        threading.Thread(target=read_the_screen, daemon=True).start()
        try:
            with httpx.Client(base_url=f"{link}api", trust_env=False, timeout=60) as http:
                yield Laptop(sink, link, child.pid, http)
        finally:
            child.terminate(force=False)
            child.wait()


def open_pages(browser: Browser, link: str) -> list[Page]:
    pages = [phones.new_phone(browser) for _ in range(PAGES)]
    for page in pages:
        page.goto(link)
        page.wait_for_selector(".lengths b")
    return pages


def pause_times(laptop: Laptop, page: Page) -> list[float]:
    """Milliseconds from just before each tap is sent to the last audible sample after it."""
    sink, pause = laptop.sink, page.locator(".key").first
    times: list[float] = []
    while len(times) < TAPS:
        expect(pause).to_be_enabled()
        box = pause.bounding_box()
        assert box
        time.sleep(random.uniform(1.2, 1.6))
        # Only a tap in the middle of a sound says anything about how fast it stops.
        while np.abs(sink.recording()[-frames(0.02) :]).max() < 0.05:
            time.sleep(0.01)
        tapped = sink.frames_now()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        time.sleep(1)
        assert laptop.state()["view"]["state"] == "paused"
        heard = np.flatnonzero(np.abs(sink.recording()[tapped:]) > _AUDIBLE)
        times.append(1000 * int(heard.max(initial=0)) / RATE)
        laptop.command("resume")
    return times


def _found_at(recording: Samples, clip: Samples, start: int, stop: int) -> int:
    return start + int(correlate(recording[start : stop + len(clip)], clip, "valid").argmax())


def night(laptop: Laptop, pages: list[Page], seconds: float = 600, freeze: float = 0) -> tuple[int, int]:
    """The gaps in the background, and the most samples by which a clip was off its place.

    Meanwhile an MP3 is made, and every five seconds one page reloads. `freeze` stops the server once, to show
    that a dropout would be found.
    """
    clips = ClipStore()
    timeline = Track(table_for(Request("cheese", "6")), clips).timeline()
    dark = [placed for placed in timeline.cues if placed.cue.covered]
    first, last = dark[0].start, min(dark[-1].end, dark[0].start + frames(seconds))
    parts = [each for each in timeline.sounding if first <= each.start and each.end <= last]
    with laptop.playing("cheese"):
        laptop.wait_for("holding")
        time.sleep(4)
        start = laptop.sink.frames_now()
        laptop.command("go-on")
        laptop.http.post("tracks", json={}).raise_for_status()
        for turn in range((last - first) // frames(5) + 3):
            due = time.monotonic() + 5
            pages[turn % PAGES].reload()
            if freeze and turn == 2:
                os.killpg(laptop.pid, signal.SIGSTOP)
                time.sleep(freeze)
                os.killpg(laptop.pid, signal.SIGCONT)
            time.sleep(max(0, due - time.monotonic()))
        recording = laptop.sink.recording()[start:]
        for page in pages:
            expect(page.locator(".play")).to_be_visible()
            expect(page.locator("#alerts")).to_be_empty()

    shift = _found_at(recording, clips.clip(parts[0].source), 0, frames(8)) - parts[0].start
    slips = []
    for each in parts[1:]:
        due_at, reach = each.start + shift, frames(0.45)
        slips.append(
            abs(_found_at(recording, clips.clip(each.source), due_at - reach, due_at + reach) - due_at)
        )
    # The background fades at both ends. Between them, two silent milliseconds are a gap.
    covered, block = recording[first + shift + RATE : last + shift - RATE], frames(0.002)
    silent = np.abs(covered[: len(covered) // block * block]).reshape(-1, block).max(axis=1) < 1e-5
    gaps = int(np.count_nonzero(np.diff(silent.astype(int), prepend=0) == 1))
    print(
        f"  {(last - first) / RATE:.0f} s, {len(parts)} clips: {gaps} gaps, at most {max(slips)} samples out"
    )
    return gaps, max(slips)


def main() -> int:
    worst = 0.0
    with NullSink() as sink, serving(sink) as laptop, phones.chromium() as browser:
        print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} before the {PAGES} pages open")
        pages = open_pages(browser, laptop.link)
        # A voice has gaps of its own, which flatter the figure. A steady tone has none.
        for name, game, choice in (("voice", "cheese", {"teach": True}), ("steady tone", "tone", {})):
            with laptop.playing(game, **choice):
                times = pause_times(laptop, pages[0])
            worst = max(worst, *times)
            print(" ".join(f"{each:.0f}" for each in times))
            middle = statistics.median(times)
            print(f"Pause to silence, {name}, {TAPS} taps: median {middle:.0f} ms, worst {max(times):.0f} ms")
        print("A night of Cheese Thief:")
        flaws = night(laptop, pages)
        print("The same, with the server stopped for 200 ms:")
        control = night(laptop, pages, seconds=20, freeze=0.2)
        print(f"Load {os.getloadavg()[0]:.1f} at the end")
    return int(worst > PAUSE_LIMIT_MS or any(flaws) or not all(control))


if __name__ == "__main__":
    sys.exit(main())
