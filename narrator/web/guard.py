"""The endpoint: only a request with a link's token, made by the page itself, gets any further."""

import re
import secrets
import socket

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from narrator.words import Words

_NO_TOKEN = Words("This link does not work. Scan the code or open the link that the laptop shows now.")
_FOREIGN = Words("Only the table page itself may ask this.")
_HOST = re.compile(r"(?P<address>[0-9.]+|\[[0-9a-f:.]+\])(:[0-9]+)?|(?P<name>[a-z0-9.-]+)(:[0-9]+)?")


class Guard:
    def __init__(self, app: ASGIApp, *tokens: str) -> None:
        self._app, self._tokens = app, [token.encode() for token in tokens]
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, f"{machine.partition('.')[0]}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        refusal = self._refusal(scope, headers)
        if refusal and scope["type"] == "websocket":
            return await send({"type": "websocket.close", "code": 1008})
        if refusal:
            return await PlainTextResponse("\n\n".join(reversed(refusal.in_every_language())) + "\n", 403)(
                scope, receive, send
            )

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                answer = MutableHeaders(scope=message)
                answer.update(_protections(headers["host"].lower()))
                answer.setdefault("cache-control", "no-store")
            await send(message)

        return await self._app(scope, receive, send_guarded)

    def _refusal(self, scope: Scope, headers: Headers) -> Words | None:
        first, _, rest = scope["path"].removeprefix("/").partition("/")
        if not any(secrets.compare_digest(first.encode(errors="replace"), token) for token in self._tokens):
            return _NO_TOKEN
        host = headers.get("host", "").lower()
        # Any other name is a stranger's site that has pointed itself at this machine.
        if not (named := _HOST.fullmatch(host)) or not (named["address"] or named["name"] in self._names):
            return _FOREIGN
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return _FOREIGN
        # The link itself may be followed from anywhere, such as a family chat.
        if rest and headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
            return _FOREIGN
        return None


def _protections(host: str) -> dict[str, str]:
    return {
        # Older Safari does not count the page's own WebSocket as 'self'.
        "content-security-policy": f"default-src 'self'; connect-src 'self' ws://{host}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'",
        "referrer-policy": "same-origin",
        "x-content-type-options": "nosniff",
    }
