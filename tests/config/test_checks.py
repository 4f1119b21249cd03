"""`check --deploy`, against servers of the test's own."""

import socket
import socketserver
import sqlite3
import threading
from types import SimpleNamespace

import pytest
import requests

from config.checks import address, services
from tests.support.mail import MailServer
from tests.support.site import free_port


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("config.management.services.PATIENCE", 0.1)


@pytest.fixture
def silent_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]


class PlainHttp(socketserver.BaseRequestHandler):
    def handle(self):
        self.request.recv(65536)
        self.request.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")


def found(check):
    findings = list(check())
    assert all(each.hint for each in findings)
    assert "hunter2" not in str(findings)
    return [each.id for each in findings]


def test_a_missing_sound_or_damaged_database_is_left_as_it_was(tmp_path, monkeypatch):
    path = tmp_path / "site.sqlite3"
    connection = SimpleNamespace(vendor="sqlite", settings_dict={"NAME": path})
    monkeypatch.setattr(services, "connection", connection)
    assert (found(services.database), path.exists()) == (["database.I001"], False)
    sqlite3.connect(path).executescript("CREATE TABLE games (id)").connection.close()
    before = path.read_bytes()
    assert (found(services.database), path.read_bytes()) == ([], before)
    path.write_bytes(b"not a database" * 100)
    assert found(services.database) == ["database.E001"]


def test_a_redis_that_is_shut_or_silent(settings, silent_port):
    assert found(services.tasks) == []
    for port in (free_port(), silent_port):
        settings.REDIS_URL = f"redis://:hunter2@127.0.0.1:{port}/0"
        assert found(services.tasks) == ["redis.E001"]


def test_mail_is_tried_as_far_as_logging_in_and_none_is_sent(settings, silent_port, monkeypatch):
    assert found(services.mail) == ["mail.I001"]
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", silent_port
    assert found(services.mail) == ["mail.E002", "mail.W001"]
    monkeypatch.setattr("config.management.services.PATIENCE", 30)
    settings.DEFAULT_FROM_EMAIL = "Cards <cards@example.org>"
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "cards", "hunter2"
    with MailServer() as server:
        settings.EMAIL_PORT = server.port
        server.replies = {"EHLO": "250-Hello\r\n250 AUTH PLAIN", "AUTH": "235 Welcome"}
        assert found(services.mail) == []
        server.replies["AUTH"] = "535 Not hunter2"
        assert found(services.mail) == ["mail.E001"]
    assert server.letters == []


def test_an_address_that_is_unset_shut_silent_or_without_tls(settings, silent_port, monkeypatch):
    assert found(address.from_outside) == ["address.I001"]
    for port in (free_port(), silent_port):
        settings.PUBLIC_URL = f"http://127.0.0.1:{port}"
        assert found(address.from_outside) == ["address.E002"]
    monkeypatch.setattr("config.management.services.PATIENCE", 30)
    with socketserver.TCPServer(("127.0.0.1", 0), PlainHttp) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        settings.PUBLIC_URL = f"https://127.0.0.1:{server.server_address[1]}"
        assert found(address.from_outside) == ["address.E001"]


@pytest.mark.parametrize(
    ("status", "seen", "finding"),
    [
        (200, {"url": ""}, "address.E003"),
        (503, {}, "address.E004"),
        (200, {"secure": False}, "address.E005"),
    ],
)
def test_what_the_running_site_says_of_the_visit(settings, monkeypatch, status, seen, finding):
    settings.PUBLIC_URL = "https://127.0.0.1"
    visit = {"url": settings.PUBLIC_URL, "secure": True, "visitor": "127.0.0.1"} | seen

    def get(url, headers):
        answer = requests.Response()
        answer.status_code = 101 if "Upgrade" in headers else status
        answer.json, answer.close = lambda: {"visit": visit}, lambda: None
        return answer

    monkeypatch.setattr(address, "_get", get)
    assert found(address.from_outside) == [finding]
