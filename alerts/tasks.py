import logging

from celery import shared_task
from django.db import InterfaceError, OperationalError

from alerts import sending
from alerts.topics import TOPICS

logger = logging.getLogger(__name__)


@shared_task
def watch() -> None:
    try:
        sending.forget_lapsed()
        for topic in TOPICS.values():
            topic.watch()
    except (InterfaceError, OperationalError) as error:
        logger.warning("The watch for alerts waits for the database: %s", error)


@shared_task
def send() -> None:
    try:
        sending.send_due()
    except (InterfaceError, OperationalError) as error:
        logger.warning("Alerts wait for the database: %s", error)
