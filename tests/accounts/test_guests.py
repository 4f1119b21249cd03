import pytest
from django.core.exceptions import ValidationError

from accounts import names
from accounts.models import User
from accounts.spelling import name_key
from games.models import Member

DAY = 24 * 3600


def test_a_guest_is_remembered_for_a_year_from_their_last_visit(parlour, clock):
    ann = parlour.practice()
    for _ in range(2):
        clock.shift(360 * DAY)
        response = ann.get("/api/me")
        assert response.json()["name"] == "Ann"
        assert response.cookies["sessionid"]["max-age"] == 365 * DAY


def test_a_guest_who_signs_up_keeps_their_name_and_games(parlour):
    ann = parlour.practice().sign_up("Ann")
    assert (ann.get("/api/me").json()["guest"], User.objects.count()) == (False, 1)
    assert ann.get(ann.table["url"]).status_code == 200


def test_a_guest_who_logs_in_brings_their_games(parlour):
    account = parlour.account("Şule")
    guest = parlour.practice()
    hand = guest.last["view"]["hand"]
    guest.disconnect().log_in("şule")
    assert account.go_to(guest.table).connect().last["view"]["hand"] == hand


def test_logging_out_leaves_a_visitor(parlour):
    ann = parlour.practice().sign_up("Ann")
    ann.submit("/accounts/logout/")
    assert ann.get("/api/me").json()["name"] is None
    assert ann.get(ann.table["url"]).status_code == 404


def test_a_second_guest_of_one_name_is_numbered(parlour):
    guests = [parlour.visitor(name).open("holdem", "practice") for name in ("Éva", "éVA")]
    assert [guest.user.username for guest in guests] == ["Éva", "éVA 2"]


@pytest.mark.parametrize("route", ["/api/tables", "/api/join"])
def test_a_guest_who_wants_the_exact_name_is_told_first_and_offered_another(parlour, route):
    host, ben = parlour.account("Ben").open("holdem", "friends"), parlour.visitor()
    body = {"game": "knock", "mode": "friends", "code": host.table["code"], "exact_name": True}
    told = ben.post(route, name="ben", **body)
    assert (told.status_code, told.json()["code"]) == (409, "name_taken")
    assert (User.objects.count(), Member.objects.count()) == (1, 1)
    assert ben.post(route, name=told.json()["suggestion"], **body).json()["url"]
    assert ben.user.username == "ben 2"
    assert ben.post(route, name="BEN", **body).json()["suggestion"] == "BEN 2"
    assert ben.user.username == "ben 2"


@pytest.mark.parametrize(
    ("taken", "offered"),
    [
        (["x" * 30], "x" * 28 + " 2"),
        (["Bo", *(f"Bo {number}" for number in range(2, 7))], "Bo 8"),
    ],
)
def test_the_name_offered_instead_is_one_that_will_be_accepted(parlour, taken, offered):
    for name in taken:
        User.objects.create(username=name)
    body = {"game": "knock", "mode": "practice", "name": taken[0], "exact_name": True}
    assert parlour.visitor().post("/api/tables", **body).json()["suggestion"] == offered


def test_a_made_up_name_is_free_even_when_all_the_plain_ones_are_gone(parlour):
    invite = parlour.visitor("Ann").open("holdem", "friends").table["invite_url"]
    last, *others = names.invented()
    User.objects.bulk_create(User(username=name, name_key=name_key(name)) for name in others)
    assert [parlour.visitor().get(page).context["name"] for page in ("/", invite)] == [last, last]
    assert parlour.visitor().open("knock", "practice").user.username == last
    assert parlour.visitor().get("/").context["name"].endswith(" 2")


def test_an_account_name_is_unique_whatever_its_case(parlour):
    parlour.account("Straße")
    with pytest.raises(AssertionError, match="taken"):
        parlour.account("STRASSE")
    with pytest.raises(AssertionError, match="taken"):
        parlour.account("Str\u0430sse")


@pytest.mark.parametrize(
    "name",
    ["李雷", "Şule", "O’Neil", "مريم", "अनुष्का", "Abbot", "Badminton", "Stafford", "علی\u200cرضا"],  # noqa: RUF001
)
def test_names_take_any_script(name):
    assert names.checked(name) == name


@pytest.mark.parametrize(
    "name",
    [
        "",
        "x" * 31,
        "<b>",
        "=1",
        "a\u202eb",
        "a\x00",
        "\u3164",
        "Admin",
        "Ada bot",
        "You",
        "\u0410dm1n",
        "M o d e r a t o r",
        "Deleted player",
        "StaffBob",
        "The House",
        "a\u200db",
    ],
)
def test_names_that_mislead_or_hide_are_refused(name):
    with pytest.raises(ValidationError):
        names.checked(name)
