"""A program written against docs/protocol.md."""

import json
import ssl

import requests
from websockets.sync.client import connect

from tests.support.players import boldest


class Remote:
    def __init__(self, site, certificate=None):
        self.site, self.http = site, requests.Session()
        self.http.trust_env, self.http.verify = False, certificate or True
        self.tls = certificate and ssl.create_default_context(cafile=certificate)
        if self.tls:
            # websockets reads and writes from two threads, which now and then hangs on TLS 1.3.
            self.tls.maximum_version = ssl.TLSVersion.TLSv1_2
        self.http.get(f"{site.url}/api/me")

    def post(self, path, **body):
        headers = {"X-CSRFToken": self.http.cookies["csrftoken"], "Origin": self.site.url}
        response = self.http.post(self.site.url + path, json=body, headers=headers)
        assert response.ok, response.text
        return response.content and response.json()

    def socket(self, table, **options):
        return connect(
            self.site.url.replace("http", "ws") + table["socket"],
            additional_headers={"Cookie": f"sessionid={self.http.cookies['sessionid']}"},
            origin=self.site.url,
            ssl=self.tls,
            proxy=None,
            **options,
        )


def receive(socket):
    return json.loads(socket.recv(timeout=30))


def play_to_the_end(socket):
    """Return every table message."""
    heard, answered = [], None
    while not (heard and heard[-1]["result"]):
        message = receive(socket)
        if message["type"] != "table":
            assert message["code"] == "stale", message
            continue
        heard.append(message)
        if message["legal"] and message["turn"] != answered:
            answered = message["turn"]
            socket.send(json.dumps({"type": "move", "turn": answered, "action": boldest(message)}))
    return heard
