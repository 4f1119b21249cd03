"""What keeps a site quick to come back. `make faults` times it after real outages."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.backends.db import SessionStore
from kombu.utils import functional
from redis import ConnectionError as RedisDown

from config import health
from config.celery import app


def test_however_long_the_broker_is_down_it_is_tried_every_second(monkeypatch):
    waits = []

    def connect():
        if len(waits) < 50:
            raise RedisDown

    monkeypatch.setattr(functional, "sleep", lambda seconds: None)
    connection = app.connection_for_read("redis://127.0.0.1")
    monkeypatch.setattr(connection, "_connection_factory", connect)
    connection.ensure_connection(lambda error, wait: waits.append(wait))
    assert (len(waits), max(waits)) == (50, 1)


def test_while_one_health_check_waits_the_rest_get_the_last_answer(rf, monkeypatch):
    def ask():
        return health.healthz(rf.get("/healthz")).status_code

    monkeypatch.setattr(health, "_latest", {})
    monkeypatch.setattr(health, "_database_answers", lambda: False)
    assert ask() == 503
    gate = threading.Barrier(2, timeout=20)
    monkeypatch.setattr(health, "_database_answers", lambda: gate.wait() + gate.wait() >= 0)
    with ThreadPoolExecutor(1) as thread:
        slow = thread.submit(ask)
        gate.wait()
        assert ask() == 503
        gate.wait()
        assert slow.result() == 200


def test_only_another_releases_script_is_answered_with_a_reload(db, client, settings):
    answer = client.get("/static/earlier/js/alerts/panel.js")
    assert "location.reload()" in answer.text
    assert "no-store" in answer["Cache-Control"]
    assert client.get(f"/static/{settings.STATIC_ROOT.name}/js/none.js").status_code == 404


def test_a_session_that_cannot_be_saved_is_no_fault_of_the_request(parlour, monkeypatch):
    def save(session, must_create=False):
        if not must_create:
            raise UpdateError

    monkeypatch.setattr(SessionStore, "save", save)
    answer = parlour.visitor().post("/api/daily/knock")
    assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")
