"""Continue on another device."""

import copy
from urllib.parse import urlsplit

import pytest
from django.test import Client

from accounts import limits, tasks
from accounts.models import DeviceLink, User
from lobby import links


def link_of(player, **body):
    response = player.post("/api/device-link", **body)
    assert response.status_code == 201, response.json()
    return urlsplit(response.json()["url"]).path


def follow(browser, link):
    browser.get(link)
    return browser.submit(link)


def is_turned_away(browser, link, status, words):
    before = browser.get("/api/me").json()
    for response in (browser.get(link), browser.submit(link)):
        assert (response.status_code, words in response.text) == (status, True)
    return browser.get("/api/me").json() == before


def test_another_browser_becomes_the_guest_and_the_first_keeps_working(parlour):
    ann, ben = parlour.friends()
    link, laptop = link_of(ann.give(coins=40), table=ann.table["id"]), parlour.visitor()
    assert "Continue as <bdi>Ann</bdi>?" in laptop.get(link).text
    assert laptop.submit(link).url == ann.table["url"]
    assert laptop.get("/api/me").json() == {"name": "Ann", "guest": True, "coins": 40, "gems": 0}
    assert laptop.go_to(ann.table).connect().last["view"]["hand"] == ann.last["view"]["hand"]
    assert ann.move("call").last["turn"] == laptop.last["turn"] == ben.last["turn"]


def test_it_leads_home_without_a_table_or_once_the_table_is_forgotten(parlour):
    ann = parlour.practice()
    assert follow(parlour.visitor(), link_of(ann)).url == "/"
    link, laptop = link_of(ann, table=ann.table["id"]), parlour.visitor()
    ann.row.delete()
    assert follow(laptop, link).url == "/"
    assert "You are Ann in this browser too" in laptop.get("/").text


def test_neither_a_preview_nor_its_own_maker_spends_it(parlour):
    ann, chat_app = parlour.practice(), parlour.visitor()
    link = link_of(ann)
    before = list(DeviceLink.objects.values())
    assert chat_app.get(link).status_code == chat_app.client.head(link).status_code == 200
    assert "for your other device" in ann.get(link).text
    assert ann.submit(link).url == "/"
    assert (list(DeviceLink.objects.values()), chat_app.user) == (before, None)


def test_it_works_once(parlour):
    link = link_of(parlour.practice())
    assert parlour.visitor().submit(link).status_code == 302
    assert is_turned_away(parlour.visitor(), link, 410, "has been used")


@pytest.mark.parametrize("first_answer_arrives", [True, False])
def test_a_double_tap_ends_at_the_table_and_forgets_nobody(parlour, first_answer_arrives):
    ann, laptop = parlour.practice(), parlour.visitor("Lee").open("knock", "practice")
    link = link_of(ann, table=ann.table["id"])
    laptop.get(link)
    cookies = copy.deepcopy(laptop.client.cookies)
    laptop.submit(link)
    if not first_answer_arrives:
        laptop.client.cookies = cookies
    assert (laptop.submit(link).url, laptop.user) == (ann.table["url"], ann.user)
    assert "Switch to <bdi>Lee</bdi>" in laptop.get("/me/").text


def test_a_replaced_an_expired_and_a_wrong_link_each_say_so(parlour, clock):
    ann, laptop = parlour.practice(), parlour.visitor()
    old, new = link_of(ann), link_of(ann)
    assert is_turned_away(laptop, old, 410, "has been replaced")
    assert is_turned_away(laptop, new[:-3] + "/", 404, "is not known")
    clock.shift(599)
    assert laptop.get(new).status_code == 200
    clock.shift(1)
    assert is_turned_away(laptop, new, 410, "has expired")
    tasks.purge()
    assert DeviceLink.objects.count() == 2
    clock.shift(24 * 3600)
    tasks.purge()
    assert not DeviceLink.objects.exists()


@pytest.mark.parametrize("way", ["sign_up", "log_in"])
def test_it_never_opens_an_account(parlour, way):
    if way == "log_in":
        parlour.account("Annie")
    ann = parlour.practice()
    link = link_of(ann)
    getattr(ann, way)("Annie")
    assert is_turned_away(parlour.visitor(), link, 410, "Log in instead")
    refusal = ann.post("/api/device-link")
    assert (refusal.status_code, "log in" in refusal.json()["message"]) == (403, True)
    assert "another device" not in ann.get("/me/").text


def test_signing_up_shuts_out_a_browser_that_came_by_link(parlour):
    ann, laptop = parlour.practice(), parlour.visitor()
    link = link_of(ann)
    follow(laptop, link)
    ann.sign_up("Ann")
    assert laptop.user is None
    assert is_turned_away(laptop, link, 410, "Log in instead")


def test_a_suspension_holds_at_either_end(parlour):
    ann, ben, mo = parlour.practice(), parlour.practice(), parlour.moderator()
    anns, bens = link_of(ann), link_of(ben)
    mo.sanction(ann, "suspension")
    assert is_turned_away(parlour.visitor(), anns, 403, "is suspended")
    assert is_turned_away(ann, bens, 403, "Account suspended")
    assert ann.post("/api/device-link").json()["code"] == "suspended"


@pytest.mark.parametrize("started", [True, False])
def test_a_stranger_to_their_own_seat_makes_way_and_loses_nothing(parlour, started):
    ann, ben = parlour.friends(seats=3, start=started)
    laptop = parlour.visitor("Ben").open("knock", "practice").give(coins=25)
    own_game, stranger = laptop.table, laptop.user
    laptop.join(ann, watch=True)
    link = link_of(ben, table=ben.table["id"])
    assert "will leave the table" in laptop.get(link).text
    laptop.submit(link)
    assert laptop.user == ben.user
    present = [each["name"] for each in ann.last["members"] if not (each["bot"] or each["left"])]
    assert present == ["Ann", "Ben"]

    for _ in range(2):
        assert laptop.submit(f"/me/switch/{stranger.pk}/").url == "/"
    assert (laptop.user, laptop.purse) == (stranger, (25, 0))
    assert laptop.get(own_game["url"]).status_code == 200
    assert "Switch to <bdi>Ben</bdi>" in laptop.get("/me/").text


def test_a_friend_who_lends_their_browser_keeps_their_cards(parlour):
    ann, ben = parlour.friends()
    link = link_of(ben)
    assert "will leave" not in ann.get(link).text
    ann.submit(link)
    assert (ann.user, ben.member("Ann")["left"], ben.last["status"]) == (ben.user, False, "playing")


def test_a_browser_switches_only_to_a_guest_that_it_was(parlour):
    ann, cem = parlour.practice(), parlour.practice()
    laptop, phone = parlour.practice(), parlour.visitor()
    former = laptop.user
    follow(phone, link_of(laptop))
    follow(laptop, link_of(ann))
    phone.sign_up("Lee")
    for other in (cem.user, former):
        laptop.submit(f"/me/switch/{other.pk}/")
        assert laptop.user == ann.user


def test_an_account_is_told_that_it_will_be_logged_out(parlour):
    ann, laptop = parlour.practice(), parlour.account("Sam")
    link, elsewhere = link_of(ann), parlour.visitor().log_in("Sam")
    assert "Log out and continue" in laptop.get(link).text
    laptop.submit(link)
    assert (laptop.user, elsewhere.user.username) == (ann.user, "Sam")
    assert not elsewhere.user.memberships.exists()


@pytest.mark.parametrize(("table", "status"), [("theirs", 404), ("a\0b", 400), (7, 400)])
def test_it_is_made_only_for_ones_own_table(parlour, table, status):
    theirs = parlour.practice().table["id"]
    answer = parlour.practice().post(
        "/api/device-link", table=theirs if table == "theirs" else table
    )
    assert (answer.status_code, DeviceLink.objects.count()) == (status, 0)


def test_links_in_an_hour(parlour, clock):
    ann = parlour.practice()
    *_, last = (link_of(ann) for _ in range(limits.DEVICE_LINKS_AN_HOUR))
    assert ann.post("/api/device-link").status_code == 429
    assert follow(parlour.visitor(), last).status_code == 302
    clock.shift(3600)
    assert ann.post("/api/device-link").status_code == 201


def test_a_phone_can_reach_it(parlour, settings):
    settings.LAN_ADDRESS = "192.168.1.20"
    ann = parlour.practice()
    ann.client.defaults["HTTP_HOST"] = "localhost:8000"
    made = ann.post("/api/device-link").json()
    assert made["url"].startswith("http://192.168.1.20:8000/continue/")
    assert (made["qr"], made["expires_in"]) == (links.qr_svg(made["url"]), 600)


def test_the_token_is_neither_stored_nor_passed_on(parlour):
    link = link_of(parlour.practice())
    token, page = link.split("/")[2], parlour.visitor().get(link)
    assert token not in f"{DeviceLink.objects.values().get()} {page.text}"
    assert (page["Referrer-Policy"], "no-store" in page["Cache-Control"]) == ("strict-origin", True)
    assert Client(enforce_csrf_checks=True).post(link).status_code == 403


def test_links_are_downloaded_and_deleted_with_their_guest(parlour):
    ann = parlour.practice()
    follow(parlour.visitor(), link_of(ann, table=ann.table["id"]))
    link = link_of(ann)
    listed = ann.get("/me/data.json").json()["device_links"]
    assert [(each["table"], each["used"]) for each in listed] == [
        (ann.table["id"], True),
        (None, False),
    ]
    ann.submit("/me/delete/", name="Ann")
    assert (User.objects.count(), DeviceLink.objects.count()) == (0, 0)
    assert is_turned_away(parlour.visitor(), link, 404, "is not known")
