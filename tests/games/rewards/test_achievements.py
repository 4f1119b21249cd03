import pytest

from games.engine.feats import Story
from games.engine.registry import GAMES
from games.rewards.achievements import BADGES
from tests.support import holdem, knock, pishti


def earned(player):
    return set(player.user.achievements.values_list("key", flat=True))


def feats(play, seat):
    events = [
        each.body for _, step, _ in play.history for each in step.events if each.reaches(seat)
    ]
    story = Story(seat, play.seats, play.places[seat] == 1, events)
    return {feat.key for feat in play.game.feats if feat.done(story)}


def test_there_are_25_with_keys_of_their_own():
    assert len({badge.key for badge in BADGES}) == len(BADGES) == 25


def test_each_pays_its_gems_once(parlour):
    ann = parlour.practice("pishti", target=0)
    parlour.finish(ann)
    assert ann.last["reward"]["honours"][0]["name"] == "Pull Up a Chair"
    parlour.finish(ann.again().connect())
    assert ann.purse[1] == sum(badge.gems for badge in BADGES if badge.key in earned(ann))


def test_one_of_each_game(parlour):
    ann = parlour.practice("pishti", target=0)
    for game in sorted(GAMES.keys() - {"pishti"}, reverse=True):
        parlour.finish(ann)
        assert "every_game" not in earned(ann)
        ann.again(game=game).connect()
    parlour.finish(ann)
    assert "every_game" in earned(ann)


@pytest.mark.parametrize("among_friends", [False, True])
def test_what_a_friend_could_hand_over_does_not_count_among_friends(
    parlour, decks, clock, among_friends
):
    decks += knock.decks_for([knock.ROYAL, "9s 7h 4d 5c 3d"])
    if among_friends:
        group = parlour.friends(2, "knock", lives=1, bots="hard")
        group[1].move("pass")
    else:
        group = [parlour.practice("knock", seats=2, lives=1, bots="hard")]
    parlour.finish(*group)
    expected = {"friends"} if among_friends else {"knock.nuclear", "beat_bots", "beat_hard"}
    assert earned(group[0]) == {"first_game", *expected}


def test_holdem_feats():
    holes = ["As Ah", "Ks Kh", *4 * ["?? ??"]]
    hand = holdem.Hand([1500] * 6, holes, "Ad Ac Kd 7h 9s").bets("1500").to_the_end()
    assert feats(hand, 0) == {"full_house", "quads", "big_pot", "six"}
    assert feats(hand, 1) == {"full_house"}


def test_a_blind_knock_counts_only_if_it_holds():
    assert feats(knock.Hand().turns("knock pass pass"), 0) == {"blind"}
    assert feats(knock.Hand().turns("pass pass knock stand stand"), 2) == set()


def test_pishti_feats():
    deal = pishti.Deal("Td 2c Ah 5h", ["5s 7h Jh 9c", "7s Js 9d Kd"]).cards("5s 7s 7h Js Jh 9d 9c")
    assert (feats(deal, 0), feats(deal, 1)) == ({"first", "jack", "three"}, set())
