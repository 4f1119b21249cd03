"""An alert as email."""

from django.core.cache import cache
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.utils import timezone

from accounts import limits, mail
from alerts import subscriptions
from alerts.models import Alert
from alerts.topics import Word
from venue import current


def post(alert: Alert, word: Word) -> None:
    subscription = alert.subscription
    user, origin = subscription.user, subscription.current_origin
    address, today = subscriptions.address_of(user), f"alerts:{user.pk}:{timezone.now().date()}"
    sent = cache.get(today, 0)
    if address is None or limits.reached(sent, limits.ALERT_LETTERS_A_DAY):
        return
    cache.set(today, sent + 1, 24 * 3600)
    off = origin + subscriptions.way_out(subscription)
    name = current.get().name
    parts = {"word": word, "origin": origin, "off": off, "site": name}
    body = render_to_string("alerts/letter.txt", parts)
    headers = {
        "List-Unsubscribe": f"<{off}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
    }
    letter = EmailMessage(f"{name}: {word.title}", body, to=[address], headers=headers)
    mail.post(letter, user, alert_id=alert.pk)
