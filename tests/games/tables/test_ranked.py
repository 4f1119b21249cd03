from accounts.models import RankedGame, Rating
from accounts.tiers import Tier
from tests.support.knock import ROYAL, decks_for

DAY = 24 * 3600


def beat(parlour):
    """Ann beats Ben, and her reward is returned."""
    ann, ben = parlour.ranked()
    parlour.play_until(lambda message: message["turn"] > 2, ann, ben)
    ben.send("leave")
    ben.user.lapses.all().delete()
    return ann.last["reward"]


def test_reconnecting_and_closing_the_tab_gives_one_result_and_one_reward(parlour):
    ann, ben = parlour.ranked()
    for _ in range(3):
        ann.disconnect().connect()
    parlour.finish(ann, ben)
    ann.disconnect()
    assert RankedGame.objects.count() == ann.user.entries.filter(reason="ranked_game").count() == 1
    assert sorted(rating.rating for rating in Rating.objects.all()) == [1481, 1519]


def test_fifty_wins_in_practice_and_twenty_against_a_friend_move_no_rating(parlour, decks):
    ann, ben = parlour.account("Ann"), parlour.account("Ben")
    for game in range(70):
        decks += decks_for([ROYAL, "9s 9h Qd 5c 3d"])
        group = [ann.open("knock", "practice" if game < 50 else "friends", seats=2, lives=1)]
        ann.connect()
        if game >= 50:
            group.append(ben.join(ann).connect())
            ann.send("start")
            ben.move("pass")
        parlour.finish(*group)
    assert (ann.user.records.get().won, Rating.objects.exists()) == (70, False)


def test_a_slow_turn_draws_on_the_time_bank(parlour, clock):
    ann, ben = parlour.ranked()
    clock.move_to(ann.row.clock_from)
    clock.shift(28)
    ann.move(**ann.last["legal"][0])
    ben.move(**ben.last["legal"][0])
    assert (ann.last["bank"], (ann.row.due_at - ann.row.clock_from).seconds) == (12, 32)


def test_three_timeouts_running_take_the_worst_place_reconnecting_or_not(parlour):
    ann, ben = parlour.ranked()
    for _ in range(2):
        parlour.advance(ann)
        ben.move(**ben.last["legal"][0])
        assert not ann.disconnect().connect().member("Ann")["idle"]
    parlour.advance(ann)
    assert (ben.last["result"]["places"], ann.last["reward"]["coins"]) == ([2, 1], 0)
    assert ann.user.lapses.count() == 1


def test_a_move_in_between_starts_the_count_again(parlour):
    ann, ben = parlour.ranked()
    for timed_out in (True, True, False, True, True):
        parlour.advance(ann) if timed_out else ann.move(**ann.last["legal"][0])
        ben.move(**ben.last["legal"][0])
    assert ann.last["status"] == "playing"


def test_the_game_reaches_a_result_with_nobody_there(parlour):
    ann, ben = parlour.ranked()
    ann.disconnect(), ben.disconnect()
    while ann.row.due_at:
        parlour.advance(ann)
    assert (ann.row.status, RankedGame.objects.count()) == ("finished", 1)


def test_it_cannot_be_paused_hosted_or_played_again_outside_the_queue(parlour):
    ann, ben = parlour.ranked()
    assert (ann.refusal("pause"), ann.refusal("remove", member=1)) == ("illegal", "not_host")
    ben.send("leave")
    assert ann.post(f"/api/tables/{ann.table['id']}/again").json()["code"] == "illegal"


def test_repeated_games_count_for_less_until_two_weeks_have_passed(parlour, clock):
    assert [beat(parlour)["rating"]["weight"] for _ in range(3)] == [1, 0.8, 0.64]
    clock.shift(15 * DAY)
    assert beat(parlour)["rating"]["weight"] == 1


def test_a_brand_new_account_cannot_lift_anyone_above_gold(parlour, clock):
    parlour.account("Ann").rate("pishti", 1695)
    parlour.account("Ben").rate("pishti", 1695)
    assert beat(parlour)["rating"]["after"] == 1699
    clock.shift(3 * DAY)
    assert beat(parlour)["rating"]["tier"] == "Platinum"


def test_each_tier_pays_once_and_only_to_the_placed(parlour):
    ann = parlour.account("Ann").rate("pishti", 1560, games=3)
    names = [
        [each["name"] for each in beat(parlour)["honours"] if " in " in each["name"]]
        for _ in range(3)
    ]
    assert names == [[], ["Silver in Pishti", "Gold in Pishti"], []]
    assert ann.user.ratings.get().best_tier == Tier.GOLD
