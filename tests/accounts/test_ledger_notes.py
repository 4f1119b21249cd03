import pytest
from django.utils.html import escape

from accounts import ledger, shop
from accounts.models import Entry, Item, Reason
from accounts.tiers import Tier
from games.rewards import notes
from staff import corrections


def shown(player):
    """The notes of the download, each of which must also be on the ledger's page."""
    listed = [entry["note"] for entry in player.get("/me/data.json").json()["ledger"]]
    page = player.get("/me/ledger/").text
    assert all(escape(note) in page for note in listed)
    return listed


@pytest.mark.parametrize(
    ("note", "words"),
    [
        (notes.for_game("holdem", "friends", 2, 6), "Texas hold’em, friends: place 2 of 6"),
        (notes.for_tier("knock", Tier.GOLD), "Reached Gold in Knock Poker"),
        (notes.for_badge("knock.blind"), "Achievement: Blind Faith"),
        (notes.for_badge("withdrawn"), "Achievement: badge.withdrawn"),
    ],
)
def test_what_a_game_pays_is_stored_as_keys_and_shown_in_words(parlour, note, words):
    ann = parlour.account("Ann")
    ledger.post(ledger.lock([ann.user.pk])[ann.user.pk], Reason.GAME, "t", note, coins=1)
    assert shown(ann) == [words]
    assert str(Entry.objects.get().phrase).islower()


def test_of_a_bonus_a_gift_and_a_purchase_only_the_typed_reason_is_stored_as_text(parlour):
    ann, item = parlour.account("Ann"), Item.objects.filter(tier=None, slot="felt").first()
    ann.submit("/me/bonus/")
    corrections.adjust(parlour.account("Boss").user, ann.user, 9000, 90, "<b>{day}</b> Sorry")
    shop.buy(ann.user, item)
    assert shown(ann) == [
        "Daily bonus, day 1",
        "From staff: <b>{day}</b> Sorry",
        f"Bought {item.name} (felt)",
    ]
    assert [entry.phrase for entry in Entry.objects.order_by("id")] == [
        {"key": "ledger.daily_bonus", "day": 1},
        {"key": "ledger.adjustment", "reason": "<b>{day}</b> Sorry"},
        {"key": "ledger.purchase", "item": item.pk},
    ]
