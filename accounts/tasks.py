from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from accounts import personal_data


@shared_task
def purge() -> None:
    personal_data.purge_guests()
    SessionStore.clear_expired()
