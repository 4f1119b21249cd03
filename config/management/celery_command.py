from django.conf import settings
from django.core.management.base import CommandError

from config.celery import app


def run_celery(command: str, *arguments: str) -> None:
    if not settings.REDIS_URL:
        raise CommandError(
            f"`{command}` needs REDIS_URL. Without it, `parlour serve` runs the tasks itself."
        )
    app.start([command, *arguments])
