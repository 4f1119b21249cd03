"""This Chromium has no push service and shows no notifications, so those two ends are stubs."""

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAN_NAME
from tests.support.push import PushService
from tests.support.remote import Remote, receive
from tests.support.site import Site, wait_for

pytestmark = pytest.mark.served

SUBSCRIBABLE = """(subscription) => {
  Object.defineProperty(Notification, "permission", { get: () => localStorage.said ?? "default" });
  Notification.requestPermission = async () => (localStorage.said = "granted");
  const unsubscribe = () => delete localStorage.held;
  const held = { ...subscription, toJSON: () => subscription, unsubscribe };
  PushManager.prototype.getSubscription = async () => (localStorage.held ? held : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.held = applicationServerKey;
    return held;
  };
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
WATCH_WORKER = """() => {
  self.shown = new Promise((resolve) => {
    registration.showNotification = async (title, options) => resolve({ title, ...options });
  });
  self.went = [];
  WindowClient.prototype.focus = function () { went.push(["focus", this.url]); };
  clients.openWindow = (url) => went.push(["open", url]);
}"""
TAP = """async ([data, action]) => {
  let done;
  const parts = { notification: { data, close() {} }, action, waitUntil: (work) => (done = work) };
  dispatchEvent(Object.assign(new Event("notificationclick"), parts));
  await done;
  return went.pop();
}"""


@pytest.fixture
def service(tmp_path):
    with PushService(tmp_path) as service:
        yield service


@pytest.fixture
def pushing_site(tmp_path, service):
    trusting = {"REQUESTS_CA_BUNDLE": str(service.certificate), "no_proxy": "127.0.0.1"}
    with Site(tmp_path, PARLOUR_PUSH_HOSTS=service.host, **trusting) as site:
        yield site.serve()


def age_hidden_pages(site):
    """Spares the test the ten seconds for which a page must be hidden."""
    with closing(sqlite3.connect(site.directory / "parlour.sqlite3")) as database, database:
        return database.execute(
            "UPDATE games_connection SET hidden_since = '2000-01-01 00:00:00' "
            "WHERE hidden_since IS NOT NULL"
        ).rowcount


def test_from_the_offer_to_a_notification_and_off_again(pushing_site, service, new_tab):
    site, ben = pushing_site, Remote(pushing_site)
    ann, device = new_tab(site.url), service.device(None)
    page = ann.page
    page.add_init_script(f"({SUBSCRIBABLE})({json.dumps(device.subscription)})")
    ann.open_table("pishti", "friends", pace="instant")
    assert page.evaluate("Notification.permission") == "default"
    ann.press("Alert me")
    ann.hears("Alerts are on")
    device.site_key = page.evaluate("localStorage.held")
    expect(ann.button("Alert me")).to_be_hidden()

    table = ben.post("/api/join", code=page.locator("#table-code").inner_text(), name="Ben")
    with ben.socket(table) as socket:
        ann.until(lambda message: [each["away"] for each in message["members"]] == [False, False])
        ann.press("Start the game")
        while not (message := receive(socket))["view"]:
            pass
        if message["legal"]:
            move = {"type": "move", "turn": message["turn"], "action": message["legal"][0]}
            socket.send(json.dumps(move))
        page.evaluate(HIDE)
        expect(page).to_have_title("Your turn · Pishti · Parlour")
        wait_for(lambda: age_hidden_pages(site))
        (word,) = wait_for(lambda: device.got)

    (worker,) = ann.context.service_workers
    worker.evaluate(WATCH_WORKER)
    registrations = []
    ann.devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    ann.devtools.send("ServiceWorker.enable")
    ann.until(lambda _: registrations)
    push = {"registrationId": registrations[0]["registrationId"], "origin": site.url}
    data = json.dumps(word | {"headers": None})
    ann.devtools.send("ServiceWorker.deliverPushMessage", push | {"data": data})
    shown = worker.evaluate("shown")
    assert (shown["title"], shown["body"]) == ("Your turn", "Pishti with Ben.")
    assert worker.evaluate(TAP, [shown["data"], ""]) == ["focus", page.url]
    page.goto("/privacy/")
    assert worker.evaluate(TAP, [shown["data"], ""]) == ["open", table["url"]]

    for on in (True, False):
        ann.press("Settings")
        ann.press("Alerts")
        expect(page.get_by_role("switch", name="Notifications")).to_be_checked(checked=on)
        worker.evaluate(TAP, [shown["data"], shown["actions"][0]["action"]])
        ann.key("Escape")


def test_over_plain_http_the_page_says_why_not_and_says_it_once(site, new_tab):
    tab = new_tab(f"http://{LAN_NAME}:{site.port}")
    tab.open_table("pishti", "friends")
    tab.sees("Notifications need HTTPS")
    tab.press("No alerts, thanks")
    tab.page.reload()
    tab.sees("Invite your friends")
    expect(tab.page.locator("#alerts-offer")).to_be_hidden()
    for button in ("Menu", "Settings", "Alerts"):
        tab.press(button)
    expect(tab.page.get_by_role("switch", name="Notifications need HTTPS")).to_be_disabled()
