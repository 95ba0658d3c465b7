"""What `/metrics` reports. Nothing in it names a room or a person."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.rooms = Gauge("fudaba_rooms", "Rooms in memory.", registry=registry)
        self.connections = Gauge("fudaba_connections", "Open WebSockets.", registry=registry)
        self.moves = Counter("fudaba_moves", "Moves and timeouts stored.", registry=registry)
        self.games = Counter("fudaba_games", "Games finished.", ["game"], registry=registry)
        self.store_failures = Counter(
            "fudaba_store_failures", "Changes that could not be stored.", registry=registry
        )
        self.refusals = Counter(
            "fudaba_refusals", "Messages refused, by cause.", ["code"], registry=registry
        )
        self.dropped = Counter(
            "fudaba_rooms_dropped", "Rooms put out of memory.", ["cause"], registry=registry
        )
        self.commit_seconds = Histogram(
            "fudaba_commit_seconds",
            "How long a change waited to be stored.",
            buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5),
            registry=registry,
        )
