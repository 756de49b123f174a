"""Pairing as many as possible, and neighbours where possible, by Edmonds' blossom algorithm.

People are the numbers from 0, and those with close numbers are close in the standings.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

Allowed = Callable[[int, int], bool]


def match(size: int, allowed: Allowed, choosing: Iterable[int]) -> dict[int, int]:
    """Each one's partner. Whoever comes earlier in `choosing` is the less likely to be left out.

    Each in turn takes the nearest who is free. For one who finds nobody, others then change
    partners if that makes room, so no larger matching exists.
    """
    partners: dict[int, int] = {}
    for one in choosing:
        if one in partners:
            continue
        free = (other for other in _nearest(one, size) if other not in partners)
        if (other := next((each for each in free if allowed(one, each)), None)) is not None:
            partners[one], partners[other] = other, one
        elif len(partners) < size - 1:
            _Search(size, allowed, partners).make_room_for(one)
    return partners


def _nearest(one: int, size: int) -> Iterator[int]:
    for distance in range(1, size):
        yield from (other for other in (one + distance, one - distance) if 0 <= other < size)


class _Search:
    """A breadth-first search for a chain of changes of partner that ends at someone who is free.

    A cycle of odd length, a *blossom*, can be left at any of its members, so it counts as one
    person: its `base`.
    """

    def __init__(self, size: int, allowed: Allowed, partners: dict[int, int]) -> None:
        self._size = size
        self._allowed = allowed
        self._partners = partners
        self._base = list(range(size))
        self._wanted_by: dict[int, int] = {}
        self._looking: set[int] = set()  # those whom some chain would leave without a partner
        self._queue: deque[int] = deque()

    def make_room_for(self, root: int) -> None:
        self._look(root)
        while self._queue:
            one = self._queue.popleft()
            for other in _nearest(one, self._size):
                if self._base[one] == self._base[other] or not self._allowed(one, other):
                    continue
                if other in self._looking:
                    self._shrink(one, other)
                elif other not in self._wanted_by:
                    self._wanted_by[other] = one
                    if other not in self._partners:
                        self._change_partners(other)
                        return
                    self._look(self._partners[other])

    def _look(self, one: int) -> None:
        if one not in self._looking:
            self._looking.add(one)
            self._queue.append(one)

    def _way_to_root(self, one: int) -> Iterator[int]:
        yield (one := self._base[one])
        while one in self._partners:
            yield (one := self._base[self._wanted_by[self._partners[one]]])

    def _shrink(self, one: int, other: int) -> None:
        above = set(self._way_to_root(one))
        base, inside = next(each for each in self._way_to_root(other) if each in above), set()
        for member, across in ((one, other), (other, one)):
            while self._base[member] != base:
                partner = self._partners[member]
                inside |= {self._base[member], self._base[partner]}
                self._wanted_by[member] = across
                member, across = self._wanted_by[partner], partner
        for member, old_base in enumerate(self._base):
            if old_base in inside:
                self._base[member] = base
                self._look(member)

    def _change_partners(self, end: int) -> None:
        free: int | None = end
        while free is not None:
            taker = self._wanted_by[free]
            left = self._partners.get(taker)
            self._partners[free], self._partners[taker] = taker, free
            free = left
