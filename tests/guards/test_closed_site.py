"""Every route, tried by outsiders on a closed site. A new one is shut until it is listed here."""

import re

import pytest
from django.db import transaction
from django.urls import resolve

from config.middleware import door
from tests.guards.test_who_may_do_what import TABLE
from tests.support.venue import close

ALWAYS = """
    /healthz /avatars/person/a.svg /alerts-worker.js /alerts/off/wrong/ /privacy/ /house-rules/
    /site/logo-96.png /site/accent-3fa7d6.css /site/manifest.webmanifest
    /static/earlier/js/site.js /words/earlier/tr.js /language/
    /first-run/wrong/ /invitation/wrong/ /continue/wrong/ /admin/ /admin/login/
    /me/switch/{user}/ /me/data.json /me/delete/ /me/appeal/
    /accounts/login/ /accounts/logout/ /accounts/inactive/ /accounts/2fa/authenticate/
    /accounts/confirm-email/wrong/ /accounts/password/reset/ /accounts/password/reset/done/
    /accounts/password/reset/key/1-wrong/ /accounts/password/reset/key/done/
    /accounts/github/login/ /accounts/github/login/callback/
    /accounts/3rdparty/login/cancelled/ /accounts/3rdparty/login/error/
"""
SIGNING_UP = " /accounts/signup/ /accounts/3rdparty/signup/"
WITH_A_CODE = (
    " /join/ /join/{token}/ /api/join /tv/ /t/{table}/screen/ /rules/knock/ /rules/holdem/"
)
AT_THE_TABLE = """
    /t/{table}/ /t/{table}/qr.svg /t/{table}/review/ /t/{table}/replay/ /fair-deals/
    /api/tables/{table}/again /api/tables/{table}/leave /api/tables/{table}/review
    /api/tables/{table}/replay /api/tables/{table}/hands /api/tables/{table}/hands/1/proof
    /api/tables/{table}/hands.phhs /api/tables/{table}/ledger.csv
    /api/me /api/device-link /api/regard /api/reports /api/alerts /api/alerts/browser
"""
#: test_who_may_do_what.py holds that these are all the routes there are.
PATHS = sorted({row.split()[1].partition("?")[0] for row in TABLE})


def reached(player, table):
    found = set()
    for path in PATHS:
        real = re.sub(r"\{\w+\}", "1", path.replace("{table}", table["id"]))
        with transaction.atomic():
            # No view takes this method, so none runs far, and only the door can answer 403.
            if player.client.generic("TRACE", real).status_code != 403:
                found.add(path)
            transaction.set_rollback(True)
    return found


@pytest.mark.parametrize(
    ("mode", "links", "seated", "expected"),
    [
        ("invitation", False, True, ALWAYS),
        ("accounts", True, False, ALWAYS + SIGNING_UP + WITH_A_CODE),
        ("invitation", True, True, ALWAYS + WITH_A_CODE + AT_THE_TABLE),
    ],
    ids=["no links", "visitor", "friend"],
)
def test_an_outsider_reaches_these_and_no_others(parlour, mode, links, seated, expected):
    owner = parlour.superuser().open("knock", "friends")
    outsider = parlour.visitor("Gil").join(owner) if seated else parlour.visitor()
    close(owner, mode, table_links=links)
    assert reached(outsider, owner.table) == set(expected.split())


def test_the_door_lists_no_route_that_is_not_there():
    paths = [re.sub(r"\{\w+\}", "1", path) for path in PATHS]
    there = {each.view_name if each.url_name else each.route for each in map(resolve, paths)}
    listed = door.ALWAYS | door.SIGNING_UP | door.FINDING_A_TABLE | door.AT_A_TABLE
    # The tests' settings have GitHub alone.
    assert listed - there == {"google_login", "google_callback"}
