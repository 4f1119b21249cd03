"""Every route, tried as everyone. A new route fails here until it has a row."""

import json
import re

import pytest
from django.db import transaction
from django.urls import get_resolver, resolve

from accounts.models import Item, RankedGame, Report
from games.sockets.routing import application
from tests.support.clubhouse import THURSDAY
from tests.support.puzzles import first_puzzle
from tests.support.routes import routes
from tests.support.seasons import club_of, played

WHO = ["visitor", "guest", "stranger", "suspended", "moderator"]

# The guest is seated at the table in the address, and a plain member of the club. The stranger
# has an account, and is neither.
# "in" is a redirect to log in, and "go" any other redirect.
EVERYONE = "200 200 200 403 200"
PLAYERS = "in 200 200 403 200"
ACCOUNTS = "in in 200 403 200"
STAFF = "in in in 403 200"
SEATED = "404 200 404 403 404"
RUNS_THE_CLUB = "404 403 404 403 404"
MAKER = "403 200 403 403 403"
TOO_SOON = "403 400 403 403 403"
UNFINISHED = "404 409 404 403 404"
OUTSIDE = "200 200 go 403 go"
ONWARD = "go go go 403 go"
ACCOUNTS_ONWARD = "in in go 403 go"
NOBODY = "in in in 403 403"

TABLE = {
    "GET /healthz": "200 200 200 200 200",
    "GET /static/earlier/js/site.js": "200 200 200 200 200",
    "GET /words/earlier/tr.js": "200 200 200 200 200",
    "GET /avatars/person/a.svg": "200 200 200 200 200",
    "GET /privacy/": "200 200 200 200 200",
    "GET /": EVERYONE,
    "GET /rules/knock/": EVERYONE,
    "GET /rules/holdem/?table={table}": SEATED,
    "GET /shop/": EVERYONE,
    "GET /ranked/knock/": EVERYONE,
    "GET /leaderboard/knock/": EVERYONE,
    "GET /daily/knock/": EVERYONE,
    "GET /players/Ann/": EVERYONE,
    "GET /join/?code={code}": ONWARD,
    "GET /join/{token}/": "200 go 200 403 200",
    "GET /people/": EVERYONE,
    "GET /open/{table}/": "404 go 404 403 404",
    "GET /open/{table}/report/": SEATED,
    "GET /tv/": EVERYONE,
    "GET /tv/?code={code}": ONWARD,
    "GET /continue/wrong/": "404 404 404 403 404",
    "GET /t/{table}/": SEATED,
    "GET /t/{table}/qr.svg": SEATED,
    "GET /t/{table}/screen/": SEATED,
    "GET /t/{table}/review/": UNFINISHED,
    "GET /t/{table}/replay/": UNFINISHED,
    "GET /puzzles/knock/": EVERYONE,
    "GET /puzzles/knock/wrong/": "404 404 404 403 404",
    "GET /t/{table}/mistakes/1/": UNFINISHED,
    "GET /history/": EVERYONE,
    "GET /figures/knock/": PLAYERS,
    "POST /figures/knock/": "in go go 403 go",
    "GET /figures/knock/Ann/": "404 404 404 403 404",
    "GET /fair-deals/": EVERYONE,
    "GET /me/": PLAYERS,
    "GET /me/ledger/": PLAYERS,
    "GET /me/data.json": "in 200 200 200 200",
    "GET /me/delete/": "in 200 go go go",
    "POST /language/": "400 400 400 400 400",
    "POST /me/bonus/": "in go go 403 go",
    "POST /me/appeal/": "in go go 403 go",
    "POST /me/switch/{user}/": ONWARD,
    "POST /shop/{item}/buy/": "in go go 403 go",
    # The API
    "GET /api/me": EVERYONE,
    "GET /api/leaderboard/knock": EVERYONE,
    "GET /api/daily/knock": EVERYONE,
    "POST /api/daily/knock": "201 201 201 403 201",
    "GET /api/queue": EVERYONE,
    "POST /api/queue": "403 403 202 403 202",
    "POST /api/queue/house": "403 403 409 403 409",
    "POST /api/tables": "201 201 201 403 201",
    "GET /api/people": EVERYONE,
    "POST /api/tables/{table}/join": SEATED,
    "POST /api/join": EVERYONE,
    "POST /api/tables/{table}/again": "404 409 404 403 404",
    "POST /api/tables/{table}/leave": "404 204 404 403 404",
    "POST /api/tables/{table}/hint": "404 403 404 403 404",
    "POST /api/tables/{table}/review": UNFINISHED,
    "GET /api/tables/{table}/replay": UNFINISHED,
    "GET /api/tables/{table}/hands": SEATED,
    "GET /api/tables/{table}/hands/1/proof": "404 404 404 403 404",
    "GET /api/tables/{table}/hands.phhs": SEATED,
    "GET /api/tables/{table}/ledger.csv": "404 404 404 403 404",
    "GET /api/puzzles/knock": EVERYONE,
    f"POST /api/puzzles/knock/{first_puzzle('knock').id}": "400 400 400 403 400",
    "POST /api/tables/{table}/mistakes/1": UNFINISHED,
    "POST /api/device-link": "403 201 403 403 403",
    "POST /api/regard": "403 200 200 403 200",
    "POST /api/reports": "403 201 201 403 201",
    # Clubs
    "GET /clubs/": EVERYONE,
    "GET /c/{club_code}/": "200 go 200 403 200",
    "GET /clubs/{club}/": SEATED,
    "GET /clubs/{club}/members/": SEATED,
    "GET /clubs/{club}/daily/knock/": SEATED,
    "GET /api/clubs/{club}/daily/knock": SEATED,
    "GET /clubs/{club}/qr.svg": SEATED,
    "GET /clubs/{club}/night.ics": SEATED,
    "POST /api/clubs": "403 403 201 403 201",
    "POST /api/clubs/join": "400 400 400 403 400",
    "GET /api/clubs/{club}": SEATED,
    "POST /api/clubs/{club}": RUNS_THE_CLUB,
    "POST /api/clubs/{club}/renew": RUNS_THE_CLUB,
    "POST /api/clubs/{club}/leave": "404 204 404 403 404",
    "POST /api/clubs/{club}/members/1": RUNS_THE_CLUB,
    "DELETE /api/clubs/{club}/removals/1": RUNS_THE_CLUB,
    "POST /api/clubs/{club}/night": RUNS_THE_CLUB,
    "POST /api/clubs/{club}/reply": SEATED,
    "GET /clubs/{club}/report/": SEATED,
    "GET /c/{club_code}/report/": EVERYONE,
    "GET /tournaments/{tournament}/report/": EVERYONE,
    # Seasons
    "GET /clubs/{club}/seasons/": SEATED,
    "GET /clubs/{club}/seasons/1/": SEATED,
    "POST /clubs/{club}/seasons/1/": RUNS_THE_CLUB,
    "GET /clubs/{club}/seasons/1/games/": SEATED,
    "GET /clubs/{club}/seasons/1/players/{contender}/": SEATED,
    "GET /clubs/{club}/seasons/games/{result}/": SEATED,
    "POST /clubs/{club}/seasons/games/{result}/": RUNS_THE_CLUB,
    "GET /api/clubs/{club}/standings": SEATED,
    "GET /api/clubs/{club}/standings.csv": SEATED,
    "GET /api/clubs/{club}/results.csv": SEATED,
    # Tournaments, of which the guest has made one
    "GET /tournaments/new/": EVERYONE,
    "GET /tournaments/{tournament}/": EVERYONE,
    "GET /tournaments/{tournament}/change/": "go 200 go 403 go",
    "GET /tournaments/{tournament}/review/": ONWARD,
    "GET /tournaments/{tournament}/screen/": EVERYONE,
    "GET /tournaments/{tournament}/qr.svg": EVERYONE,
    "POST /api/tournaments": "201 201 201 403 201",
    "POST /api/tournaments/join": "404 404 404 403 404",
    "GET /api/tournaments/{tournament}": EVERYONE,
    "POST /api/tournaments/{tournament}/start": TOO_SOON,
    "POST /api/tournaments/{tournament}/change": MAKER,
    "POST /api/tournaments/{tournament}/remove": "400 400 400 403 400",
    "POST /api/tournaments/{tournament}/pause": TOO_SOON,
    "POST /api/tournaments/{tournament}/resume": TOO_SOON,
    "POST /api/tournaments/{tournament}/end": MAKER,
    "POST /api/tournaments/{tournament}/leave": "403 200 200 403 200",
    "POST /api/tournaments/{tournament}/watch": "400 400 400 403 400",
    # Alerts
    "GET /alerts-worker.js": "200 200 200 200 200",
    "POST /alerts/off/wrong/": "404 404 404 404 404",
    "GET /api/alerts": EVERYONE,
    "POST /api/alerts": "403 200 200 403 200",
    "POST /api/alerts/browser": "403 400 400 403 400",
    # The site's own
    "GET /site/logo-96.png": "404 404 404 404 404",
    "GET /site/accent-3fa7d6.css": "200 200 200 200 200",
    "GET /site/manifest.webmanifest": "200 200 200 200 200",
    "GET /house-rules/": "200 200 200 200 200",
    "GET /invitation/wrong/": "404 404 go 403 go",
    "GET /first-run/wrong/": "410 410 410 403 410",
    "GET /admin/venue/venue/": NOBODY,
    "GET /admin/venue/noticeboard/": STAFF,
    "GET /admin/venue/invitation/": STAFF,
    "GET /admin/venue/invitation/add/": STAFF,
    "GET /admin/venue/invitation/1/change/": "in in in 403 404",
    # allauth
    "GET /accounts/login/": OUTSIDE,
    "GET /accounts/signup/": OUTSIDE,
    "GET /accounts/logout/": "go go 200 200 200",
    "GET /accounts/inactive/": EVERYONE,
    "GET /accounts/reauthenticate/": "in in 200 200 200",
    "GET /accounts/reauthenticate/code/": ACCOUNTS_ONWARD,
    "GET /accounts/reauthenticate/code/confirm/": ACCOUNTS_ONWARD,
    "GET /accounts/login/code/confirm/": ACCOUNTS_ONWARD,
    "GET /accounts/email/": ACCOUNTS,
    "GET /accounts/confirm-email/": EVERYONE,
    "GET /accounts/confirm-email/wrong/": EVERYONE,
    "GET /accounts/password/change/": ACCOUNTS,
    "GET /accounts/password/set/": ACCOUNTS_ONWARD,
    "GET /accounts/password/reset/": EVERYONE,
    "GET /accounts/password/reset/done/": EVERYONE,
    "GET /accounts/password/reset/key/1-wrong/": EVERYONE,
    "GET /accounts/password/reset/key/done/": EVERYONE,
    "GET /accounts/2fa/": ACCOUNTS,
    "GET /accounts/2fa/authenticate/": ACCOUNTS_ONWARD,
    "GET /accounts/2fa/reauthenticate/": ACCOUNTS_ONWARD,
    "GET /accounts/2fa/totp/activate/": ACCOUNTS_ONWARD,
    "GET /accounts/2fa/totp/deactivate/": "in in 404 403 404",
    "GET /accounts/2fa/recovery-codes/": "in in 404 403 404",
    "GET /accounts/2fa/recovery-codes/generate/": ACCOUNTS_ONWARD,
    "GET /accounts/2fa/recovery-codes/download/": "in in 404 403 404",
    "GET /accounts/3rdparty/": ACCOUNTS,
    "GET /accounts/3rdparty/signup/": "in in in 403 in",
    "GET /accounts/3rdparty/login/cancelled/": EVERYONE,
    "GET /accounts/3rdparty/login/error/": "401 401 401 403 401",
    "GET /accounts/social/connections/": ONWARD,
    "GET /accounts/social/signup/": ONWARD,
    "GET /accounts/social/login/cancelled/": ONWARD,
    "GET /accounts/social/login/error/": ONWARD,
    "GET /accounts/github/login/": EVERYONE,
    "GET /accounts/github/login/callback/": "401 401 401 403 401",
    # The admin
    "GET /admin/": STAFF,
    "GET /admin/login/": "in in 403 403 go",
    "POST /admin/logout/": "go go go 403 go",
    "GET /admin/password_change/": "in in in 403 go",
    "GET /admin/jsi18n/": STAFF,
    "GET /admin/pairs/": STAFF,
    "GET /admin/accounts/": STAFF,
    "GET /admin/auth/group/": "in in in 403 404",
    "GET /admin/accounts/report/": STAFF,
    "GET /admin/accounts/report/{report}/change/": STAFF,
    "GET /admin/accounts/sanction/": STAFF,
    "GET /admin/accounts/sanction/{sanction}/change/": STAFF,
    "GET /admin/accounts/user/": STAFF,
    "GET /admin/accounts/user/{user}/change/": STAFF,
    "GET /admin/accounts/entry/": STAFF,
    "GET /admin/accounts/rankedgame/": STAFF,
    "GET /admin/accounts/rankedgame/{ranked}/change/": STAFF,
    "GET /admin/games/table/": STAFF,
    "GET /admin/games/table/{table}/change/": STAFF,
    "GET /admin/clubs/club/": STAFF,
    "GET /admin/clubs/club/{club}/change/": STAFF,
    "GET /admin/clubs/tournament/": STAFF,
    "GET /admin/clubs/tournament/{tournament}/change/": STAFF,
    "GET /admin/staff/auditentry/": STAFF,
    "GET /admin/accounts/item/": STAFF,
    "GET /admin/accounts/item/add/": STAFF,
    "GET /admin/accounts/item/{item}/": "in in in 403 go",
    "GET /admin/accounts/item/{item}/change/": STAFF,
    "GET /admin/accounts/item/{item}/history/": STAFF,
    "GET /admin/accounts/item/{item}/delete/": NOBODY,
}


def test_every_route_has_a_row():
    paths = [re.sub(r"\{\w+\}", "1", row.split()[1].partition("?")[0]) for row in TABLE]
    assert (
        set(routes(get_resolver().url_patterns)) - {resolve(path).route for path in paths} == set()
    )


def test_a_tables_two_sockets_are_the_only_ones():
    """tests/games/sockets tries those as everyone."""
    assert [each.callback.consumer_class.__name__ for each in application.inner.routes] == [
        "TableConsumer",
        "ScreenConsumer",
        "NoSuchSocket",
    ]


def outcome(response):
    if response.status_code not in (301, 302):
        return str(response.status_code)
    return "in" if response.url.startswith(("/accounts/login/", "/admin/login/")) else "go"


@pytest.mark.parametrize("who", WHO)
def test_each_route_answers_as_the_table_says(parlour, who):
    ann, ben = parlour.ranked()
    ann.post("/api/reports", complaint="chat", player="Ben")
    ben.send("leave")
    people = {
        "visitor": parlour.visitor(),
        "guest": parlour.visitor("Gil").open("holdem", "friends"),
        "stranger": parlour.account("Sam"),
        "suspended": parlour.account("Sue"),
        "moderator": parlour.moderator(),
    }
    table, client = people["guest"].table, people[who].client
    club = club_of(ann, people["guest"])
    ann.post(f"/api/clubs/{club.id}/night", **THURSDAY)
    values = {
        "club": club.id,
        "club_code": club.code,
        "result": played(club, ann).pk,
        "contender": club.contenders.get().pk,
        "tournament": people["guest"].post("/api/tournaments").json()["id"],
        "table": table["id"],
        "code": table["code"],
        "token": table["invite_url"].split("/")[-2],
        "item": Item.objects.first().pk,
        "report": Report.objects.get().pk,
        "sanction": people["moderator"].sanction(people["suspended"], "suspension").pk,
        "user": ann.user.pk,
        "ranked": RankedGame.objects.get().pk,
    }
    body = {"game": "knock", "mode": "practice", "code": table["code"], "player": "Ann"}
    body |= {"regard": "muted", "complaint": "chat"}
    body |= {"name": "Aces", "role": "admin", "reply": "yes", **THURSDAY}

    answers, cookies = {}, client.cookies.output(header="", attrs=[], sep=";")
    for row in TABLE:
        method, path = row.format(**values).split()
        # Each request finds the site, and the browser, as they were.
        client.cookies.clear()
        client.cookies.load(cookies)
        with transaction.atomic():
            response = (
                client.get(path)
                if method == "GET"
                else client.generic(method, path, json.dumps(body), "application/json")
            )
            transaction.set_rollback(True)
        answers[row] = outcome(response)
    assert answers == {row: column.split()[WHO.index(who)] for row, column in TABLE.items()}
