"""Running the application under uvicorn."""

from __future__ import annotations

import gc
import socket
import sys
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from tacta.server._socket import MAX_MESSAGE_BYTES

_BACKLOG = 2048
_OBJECTS_A_COLLECTION = 20_000
_SHUTDOWN_SECONDS = 5


def allow_files(count: int) -> None:
    """Raises the process's own limit, as far as the system lets it."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError):  # macOS has a limit above that one.
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    # Connections inherit this. Without it, each answer's body waits for its header's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(app: FastAPI, listener: socket.socket, *, access_log: bool) -> None:
    config = uvicorn.Config(
        app,
        log_level="info" if access_log else "warning",
        access_log=access_log,
        use_colors=False,  # The command line would escape them.
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    # Events are many short-lived lists. With the defaults they would start collections all the
    # time, and the full ones would stall every game to scan the imported modules.
    gc.freeze()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    uvicorn.Server(config).run([listener])
