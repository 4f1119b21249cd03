import re
import socket
import threading

import pytest
from django.test import Client

from accounts.models import Letter
from alerts import keys, push, sending, services, tasks
from alerts.models import Alert, Subscription
from config.pool import SplitPool
from tests.support.mail import delivered
from tests.support.push import Device


@pytest.fixture
def away(alerts):
    """A player who has gone, on their turn."""
    return alerts.waiting_table()[0].disconnect()


@pytest.fixture
def no_connections(monkeypatch):
    def refuse(*args, **kwargs):
        pytest.fail("The site tried to reach another host")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)


def test_a_busy_service_is_tried_less_and_less_often_while_it_is_still_true(alerts, away, service):
    phone = alerts.by_push(away)
    service.answers = [(503, {}), (500, {}), (429, {"Retry-After": "100"}), (503, {})]
    tries = []
    for seconds in (10, 4, 1, 9, 1, 99, 1):
        alerts.after(seconds)
        tries.append(service.requests)
    assert tries == [1, 1, 2, 2, 3, 3, 4]
    away.connect().move(**away.last["legal"][0]).disconnect()
    alerts.after(600)
    assert (service.requests, phone.got, Alert.objects.count()) == (4, [], 0)


def test_a_dead_subscription_is_dropped_and_a_redirect_is_not_followed(alerts, away, service):
    other_browser = alerts.parlour.visitor()
    other_browser.client.force_login(away.user)
    alerts.by_push(away)
    elsewhere = alerts.by_push(other_browser)
    service.answers = [(410, {}), (307, {"Location": elsewhere.endpoint})]
    alerts.after(10)
    alerts.after(600)
    assert (service.requests, elsewhere.got) == (2, [])
    assert Subscription.objects.get().endpoint == elsewhere.endpoint


def test_a_silent_service_costs_one_timeout_and_no_alert(alerts, away, service, monkeypatch):
    other_browser = alerts.parlour.visitor()
    other_browser.client.force_login(away.user)
    phones = [alerts.by_push(away), alerts.by_push(other_browser)]
    service.answers = [None]
    with monkeypatch.context() as patch:
        patch.setattr(push, "TIMEOUT", 0.2)
        alerts.after(10)
    assert sorted(Alert.objects.values_list("failures", flat=True)) == [0, 1]
    service.answers = []
    alerts.after(5)
    assert [each.titles for each in phones] == 2 * [["Your turn"]]


def test_sending_holds_up_no_other_task():
    pool, released, swept = SplitPool(1), threading.Event(), threading.Event()
    for _ in range(10):
        pool.on_apply(lambda name: released.wait(), [tasks.send.name], {}, bool)
    pool.on_apply(lambda name: swept.set(), ["games.tasks.sweep"], {}, bool)
    ran = swept.wait(20)
    released.set()
    pool.on_stop()
    assert ran


def test_of_two_workers_who_find_an_alert_one_sends_it(alerts, away, monkeypatch):
    phone, next_due = alerts.by_push(away), sending._next_due

    def overtaken():
        found = next_due()
        monkeypatch.setattr(sending, "_next_due", next_due)
        sending.send_due()
        return found

    monkeypatch.setattr(sending, "_next_due", overtaken)
    alerts.after(10)
    assert phone.titles == ["Your turn"]
    assert phone.got[0]["claims"]["sub"] == "mailto:parlour@localhost"


def test_only_a_known_service_over_https_is_taken(parlour, no_connections):
    for endpoint in (
        "https://fcm.googleapis.com/fcm/send/a:b-c_d",
        "https://updates.push.services.mozilla.com/wpush/v2/a==",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2bb",
    ):
        assert services.host_of(endpoint) == endpoint.split("/")[2]
    ann, subscription = parlour.account("Ann"), Device().subscription
    for endpoint in (
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.test/a",
        "https://fcm.googleapis.com@example.test/a",
        "https://example.test\\@fcm.googleapis.com/a",
        "https://example.test\\.push.apple.com/a",
        "https://example.test#.push.apple.com/a",
        "https://example.test/.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://127.0.0.1/a",
    ):
        answer = ann.post("/api/alerts/browser", **subscription | {"endpoint": endpoint})
        assert answer.json()["code"] == "unknown_service", endpoint
    off_the_curve = Device("fcm.googleapis.com").subscription
    off_the_curve["keys"]["p256dh"] = "B" + 86 * "A"
    assert ann.post("/api/alerts/browser", **off_the_curve).json()["code"] == "bad_request"
    assert not Subscription.objects.exists()


def test_a_host_that_is_no_longer_known_is_not_posted_to(alerts, away, settings, no_connections):
    alerts.by_push(away)
    settings.PUSH_HOSTS = []
    alerts.after(10)
    assert not Subscription.objects.exists()


def test_the_sites_key_follows_from_its_secret_key_alone(settings):
    """A change to how it is derived would silence every browser that has subscribed."""
    settings.SECRET_KEY = 32 * "k"
    assert keys.public().startswith("BM_0oOf_XIPYVLGucew6LlGU")


def test_email_waits_for_a_slow_turn_and_one_press_ends_it(alerts):
    mover, other = alerts.waiting_table(*map(alerts.parlour.account, ("Ann", "Ben")))
    assert mover.post("/api/alerts", email=True).json()["code"] == "address_needed"
    alerts.by_mail(mover)
    mover.disconnect()
    alerts.after(10)
    for player in (mover.connect(), other):
        player.move(**player.last["legal"][0])
    mover.disconnect()
    alerts.after(10)
    alerts.after(599)
    assert delivered() == []

    alerts.after(1)
    (letter,) = delivered()
    assert (letter.to, letter.subject) == (
        [f"{mover.name.lower()}@example.com"],
        "Parlour: Your turn",
    )
    table, off = re.findall(r"http://\S+", letter.body)
    assert table == f"http://testserver{mover.table['url']}"
    assert letter.message()["List-Unsubscribe"] == f"<{off}>"
    assert letter.message()["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"

    stranger = Client(enforce_csrf_checks=True)
    assert "Stop the emails" in stranger.get(off).text
    assert stranger.post(f"{off[:-2]}/").status_code == 404
    assert mover.get("/api/alerts").json()["email"]
    assert "No more emails" in stranger.post(off, {"List-Unsubscribe": "One-Click"}).text
    assert not mover.get("/api/alerts").json()["email"]


def test_alerts_follow_the_site_to_its_new_address(alerts, settings):
    mover, _ = alerts.waiting_table(*map(alerts.parlour.account, ("Ann", "Ben")))
    alerts.by_mail(mover)
    mover.disconnect()
    settings.PUBLIC_URL = "https://cards.example.org"
    alerts.after(10)
    alerts.after(600)
    assert re.findall(r"https?://[^/]+", delivered()[-1].body) == [settings.PUBLIC_URL] * 2
    assert push._contact(Subscription.objects.get()) == settings.PUBLIC_URL


def test_a_letter_is_withdrawn_once_untrue_and_a_day_has_only_so_many(alerts, monkeypatch):
    monkeypatch.setattr("accounts.limits.ALERT_LETTERS_A_DAY", 1)
    mover, other = alerts.waiting_table(*map(alerts.parlour.account, ("Ann", "Ben")))
    alerts.by_mail(mover)
    mover.disconnect()
    alerts.after(10)
    alerts.after(600)
    assert Letter.objects.count() == 1
    for player in (mover.connect(), other):
        player.move(**player.last["legal"][0])
    mover.disconnect()
    alerts.after(10)
    alerts.after(600)
    assert (Letter.objects.count(), delivered(), Letter.objects.count()) == (1, [], 0)
