"""What this process tells Prometheus. docs/deploying.md lists it."""

from collections.abc import Iterator

from django.db import Error, connection
from django.db.models import Count
from prometheus_client import REGISTRY, Counter, Gauge, Histogram, start_http_server
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from games.models import OPEN, Table

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

SOCKETS = Gauge("parlour_sockets", "Table sockets open to this process")
MOVE_SECONDS = Histogram(
    "parlour_move_seconds", "From reading a person's move to its commit", buckets=_SECONDS
)
LATENESS = Histogram(
    "parlour_task_lateness_seconds",
    "From when a table was due to when a worker took its step",
    ["queue"],
    buckets=_SECONDS,
)
HURRIED = Counter("parlour_hurried_bots", "Turns on which a bot thought less, to keep up")


class OpenTables(Collector):
    def describe(self) -> list[GaugeMetricFamily]:
        return []

    def collect(self) -> Iterator[GaugeMetricFamily]:
        family = GaugeMetricFamily("parlour_tables", "Tables on the whole site", labels=["status"])
        try:
            tables = Table.objects.filter(status__in=OPEN).values_list("status")
            counts = dict(tables.annotate(Count("pk")))
        except Error:
            return
        finally:
            # Each scrape has a thread of its own.
            connection.close()
        for status in OPEN:
            family.add_metric([status], counts.get(status, 0))
        yield family


def serve(host: str, port: int) -> None:
    start_http_server(port, host)
    REGISTRY.register(OpenTables())
