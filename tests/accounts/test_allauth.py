from urllib.parse import parse_qs, urlsplit

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.providers.github.views import GitHubOAuth2Adapter

from accounts.models import User
from tests.support.mail import mailed_link
from tests.support.players import PASSWORD

NEW = "another hand 43"


def test_an_email_is_verified_by_its_link_and_then_logs_in(parlour):
    ann = parlour.visitor().sign_up("Ann", email="ann@example.com")
    ann.submit(mailed_link())
    assert EmailAddress.objects.get().verified
    assert parlour.visitor().log_in("ANN@example.com").user == ann.user


def test_a_password_is_changed(parlour):
    ann = parlour.account("Ann")
    ann.submit("/accounts/password/change/", oldpassword=PASSWORD, password1=NEW, password2=NEW)
    assert ann.user.check_password(NEW)


def test_a_forgotten_password_is_reset_by_mail(parlour):
    parlour.visitor().sign_up("Ann", email="ann@example.com")
    elsewhere = parlour.visitor()
    elsewhere.submit("/accounts/password/reset/", email="ann@example.com")
    elsewhere.submit(elsewhere.get(mailed_link()).url, password1=NEW, password2=NEW)
    assert User.objects.get().check_password(NEW)


@pytest.fixture
def github(monkeypatch):
    def complete_login(adapter, request, *args, **kwargs):
        return adapter.get_provider().sociallogin_from_response(request, {"id": 7, "login": "octo"})

    token = {"access_token": "token"}
    monkeypatch.setattr(GitHubOAuth2Adapter, "get_access_token_data", lambda *a, **k: token)
    monkeypatch.setattr(GitHubOAuth2Adapter, "complete_login", complete_login)

    def come_back(player):
        away = player.submit("/accounts/github/login/").url
        (state,) = parse_qs(urlsplit(away).query)["state"]
        return player.get("/accounts/github/login/callback/", code="code", state=state)

    return come_back


def test_no_provider_is_offered_without_its_keys(parlour):
    assert "Google" not in parlour.visitor().get("/accounts/login/").text
    assert parlour.visitor().get("/accounts/google/login/").status_code == 404


def test_a_guest_who_signs_up_through_github_keeps_everything(parlour, github):
    guest = parlour.practice().give(coins=30)
    assert "Continue with GitHub" in guest.get("/accounts/signup/").text
    form = github(guest).url
    assert 'value="Ann"' in guest.get(form).text
    guest.submit(form, username="Octo")
    assert (guest.user.username, guest.user.is_guest, guest.purse) == ("Octo", False, (30, 0))
    github(elsewhere := parlour.visitor())
    assert elsewhere.user == User.objects.get()
