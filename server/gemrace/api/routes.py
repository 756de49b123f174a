"""The HTTP routes, which share the websocket's port."""

import asyncio
import re
from http import HTTPStatus
from urllib.parse import parse_qs, unquote

import msgspec
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from gemrace.api.page import read_page
from gemrace.net import lan
from gemrace.node import Node
from gemrace.players.identity import parse_code
from gemrace.store import Unavailable
from gemrace_core.modes import DEFAULT_MODE, MODES, settings_schemas
from gemrace_core.race import Race
from gemrace_core.refusals import Refused
from gemrace_core.replay import analysis, recording
from gemrace_core.room.entries import Entry
from gemrace_core.room.state import Room

ANALYSIS_SECONDS = 45
JSON = "application/json"
STATUS_OF = {
    "no_such_room": HTTPStatus.NOT_FOUND,
    "wrong_phase": HTTPStatus.CONFLICT,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Routes:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._page = read_page()

    async def answer(self, request: Request, address: str) -> Response:
        if request.method not in ("GET", "HEAD"):
            response = sentence(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD are served.")
            response.headers["Allow"] = "GET, HEAD"
            return response
        try:
            response = await self._get(request, address)
        except Refused as refusal:
            response = refusing(refusal)
        except Unavailable:
            response = sentence(HTTPStatus.SERVICE_UNAVAILABLE, "The store is not answering.")
        if request.method == "HEAD":
            response.body = b""
        return response

    async def _get(self, request: Request, address: str) -> Response:
        node = self._node
        path, _, query = request.path.partition("?")
        if file := self._page.get(path):
            response = content(file.media_type, file.body)
            response.headers["ETag"] = file.etag
            if request.headers.get_all("If-None-Match") == [file.etag]:
                return Response(304, "Not Modified", response.headers)
            return response
        if path == "/healthz":
            return sentence(HTTPStatus.OK, "ok")
        if path == "/readyz":
            if node.stopping:
                return sentence(HTTPStatus.SERVICE_UNAVAILABLE, "Shutting down.")
            if node.rooms.stuck:
                return sentence(HTTPStatus.SERVICE_UNAVAILABLE, "The store is taking no moves.")
            await node.store.overdue(0, 1)
            return sentence(HTTPStatus.OK, "ok")
        if path == "/metrics":
            return content(CONTENT_TYPE_LATEST, generate_latest(node.metrics.registry))
        node.quotas.spend_request(address)
        if path == "/api/rooms":
            return content(JSON, msgspec.json.encode({"rooms": await node.lobby.listings()}))
        if path == "/api/modes":
            return content(JSON, msgspec.json.encode(settings_schemas()))
        if path == "/api/qr":
            async with node.slices.one():
                return _qr(parse_qs(query).get("text", [""])[0])
        if path == "/api/leaderboard":
            mode = parse_qs(query).get("mode", [DEFAULT_MODE])[0]
            if mode not in MODES:
                return sentence(HTTPStatus.NOT_FOUND, "There is no such mode.")
            leaders = await node.ledger.leaders(mode)
            return content(JSON, msgspec.json.encode({"mode": mode, "players": leaders}))
        replay = re.fullmatch(r"/api/replays/([^/]+)(|/messages|/analysis)", path)
        if replay and (code := parse_code(unquote(replay[1]))):
            with node.quotas.guess(address):
                room, log = await node.lobby.finished(code)
            form = {"": self._replay, "/messages": self._messages, "/analysis": self._analysis}
            return await form[replay[2]](room, log)
        return sentence(HTTPStatus.NOT_FOUND, "There is nothing at this address.")

    async def _replay(self, room: Room, log: list[Entry]) -> Response:
        lines = await self._node.slices.gather(recording.replay_lines(log))
        response = content("application/x-ndjson; charset=utf-8", b"".join(lines))
        name = f"gemrace-{room.code}.jsonl"
        response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
        return response

    async def _messages(self, room: Room, log: list[Entry]) -> Response:
        seen = recording.seen_by_spectator(log)
        parts = await self._node.slices.gather(msgspec.json.encode(message) for _, message in seen)
        return content(JSON, b"[%b]" % b",".join(parts))

    async def _analysis(self, room: Room, log: list[Entry]) -> Response:
        slices = self._node.slices
        async with slices.one():
            start = Race.start(room.race.settings, room.created.seed)
        judging = analysis.judge_moves(start, recording.moves_of(log, room.starts_at))
        try:
            async with asyncio.timeout(ANALYSIS_SECONDS):
                judged = await slices.gather(judging)
        except TimeoutError:
            advice = "This takes too long here. Download the replay for gemrace replay --analyse."
            return sentence(HTTPStatus.SERVICE_UNAVAILABLE, advice)
        async with slices.one():
            return content(JSON, msgspec.json.encode(analysis.sum_up(room.race, judged)))


def _qr(text: str) -> Response:
    if not 0 < len(text.encode()) <= lan.MAX_QR_BYTES:
        return sentence(HTTPStatus.BAD_REQUEST, f"The text must be 1 to {lan.MAX_QR_BYTES} bytes.")
    return content("image/svg+xml", lan.qr_svg(text))


def content(media_type: str, body: bytes, status: HTTPStatus = HTTPStatus.OK) -> Response:
    headers = {
        "Content-Type": media_type,
        "Content-Length": str(len(body)),
        "Cache-Control": "no-cache",
        "Connection": "close",
        "Content-Security-Policy": POLICY,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers(headers), body)


def sentence(status: HTTPStatus, text: str) -> Response:
    return content("text/plain; charset=utf-8", f"{text}\n".encode(), status)


def refusing(refusal: Refused) -> Response:
    return sentence(STATUS_OF.get(refusal.code, HTTPStatus.SERVICE_UNAVAILABLE), refusal.message)
