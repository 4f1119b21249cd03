import pytest

from accounts import ratings
from accounts.models import Item, RankedGame, Rating
from accounts.ratings import Entrant
from accounts.tiers import Tier, tier_of
from staff import pairs
from staff.models import AuditEntry
from tests.support.players import admin_page


def test_a_balance_is_adjusted_by_a_ledger_entry_and_never_below_zero(parlour):
    mo, ann = parlour.moderator(), parlour.account("Ann")
    mo.act_on(ann.user, "Adjust", coins=500, gems=2, reason="A lost game")
    for coins in (-501, 10**30, 0):
        assert "errorlist" in mo.act_on(ann.user, "Adjust", coins=coins, gems=0).text
    assert (ann.purse, AuditEntry.objects.count()) == ((500, 2), 1)
    assert "A lost game" in ann.get("/me/ledger/").text


def test_a_closed_table_is_unrated_and_tells_its_players_why(parlour):
    mo, (ann, ben) = parlour.moderator(), parlour.ranked()
    mo.act_on(ann.row, "Close", reason="Collusion")
    assert (ben.last["status"], "Collusion" in ben.last["notice"]) == ("closed", True)
    assert ann.refusal("move", turn=ann.last["turn"], action={}) == "illegal"
    ann.send("leave")
    assert (Rating.objects.exists(), ann.row.due_at, ann.user.lapses.exists()) == (
        False,
        None,
        False,
    )
    assert ben.queue("pishti").ticket["status"] == "waiting"


def test_a_closed_friends_table_takes_nobody_in(parlour):
    ann, _ = parlour.friends(start=False)
    parlour.moderator().act_on(ann.row, "Close")
    assert parlour.visitor().post("/api/join", code=ann.table["code"]).status_code == 410


def test_voiding_gives_the_rating_back_once_and_leaves_later_games(parlour):
    mo, games = parlour.moderator(), []
    for _ in range(2):
        _, ben = parlour.ranked()
        ben.send("leave")
        ben.user.lapses.all().delete()
        games.append(RankedGame.objects.get(pk=ben.table["id"]))
    for _ in range(2):
        mo.act_on(games[0], "Void")
    rating, later = ben.user.ratings.get(), games[1].results.get(user=ben.user)
    assert (rating.rating, rating.games, rating.climb) == (1500 + later.change, 1, later.change)
    assert "Void" in ben.get("/players/Ben/").text


@pytest.mark.parametrize(("voided", "tier"), [(0, Tier.GOLD), (1, Tier.SILVER), (2, Tier.GOLD)])
def test_voiding_takes_back_only_a_tier_that_rested_on_that_game(parlour, voided, tier):
    ann, games = parlour.account("Ann").rate("pishti", 1545), []
    # A narrow loss, a great win that reaches Gold, and a fall back to Silver.
    for place, rival in [(2, 2400), (1, 2400), (2, 600), (2, 600)]:
        entrants = [Entrant(place, ann.user, 0), Entrant(3 - place, None, rival, "Ada")]
        games.append(ratings.record(str(len(games)), "pishti", entrants)[0].result)
    assert [tier_of(each.after) for each in (games[1], games[3])] == [Tier.GOLD, Tier.SILVER]
    ann.user.ratings.update(best_tier=Tier.GOLD)
    parlour.moderator().act_on(games[voided].ranked_game, "Void")
    assert ann.user.ratings.get().best_tier == tier


def test_pairs_who_meet_often_are_listed_with_who_won(parlour):
    for game in range(5):
        assert len(pairs.frequent()) == (game >= pairs.AT_LEAST)
        loser = parlour.ranked()[game > 0]
        loser.send("leave")
        loser.user.lapses.all().delete()
    (pair,) = pairs.frequent()
    assert (pair["first"].username, pair["games"], pair["share"]) == ("Ann", 5, 100)
    assert "4–1" in parlour.moderator().get("/admin/pairs/").text


def test_the_shop_is_edited_and_added_to_with_a_trace(parlour):
    mo, item = parlour.moderator(), Item.objects.get(look="navy")
    fields = {"name": "Navy", "coins": 5, "gems": 0, "on_sale": "on"}
    mo.submit(admin_page(item), **fields, look="tide")
    mo.submit("/admin/accounts/item/add/", **fields, slot="title", look="Newcomer")
    refused = mo.submit("/admin/accounts/item/add/", **fields, slot="felt", look="plaid")
    assert "Choose one of" in refused.text
    assert (Item.objects.get(look="navy").coins, Item.objects.count()) == (5, 31)
    assert "coins: 400 → 5" in AuditEntry.objects.earliest("id").reason
