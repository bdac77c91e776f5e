"""Real headless browsers, kept off the network, and a plain file host."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
OFFLINE_FIREFOX = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}

expect.set_options(timeout=30_000)


def missing(what):
    (pytest.fail if os.environ.get("TACTA_CI") == "1" else pytest.skip)(f"{what} is missing")


def built(name):
    folder = Path(__file__).parents[1] / "dist" / name
    return folder if folder.exists() else missing(f"the output of `make {name}`")


class PlainFiles(SimpleHTTPRequestHandler):
    """A file host that knows nothing of WebAssembly, and sends no special header."""

    extensions_map = {".wasm": "application/octet-stream", ".js": "text/javascript"}  # noqa: RUF012

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainFiles, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}"
        finally:
            host.shutdown()


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or missing("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*OFFLINE, "--disable-gpu"])


@contextmanager
def firefox():
    """The system's own, through WebDriver BiDi."""
    path = shutil.which("firefox-esr") or shutil.which("firefox") or missing("firefox-esr")
    with sync_playwright() as playwright:
        yield playwright.firefox.launch(
            channel="moz-firefox", executable_path=path, firefox_user_prefs=OFFLINE_FIREFOX
        )
