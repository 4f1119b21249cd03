import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from config.celery import QUEUES, app
from config.management import services
from config.pool import SplitPool
from config.sqlite import upkeep
from games.thinkers import pool as thinkers


class Command(BaseCommand):
    help = "Run a Celery worker, which plays bots' turns and keeps the clocks."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--queue", choices=QUEUES, help="take only this one (default: both)")
        parser.add_argument("--concurrency", default=4, type=int, help="threads (default: 4)")
        services.add_metrics_option(parser)

    def handle(self, *args: str, queue: str | None, concurrency: int, **options: Any) -> None:
        services.require_redis("worker")
        services.serve_metrics(options["metrics"])
        if queue != "clocks":
            thinkers.start()
        worker: Any = app.Worker(
            # Threads, because a forking worker opens a new database pool for every task.
            pool_cls=SplitPool,
            queues=[queue] if queue else list(QUEUES),
            concurrency=concurrency,
            # Tasks pile up while no worker runs, and would come before the sweep that renews them.
            purge=True,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
            quiet=True,
        )
        with upkeep.in_a_worker():
            worker.start()
        sys.exit(worker.exitcode)
