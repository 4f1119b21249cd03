"""Sending the alerts that are due. Any number of threads and workers may do it at once."""

import logging
from contextlib import suppress
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone, translation
from prometheus_client import Counter

from accounts import conduct
from accounts.identity import player_of_session
from accounts.models import Measure
from alerts import letters, push, services
from alerts.models import Alert
from alerts.push import Answer, Outcome
from alerts.topics import TOPICS, TooSoon, Word
from venue import current

logger = logging.getLogger(__name__)

#: After this, an alert whose worker died is anyone's again.
_CLAIMED_FOR = timedelta(minutes=1)
_ASK_AGAIN_AFTER = timedelta(seconds=1)
_SHORTEST_WAIT, _LONGEST_WAIT = 5, 600

PUSHES = Counter("parlour_pushes", "Tries at web push", ["outcome"])


def send_due() -> None:
    while alert := _next_due():
        unclaimed = Alert.objects.filter(pk=alert.pk, due_at=alert.due_at)
        if unclaimed.update(due_at=timezone.now() + _CLAIMED_FOR):
            with translation.override(alert.subscription.user.language):
                _send(alert)


def still_true(alert_id: int) -> bool:
    """For its letter, which may have been held up in the outbox."""
    alert = Alert.objects.filter(pk=alert_id, lapses_at__gt=timezone.now()).first()
    with suppress(TooSoon):
        return alert is not None and _word(alert) is not None
    return False


def forget_lapsed() -> None:
    lapsed = Alert.objects.filter(lapses_at__lte=timezone.now())
    # Looked at first without a lock, which on SQLite would hold up every move.
    if lapsed.exists():
        lapsed.delete()


def _next_due() -> Alert | None:
    now = timezone.now()
    due = Alert.objects.filter(due_at__lte=now, lapses_at__gt=now)
    # Whatever is soonest of no use goes first.
    return due.select_related("subscription__user").order_by("lapses_at", "pk").first()


def _send(alert: Alert) -> None:
    row, subscription = Alert.objects.filter(pk=alert.pk), alert.subscription
    if subscription.endpoint and player_of_session(subscription.session_key) != subscription.user:
        subscription.delete()
        return
    try:
        word = _word(alert)
    except TooSoon:
        row.update(due_at=timezone.now() + _ASK_AGAIN_AFTER)
        return
    if word is None:
        row.delete()
    elif subscription.endpoint:
        icon = current.get().icon(192)
        # Back to the pool, which a slow service would otherwise keep from the tables.
        connection.close()
        _note(alert, push.post(subscription, word, icon))
    else:
        with transaction.atomic():
            letters.post(alert, word)
            row.update(due_at=None)


def _word(alert: Alert) -> Word | None:
    user, topic = alert.subscription.user, TOPICS[alert.topic]
    unwanted = user.unwanted_alerts.filter(kind=topic.kind)
    if unwanted.exists() or conduct.in_force(user, Measure.SUSPENSION):
        return None
    return topic.word(alert, user)


def _note(alert: Alert, answer: Answer) -> None:
    PUSHES.labels(answer.outcome.name.lower()).inc()
    row = Alert.objects.filter(pk=alert.pk)
    host = services.host_of(alert.subscription.endpoint or "")
    if answer.outcome is Outcome.SENT:
        row.update(due_at=None)
    elif answer.outcome is Outcome.GONE:
        alert.subscription.delete()
    elif answer.outcome is Outcome.REFUSED:
        logger.error("Gave up on a push through %s: %s", host, answer.trouble)
        row.update(due_at=None)
    else:
        logger.warning("Could not push through %s, and will try again: %s", host, answer.trouble)
        seconds = max(min(_SHORTEST_WAIT << alert.failures, _LONGEST_WAIT), answer.retry_after)
        later = timezone.now() + timedelta(seconds=seconds)
        row.update(due_at=later, failures=alert.failures + 1)
        if answer.outcome is Outcome.UNREACHABLE:
            # Or each would wait out the timeout in turn, ahead of every other service's.
            alike = Alert.objects.filter(subscription__endpoint__startswith=f"https://{host}/")
            soon = timezone.now() + timedelta(seconds=_SHORTEST_WAIT)
            alike.filter(due_at__lt=soon).update(due_at=soon)
