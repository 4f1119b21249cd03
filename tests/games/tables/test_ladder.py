"""What a ranked game costs and pays when it does not run its course, and what players are told."""

import pytest

from accounts import shop
from accounts.skill import Rival, Skill, after_game
from accounts.tiers import Tier
from games.models import Member


def against_the_house(parlour, player, game):
    player.queue(game)
    for _ in range(2):
        parlour.clock.shift(10)
        assert player.ticket["status"] == "waiting"
    parlour.advance(player.go_to(player.post("/api/queue/house").json()["table"]).connect())
    return player


def last_behind(bots):
    rivals = [Rival(Skill.at(rating), place, False) for place, rating in enumerate(bots, 1)]
    return after_game(Skill(), len(bots) + 1, rivals).rating


def bots_ratings(player):
    return [each["rating"] for each in player.last["members"] if each["bot"]]


@pytest.mark.parametrize("game", ["holdem", "knock", "pishti"])
def test_a_newcomer_is_offered_easy(parlour, game):
    ann = against_the_house(parlour, parlour.account("Ann"), game)
    assert ann.last["options"]["bots"] == "easy"
    assert "Easy bots, rated 1250" in ann.get(f"/ranked/{game}/").text


@pytest.mark.parametrize("game", ["holdem", "knock", "pishti"])
def test_quitting_the_house_costs_what_last_place_does(parlour, game):
    ann = against_the_house(parlour, parlour.account("Ann"), game)
    ann.send("leave")
    reward = ann.last["reward"]
    assert (reward["rating"]["after"], reward["coins"]) == (last_behind(bots_ratings(ann)), 0)


def test_bots_that_are_level_when_the_player_goes_out_change_nothing(parlour):
    ann = against_the_house(parlour, parlour.account("Ann"), "knock")
    parlour.finish(ann, choose=lambda message: message["legal"][0])
    places, own = ann.last["result"]["places"], ann.member("Ann")["place"]
    assert len(set(places)) < len(places)
    bot = Skill.at(bots_ratings(ann)[0])
    apart = [Rival(bot, place, False) for place in range(1, 7) if place != own]
    assert ann.last["reward"]["rating"]["after"] == after_game(Skill(), own, apart).rating


def test_a_house_game_begun_under_other_ratings_settles_by_those_that_it_showed(parlour):
    ann = against_the_house(parlour, parlour.account("Ann"), "holdem")
    Member.objects.filter(user=None).update(rating=1500)
    ann.send("leave")
    assert (bots_ratings(ann), ann.last["reward"]["rating"]["after"]) == ([1500] * 5, 1469)


def test_quitting_in_second_place_gains_nothing(parlour):
    *early, eve, fay = parlour.ranked("holdem", 6)
    for player in (*early, eve):
        player.send("leave")
    parlour.finish(fay)
    assert (eve.member("Eve")["place"], eve.last["reward"]["rating"]["after"]) == (2, 1500)


def test_a_missed_match_is_explained_with_what_it_costs(parlour):
    told = []
    for _ in range(2):
        ann, ben = parlour.ranked(start=False)
        parlour.advance(ann.connect())
        told.append(ben.get("/").text)
        assert "You missed a ranked Pishti match" in told[-1]
        assert ben.ticket == {"status": "idle", "table": None, "missed": True}
        assert ann.ticket["let_down"]
    assert "brings no wait. A second brings 2 minutes" in told[0]
    assert "a wait of 2 minutes before you can queue. Another brings 10." in told[1]


def test_running_out_of_time_is_explained_and_quitting_shows_on_the_queue_page(parlour):
    ann, ben = parlour.ranked()
    parlour.play_until(lambda message: message["result"], ben)
    assert "You ran out of time 3 turns running" in ann.get("/").text
    parlour.ranked()[1].send("leave")
    assert "A second brings 2 minutes" in ben.get("/ranked/pishti/").text


@pytest.mark.parametrize("dealt", [False, True])
def test_a_suspension_brings_no_lapse(parlour, dealt):
    _, ben = parlour.ranked(start=dealt)
    user = ben.user
    parlour.moderator().sanction(ben, "suspension")
    assert not user.lapses.exists()
    assert not user.memberships.filter(state__in=["active", "expected"]).exists()


def test_nobody_has_a_tier_until_they_are_placed_and_then_the_shop_agrees(parlour):
    def shown():
        pages = [ann.get(path).text for path in (profile, "/leaderboard/pishti/")]
        silver = [page.count('data-tier="silver"') for page in pages]
        # The leaderboard also has its key to the tiers.
        return silver[0] > 0, silver[1] > 1, "Reach Silver first" not in ann.get("/shop/").text

    ann = parlour.account("Ann").rate("pishti", 1500, games=3)
    profile = ann.user.get_absolute_url()
    parlour.ranked()[0].send("leave")
    assert shown() == (False,) * 3
    rating = ann.last["reward"]["rating"]
    assert (rating["tier"], rating["to_place"]) == ("Unplaced", 1)
    parlour.ranked()[0].send("leave")
    assert (ann.last["reward"]["rating"]["tier"], shown()) == ("Silver", (True,) * 3)


def test_the_shop_honours_a_tier_that_is_shown_but_not_yet_on_record(parlour):
    assert shop.best_tier(parlour.account("Ann").rate("knock", 1560).user) == Tier.GOLD


def test_a_win_before_ones_first_turn_pays_its_achievements_and_tier(parlour):
    parlour.account("Ann").rate("pishti", 1500, games=4)
    ann, ben = parlour.ranked()
    ben.send("leave")
    names = {each["name"] for each in ann.last["reward"]["honours"]}
    assert names == {"Silver in Pishti", "Pull Up a Chair", "On the Ladder", "First Blood"}
    assert (ann.purse, ben.purse) == ((0, 8), (0, 0))


@pytest.mark.parametrize(("rating", "held"), [(1800, True), (1690, True), (1600, False)])
def test_the_results_say_when_the_top_of_gold_held_a_gain_back(parlour, rating, held):
    parlour.account("Ann").rate("pishti", rating)
    ann, ben = parlour.ranked()
    ben.send("leave")
    assert ann.last["reward"]["rating"]["held"] == held
