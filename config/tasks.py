from contextlib import suppress

from celery import shared_task
from django.core.cache import cache
from redis import RedisError


def answer_key(name: str) -> str:
    return f"answered:{name}"


@shared_task
def answer(name: str) -> None:
    """Show `check --deploy` that tasks get through."""
    with suppress(RedisError):
        cache.set(answer_key(name), True, 60)
