"""HTTP: the app's files, the routes, and the guards around them."""

import json
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from letterloom.render.page import PLAYER
from letterloom.web import routes
from letterloom.web.replies import Reply, refusal
from letterloom.web.workers import Workers

REQUEST_BYTES = 2**20

_STATIC = Path(__file__).parent / "static"
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def create_app(hosts: Collection[str] | None) -> Starlette:
    """The app, answering to these Host names alone, or to any."""
    pages = _pages()

    async def respond(request: Request) -> Response:
        """Answer any request."""
        path = request.scope["path"]
        # A site that points its own name at this machine would otherwise count as the same origin.
        if hosts is not None and _host_name(request) not in hosts:
            raise HTTPException(400, f"This server answers only to {' and '.join(sorted(hosts))}.")
        if path not in pages and path not in routes.ROUTES:
            raise HTTPException(404, "There is no such page.")
        if (request.method == "POST") == (path in pages):
            raise HTTPException(
                405, "This page does not take that method.", {"Allow": "GET" if path in pages else "POST"}
            )
        if path in pages:
            return _response(pages[path])
        job = partial(routes.answer, path, await _body(request))
        return _response(await request.state.workers.do(job, routes.ROUTES[path].seconds))

    return Starlette(
        routes=[Route("/{path:path}", respond, methods=["GET", "POST"])],
        exception_handlers={HTTPException: _refuse, ClientDisconnect: _refuse},
        lifespan=_with_workers,
    )


@asynccontextmanager
async def _with_workers(app: Starlette) -> AsyncIterator[dict[str, Workers]]:
    """Keep the workers for as long as the app runs."""
    workers = Workers(routes.warm_up)
    try:
        yield {"workers": workers}
    finally:
        workers.close()


def _pages() -> dict[str, Reply]:
    """All that can be fetched, read once, so that no request leads to a file.

    Addresses follow the package's folders, so that a relative import means the same on disk as in a browser.
    """
    pages = {
        "/" + "/".join(path.parts[-3:]): Reply(path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix])
        for path in [*_STATIC.iterdir(), *PLAYER.iterdir()]
        if path.suffix in _MEDIA_TYPES
    }
    return {"/": pages.pop("/web/static/index.html"), "/api/choices": routes.choices(), **pages}


def _host_name(request: Request) -> str:
    """The Host header less its port, and less the brackets of an IPv6 address."""
    host = request.headers.get("host", "").lower()
    return host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]


async def _body(request: Request) -> bytes:
    """The request's JSON, never holding much more than the limit."""
    # Another site's page cannot send this type without asking first, and is never told yes.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "Send JSON, with Content-Type: application/json.")
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > REQUEST_BYTES:
            raise HTTPException(413, "This is over 1 MB, which is the limit here. The letterloom command takes more.")
    return bytes(body)


async def _refuse(request: Request, error: Exception) -> Response:
    """A refusal by HTTP's own rules, in the same form as the library's."""
    if not isinstance(error, HTTPException):
        return _response(refusal(400, "The request was cut short."))
    response = _response(refusal(error.status_code, error.detail))
    response.headers.update(error.headers or {})
    return response


def _response(reply: Reply) -> Response:
    """A reply with the headers that every response has."""
    headers = dict(_HEADERS)
    if reply.file_name:
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(reply.file_name)}"
        headers["Letterloom-Notices"] = json.dumps([notice[:300] for notice in reply.notices[:10]])
    return Response(reply.body, reply.status, headers, reply.media_type)
