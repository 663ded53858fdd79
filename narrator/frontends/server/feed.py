"""Keeping every page in step. The room is read once for all of them, and never waits for one.

It is read on one beat and sent on the next. So the moment at which a page hears something does not show how
long the reading took, which is longer just after a secret answer.
"""

import asyncio
import math
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket, WebSocketDisconnect

from narrator.core.app import bodies
from narrator.core.app.api import encoded
from narrator.core.app.room import Room
from narrator.core.messages import UsageError

_LOOK_SECONDS = 0.05
_HEARTBEAT_SECONDS = 2.0
"""The time between heartbeats. A page that misses a few knows that its connection is dead."""


@dataclass(eq=False)
class _Page:
    token: str = ""
    state: str = ""
    changed: asyncio.Event = field(default_factory=asyncio.Event)


def _hand_out(states: dict[_Page, str]) -> None:
    for page, state in states.items():
        if page.state != state:
            page.state = state
            page.changed.set()


class Feed:
    """Sends the room's state to every open page, over its WebSocket or an endless response."""

    def __init__(self, room: Room, closing: threading.Event) -> None:
        self._room, self._closing = room, closing
        self._pages: set[_Page] = set()
        self._due = asyncio.Event()

    def has_pages(self) -> bool:
        return bool(self._pages)

    def nudge(self) -> None:
        """Send the state without waiting for the beat. This is only for a change that all may know of."""
        self._due.set()

    async def run(self) -> None:
        now = asyncio.get_running_loop().time
        unsent: dict[_Page, str] = {}
        while True:
            beat = (math.floor(now() / _LOOK_SECONDS) + 1) * _LOOK_SECONDS
            with suppress(TimeoutError):
                async with asyncio.timeout_at(beat if self._pages else None):
                    await self._due.wait()
            if self._closing.is_set():
                # The server waits for every response to end, so each is woken to see that it must.
                for page in self._pages:
                    page.changed.set()
            nudged = self._due.is_set()
            self._due.clear()
            if not nudged:
                _hand_out(unsent)
            tokens = {page: page.token for page in self._pages}
            states = await run_in_threadpool(self._read, set(tokens.values()))
            unsent = {page: states[token] for page, token in tokens.items()}
            if nudged:
                _hand_out(unsent)

    def _read(self, tokens: set[str]) -> dict[str, str]:
        """The state for each token.

        A screen's secrets go in the same message, so that all screens change together.
        """
        public = encoded(self._room.describe())
        owns = {token: token and self._room.own_view(token) for token in tokens}
        return {
            token: f'{public[:-1]},"own":{encoded(own)}}}' if own else public for token, own in owns.items()
        }

    @contextmanager
    def _open(self, token: str = "") -> Iterator[_Page]:
        self._pages.add(page := _Page(token))
        self.nudge()
        try:
            yield page
        finally:
            self._pages.remove(page)

    async def follow(self, socket: WebSocket) -> None:
        await socket.accept()
        with self._open() as page:
            sending = asyncio.create_task(_send(socket, page))
            try:
                while (message := await socket.receive())["type"] != "websocket.disconnect":
                    with suppress(UsageError):
                        page.token = bodies.read((message.get("text") or "").encode(), bodies.Screen).screen
                        self.nudge()
            finally:
                sending.cancel()

    async def events(self, token: str) -> AsyncIterator[str]:
        """Yield the same messages as server-sent events, for a browser whose WebSocket does not open."""
        with self._open(token) as page:
            while not self._closing.is_set():
                yield f"data: {await _next_message(page)}\n\n"


async def _next_message(page: _Page) -> str:
    """Wait for a page's state to change, or give a heartbeat. There is no queue: a slow page skips ahead."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_HEARTBEAT_SECONDS):
            await page.changed.wait()
    state = page.state if page.changed.is_set() else ""
    page.changed.clear()
    return state


async def _send(socket: WebSocket, page: _Page) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_text(await _next_message(page))
