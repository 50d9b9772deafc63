"""Serves the app on loopback, and refuses requests that come from other sites."""

import errno
import logging
import socket
from collections.abc import Callable

from flask import Flask, Response, abort, render_template, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import make_server

from haywright.common.errors import HaywrightError, InputError
from haywright.manifests.store import Location
from haywright.pipeline.review import blind, browsing, deciding, finding, overview, pictures, rounds, showing
from haywright.pipeline.review.catalog import Workspace

MAX_UPLOAD_BYTES = 50 * 2**20
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",  # a picture that is taken down must not live on in the browser
}
_PLAIN_WORDS: dict[int | None, str] = {
    404: "There is no such page. A build or a takedown may have removed the item.",
    413: f"That file is over {MAX_UPLOAD_BYTES >> 20} MiB. Give a smaller copy, or its sha256.",
    500: "Haywright has a fault. The terminal that runs `haywright review` shows where.",
}


def create_app(workspace: Location) -> Flask:
    app = Flask(__name__)
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=MAX_UPLOAD_BYTES)
    app.extensions["workspace"] = Workspace(workspace)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    for module in (showing, pictures, overview, browsing, finding, deciding, rounds, blind):
        app.register_blueprint(module.pages)

    @app.before_request
    def refuse_cross_site_writes() -> None:
        if request.method not in ("GET", "HEAD") and request.origin != request.host_url.rstrip("/"):
            abort(403, "Changes are accepted only from the review app's own pages.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(HaywrightError)
    def show_problem(error: HaywrightError) -> tuple[str, int]:
        return render_template("problem.html", heading="That did not work", problem=str(error)), 400

    # Flask logs an unexpected error with its traceback, and then hands it here as a 500.
    @app.errorhandler(HTTPException)
    def show_refusal(error: HTTPException) -> tuple[str, int]:
        problem = _PLAIN_WORDS.get(error.code) if error.description == type(error).description else None
        return render_template(
            "problem.html", heading=error.name, problem=problem or error.description
        ), error.code or 500

    return app


def serve(workspace: Location, port: int = 8765, announce: Callable[[str], None] = print) -> None:
    """Serve until interrupted. Port 0 takes any free one; `announce` is given the address."""
    app = create_app(workspace)
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        problem = "is in use" if getattr(error, "errno", None) == errno.EADDRINUSE else f"cannot be opened ({error})"
        raise InputError(f"Port {port} {problem}. Choose another with --port.") from error
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    with listener:
        server = make_server("127.0.0.1", port, app, threaded=True, fd=listener.fileno())
        app.extensions["workspace"].catalog().warm_up()
        announce(f"http://127.0.0.1:{listener.getsockname()[1]}/")
        server.serve_forever()
