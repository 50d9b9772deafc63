"""The review app in a real Chromium."""

import contextlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

# Keeps Chromium from calling its makers' hosts.
_OFFLINE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@contextlib.contextmanager
def review_page(workspace):
    """Yields a page whose relative addresses lead to `haywright review` on the workspace."""
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or pytest.skip("chromium is not on PATH")
    command = [Path(sys.executable).with_name("haywright"), "review", workspace, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            address = next(word for word in server.stdout.readline().split() if word.startswith("http://"))
            browser = playwright.chromium.launch(executable_path=chromium, args=_OFFLINE)
            yield browser.new_page(base_url=address, viewport={"width": 1280, "height": 860})
        finally:
            server.terminate()
