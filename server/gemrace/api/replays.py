"""The routes of a match that is stored here, or whose replay file is the body of a POST.

A long answer is worked out only as fast as it is read.
"""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import aclosing, nullcontext
from http import HTTPStatus

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from gemrace.api.responses import JSON, sentence
from gemrace.api.uploads import uploaded_log
from gemrace.limits import caps
from gemrace.limits.scheduler import Priority
from gemrace.node import Node
from gemrace.players.identity import parse_code
from gemrace_core.refusals import Refused
from gemrace_core.replay import analysis, recording
from gemrace_core.room.entries import Ended, Entry
from gemrace_core.room.state import apply

CHUNK_BYTES = 32 * 1024

Writer = Callable[[list[Entry]], Iterator[bytes]]
"""Turns a log into an answer, in small pieces. An empty piece is a chance to pause."""


class Stream(StreamingResponse):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """The request is cancelled when its socket closes, so nothing here needs to listen."""
        await self.stream_response(send)


class Replays:
    def __init__(self, node: Node) -> None:
        self._node = node

    async def file(self, request: Request) -> Response:
        media_type = "application/x-ndjson; charset=utf-8"
        response = await self._answer(request, recording.replay_lines, media_type)
        if response.status_code == HTTPStatus.OK:
            name = f"gemrace-{_code(request)}.jsonl"
            response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
        return response

    async def messages(self, request: Request) -> Response:
        return await self._answer(request, _messages, JSON)

    async def analysis(self, request: Request) -> Response:
        return await self._answer(request, _analysis, JSON)

    async def _answer(self, request: Request, write: Writer, media_type: str) -> Response:
        """The status waits for the first chunk, which for a usual match is the whole answer."""
        node, state = self._node, request.state
        code = None if request.method == "POST" else _code(request)
        try:
            async with asyncio.timeout(caps.DOWNLOAD_SECONDS):
                await state.cleanup.enter_async_context(node.quotas.download(state.address))
                if code:
                    with node.quotas.guess(state.address):
                        log = await node.archive.log(code, state.account)
                else:  # only now, so that the uploads that wait are not in memory
                    log = await uploaded_log(request)
                chunks = self._chunks(request, code, write(log))
                first = await anext(await state.cleanup.enter_async_context(aclosing(chunks)))
        except TimeoutError:
            advice = "Try later, or download the replay for gemrace replay --analyse."
            return sentence(HTTPStatus.SERVICE_UNAVAILABLE, f"This takes too long here. {advice}")
        if len(first) < CHUNK_BYTES:
            return Response(first, media_type=media_type)

        async def whole() -> AsyncIterator[bytes]:
            yield first
            if request.method != "HEAD":
                async for chunk in chunks:
                    yield chunk

        return Stream(whole(), media_type=media_type)

    async def _chunks(
        self, request: Request, code: str | None, pieces: Iterator[bytes]
    ) -> AsyncGenerator[bytes, None]:
        """Only the last is shorter than `CHUNK_BYTES`."""
        chunk = b""
        with self._node.archive.reading(code) if code else nullcontext():
            while taken := await request.state.account.take(pieces):
                chunk += b"".join(taken)
                while len(chunk) >= CHUNK_BYTES:
                    yield chunk[:CHUNK_BYTES]
                    chunk = chunk[CHUNK_BYTES:]
                    await request.state.account.admit(Priority.BULK)  # for compressing it
        yield chunk


def _code(request: Request) -> str:
    if code := parse_code(request.path_params["code"]):
        return code
    raise HTTPException(HTTPStatus.NOT_FOUND)


def _messages(log: list[Entry]) -> Iterator[bytes]:
    for number, (_, message) in enumerate(recording.seen_by_spectator(log)):
        yield (b"," if number else b"[") + msgspec.json.encode(message)
    yield b"]"


def _analysis(log: list[Entry]) -> Iterator[bytes]:
    if not any(isinstance(entry, Ended) for entry in log[-2:]):
        raise Refused("wrong_phase", "The match is unfinished, so it has no analysis.")
    room = start = apply(None, log[0])[0]
    for entry in log[1:]:
        room, _ = apply(room, entry)
        yield b""
    judged = []
    for each in analysis.judge_moves(start.race, recording.moves_of(log, room.starts_at)):
        judged += [each] if each else []
        yield b""
    yield msgspec.json.encode(analysis.sum_up(room.race, judged))
