import logging
from functools import partial

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment as env
from config.logs import Discreet


@pytest.mark.parametrize(
    ("read", "good", "meaning", "bad"),
    [
        (partial(env.flag, default=False), " Yes ", True, "2"),
        (partial(env.number, default=1, least=1), "7", 7, "0"),
        (partial(env.number, default=1), "", 1, "-1"),
        (env.secret, "x" * 32, "x" * 32, "hunter2"),
        (env.hosts, "A.example, b.example,", ["a.example", "b.example"], "https://a.example"),
        (env.database, "", {}, "mysql://me:hunter2@host/name"),
        (env.database, "", {}, "postgres://me:hunter2@host"),
        (env.database, "", {}, "postgres://me:hunter2@host:port/name"),
        (partial(env.url, schemes=["redis"]), "redis://host", "redis://host", "host:6379"),
    ],
)
def test_a_bad_value_is_named_and_a_password_is_not(monkeypatch, read, good, meaning, bad):
    monkeypatch.setenv("A_SETTING", good)
    assert read("A_SETTING") == meaning
    monkeypatch.setenv("A_SETTING", bad)
    with pytest.raises(ImproperlyConfigured, match=r"^A_SETTING") as refusal:
        read("A_SETTING")
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("message", "private"),
    [
        ("Player(hole=['As', 'Td'])", ["As", "Td"]),
        ('Failing row contains ("{\\"hole\\":[\\"7c\\",\\"2h\\"]}")', ["7c", "2h"]),
        ("Cannot reach redis://:hunter2@host/0", ["hunter2"]),
        ("Internal Server Error: /join/LongToken_1-2/", ["LongToken"]),
        ("Internal Server Error: /continue/LongToken_1-2/", ["LongToken"]),
        ("Internal Server Error: /accounts/password/reset/key/1-abc123/", ["abc123"]),
    ],
)
def test_logs_blank_out_cards_and_secrets_even_in_exceptions(message, private):
    error = ValueError(message)
    record = logging.makeLogRecord({"msg": message, "exc_info": (ValueError, error, None)})
    text = Discreet().format(record)
    assert "ValueError" in text
    assert not [each for each in private if each in text]
