"""Keeping every page in step. The room is read once for all of them, and never waits for one."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket, WebSocketDisconnect

from narrator.room.api import encoded

_LOOK_SECONDS = 0.05
_HEARTBEAT_SECONDS = 2.0
"""A page that hears nothing for a few of these knows that its connection is dead."""


class Feed:
    def __init__(self, describe: Callable[[], object]) -> None:
        self._describe = describe
        self._latest = ""
        self._pages: set[asyncio.Event] = set()
        self._due = asyncio.Event()

    def nudge(self) -> None:
        """Something has just changed, so do not wait for the next look."""
        self._due.set()

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_SECONDS if self._pages else None):
                    await self._due.wait()
            self._due.clear()
            state = encoded(await run_in_threadpool(self._describe))
            if state != self._latest:
                self._latest = state
                for changed in self._pages:
                    changed.set()

    async def follow(self, socket: WebSocket) -> None:
        await socket.accept()
        changed = asyncio.Event()
        if self._pages and self._latest:
            changed.set()
        else:
            # Nobody was watching, so what was last read may be old.
            self._latest = ""
        self._pages.add(changed)
        self.nudge()
        sending = asyncio.create_task(self._send(socket, changed))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            self._pages.remove(changed)
            sending.cancel()

    async def _send(self, socket: WebSocket, changed: asyncio.Event) -> None:
        """There is no queue: a slow page skips to the latest state."""
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_HEARTBEAT_SECONDS):
                        await changed.wait()
                state = self._latest if changed.is_set() else ""
                changed.clear()
                await socket.send_text(state)
