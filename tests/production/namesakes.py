"""Accounts that the first release told apart, and whose names now match."""

import sqlite3
from contextlib import closing

import pytest
from django.contrib.auth.hashers import make_password
from django.core.management import CommandError, call_command

from accounts.models import Report, Sanction, User
from tests.support.players import PASSWORD

#: Each with the key that the first release stored. They have one password.
KEYS = {
    "İpek": "i\u0307pek",
    "Ipek": "ipek",
    "O'Neil": "o'neil",
    "O’Neil": "o’neil",
    "St. John": "st. john",
    "St John": "st john",
    "D \u0301Arcy": "d \u0301arcy",
    "Player 12345": "player 12345",
}


def add_to(sqlite_file):
    with closing(sqlite3.connect(sqlite_file)) as database, database:
        for name, key in KEYS.items():
            last = database.execute(
                """INSERT INTO accounts_user (username, name_key, password, email, is_guest,
                    is_staff, is_superuser, is_active, avatar, outfit, date_joined, last_seen)
                VALUES (?, ?, ?, '', 0, 0, 0, 1, '0', '{}', datetime(), datetime())""",
                [name, key, make_password(PASSWORD)],
            ).lastrowid
        database.execute(
            """INSERT INTO accounts_sanction (user_id, measure, reason, issued_by, at,
                barred_name, seen, appeal, answer)
            VALUES (?, 'name_reset', 'Rude', 'Mo', datetime(), ?, 1, '', '')""",
            [last, "i\u0307t’s rude"],
        )


def are_all_still_reached(site):
    ann = site.account("Newcomer")
    for name in KEYS:
        user = site.visitor().log_in(name).user
        assert user.username == name
        assert ann.get(user.get_absolute_url()).context["subject"] == user
        ann.post("/api/reports", player=name, complaint="name")
        assert Report.objects.latest("id").subject == user
    # As before, since only one of the two differs from it by case alone.
    assert site.visitor().log_in("ipek").user.username == "Ipek"
    assert site.visitor().log_in("St.John").user.username == "St. John"
    # The first release stored this for an acute accent typed as an apostrophe.
    assert site.visitor().log_in("D\u00b4Arcy").user.username == "D \u0301Arcy"

    reset = site.visitor().log_in("it's rude")
    assert "Staff have reset" in reset.submit("/me/", name="İt’s rude", face="0" * 8).text

    # The name stays taken for as long as either has it.
    first, second = (site.visitor().log_in(name) for name in ("İpek", "Ipek"))
    assert first.submit("/me/", name="İpek", face="1" * 8).status_code == 302
    first.submit("/me/", name="Silk", face="0" * 8)
    assert site.visitor("ipek").open("knock", "practice").user.username == "ipek 2"
    second.submit("/me/", name="Satin", face="0" * 8)
    assert site.account("ipek").user.namesake == User.objects.get(username="Satin").namesake == 0

    with pytest.raises(CommandError, match=r"St\. John.*St John"):
        call_command("suspend", "St.John", reason="Because")
    for name in ("O'Neil", "O’Neil"):
        call_command("suspend", name, reason="Because")
        assert Sanction.objects.latest("id").user.username == name
