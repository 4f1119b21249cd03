from typing import Any

from django.core.management.base import BaseCommand

from config.celery import app
from config.management.services import require_redis


class Command(BaseCommand):
    help = "Run Celery's scheduler, which starts the sweep. A site needs one."

    def handle(self, *args: str, **options: Any) -> None:
        require_redis("beat")
        app.start(["beat"])
