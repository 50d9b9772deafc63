"""The memory that a group of processes holds."""

from contextlib import suppress

import psutil


def held_bytes(processes: list[psutil.Process]) -> int:
    """A shared page counts once, where the system can tell."""
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            memory = process.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return total
