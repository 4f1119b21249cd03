"""The outbox. A request only stores a letter, and a task sends it."""

import logging
from contextlib import closing
from datetime import timedelta
from email.utils import formataddr, parseaddr
from smtplib import SMTPRecipientsRefused, SMTPResponseException

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils import timezone
from prometheus_client import Counter

from accounts.models import Letter, User
from venue import current
from venue.models import USUAL_NAME

logger = logging.getLogger(__name__)

#: Sent with `alert_id` before each try at an alert's letter. An answer of False withdraws it.
alert_leaving = Signal()

TRIED_FOR = timedelta(days=1)
_SHORTEST_WAIT, _LONGEST_WAIT = timedelta(seconds=5), timedelta(minutes=5)
#: After this, a letter whose worker died is anyone's again.
_CLAIMED_FOR = timedelta(minutes=2)

FAILURES = Counter("parlour_mail_failures", "Tries at sending mail that failed")


def post(message: EmailMessage, user: User | None, *, alert_id: int | None = None) -> None:
    (to,) = message.to
    Letter.objects.create(
        user=user,
        to=to,
        subject=str(message.subject),
        body=str(message.body),
        headers=message.extra_headers,
        alert_id=alert_id,
    )


def held_up() -> QuerySet[Letter]:
    """Those that have failed, or that no worker has come for. The latest is first."""
    lately = timezone.now() - _CLAIMED_FOR
    return Letter.objects.exclude(trouble="", at__gt=lately).order_by("-pk")


def send_due() -> None:
    """Stops at the first failure, so that a silent server costs one timeout."""
    if given_up := Letter.objects.filter(at__lt=timezone.now() - TRIED_FOR).delete()[0]:
        logger.error("Gave up on mail that could not be sent for a day (letters: %d)", given_up)
    for letter in Letter.objects.filter(due_at__lte=timezone.now()).order_by("due_at", "pk"):
        unclaimed = Letter.objects.filter(pk=letter.pk, due_at=letter.due_at)
        if unclaimed.update(due_at=timezone.now() + _CLAIMED_FOR) and not _send(letter):
            return


def _send(letter: Letter) -> bool:
    row = Letter.objects.filter(pk=letter.pk)
    if letter.alert_id and not _still_wanted(letter):
        row.delete()
        return True
    message = EmailMessage(
        letter.subject, letter.body, _sender(), [letter.to], headers=letter.headers
    )
    try:
        with closing(get_connection()) as server:
            server.open()
            server.send_messages([message])
            # Before the goodbye, which may fail too.
            row.delete()
    # smtplib's errors are OSErrors. An address that cannot be encoded is a ValueError.
    except (OSError, ValueError) as error:
        FAILURES.inc()
        trouble, now = _described(error), timezone.now()
        if _hopeless(error):
            logger.error("Gave up on %s, whose address was refused: %s", letter, trouble)
            row.delete()
        else:
            logger.error("Could not send mail, and will try again. See EMAIL_URL: %s", trouble)
            # As long again as it has waited, which doubles.
            wait = min(max(now - letter.at, _SHORTEST_WAIT), _LONGEST_WAIT)
            row.update(trouble=trouble, due_at=now + wait)
        return False
    return True


def _sender() -> str:
    """In the site's name, unless PARLOUR_FROM_EMAIL says otherwise."""
    name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
    own = current.get().name
    return formataddr((own, address)) if name == USUAL_NAME != own else settings.DEFAULT_FROM_EMAIL


def _still_wanted(letter: Letter) -> bool:
    return all(answer for _, answer in alert_leaving.send(Letter, alert_id=letter.alert_id))


def _hopeless(error: Exception) -> bool:
    return isinstance(error, SMTPRecipientsRefused) and _code(error) >= 500


def _described(error: Exception) -> str:
    """Without the server's own words, which may quote the address or the link."""
    if isinstance(error, SMTPRecipientsRefused | SMTPResponseException):
        return f"{type(error).__name__}: the server answered {_code(error)}"
    return f"{type(error).__name__}: {error}"


def _code(error: SMTPRecipientsRefused | SMTPResponseException) -> int:
    if isinstance(error, SMTPResponseException):
        return error.smtp_code
    return min(code for code, _ in error.recipients.values())
