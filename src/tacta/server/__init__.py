"""The game server behind `tacta serve`, as an ASGI application. It needs the `server` extra."""

from tacta._base.extras import needs_extra

with needs_extra("server", "The server"):
    from tacta.server._app import create_app
from tacta.server._database import StorageError
from tacta.server._limits import Limits

__all__ = ["Limits", "StorageError", "create_app"]
