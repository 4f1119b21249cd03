import logging

from celery import shared_task
from django.db import InterfaceError, OperationalError

from clubs.tournaments import schedule

logger = logging.getLogger(__name__)


@shared_task
def keep_schedule() -> None:
    try:
        schedule.keep()
    except (InterfaceError, OperationalError) as error:
        logger.warning("Tournaments wait for the database: %s", error)
