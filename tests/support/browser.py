"""The review app in a real Chromium."""

import contextlib
import shutil
import threading

import pytest
from werkzeug.serving import make_server

from haywright.pipeline.review.server import create_app

# These keep Chromium from calling its makers' hosts.
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextlib.contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        # People's browsers keep pages in memory for the Back button, which Playwright switches off.
        yield playwright.chromium.launch(
            executable_path=path, args=_OFFLINE, ignore_default_args=["--disable-back-forward-cache"]
        )


@contextlib.contextmanager
def served(workspace):
    """Yields the address of the app on a workspace."""
    server = make_server("127.0.0.1", 0, create_app(workspace), threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        server.server_close()
