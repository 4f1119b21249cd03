"""Celery's part. A task is only a nudge to reread the database, so a duplicate is harmless."""

from celery import shared_task

from games.tables import advancing, broadcast, expiry, presence


@shared_task(name=broadcast.ADVANCE_TASK)
def advance(table_id: str) -> None:
    advancing.advance_or_back_off(table_id)


@shared_task
def sweep() -> None:
    """Make good whatever a crash or a lost message left undone, and forget old games."""
    presence.drop_silent()
    presence.expel_suspended()
    for table_id in advancing.overdue():
        advance.delay(table_id)
    expiry.forget_expired()
