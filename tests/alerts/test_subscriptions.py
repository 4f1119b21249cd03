import json

from django.test import Client

from accounts import limits, personal_data
from accounts.models import Measure
from alerts.models import Subscription
from tests.support.players import PASSWORD


def test_a_guests_alerts_follow_them_to_their_account_and_end_when_they_log_out(alerts):
    account = alerts.parlour.account("Kim").user
    guest, _ = alerts.waiting_table()
    phone = alerts.by_push(guest)
    guest.post("/api/alerts", club=False)
    guest.disconnect().log_in("Kim")
    new = {"password1": "another hand 43", "password2": "another hand 43"}
    guest.submit("/accounts/reauthenticate/", password=PASSWORD)
    assert (
        guest.submit("/accounts/password/change/", oldpassword=PASSWORD, **new).status_code == 302
    )
    choices = guest.get("/api/alerts").json()
    assert (choices["endpoint"], choices["club"], choices["turn"]) == (phone.endpoint, False, True)
    alerts.after(10)
    assert (phone.titles, Subscription.objects.get().user) == (["Your turn"], account)

    guest.submit("/accounts/logout/")
    assert not Subscription.objects.exists()


def test_a_browser_gets_the_alerts_of_nobody_but_its_player(alerts):
    mover, other = alerts.waiting_table()
    mover.disconnect()
    # Its cookies were cleared, and someone else turned alerts on.
    phone = alerts.by_push(mover)
    other.post("/api/alerts/browser", **phone.subscription)
    alerts.after(10)
    # It became another guest, by a link.
    link = mover.post("/api/device-link").json()["url"]
    other.submit(link)
    assert not Subscription.objects.exists()
    # Its session ended unannounced.
    alerts.by_push(mover)
    mover.client.session.delete()
    alerts.after(10)
    assert (alerts.service.requests, Subscription.objects.count()) == (0, 0)


def test_a_switch_a_suspension_and_the_notifications_own_action_each_stop_them(alerts):
    mover, _ = alerts.waiting_table()
    phone = alerts.by_push(mover.disconnect())
    mover.post("/api/alerts", turn=False)
    alerts.after(10)
    mover.post("/api/alerts", turn=True)
    suspension = mover.user.sanctions.create(measure=Measure.SUSPENSION)
    mover.connect().disconnect()
    alerts.after(10)
    assert phone.got == []

    suspension.delete()
    mover.connect().disconnect()
    alerts.after(10)
    Client(enforce_csrf_checks=True).post(phone.got[0]["off"])
    assert mover.get("/api/alerts").json()["endpoint"] is None


def test_one_browser_too_many_takes_the_place_of_the_oldest(alerts, monkeypatch):
    monkeypatch.setattr(limits, "ALERTED_BROWSERS", 2)
    ann = alerts.parlour.account("Ann")
    browsers = [ann, alerts.parlour.visitor(), alerts.parlour.visitor()]
    for browser in browsers[1:]:
        browser.client.force_login(ann.user)
    # The last subscribes twice, and so gives up its own first.
    phones = [alerts.by_push(browser) for browser in (*browsers, browsers[-1])]
    kept = Subscription.objects.order_by("pk").values_list("endpoint", flat=True)
    assert list(kept) == [phones[1].endpoint, phones[3].endpoint]

    download = ann.get("/me/data.json").json()["alerts"]
    assert [each["by"] for each in download["subscriptions"]] == 2 * [alerts.service.host]
    assert "/push/" not in json.dumps(download)
    personal_data.erase(ann.user)
    assert not Subscription.objects.exists()
