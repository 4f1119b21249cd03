import pytest
from django.db import IntegrityError

from accounts import ledger
from accounts.models import Reason

DAY = 24 * 3600


def test_the_daily_bonus_grows_for_a_week_and_starts_again_after_a_missed_day(parlour, clock):
    ann, gains = parlour.account("Ann"), []
    for days in (0, 0, 1, 1, 1, 1, 1, 1, 1, 2):
        clock.shift(days * DAY)
        before = ann.purse[0]
        ann.submit("/me/bonus/")
        gains.append(ann.purse[0] - before)
    assert gains == [150, 0, 200, 250, 300, 350, 400, 450, 450, 150]


def test_the_day_turns_at_midnight_utc(parlour, clock):
    ann = parlour.account("Ann")
    clock.shift(12 * 3600 - 1)
    ann.submit("/me/bonus/")
    assert "Claim" not in ann.get("/").text
    clock.shift(1)
    assert "Day 2 of your streak" in ann.get("/").text


def test_the_database_refuses_an_overdraft(parlour):
    with pytest.raises(IntegrityError):
        parlour.account("Ann").give(coins=5).give(coins=-6)


def test_the_database_refuses_a_second_payment_for_one_thing(parlour):
    (wallet,) = ledger.lock([parlour.account("Ann").user.pk]).values()
    ledger.post(wallet, Reason.GAME, "t", "A game", coins=1)
    with pytest.raises(IntegrityError):
        ledger.post(wallet, Reason.GAME, "t", "A game", coins=1)


def test_a_player_reads_their_own_ledger_only(parlour):
    ann, ben = parlour.account("Ann").give(coins=1234), parlour.account("Ben")
    assert "+1,234" in ann.get("/me/ledger/").text
    assert "1,234" not in ben.get("/me/ledger/", page="x").text


def test_a_guest_keeps_coins_by_signing_up_but_not_by_logging_in(parlour):
    parlour.account("Old").give(coins=7)
    assert parlour.practice().give(coins=50, gems=2).sign_up("New").purse == (50, 2)
    assert parlour.practice().give(coins=50, gems=2).log_in("Old").purse == (7, 0)
