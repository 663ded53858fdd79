"""The server's guard: only a request with a link's token, made by the page itself, gets any further.

The one exception is `/rejoin/`, where a phone that has a seat exchanges its own token for the new link.
"""

import html
import re
import secrets
import socket

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from narrator.core.messages import Message

REJOIN = "rejoin"
_NO_TOKEN = Message("This link does not work. Scan the code or open the link that the laptop shows now.")
_EXPIRED = Message(
    "If you had a seat, keep this page open: it comes back by itself when the game is carried on. "
    "Otherwise, this link does not work. Scan the code or open the link that the laptop shows now."
)
_FOREIGN = Message("Only the table page itself may ask this.")
_HOST = re.compile(r"(?P<address>[0-9.]+|\[[0-9a-f:.]+\])(:[0-9]+)?|(?P<name>[a-z0-9.-]+)(:[0-9]+)?")
_EXPIRED_HEADERS = {
    "cache-control": "no-store",
    "content-security-policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
}


def _expired_page() -> str:
    """What an old link shows. It is dark, as it may be night, and its script looks for this phone's seat."""
    texts = reversed(_EXPIRED.in_every_language())
    return (
        '<!doctype html><meta charset="utf-8"><meta name="color-scheme" content="dark">'
        '<meta name="viewport" content="width=device-width, initial-scale=1"><title>Narrator</title>'
        f'<script type="module" src="/{REJOIN}/js/rejoin.js"></script>'
        + "".join(f"<p>{html.escape(text)}</p>" for text in texts)
    )


class Guard:
    """ASGI middleware that refuses a request with no token, or one that another site has made."""

    def __init__(self, app: ASGIApp, *tokens: str) -> None:
        self._app, self._tokens = app, [token.encode() for token in (*tokens, REJOIN)]
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, f"{machine.partition('.')[0]}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        refusal = self._refusal(scope, headers)
        if refusal and scope["type"] == "websocket":
            return await send({"type": "websocket.close", "code": 1008})
        if refusal is _NO_TOKEN and scope["path"].endswith("/"):
            return await HTMLResponse(_expired_page(), 403, _EXPIRED_HEADERS)(scope, receive, send)
        if refusal:
            text = "\n\n".join(reversed(refusal.in_every_language())) + "\n"
            return await PlainTextResponse(text, 403)(scope, receive, send)

        async def send_guarded(message: AsgiMessage) -> None:
            if message["type"] == "http.response.start":
                answer = MutableHeaders(scope=message)
                answer.update(_protections(headers["host"].lower()))
                answer.setdefault("cache-control", "no-store")
            await send(message)

        return await self._app(scope, receive, send_guarded)

    def _refusal(self, scope: Scope, headers: Headers) -> Message | None:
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
        "img-src 'self' blob:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; object-src 'none'",
        "referrer-policy": "same-origin",
        "x-content-type-options": "nosniff",
    }
