from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from accounts import devices, notices, personal_data


@shared_task
def purge() -> None:
    personal_data.purge_guests()
    devices.purge()
    notices.purge()
    SessionStore.clear_expired()
