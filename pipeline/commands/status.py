"""``haywright status``."""

from haywright import pipeline


def command(workspace: str, /, *, json: bool = False) -> int:
    """Show which stages are stale and why, with rows by reason, time, tokens and cost.

    Parameters
    ----------
    workspace
        The --out of a build.
    json
        Print one JSON value.
    """
    from haywright.pipeline.summary import print_status

    status = pipeline.status(workspace)
    if json:
        print(status.model_dump_json(indent=2))
    else:
        print_status(status)
    return 0
