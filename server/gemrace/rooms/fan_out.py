"""Writes to large audiences, a few sockets in each turn of the loop, so that players come first."""

import asyncio
from collections import deque
from collections.abc import Iterable

from gemrace.net.link import Link

WRITES_A_TURN = 32


class Courier:
    def __init__(self) -> None:
        self._round: deque[Link] = deque()
        self._on_round: set[Link] = set()

    def send_later(self, links: Iterable[Link]) -> None:
        if not self._round:
            asyncio.get_running_loop().call_soon(self._send_some)
        new = [link for link in links if link not in self._on_round]
        self._round += new
        self._on_round.update(new)

    def _send_some(self) -> None:
        for _ in range(min(WRITES_A_TURN, len(self._round))):
            link = self._round.popleft()
            self._on_round.remove(link)
            link.write()
        if self._round:
            asyncio.get_running_loop().call_soon(self._send_some)
