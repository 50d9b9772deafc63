"""The `haywright` command."""

import os
import sys
import warnings
from collections.abc import Sequence
from importlib import metadata

from cyclopts import App, CycloptsError, Parameter

from haywright.common.errors import HaywrightError, InputError, Stopped

COMMANDS = {
    "init": "Write a commented config to edit, or draft a whole domain pack.",
    "preview": "Show planned questions with their pictures, before anything is paid for.",
    "build": "Build a dataset, or run some of its stages again.",
    "prefetch": "Download the models, for nodes without internet.",
    "status": "Show which stages are stale and why, with counts, time and cost.",
    "curate": "Run every image check on a folder of pictures.",
    "lookup": "Find pictures by hash, URL or file, and what uses them.",
    "takedown": "Remove pictures and their copies, and repair the release.",
    "audit": "Verify a release from its content alone.",
    "review": "Browse and review a workspace in a local web app.",
    "export": "Write the release in another format.",
    "restore": "Download and verify the pictures that a published dataset withholds.",
    "eval": "Run models and memory systems on a benchmark.",
    "score": "Score predictions, ours or made elsewhere.",
    "report": "Compare evaluation runs.",
    "retrieve": "Measure an embedding model by LMEB's protocol.",
}


def create_app() -> App:
    app = App(
        name="haywright",
        help="Build, audit and run multimodal long-term-memory benchmarks.",
        version=lambda: metadata.version("haywright"),
        default_parameter=Parameter(negative=()),
        result_action="return_value",
        suppress_keyboard_interrupt=False,
    )
    for position, (name, summary) in enumerate(COMMANDS.items()):
        app.command(f"haywright.pipeline.commands.{name}:command", name=name, help=summary, sort_key=position)
    return app


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit status: 0 done, 1 nothing found or a check failed, 2 bad input, 3 stopped short but resumable."""
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: print(f"Warning: {message}", file=sys.stderr)
            return int(create_app()(arguments, exit_on_error=False) or 0)
    except CycloptsError:  # already printed
        return InputError.exit_status
    except HaywrightError as error:
        print(f"{'Stopped' if isinstance(error, Stopped) else 'Error'}: {error}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        print("\nInterrupted. Finished work is kept: run the same command again to resume.", file=sys.stderr)
        return Stopped.exit_status
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
