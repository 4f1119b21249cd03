import pytest
from django.db import connection
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.guards.test_who_may_do_what import TABLE
from tests.support import junk
from tests.support.clubhouse import THURSDAY
from tests.support.seasons import club_of

pytestmark = pytest.mark.usefixtures("guarded")

API = sorted({row.split()[1] for row in TABLE if " /api/" in row})
SOUND = [
    {"game": "holdem", "mode": "friends", "options": {"seats": 2}, "name": "Cem"},
    {"code": "AAAA"},
    {"title": "Cup", "starts_at": "2030-03-10T19:00:00Z", "bots": 1, "player": 1, "table": "a"},
    {"rules": {"knock": {"lives": 1}}, "note": "Tea", "reply": "yes", **THURSDAY},
    {"player": "Ben", "regard": "muted", "complaint": "chat", "details": "Rude"},
]


def stored(table):
    with connection.cursor() as cursor:
        cursor.execute("SELECT * FROM games_table WHERE id = %s", [table["id"]])
        (row,) = cursor.fetchall()
    return row


@pytest.fixture(scope="module")
def junk_requests():
    """Drawn once for all routes, as drawing a body takes longer than refusing it."""
    methods, drawn = st.sampled_from(["POST", "POST", "POST", "DELETE", "PUT"]), []

    @settings(max_examples=30)
    @given(methods, junk.near(SOUND) | st.binary())
    def draw(method, body):
        drawn.append((method, body))

    draw()
    return drawn


@pytest.mark.parametrize("route", API)
def test_no_body_brings_a_500_or_changes_someone_elses_table(
    parlour, junk_requests, route, request
):
    request.getfixturevalue("settings").THROTTLE = False
    ann, _ = parlour.friends()
    cem = parlour.account("Cem")
    own = cem.post("/api/tournaments").json()["id"] if "{tournament}" in route else None
    path = route.format(table=ann.table["id"], club=club_of(cem).id, tournament=own)
    before, client = stored(ann.table), cem.client

    # A method that the route does not take is refused before its body is read.
    refused = set()
    for method, body in junk_requests:
        if method in refused:
            continue
        response = client.generic(method, path, body, "application/json")
        assert response.status_code < 500, (method, body)
        if response.status_code >= 400:
            assert set(response.json()) == {"code", "message"}, (method, body)
        if response.status_code == 405:
            refused.add(method)
        assert stored(ann.table) == before, (method, body)


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("/api/regard", "player"),
        ("/api/regard", "member"),
        ("/api/leaderboard/knock", "page"),
        ("/join/", "code"),
        ("/tv/", "code"),
        ("/me/ledger/", "page"),
        ("/admin/accounts/user/", "q"),
        ("/admin/accounts/entry/", "user__id"),
        ("/admin/games/table/", "q"),
    ],
)
def test_no_query_brings_a_500(parlour, path, name):
    client = parlour.moderator().client

    @settings(max_examples=12)
    @given(junk.TEXT | st.integers() | st.sampled_from(["\x00", "9" * 30, "-1", "'"]))
    def check(value):
        assert client.get(path, {name: value}).status_code < 500

    check()


@pytest.mark.parametrize("path", ["/players/{}/", "/admin/games/table/{}/change/", "/t/{}/"])
def test_a_nul_in_an_address_is_not_found(parlour, path):
    assert parlour.moderator().get(path.format("a%00b")).status_code == 404
