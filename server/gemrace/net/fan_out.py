"""Writes to large audiences, a few sockets in each pass of the loop, so that players come first."""

import asyncio
from collections import deque

from gemrace.net.link import Link

WRITES_A_PASS = 32


class FanOut:
    def __init__(self) -> None:
        self._waiting: deque[Link] = deque()

    def post(self, link: Link, frame: bytes) -> None:
        if link.post(frame):
            if not self._waiting:
                asyncio.get_running_loop().call_soon(self._send_some)
            self._waiting.append(link)

    def _send_some(self) -> None:
        for _ in range(min(WRITES_A_PASS, len(self._waiting))):
            self._waiting.popleft().send()
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._send_some)
