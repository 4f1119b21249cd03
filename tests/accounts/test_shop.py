from collections import Counter

import pytest

from accounts import avatars
from accounts.models import Item, Slot
from accounts.tiers import Tier
from tests.support.needs import ROOT


def act(player, action, look):
    player.submit(f"/shop/{Item.objects.get(look=look).pk}/{action}/")
    return player


def test_every_item_has_its_design(parlour):
    styles, items = (ROOT / "static/css/looks.css").read_text(), Item.objects.all()
    assert Counter(item.slot for item in items) == dict.fromkeys(Slot, 6)
    for item in items:
        if item.slot == Slot.AVATAR:
            assert avatars.draw(item.look, "seed").startswith("<svg")
        elif item.slot != Slot.TITLE:
            assert f'[data-{item.slot}="{item.look}"]' in styles


def test_an_item_is_paid_for_once(parlour):
    ann = parlour.account("Ann").give(coins=1000, gems=20)
    assert act(act(act(ann, "buy", "navy"), "buy", "navy"), "buy", "stars").purse == (600, 8)
    assert "You already have Navy Lattice" in ann.get("/shop/").text


@pytest.mark.parametrize(
    ("look", "why"), [("navy", "1 coin to go"), ("crown", "Reach Master first"), ("stars", "gems")]
)
def test_what_cannot_be_bought_says_why_and_costs_nothing(parlour, look, why):
    ann = act(parlour.account("Ann").give(coins=399), "buy", look)
    (message,) = [str(each) for each in ann.get("/shop/").context["messages"]][1:]
    assert (why in message, ann.purse, ann.user.unlocks.count()) == (True, (399, 0), 0)


def test_a_tier_once_reached_opens_its_items_for_good(parlour):
    ann = parlour.account("Ann").give(gems=15).rate("knock", 1300)
    ann.user.ratings.update(best_tier=Tier.GOLD)
    assert act(ann, "buy", "laurel").purse == (0, 0)


def test_only_what_is_owned_is_equipped_and_others_see_it(parlour):
    ann, ben = parlour.friends(start=False)
    act(act(ann.give(coins=450), "buy", "rope"), "equip", "rope")
    act(ann, "equip", "Old Hand").send("start")
    assert (ben.member("Ann")["frame"], ben.member("Ann")["title"]) == ("rope", None)
    assert act(ann, "unequip", "rope").user.outfit == {}


def test_the_editor_saves_a_name_a_face_and_owned_looks(parlour):
    ann = act(parlour.account("Ann").give(coins=400), "buy", "Night Owl")
    ann.submit("/me/", name=" Şule  Y ", face="0123abcd", title="Night Owl")
    user = ann.user
    assert (user.username, user.avatar, user.outfit) == (
        "Şule Y",
        "0123abcd",
        {"title": "Night Owl"},
    )
    assert "Night Owl" in parlour.visitor().get("/players/şule y/").text


@pytest.mark.parametrize(
    "wrong", [{"name": "BEN"}, {"name": "Moderator"}, {"face": "../x"}, {"frame": "crown"}]
)
def test_the_editor_refuses_and_keeps_what_was_typed(parlour, wrong):
    ann, _ = parlour.account("Ann"), parlour.account("Ben")
    fields = {"name": "Annie", "face": "0123abcd"} | wrong
    page = ann.submit("/me/", **fields).text
    assert ('class="error"' in page, f'value="{fields["name"]}"' in page) == (True, True)
    assert (ann.user.username, ann.user.outfit) == ("Ann", {})
