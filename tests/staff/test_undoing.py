"""Each action says what it did, is explained to the player, and can be taken back."""

import html
import re

import pytest

from accounts.models import Item, RankedGame, Rating, Record, Report, Sanction
from accounts.tiers import Tier
from staff import corrections
from staff.models import AuditEntry
from tests.support.players import admin_page


@pytest.fixture
def root(parlour):
    root = parlour.superuser()
    root.get("/")
    return root


def said(staff):
    """The admin's messages since it was last looked at."""
    return " ".join(str(each) for each in staff.get("/admin/").context["messages"])


def told(player):
    found = re.findall(r'class="flash notice"[^>]*>(.*?)</p>', player.get("/shop/").text)
    return html.unescape(" ".join(found))


@pytest.mark.parametrize(
    ("measure", "done", "undone"),
    [
        ("warning", "Ann is warned.", "withdrawn a warning"),
        ("mute", "Ann is muted for good.", "lifted your mute"),
        ("suspension", "Ann is suspended for good.", "lifted your suspension"),
        ("name_reset", "Ann is now called Player ", "you are Ann again"),
    ],
)
def test_a_sanction(parlour, root, measure, done, undone):
    ann = parlour.account("Ann")
    sanction = root.sanction(ann, measure)
    assert said(root).startswith(done)
    root.act_on(sanction, "Lift", reason="My mistake")
    assert "is lifted" in said(root)
    assert re.search(f"{undone}.*Reason: My mistake$", told(ann))
    root.act_on(sanction, "Lift")
    assert (ann.user.username, told(ann), "Nothing was changed" in said(root)) == ("Ann", "", True)


def test_lifting_a_name_reset_leaves_a_name_chosen_since_and_frees_the_old_one(parlour, root):
    ann = parlour.account("Ann")
    sanction = root.sanction(ann, "name_reset")
    ann.submit("/me/", name="Anna", face="00000000")
    root.act_on(sanction, "Lift")
    assert (ann.user.username, "keep their present name" in said(root)) == ("Anna", True)
    ann.submit("/me/", name="Ann", face="00000000")
    assert ann.user.username == "Ann"


def test_lifting_a_name_reset_takes_the_name_from_nobody(parlour, root):
    ann, ben = parlour.account("Ann"), parlour.account("Ben")
    sanction = root.sanction(ann, "name_reset")
    other = ben.user
    other.username = "Ann"
    other.save()
    root.act_on(sanction, "Lift")
    assert (ann.user.username[:7], ben.user.username) == ("Player ", "Ann")
    assert "keep their present name" in said(root)


def test_a_reports_decision(parlour, root):
    ann, ben = parlour.account("Ann"), parlour.account("Ben")
    ann.post("/api/reports", complaint="name", player="Ben")
    report, earlier = Report.objects.get(), root.sanction(ben, "mute", "1")
    root.act_on(report, "Decide", measure="mute", term="good", reason="Not for Ann")
    assert said(root).endswith("on Ben is decided. Ben is muted for good.")
    assert told(ann) == "Staff have acted on your report about Ben. Thank you."
    root.act_on(report, "Reopen")
    assert said(root).endswith("open again. The mute of Ben is lifted. Another is still in force.")
    assert (Sanction.objects.in_force().get(), "another stands" in told(ben)) == (earlier, True)
    root.act_on(report, "Decide", measure="dismiss", term="1")
    assert ("dismissed" in said(root), "no action" in told(ann), told(ben)) == (True, True, "")


def test_an_adjustment(parlour, root):
    ann = parlour.account("Ann")
    root.act_on(ann.user, "Adjust", coins=1500, gems=1, reason="A gift")
    assert said(root).startswith("Adjusted by +1,500 coins and +1 gem. Ann now has 1,500 coins")
    assert "by +1,500 coins and +1 gem. Reason: A gift" in told(ann)
    entry = ann.user.entries.get()
    root.act_on(ann.user, "Adjust", coins=-1, gems=0)
    assert "out of range" in root.act_on(ann.user, "UndoAdjustment", adjustment=entry.pk).text
    for each in [*corrections.standing_adjustments(ann.user), entry]:
        root.act_on(ann.user, "UndoAdjustment", adjustment=each.pk, reason="Wrong Ann")
    assert (ann.purse, ann.user.entries.count()) == ((0, 0), 4)
    assert told(ann).endswith("-1,500 coins and -1 gem. Reason: Wrong Ann")
    assert "Undo an adjustment" not in root.get(admin_page(ann.user)).text


def test_a_role(parlour, root):
    ann = parlour.account("Ann")
    for role, news in [("moderator", "made you a moderator"), ("player", "ended your role")]:
        root.act_on(ann.user, "Appoint", role=role)
        assert (said(root), news in told(ann)) == (f"Ann is now a {role}.", True)


def test_a_closed_table_is_explained_to_a_player_who_was_away(parlour, root):
    ann, ben = parlour.friends()
    ben.disconnect()
    root.act_on(ann.row, "Close", reason="Collusion")
    assert said(root).startswith("The table is closed")
    assert (told(ann), told(ben).endswith("does not count. Reason: Collusion")) == ("", True)


def test_a_void_game_shows_as_void_everywhere_and_its_players_are_told(parlour, root):
    ann, ben = parlour.ranked()
    ben.send("leave")
    table = ann.table["id"]
    pages = ["/", "/players/Ann/", "/history/", f"/t/{table}/review/", f"/t/{table}/replay/"]
    root.act_on(RankedGame.objects.get(), "Void", reason="Fixed")
    for player in (ann, ben):
        assert re.search("voided your ranked game of Pishti.*now 1500. Reason: Fixed", told(player))
    for page in pages:
        text = ann.get(page).text
        assert ("Void" in text, re.findall(r"\b1st\b|You won", text)) == (True, []), page
    assert (ann.last["void"], ann.last["reward"]["rating"]) == (True, None)
    assert ann.get(f"/api/tables/{table}/replay").json()["void"]
    data = ann.get("/me/data.json").json()
    assert [data[part][0]["void"] for part in ("ranked_games", "results", "tables")] == [True] * 3

    root.act_on(RankedGame.objects.get(), "Reinstate")
    assert "reinstated your ranked game" in told(ann)
    assert (ann.last["void"], any("Void" in ann.get(page).text for page in pages)) == (False, False)


def test_reinstating_a_game_restores_all_that_voiding_took(parlour, root):
    def standing():
        ratings = [(r.rating, r.games, r.wins, r.climb, r.best_tier) for r in Rating.objects.all()]
        return sorted(ratings), sorted(Record.objects.values_list("user", "won"))

    parlour.account("Ann").rate("pishti", 1549)
    parlour.account("Ben").rate("pishti", 1549)
    parlour.finish(*parlour.ranked())
    before, game = standing(), RankedGame.objects.get()
    assert Rating.objects.filter(best_tier=Tier.GOLD).exists()
    root.act_on(game, "Void")
    assert re.fullmatch(r"The result is void. Ratings: \w+ -\d+, \w+ \+\d+\.", said(root))
    assert standing() != before
    for _ in range(2):
        root.act_on(game, "Reinstate")
    assert standing() == before


def test_a_shop_edit_says_what_to_set_back(root):
    item = Item.objects.get(look="navy")
    for _ in range(2):
        root.submit(admin_page(item), name=item.name, coins=5, gems=0, tier=Tier.GOLD.value)
    assert "coins: 400 → 5; tier: none → Gold; on sale: yes → no" in said(root)
    assert AuditEntry.objects.count() == 1
