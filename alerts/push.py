"""Posting one message to a push service."""

import json
from email.utils import parseaddr
from enum import Enum, auto
from hashlib import blake2s
from http import HTTPStatus
from typing import NamedTuple

import requests
from django.conf import settings

from alerts import keys, services, subscriptions
from alerts.models import Subscription
from alerts.topics import Word

TIMEOUT = 5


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


def post(subscription: Subscription, word: Word, icon: str) -> Answer:
    # Not at the top: it brings aiohttp, which a process that never pushes has no use for.
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    if services.host_of(subscription.endpoint or "") is None:
        return Answer(Outcome.GONE)
    message = {
        "title": word.title,
        "body": word.body,
        "url": word.path,
        "icon": icon,
        "off": subscriptions.way_out(subscription),
    }
    secrets = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    # A service keeps only the latest message of a topic for a device that is off.
    topic = blake2s(word.path.encode(), key=subscription.auth.encode(), digest_size=16).hexdigest()
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            webpush(
                {"endpoint": subscription.endpoint, "keys": secrets},
                json.dumps(message),
                # Strictly, it would raise an error for a sender whose host has no dot.
                Vapid(keys.private(), {"no-strict": True}),
                {"sub": _contact(subscription)},
                timeout=TIMEOUT,
                ttl=max(0, int(word.good_for.total_seconds())),
                headers={"Urgency": "high", "Topic": topic},
                requests_session=session,
            )
    except WebPushException as error:
        return _refusal(error.response)
    except requests.TooManyRedirects:
        return Answer(Outcome.REFUSED, "it answered with a redirect")
    except requests.RequestException as error:
        return Answer(Outcome.UNREACHABLE, type(error).__name__)
    return Answer(Outcome.SENT)


def _contact(subscription: Subscription) -> str:
    """Whom the service may write to. Apple's refuses an address at localhost."""
    sender = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    host = subscription.origin.partition("://")[2].partition(":")[0]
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
