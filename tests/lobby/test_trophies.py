from accounts.tiers import Tier
from clubs.seasons import running
from tests.support.seasons import club_of, played


def test_a_season_won_is_shown_only_to_that_clubs_members(parlour):
    ann, ben, cem = map(parlour.account, ("Ann", "Ben", "Cem"))
    club = club_of(ann, ben)
    played(club, ann, ben)
    assert "Thursdays" not in ben.get("/players/Ann/").text
    running.end(club.seasons.get(), ann.user, "")
    readers = (ann, ben, cem, parlour.visitor())
    seen = ["Thursdays" in each.get("/players/Ann/").text for each in readers]
    assert seen == [True, True, False, False]
    assert "Trophies" not in ann.get("/players/Ben/").text


def test_a_profile_has_its_owners_colours_tiers_and_tournaments(parlour):
    ann = parlour.account("Ann").rate("knock", 1500)
    user = ann.user
    user.outfit = {"felt": "claret"}
    user.save()
    user.ratings.update(best_tier=Tier.GOLD)
    for place in (1, 2, 1):
        user.result_lines.create(game="holdem", mode="tournament", seats=12, place=place)
    page = parlour.visitor().get("/players/Ann/").text
    assert all(part in page for part in ('data-felt="claret"', "Reached Gold", "2 tournaments"))
