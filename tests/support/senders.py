"""Requests as they go over the wire, so that one can be sent again just as it was."""

import json
from dataclasses import dataclass, field
from urllib.parse import urlencode

from django.middleware.csrf import _mask_cipher_secret
from django.test import Client


@dataclass
class Request:
    player: object
    path: str
    fields: dict = field(default_factory=dict)
    method: str = "POST"
    #: An API request's Idempotency-Key.
    key: str | None = None

    def __post_init__(self):
        self.is_api = self.path.startswith("/api/")
        self.player.get("/api/me")
        self.cookies = jar(self.player)
        # As a page would have it. Django has no public way to mask a token.
        self.form_token = _mask_cipher_secret(self.cookies["csrftoken"])

    def send(self, cookies=None):
        """From a copy of the browser, which is returned with the answer in `answer`."""
        cookies = cookies or self.cookies
        twin = self.player.parlour.visitor()
        twin.client = Client(enforce_csrf_checks=True)
        twin.client.cookies.load(cookies)
        if self.is_api:
            headers = {"X-CSRFToken": cookies["csrftoken"]}
            headers |= {"Idempotency-Key": self.key} if self.key else {}
            body, kind = json.dumps(self.fields), "application/json"
        else:
            headers, kind = {}, "application/x-www-form-urlencoded"
            body = urlencode(self.fields | {"csrfmiddlewaretoken": self.form_token})
        twin.answer = twin.client.generic(self.method, self.path, body, kind, headers=headers)
        return twin


def jar(player):
    return {name: each.value for name, each in player.client.cookies.items() if each.value}
