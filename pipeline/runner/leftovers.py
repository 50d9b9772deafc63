"""Removes what a killed driver's embedded Ray leaves behind: its processes, and its temporary folder.

A watcher does so as soon as the driver is gone. If the watcher was killed too, the next build does.
"""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import psutil
from filelock import FileLock

FOLDER_VARIABLE = "HAYWRIGHT_RAY_FOLDER"
"""Set to the folder while Ray starts. Its processes inherit the variable, and are known by it."""

_PREFIX = "hw-ray-"


@contextlib.contextmanager
def ray_folder() -> Iterator[str]:
    """A new temporary folder for Ray. It goes, with Ray's processes, however this process ends."""
    # Ray's socket paths must be short, which the user's temporary folder may not be.
    parent = Path("/tmp" if os.path.isdir("/tmp") else tempfile.gettempdir())
    for other in parent.glob(f"{_PREFIX}*"):
        remove_if_abandoned(other)
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
    with FileLock(folder / "lock"):
        (folder / "claimed").touch()
        # The shell waits for our end of its pipe to close. This file runs as a script, to import nothing else of ours.
        command = ["/bin/sh", "-c", 'read -r _; exec "$@"', "sh", sys.executable, "-P", __file__, str(folder)]
        silent = subprocess.DEVNULL
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=silent, stderr=silent, start_new_session=True
        ) as watcher:
            try:
                yield str(folder)
            finally:
                _remove(folder)
                watcher.kill()


def remove_if_abandoned(folder: Path, wait_s: float = 0) -> None:
    """Leaves the folder alone if it is another user's, or if its driver still holds the lock."""
    with contextlib.suppress(OSError):  # which includes the lock's timeout
        if folder.lstat().st_uid == os.getuid() and (folder / "claimed").exists():
            with FileLock(folder / "lock", timeout=wait_s):
                _remove(folder)


def _remove(folder: Path) -> None:
    killed = []
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error):
            if process.pid != os.getpid() and process.environ().get(FOLDER_VARIABLE) == str(folder):
                # Ray's workers overwrite their environment with their titles, so they are found as children.
                for doomed in (*process.children(recursive=True), process):
                    with contextlib.suppress(psutil.Error):
                        doomed.kill()
                        killed.append(doomed)
    psutil.wait_procs(killed, timeout=2)
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    remove_if_abandoned(Path(sys.argv[1]), wait_s=10)
