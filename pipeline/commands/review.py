"""``haywright review``."""


def command(workspace: str, /, *, port: int = 8765) -> int:
    """Browse and review a workspace in a web app that only this machine can reach.

    Parameters
    ----------
    workspace
        The --out of a build.
    port
        The port on 127.0.0.1. 0 takes any free one.
    """
    from haywright.pipeline.review import serve

    serve(workspace, port, lambda address: print(f"Reviewing {workspace} at {address} (Ctrl-C stops it)", flush=True))
    return 0
