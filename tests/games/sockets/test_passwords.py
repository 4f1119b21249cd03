import pytest
from channels.db import database_sync_to_async as in_thread
from django.core.management import call_command

from games.tables.telling import broadcast
from tests.support.mail import mailed_link
from tests.support.players import PASSWORD
from tests.support.sockets import Socket

NEW = {"password1": "another hand 43", "password2": "another hand 43"}


@pytest.fixture
def ann(parlour):
    ann = parlour.visitor("Ann").sign_up("Ann", email="ann@example.com")
    return ann.open("holdem", "friends", seats=2)


def change(parlour, monkeypatch):
    elsewhere = parlour.visitor().log_in("Ann")
    elsewhere.submit("/accounts/password/change/", oldpassword=PASSWORD, **NEW)


def reset(parlour, monkeypatch):
    elsewhere = parlour.visitor()
    elsewhere.submit("/accounts/password/reset/", email="ann@example.com")
    elsewhere.submit(elsewhere.get(mailed_link()).url, **NEW)


def command(parlour, monkeypatch):
    """Beside an embedded site, it has no way to the sockets."""
    with monkeypatch.context() as patch:
        patch.setattr("getpass.getpass", lambda prompt: NEW["password1"])
        patch.setattr(broadcast, "to_table", lambda *args: None)
        call_command("changepassword", "Ann")


@pytest.mark.parametrize("way", [change, reset, command])
async def test_no_card_follows_a_new_password(parlour, monkeypatch, ann, ben, way):
    async with Socket(ann) as anns, Socket(ben) as bens:
        await bens.next(status="waiting")
        await anns.send_json_to({"type": "start"})
        turn = (await anns.next(turn=1))["turn"]
        await anns.send_json_to({"type": "move", "turn": turn, "action": {"kind": "call"}})
        turn = (await anns.next(turn=2))["turn"]
        await in_thread(way)(parlour, monkeypatch)
        await bens.send_json_to({"type": "move", "turn": turn, "action": {"kind": "check"}})
        assert (await bens.next(turn=turn + 1))["view"]["board"]
        assert (await anns.next()).get("code") == "signed_out"
