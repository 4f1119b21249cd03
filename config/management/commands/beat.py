from typing import Any

from django.core.management.base import BaseCommand

from config.management.celery_command import run_celery


class Command(BaseCommand):
    help = "Run Celery's scheduler, which starts the sweep. A site needs one."

    def handle(self, *args: str, **options: Any) -> None:
        run_celery("beat")
