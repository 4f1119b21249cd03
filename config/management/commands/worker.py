from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from config.management.celery_command import run_celery


class Command(BaseCommand):
    help = "Run a Celery worker, which plays bots' turns and keeps the clocks."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--concurrency", default=4, type=int, help="threads (default: 4)")

    def handle(self, *args: str, concurrency: int, **options: Any) -> None:
        # Threads, because a forking worker opens a new database pool for every task.
        run_celery(
            "worker",
            "--pool=threads",
            f"--concurrency={concurrency}",
            "--without-gossip",
            "--without-heartbeat",
            "--without-mingle",
        )
