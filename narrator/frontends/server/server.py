"""Serving a room from a background thread."""

import asyncio
import errno
import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

import uvicorn

from narrator.core.messages import Fault
from narrator.frontends.server.computer import Computer
from narrator.frontends.server.routes import application
from narrator.frontends.server.tracks import Tracks

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Endpoint:
    """The port and the tokens of a running server."""

    port: int
    token: str
    owner_token: str = field(default_factory=lambda: secrets.token_hex(12))
    """The token in the owner's link. It also allows the owner's calls, such as writing to their folder."""

    def link(self, address: str = LOOPBACK) -> str:
        return f"http://{address}:{self.port}/{self.token}/"

    def owner_link(self, address: str = LOOPBACK) -> str:
        return f"http://{address}:{self.port}/{self.owner_token}/"


def _listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            other = port + 1 if port < 65535 else port - 1
            raise Fault(
                "Port {port} is in use, perhaps by another `narrate serve`. Stop it, or add --port {other}.",
                port=port,
                other=other,
            ) from None
        cause = errno.errorcode.get(error.errno or 0, "?")
        raise Fault(
            "The system does not let this program use port {port} ({cause}). Choose another with --port.",
            port=port,
            cause=cause,
        ) from None
    # Small messages must go out at once. asyncio sees to that only on sockets that it made.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _serve(server: uvicorn.Server, listener: socket.socket) -> None:
    # Windows' usual loop closes the listener for good if a phone drops out while it is being accepted.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(server.serve([listener]))


@contextmanager
def serving(computer: Computer, port: int, lan: bool = False) -> Iterator[Endpoint]:
    """Run the server while in this context. Port 0 is any free one. Raises Fault if the port is taken."""
    with _listen(port, lan) as listener, closing(Tracks(computer.model_prompt.offer)) as tracks:
        endpoint = Endpoint(listener.getsockname()[1], secrets.token_hex(12))
        stopping = threading.Event()
        config = uvicorn.Config(
            application(computer, tracks, endpoint.token, endpoint.owner_token, stopping),
            ws="websockets-sansio",
            ws_max_size=1024,
            ws_per_message_deflate=False,
            lifespan="on",
            proxy_headers=False,
            server_header=False,
            # The access log would print the token, over the full-screen display.
            access_log=False,
            log_config=None,
            log_level="error",
            timeout_keep_alive=120,
        )
        config.load()
        server = uvicorn.Server(config)
        thread = threading.Thread(target=_serve, args=(server, listener), daemon=True)
        thread.start()
        try:
            yield endpoint
        finally:
            computer.model_prompt.close()
            stopping.set()
            server.should_exit = True
            # A phone that is halfway through a download is not waited for.
            thread.join(2)
