import re

import pytest
from django.test import Client

from accounts import limits
from accounts.models import User
from games.models import Member
from lobby import codes

pytestmark = pytest.mark.usefixtures("guarded")


def test_a_first_table_makes_a_visitor_a_guest(parlour):
    ann = parlour.visitor()
    assert ann.get("/api/me").json() == {"name": None, "guest": True, "coins": 0, "gems": 0}
    response = ann.post("/api/tables", game="holdem", mode="practice")
    table = response.json()
    assert (response.status_code, table["code"], table["invite_url"]) == (201, None, None)
    assert set(table) == {"id", "url", "socket", "code", "invite_url"}
    assert ann.get("/api/me").json()["name"] == ann.user.username
    assert ann.get(table["url"]).status_code == 200


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "bridge"}, "unknown_game"),
        ({"mode": "solo"}, "bad_request"),
        ({"mode": "ranked"}, "bad_request"),
        ({"options": []}, "bad_request"),
        ({"options": {"seats": 11}}, "bad_options"),
        ({"options": {"seats": "2"}}, "bad_options"),
        ({"options": {"turn_seconds": True}}, "bad_options"),
        ({"options": {"lives": 3}}, "bad_options"),
        ({"name": "<b>"}, "bad_name"),
    ],
)
def test_a_bad_request_is_explained_and_makes_nothing(parlour, body, code):
    response = parlour.visitor().post("/api/tables", **{"game": "holdem", "mode": "friends"} | body)
    assert (response.status_code, response.json()["code"]) == (400, code)
    assert response.json()["message"]
    assert not User.objects.exists()


def test_a_post_needs_the_csrf_token(parlour):
    client = Client(enforce_csrf_checks=True)
    request = ("/api/tables", {"game": "holdem", "mode": "practice"}, "application/json")
    assert client.post(*request).json()["code"] == "csrf"
    token = client.get("/api/me").cookies["csrftoken"].value
    assert client.post(*request, headers={"X-CSRFToken": token}).status_code == 201


@pytest.mark.parametrize("typed", [" bcdf ", "B C D F", "\uff42cdf", "Join me: {link} now!"])
def test_a_code_is_taken_as_people_type_it(parlour, monkeypatch, typed):
    monkeypatch.setattr(codes, "new_code", lambda: "BCDF")
    table = parlour.visitor().open("holdem", "friends").table
    ben, typed = parlour.visitor(), typed.format(link=table["invite_url"])
    assert table["invite_url"].endswith(ben.get("/join/", code=typed).url)
    first, second = (ben.post("/api/join", code=typed).json() for _ in range(2))
    assert first == second == table | {"seat": 1}


def test_looking_at_the_link_takes_no_seat(parlour):
    table = parlour.visitor().open("holdem", "friends").table
    assert b"Take a seat" in parlour.visitor().get(table["invite_url"]).content
    assert (Member.objects.count(), User.objects.count()) == (1, 1)


@pytest.mark.parametrize("start", [False, True])
def test_a_full_or_started_table_offers_to_watch(parlour, start):
    ann, _ = parlour.friends(start=start)
    cem = parlour.visitor()
    assert b">Watch<" in cem.get(ann.table["invite_url"]).content
    assert cem.join(ann, watch=True).table["seat"] is None


def test_wrong_codes_are_throttled_but_links_still_work(parlour):
    table, guesser = parlour.visitor().open("holdem", "friends").table, parlour.visitor()
    for _ in range(limits.WRONG_CODES.times):
        assert guesser.post("/api/join", code="AAAA").status_code == 404
    assert guesser.post("/api/join", code=table["code"]).status_code == 429
    assert guesser.post("/api/join", code=table["invite_url"]).status_code == 200


def test_codes_are_four_consonants_and_decent():
    assert all(re.fullmatch("[^AEIOUY]{4}", codes.new_code()) for _ in range(200))
    assert not any(map(codes.is_decent, ["FCKD", "SHTS", "BKKK"]))


def test_a_clash_of_codes_draws_another(parlour, monkeypatch):
    monkeypatch.setattr(codes, "new_code", iter(["BCDF", "BCDF", "GHJK"]).__next__)
    tables = [parlour.visitor().open("holdem", "friends").table for _ in range(2)]
    assert [table["code"] for table in tables] == ["BCDF", "GHJK"]


def test_an_invite_made_on_localhost_names_the_network_address(parlour, settings):
    settings.LAN_ADDRESS = "192.168.1.20"
    response = Client(headers={"host": "localhost:8000"}).post(
        "/api/tables", {"game": "holdem", "mode": "friends"}, "application/json"
    )
    assert response.json()["invite_url"].startswith("http://192.168.1.20:8000/join/")
