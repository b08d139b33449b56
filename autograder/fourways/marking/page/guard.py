"""Who may use the marking page: a browser on this machine that was given this run's address."""

from hmac import compare_digest

from flask import Flask, Response, request
from werkzeug.exceptions import Forbidden

LOOPBACK = "127.0.0.1"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; connect-src 'self'; "
    "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def guard(app: Flask, token: str) -> None:
    """The token is in the path: a cookie would also go to every other port of this machine."""

    @app.before_request
    def admit() -> None:
        own_origin = f"http://{request.host}"
        if (
            request.host.partition(":")[0] not in (LOOPBACK, "localhost")
            or request.headers.get("Origin", own_origin) != own_origin
            or request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
        ):
            raise Forbidden(
                "Other sites may not use this page. Paste its address into the browser."
            )
        if not compare_digest(request.path.split("/")[1].encode(), token.encode()):
            raise Forbidden("Use the address that `fourways mark` printed. It is new on each run.")

    @app.after_request
    def confine(response: Response) -> Response:
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["Cache-Control"] = "no-store"
        if response.mimetype == "text/html":
            response.headers["Content-Security-Policy"] = POLICY
        return response
