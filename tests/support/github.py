"""GitHub as a provider that lets in one user."""

from urllib.parse import parse_qs, urlsplit

import pytest
from allauth.socialaccount.providers.github.views import GitHubOAuth2Adapter


@pytest.fixture
def github(monkeypatch):
    def complete_login(adapter, request, *args, **kwargs):
        return adapter.get_provider().sociallogin_from_response(request, {"id": 7, "login": "octo"})

    token = {"access_token": "token"}
    monkeypatch.setattr(GitHubOAuth2Adapter, "get_access_token_data", lambda *a, **k: token)
    monkeypatch.setattr(GitHubOAuth2Adapter, "complete_login", complete_login)
    return back_from_github


def back_from_github(player):
    away = player.submit("/accounts/github/login/").url
    (state,) = parse_qs(urlsplit(away).query)["state"]
    return player.get("/accounts/github/login/callback/", code="code", state=state)
