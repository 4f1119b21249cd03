"""Every change that a request can make, sent twice. A new route fails here until it has a scene."""

import re
import threading

import pytest
from django.contrib.admindocs.views import simplify_regex
from django.core.cache.backends.locmem import LocMemCache
from django.urls import get_resolver, resolve

from accounts.models import User
from staff.site import site
from tests.support.changes import (  # noqa: F401 - they add to CHANGES
    alerts,
    clubs,
    lobby,
    logins,
    profile,
    seasons,
    staff,
    tournaments,
    venue,
)
from tests.support.changes.scenes import CHANGES, trusted
from tests.support.racing import race
from tests.support.routes import routes
from tests.support.senders import Request, jar

#: These do not refuse a POST, but it changes nothing.
IDLE = re.compile(
    r"""healthz | \^(avatars|site)/.* | api/tables/<slug:table_id>/(hint | mistakes/.*)
    | accounts/(social/.* | github/login/callback/ | 3rdparty/login/.*)
    | accounts/2fa/recovery-codes/(download/)?
    # It comes with no cookies, and can only delete.
    | alerts/off/.*
    # Codes by mail are not turned on.
    | accounts/(reauthenticate|login)/code/.*
    # Lists, and pages that only show or redirect.
    | admin/( | \w+/ | \w+/\w+/ | \(\?P<.* | accounts/item/<path:object_id>/(history/|delete/)?)
    """,
    re.VERBOSE,
)


def test_every_route_that_takes_a_post_has_a_scene(parlour):
    ann, unlisted = trusted(parlour), set(routes(get_resolver().url_patterns))
    unlisted -= {*CHANGES.values(), *filter(IDLE.fullmatch, unlisted)}
    paths = [re.sub(r"<[^>]+>", "1", simplify_regex(route)) for route in unlisted]
    assert [path for path in paths if ann.submit(path).status_code != 405] == []


def test_every_form_of_the_admin_has_a_scene():
    forms = [form for page in site._registry.values() for form in getattr(page, "forms", ())]
    assert {form.__name__.lower() for form in forms} <= {
        scene.__name__.replace("_", "") for scene in CHANGES
    }


@pytest.fixture
def twice_at_once(monkeypatch):
    def send(request):
        """Neither goes ahead until both have come."""
        gate, add = threading.Barrier(2), LocMemCache.add
        arrivals = [gate, gate]

        def add_together(cache, key, *rest, **options):
            if key.startswith("claim:") and arrivals:
                arrivals.pop().wait(20)
            return add(cache, key, *rest, **options)

        monkeypatch.setattr(LocMemCache, "add", add_together)
        return race(request.send, request.send)

    return send


def outcome(twin):
    answer = twin.answer
    return answer.status_code, answer.get("Location"), answer.content, jar(twin)


@pytest.mark.parametrize("scene", CHANGES)
def test_it_is_done_once_and_both_get_its_answer(parlour, github, twice_at_once, scene):
    request, times_done = scene(parlour)
    assert (resolve(request.path).route, times_done()) == (CHANGES[scene], 0)
    first, second = twice_at_once(request)
    assert times_done() == 1
    assert outcome(first) == outcome(second)
    assert first.answer.status_code in ((200, 201, 202, 204) if request.is_api else (302,))
    if not request.is_api:
        # In turn too, whether or not the browser took the first answer's cookies.
        assert outcome(request.send()) == outcome(request.send(jar(first))) == outcome(first)
        assert times_done() == 1


def test_a_double_tapped_sign_up_is_logged_in_by_either_answer(parlour, twice_at_once):
    for twin in twice_at_once(logins.sign_up(parlour)[0]):
        assert twin.user == User.objects.get()
        assert Request(twin, "/me/bonus/").send().answer.url == "/"


def test_a_double_tapped_buy_gives_one_message(parlour):
    request, _ = profile.buy(parlour)
    page = request.send(jar(request.send())).get("/shop/")
    assert [str(each) for each in page.context["messages"]] == ["Welcome, Ann.", "Hat is yours."]


def test_a_first_join_of_a_full_table_makes_one_guest(parlour, twice_at_once):
    code = parlour.friends(start=False)[0].table["code"]
    request = Request(parlour.visitor(), "/api/join", {"code": code, "name": "Cem"})
    twins = twice_at_once(request)
    assert [(twin.answer.json()["code"], twin.user.username) for twin in twins] == 2 * [
        ("full", "Cem")
    ]
