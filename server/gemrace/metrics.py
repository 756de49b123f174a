"""What `/metrics` reports."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def timing(name: str, meaning: str) -> Histogram:
            return Histogram(
                f"gemrace_{name}_seconds", meaning, buckets=_SECONDS, registry=registry
            )

        self.connections = Gauge("gemrace_connections", "Open websockets.", registry=registry)
        self.rooms = Gauge("gemrace_rooms", "Rooms in this node's memory.", registry=registry)
        self.moves = Counter("gemrace_moves", "Moves that this node stored.", registry=registry)
        self.refusals = Counter("gemrace_refusals", "Errors sent.", ["code"], registry=registry)
        self.move_latency = timing("move", "From taking up a player's move to sending it out.")
        self.store_latency = timing("store", "The time that the store takes over a batch.")
        self.loop_lag = timing("loop_lag", "How late the event loop wakes a sleeper.")
