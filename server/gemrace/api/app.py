"""The HTTP application: its table of routes, and what is done around every request."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial

from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gemrace.api.admin.routes import admin_routes
from gemrace.api.event_routes import EventRoutes
from gemrace.api.outside.routes import outside_routes, with_cors
from gemrace.api.page import Page
from gemrace.api.progress import daily_ranking
from gemrace.api.replays import Replays
from gemrace.api.responses import CONTENT_POLICY, explain
from gemrace.api.routes import Routes
from gemrace.limits import caps
from gemrace.net import lan
from gemrace.net.callers import Callers
from gemrace.node import Node
from gemrace.store import Unavailable
from gemrace_core.refusals import Refused

USUAL_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": CONTENT_POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def make_app(node: Node, callers: Callers, page: Page) -> ASGIApp:
    routes, replays, events = Routes(node), Replays(node), EventRoutes(node)
    api: dict[str, Callable[..., Awaitable[Response]]] = {
        "/api/rooms": routes.rooms,
        "/api/rooms/{code}": routes.room,
        "/api/recent": routes.recent,
        "/api/modes": routes.modes,
        "/api/levels": routes.levels,
        "/api/leaderboard": routes.leaderboard,
        "/api/daily": partial(daily_ranking, node),
        "/api/replays/{code}": replays.file,
        "/api/replays/{code}/messages": replays.messages,
        "/api/replays/{code}/analysis": replays.analysis,
        "/api/events": events.listed,
        "/api/events/{code}": events.results,
        "/api/events/{code}/csv": events.csv,
        "/api/codes/{code}": events.kind_of_code,
    }
    uploads = {
        "/api/qr": (routes.qr, ["GET", "POST"], lan.MAX_QR_BYTES),
        "/api/file/messages": (replays.messages, ["POST"], caps.MAX_UPLOAD_BYTES),
        "/api/file/analysis": (replays.analysis, ["POST"], caps.MAX_UPLOAD_BYTES),
    }
    limited = [Middleware(_counted, node), Middleware(GZipMiddleware, compresslevel=4)]
    app = Starlette(
        routes=[
            Route("/healthz", routes.healthz),
            Route("/readyz", routes.readyz),
            Route("/metrics", routes.metrics),
            *outside_routes(node, limited),
            *(Route(path, endpoint, middleware=limited) for path, endpoint in api.items()),
            *(
                Route(path, endpoint, methods=methods, middleware=limited, max_body_size=most)
                for path, (endpoint, methods, most) in uploads.items()
            ),
            *admin_routes(node, limited),
            Route("/{path:path}", page.serve),
        ],
        exception_handlers=dict.fromkeys(
            (HTTPException, ClientDisconnect, Refused, Unavailable), explain
        ),
    )
    return _admitted(with_cors(app, callers), node, callers)


def _admitted(app: ASGIApp, node: Node, callers: Callers) -> ASGIApp:
    """Each request waits its turn. Its state has the `address`, its `account`, and a `cleanup`."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in USUAL_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        peer = (scope["client"] or ("",))[0]
        address = callers.address(peer, Headers(scope=scope).getlist)
        account = node.quotas.addresses[address].account
        await account.admit()
        async with AsyncExitStack() as cleanup:
            scope["state"].update(address=address, account=account, cleanup=cleanup)
            await app(scope, receive, send_with_headers)

    return serve


def _counted(app: ASGIApp, node: Node) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        node.quotas.spend_request(scope["state"]["address"])
        await app(scope, receive, send)

    return serve
