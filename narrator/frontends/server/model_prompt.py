"""Offering the voice model's download on the pages: one question, and then a progress bar."""

import threading
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from queue import Empty, SimpleQueue

from narrator.adapters.speech import download_offer
from narrator.adapters.speech.names import Voice
from narrator.core.app.page_messages import without_folders
from narrator.core.app.room import Room
from narrator.core.messages import Message, sentences

_PATIENCE_SECONDS = 120
_LOOK_SECONDS = 0.05


class _Stopped(BaseException):
    """Ends a download that the table will not wait for. What has arrived is kept."""


class ModelPrompt:
    """Owns the room's `download`, which every page shows. The first answer from any of them counts."""

    def __init__(self, room: Room) -> None:
        self.has_pages: Callable[[], bool] = lambda: False
        """A function that says whether any page is open to ask. With none, nothing waits for an answer."""
        self._room = room
        self._answers: SimpleQueue[bool | None] = SimpleQueue()
        self._lock = threading.Lock()
        self._closed = False

    def can_ask(self) -> bool:
        return self.has_pages() and not self._room.is_playing

    def offer(self, voice: Voice, check_in: Callable[[], None] = lambda: None) -> None:
        """Ask, and download on a yes. `check_in` may call it off by raising. Raises Fault if it fails."""
        with self._lock, suppress(_Stopped):
            try:
                download_offer.make(
                    voice, partial(self._ask, check_in), lambda: nullcontext(partial(self._report, check_in))
                )
            finally:
                self._room.download = None

    def answer(self, agreed: bool | None) -> bool:
        """Answer the question. During the download, anything but a yes stops it. False if neither is on."""
        if is_open := self._room.download is not None:
            self._answers.put(agreed)
        return is_open

    def close(self) -> None:
        """End any question or download, since the server is stopping."""
        self._closed = True

    def _ask(self, check_in: Callable[[], None], why: Message, question: Message) -> bool | None:
        if not self.can_ask():
            return None
        self._answers = SimpleQueue()
        self._room.download = {
            "question": self._room.home.messages.for_page(without_folders(sentences(why, question)))
        }
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline and not (self._room.is_playing or self._closed):
            check_in()
            with suppress(Empty):
                return self._answers.get(timeout=_LOOK_SECONDS)
        return None

    def _report(self, check_in: Callable[[], None], what: Message, done: int, total: int) -> None:
        check_in()
        if self._closed or not (self._answers.empty() or self._answers.get()):
            raise _Stopped
        self._room.download = {"progress": {"what": what, "done": done, "total": total}}
