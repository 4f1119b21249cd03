"""Posting one message to a push service."""

import json
import time
from email.utils import parseaddr
from enum import Enum, auto
from hashlib import blake2s
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import urlsplit

import requests
from django.conf import settings
from django.templatetags.static import static
from py_vapid import Vapid

from alerts import encryption, keys, services, subscriptions
from alerts.models import Subscription
from alerts.topics import Word
from wording import _

TIMEOUT = 5
#: Seconds. Push services refuse a signature that lasts over a day.
_SIGNED_FOR = 12 * 3600


class Outcome(Enum):
    SENT = auto()
    #: The subscription is no more.
    GONE = auto()
    #: It would be refused again.
    REFUSED = auto()
    BUSY = auto()
    #: The service as a whole.
    UNREACHABLE = auto()


class Answer(NamedTuple):
    outcome: Outcome
    #: For the log, and so without the endpoint or the service's own words.
    trouble: str = ""
    #: The seconds that the service asked to be left alone for.
    retry_after: int = 0


def post(subscription: Subscription, word: Word, icon: str = "") -> Answer:
    endpoint = subscription.endpoint or ""
    if services.host_of(endpoint) is None:
        return Answer(Outcome.GONE)
    message = {
        "title": word.title,
        "body": word.body,
        "url": word.path,
        "icon": icon or static("img/icons/192.png"),
        "off": subscriptions.way_out(subscription),
        # The worker has no catalogue.
        "off_label": _("Turn off alerts"),
    }
    body = encryption.encrypt(json.dumps(message).encode(), subscription.p256dh, subscription.auth)
    # A service keeps only the latest message of a topic for a device that is off.
    topic = blake2s(word.path.encode(), key=subscription.auth.encode(), digest_size=16).hexdigest()
    headers = _signature(endpoint, _contact(subscription)) | {
        "Content-Encoding": "aes128gcm",
        "TTL": str(max(0, int(word.good_for.total_seconds()))),
        "Topic": topic,
        "Urgency": "high",
    }
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            response = session.post(endpoint, body, headers=headers, timeout=TIMEOUT)
    except requests.TooManyRedirects:
        return Answer(Outcome.REFUSED, "it answered with a redirect")
    except requests.RequestException as error:
        return Answer(Outcome.UNREACHABLE, type(error).__name__)
    return (
        _refusal(response) if response.status_code > HTTPStatus.ACCEPTED else Answer(Outcome.SENT)
    )


def _signature(endpoint: str, contact: str) -> dict[str, str]:
    claims = {
        "aud": f"https://{urlsplit(endpoint).netloc}",
        "exp": int(time.time()) + _SIGNED_FOR,
        "sub": contact,
    }
    # Strictly, it would raise an error for a sender whose host has no dot.
    return dict(Vapid(keys.private(), {"no-strict": True}).sign(claims))


def _contact(subscription: Subscription) -> str:
    """Whom the service may write to. Apple's refuses an address at localhost."""
    sender = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    host = subscription.current_origin.partition("://")[2].partition(":")[0]
    if sender.endswith("@localhost") and "." in host:
        return f"https://{host}"
    return f"mailto:{sender}"


def _refusal(response: requests.Response) -> Answer:
    status, wait = response.status_code, response.headers.get("Retry-After", "")
    trouble = f"it answered {status}"
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Answer(Outcome.GONE, trouble)
    if status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Answer(Outcome.BUSY, trouble, int(wait[:6]) if wait.isdecimal() else 0)
    return Answer(Outcome.REFUSED, trouble)
