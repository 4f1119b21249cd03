"""The switches for alerts."""

from alerts.models import Subscription, Unwanted
from tests.support.changes.scenes import change, more
from tests.support.push import Device
from tests.support.senders import Request

#: Nothing is sent in these scenes, so it is only stored.
SERVICE = "fcm.googleapis.com"


@change("/api/alerts")
def switch_a_kind_off(parlour):
    return Request(parlour.account("Ann"), "/api/alerts", {"club": False}), more(Unwanted.objects)


@change("/api/alerts/browser")
def subscribe(parlour):
    body = Device(SERVICE).subscription
    return Request(parlour.account("Ann"), "/api/alerts/browser", body), more(Subscription.objects)
