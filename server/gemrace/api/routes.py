"""The short HTTP routes: probes, metrics and lists."""

from functools import partial
from http import HTTPStatus

import msgspec
from msgspec.structs import replace
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import Response

from gemrace.api.responses import JSON, json, sentence
from gemrace.limits.scheduler import SLICE_SECONDS, Priority
from gemrace.net import lan
from gemrace.node import Node
from gemrace.players.identity import code_or_refusal
from gemrace_core.journey import levels
from gemrace_core.modes import DEFAULT_MODE, MODES, settings_schemas
from gemrace_core.protocol.messages import Entrant, Summary
from gemrace_core.room import views
from gemrace_core.room.among_bots import pool_of


async def summary_for(node: Node, request: Request, typed: str) -> Summary:
    """The room whose code a request names, or raise `Refused`. A wrong code counts as a guess."""
    with node.quotas.guess(request.state.address):
        return views.summary(await node.rooms.ask(code_or_refusal(typed), request.state.account))


class Routes:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._modes = msgspec.json.encode(settings_schemas())
        self._levels = msgspec.json.encode({"levels": list(levels().values())})

    async def healthz(self, request: Request) -> Response:
        return sentence(HTTPStatus.OK, "ok")

    async def readyz(self, request: Request) -> Response:
        """Anybody can ask, so the cause in full is only in the log."""
        trouble = "Shutting down." if self._node.stopping else await self._node.health.trouble()
        return sentence(
            HTTPStatus.SERVICE_UNAVAILABLE if trouble else HTTPStatus.OK, trouble or "ok"
        )

    async def metrics(self, request: Request) -> Response:
        report = partial(generate_latest, self._node.metrics.registry)
        text = await request.state.account.run(report, Priority.REQUEST, SLICE_SECONDS)
        return Response(text, media_type=CONTENT_TYPE_LATEST)

    async def rooms(self, request: Request) -> Response:
        scores = "scores" in request.query_params
        return json({"rooms": await self._node.public_list.listings(scores)})

    async def room(self, request: Request) -> Response:
        return json(await summary_for(self._node, request, request.path_params["code"]))

    async def recent(self, request: Request) -> Response:
        node = self._node
        banned, shown = node.register.banned(node.clock.now()), node.naming.shown

        def as_now(seat: Entrant | None) -> Entrant | None:
            return (
                replace(seat, name=shown(seat.player, seat.name)) if seat and not seat.bot else seat
            )

        matches = [
            replace(match, players=[as_now(seat) for seat in match.players])
            for match in await node.recent_list.matches()
            if not any(seat and seat.player in banned for seat in match.players)
        ]
        return json({"matches": matches})

    async def modes(self, request: Request) -> Response:
        return Response(self._modes, media_type=JSON)

    async def levels(self, request: Request) -> Response:
        return Response(self._levels, media_type=JSON)

    async def qr(self, request: Request) -> Response:
        """A text that is secret comes as the body of a POST, which no proxy writes to its log."""
        text = request.query_params.get("text", "")
        if request.method == "POST":
            text = (await request.body()).decode(errors="replace")
        if not 0 < len(text.encode()) <= lan.MAX_QR_BYTES:
            limit = f"The text must be 1 to {lan.MAX_QR_BYTES} bytes."
            return sentence(HTTPStatus.BAD_REQUEST, limit)
        draw = partial(lan.qr_svg, text)
        image = await request.state.account.run(draw, Priority.REQUEST, SLICE_SECONDS)
        return Response(image, media_type="image/svg+xml")

    async def leaderboard(self, request: Request) -> Response:
        mode = request.query_params.get("mode") or DEFAULT_MODE
        if mode not in MODES:
            return sentence(HTTPStatus.NOT_FOUND, "There is no such mode.")
        for _ in range(4):  # reading a hundred profiles costs as much as several requests
            await request.state.account.admit()
        pool = pool_of(mode, bots="bots" in request.query_params)
        return json({"mode": mode, "players": await self._node.ledger.leaders(pool)})
