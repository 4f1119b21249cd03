import logging

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore
from django.db import InterfaceError, OperationalError

from accounts import mail, notices, personal_data
from accounts.guests import devices

logger = logging.getLogger(__name__)


@shared_task
def purge() -> None:
    personal_data.purge_guests()
    devices.purge()
    notices.purge()
    SessionStore.clear_expired()


@shared_task
def send_mail() -> None:
    try:
        mail.send_due()
    except (InterfaceError, OperationalError) as error:
        logger.warning("Mail waits for the database: %s", error)
