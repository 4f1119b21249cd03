"""Closed sites. tests/guards/test_closed_site.py tries every route."""

import pytest

from accounts.models import User
from staff.models import AuditEntry
from tests.support.github import back_from_github
from tests.support.players import PASSWORD, admin_page
from tests.support.venue import NEW_INVITATION, NOTICEBOARD, SETTINGS, close, invite, save
from venue.models import Invitation


@pytest.fixture
def owner(parlour):
    owner = parlour.superuser()
    close(owner)
    return owner


def signs_up(visitor, name):
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return visitor.submit("/accounts/signup/", **fields)


def test_a_stranger_is_told_why_and_nothing_of_what_goes_on_inside(parlour, owner):
    save(owner, "Announce", NOTICEBOARD, announcement="Tea at five")
    save(owner, "Writings", contact="root@example.org")
    stranger = parlour.visitor()
    page = stranger.get("/leaderboard/knock/")
    assert "is by invitation" in page.text
    assert "/accounts/login/?next=/leaderboard/knock/" in page.text
    assert "mailto:root@example.org" in page.text
    assert not any(each in page.text for each in ("Tea at five", "/accounts/signup/"))
    assert (
        stranger.post("/api/tables", game="knock", mode="practice").json()["code"] == "private_site"
    )
    assert signs_up(stranger, "Sam").status_code == 403
    assert "Tea at five" in stranger.log_in("Root").get("/").text


def test_with_accounts_only_a_guest_signs_up_and_has_their_game_back(parlour):
    ann = parlour.practice()
    close(parlour.superuser(), "accounts")
    assert ann.get(ann.table["url"]).status_code == 403
    assert ann.sign_up("Ann").get(ann.table["url"]).status_code == 200


def test_an_invitation_lets_in_as_many_as_it_says(parlour, owner):
    link = invite(owner, places=2)
    ann, ben, cem, chat_app = (parlour.visitor() for _ in range(4))
    assert {each.get(link).status_code for each in (chat_app, ann, ben, cem)} == {200}
    assert ann.sign_up("Ann").get("/").status_code == 200
    assert ann.get("/me/data.json").json()["invited_as"] == ["Gran"]
    assert signs_up(ben, "ann").status_code == 200
    ben.sign_up("Ben").user.delete()
    assert "It has been used" in signs_up(cem, "Cem").text
    assert not User.objects.filter(username="Cem").exists()
    assert "Ann" in owner.get(admin_page(Invitation.objects.get())).text


def test_an_invitation_that_only_this_computer_can_open_says_so(owner, settings):
    page = save(owner, "Invite", NEW_INVITATION, label="Gran", places=1, days=1).url
    at_the_machine = {"Host": "localhost:8000"}
    assert "this computer only" in owner.client.get(page, headers=at_the_machine).text
    settings.PUBLIC_URL = "https://cards.example.org"
    shown = owner.client.get(page, headers=at_the_machine).text
    assert "https://cards.example.org/invitation/" in shown
    assert "this computer only" not in shown


def test_an_invitation_expires_or_is_revoked(parlour, owner, clock):
    brief, lasting, visitor = invite(owner, days=1), invite(owner), parlour.visitor()
    clock.shift(24 * 3600)
    assert "It has expired" in visitor.get(brief).text
    visitor.get(lasting)
    owner.act_on(Invitation.objects.latest("id"), "Revoke")
    assert "It has been withdrawn" in signs_up(visitor, "Ann").text
    actions = AuditEntry.objects.values_list("action", flat=True).order_by("id")
    assert list(actions)[-2:] == ["Made an invitation", "Revoked an invitation"]


def test_signing_up_through_github_takes_an_invitation_too(parlour, owner, github):
    ann, form = parlour.visitor(), "/accounts/3rdparty/signup/"
    back_from_github(ann)
    assert ann.submit(form, username="Ann").status_code == 403
    ann.get(invite(owner))
    assert ann.submit(form, username="Ann").status_code == 302
    assert Invitation.objects.get().accounts.get() == ann.user


def test_a_friend_plays_at_the_table_of_the_link_and_follows_to_the_next(parlour, owner):
    owner.open("holdem", "friends", seats=2).connect()
    gil = parlour.visitor("Gil")
    assert gil.get(owner.table["invite_url"]).status_code == 200
    gil.join(owner).connect()
    owner.send("start")
    parlour.finish(owner, gil)
    assert gil.again().get(gil.table["url"]).status_code == 200
    assert gil.table["url"] in gil.get("/").text
    other = owner.post("/api/tables", game="knock", mode="friends").json()
    assert {gil.get(path).status_code for path in ("/", other["url"])} == {403}


def test_guests_alone_have_no_table_to_keep(parlour):
    ann, _ = parlour.friends()
    close(parlour.superuser())
    assert ann.get(ann.table["url"]).status_code == 403


def test_a_moderator_invites_and_announces_but_leaves_the_settings(parlour):
    mo = parlour.moderator()
    invite(mo)
    save(mo, "Announce", NOTICEBOARD, announcement="Tea at five")
    for page in (SETTINGS, NOTICEBOARD):
        assert mo.submit(page, form="Admit", door="accounts").status_code == 403
