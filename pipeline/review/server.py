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
from haywright.pipeline.review import blind, browsing, rounds, showing
from haywright.pipeline.review.catalog import Workspace

MAX_UPLOAD_BYTES = 50 * 2**20
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",  # a picture that is taken down must not live on in the browser
}


def create_app(workspace: Location) -> Flask:
    app = Flask(__name__)
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=MAX_UPLOAD_BYTES)
    app.extensions["workspace"] = Workspace(workspace)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    for module in (showing, browsing, rounds, blind):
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
        return render_template("problem.html", problem=str(error)), 400

    @app.errorhandler(HTTPException)
    def show_refusal(error: HTTPException) -> Response:
        return Response(f"{error.name}. {error.description}\n", error.code, mimetype="text/plain")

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
