"""What a run is to do: its size, and the faults that its seed draws."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random


class Kind(StrEnum):
    KILL = "kill"
    TERM = "term"
    PAUSE = "pause"
    CUT = "cut"
    STALL = "stall"
    STALL_KILL = "stall+kill"
    REDIS = "redis"
    FAILOVER = "failover"


@dataclass(frozen=True)
class Fault:
    kind: Kind
    node: int
    seconds: float  # until it is mended
    calm: float  # seconds from then to the next fault

    def __str__(self) -> str:
        where = "" if self.kind in (Kind.REDIS, Kind.FAILOVER) else f" of node {self.node}"
        return f"{self.kind}{where} for {self.seconds:.1f} s"


@dataclass(frozen=True)
class Plan:
    nodes: int = 3
    matches: int = 200
    events: int = 4
    faults: int = 50
    seed: int = 1
    fault_seconds: float = 4
    match_seconds: int = 40
    think_seconds: float = 1
    mutant: bool = False

    def draw_faults(self) -> list[Fault]:
        """Kinds are dealt from shuffled decks, so that even a short run has each of them."""
        random, longest = Random(self.seed), self.fault_seconds
        kinds: list[Kind] = []
        while len(kinds) < self.faults:
            kinds += random.sample(list(Kind), len(Kind))
        return [
            Fault(
                kind,
                node=random.randrange(self.nodes),
                seconds=longest * random.uniform(0.05, 1),
                calm=longest * random.uniform(0.1, 0.5),
            )
            for kind in kinds[: self.faults]
        ]
