import re
from unittest.mock import Mock, patch

import pytest

from accounts.models import DELETED_NAME
from games.engine.holdem.bots.luck import all_in_luck
from games.models import Review
from games.study import reviews, scores
from games.study.reading import Reader
from games.tables.moving import history
from tests.support import holdem, knock, pishti


@pytest.fixture
def tasks(monkeypatch):
    sent = []
    monkeypatch.setattr("games.nudges.review", sent.append)
    return sent


def ask(player, what):
    return player.post(f"/api/tables/{player.table['id']}/{what}").json()


def reviewed(parlour, player, tasks):
    ask(player, "review")
    while tasks:
        with parlour.committing():
            reviews.carry_on(tasks.pop())
    return ask(player, "review")


def test_it_flags_folding_the_nuts(parlour, decks, tasks):
    decks.append(holdem.deck_for(["As Ks", "7d 7c"], "Qs Js Ts 2d 3c"))
    ann, ben = parlour.friends()
    ann.move("raise", amount=60), ben.move("call")
    ben.move("raise", amount=100)
    turn = ann.last["turn"]
    ann.move("fold"), ben.send("leave")
    review = reviewed(parlour, ann, tasks)
    worst = review["findings"][0]
    assert (worst["turn"], worst["grade"], worst["made"]["label"]) == (turn, "blunder", "Fold")
    assert (review["sound"], review["total"]) == (1, 2)
    assert worst["loss"] > 220
    assert "over 99%" in worst["better"]["reason"]


def test_a_finding_says_whose_range_was_read_by_the_name_that_they_have_now(parlour, decks, tasks):
    decks.append(holdem.deck_for(["As Ks", "7d 7c"], "Qs Js Ts 2d 3c"))
    ann, ben = parlour.friends()
    ann.move("raise", amount=60), ben.move("call")
    ben.move("raise", amount=100)
    ann.move("fold"), ben.send("leave")
    insight = reviewed(parlour, ann, tasks)["findings"][0]["insight"]
    assert insight["rival"] == {"seat": 1, "name": ben.user.username, "bot": False}
    assert insight["tip"].startswith("You probably have the best hand")
    assert (insight["board"], insight["caveat"]) == (["Qs", "Js", "Ts"], None)
    assert [len(row) for row in insight["range"]] == [13] * 13

    ben.user.delete()
    assert ask(ann, "review")["findings"][0]["insight"]["rival"]["name"] == DELETED_NAME

    # As reviews were stored before there were insights, and before that in English.
    review = Review.objects.get()
    review.verdicts = [
        {name: part for name, part in each.items() if name != "insight"} for each in review.verdicts
    ]
    review.verdicts[-1]["better"] = {"label": "Call 100", "reason": "It wins."}
    review.save()
    worst = ask(ann, "review")["findings"][0]
    assert ("insight" in worst, worst["better"]["reason"]) == (False, "It wins.")


def test_it_flags_knocking_with_a_hopeless_hand(parlour, decks, tasks):
    decks += knock.decks_for([knock.TRIPS, "7c 5h 4d 3s 2c"])
    ann, ben = parlour.friends(2, "knock")
    ben.move("knock"), ann.move("pass"), ann.send("leave")
    (worst,) = reviewed(parlour, ben, tasks)["findings"]
    assert (worst["grade"], worst["made"]["label"]) == ("blunder", "Knock")
    assert "at double cost" in worst["made"]["reason"]


def test_it_flags_passing_up_a_pishti(parlour, decks, tasks):
    decks.append(pishti.deck_for("3c 4c 6c 5h", ["5s 7h 8h 9c", "7s Ks 3d Kd"]))
    ann, ben = parlour.friends(2, "pishti")
    ann.move("play", card="5s"), ben.move("play", card="7s"), ann.move("play", card="9c")
    ben.send("leave")
    worst = reviewed(parlour, ann, tasks)["findings"][0]
    assert (worst["grade"], worst["better"]["label"]) == ("blunder", "Play [7h]")
    assert worst["better"]["reason"].startswith("It is a pishti, worth 10 points")


def test_a_close_decision_is_called_close(parlour, decks, tasks):
    decks.append(holdem.deck_for(["Qd 9c", "?? ??"]))
    ann, ben = parlour.friends()
    ann.move("raise", amount=80), ben.send("leave")
    assert [each["grade"] for each in reviewed(parlour, ann, tasks)["findings"]] == ["close"]


def test_a_review_shows_progress_and_survives_lost_and_doubled_tasks(parlour, clock, tasks):
    ann = parlour.practice("pishti", target=0, bots="easy")
    parlour.finish(ann)
    assert ask(ann, "review") == {"done": 0, "total": 24, "findings": None}
    ask(ann, "review")
    (key,) = tasks
    with parlour.committing():
        reviews.carry_on(key)
    tasks.clear()
    assert (ask(ann, "review")["done"], tasks) == (12, [])
    clock.shift(20)
    review = reviewed(parlour, ann, tasks)
    reviews.carry_on(key)
    assert review == ask(ann, "review")
    assert (review["done"], 3 <= len(review["findings"]) <= 5) == (24, True)
    # The last card of each round is no decision.
    assert review["judged"] == 18


def test_a_stand_ins_moves_are_not_held_against_the_player(parlour, tasks):
    ann, ben = parlour.friends(turn_seconds=30)
    parlour.advance(ann)
    ben.send("leave")
    review = reviewed(parlour, ann, tasks)
    assert (review["total"], review["findings"]) == (0, [])


def test_a_review_ends_even_if_the_coach_fails(parlour, tasks, monkeypatch):
    monkeypatch.setattr("games.engine.pishti.bots.search.prospects", None)
    ann = parlour.practice("pishti", target=0, bots="easy")
    parlour.finish(ann)
    review = reviewed(parlour, ann, tasks)
    assert (review["judged"], review["findings"]) == (0, [])


@pytest.mark.parametrize("game", ["holdem", "knock", "pishti"])
def test_a_hint_is_a_legal_move_with_figures(parlour, game):
    ann = parlour.practice(game)
    parlour.play_until(lambda message: message["legal"], ann)
    hint = ask(ann, "hint")
    assert any(letter.isdigit() for letter in hint["reason"])
    assert bool(hint["insight"]) == (game == "holdem")
    assert ann.move(**hint["action"]).last["turn"] == hint["turn"] + 1
    assert ask(ann, "hint")["code"] == "illegal"


def test_a_holdem_hint_names_the_bot_that_it_read(parlour):
    ann = parlour.practice("holdem", seats=2)
    parlour.play_until(lambda message: message["legal"], ann)
    (bot,) = (each for each in ann.last["members"] if each["bot"])
    insight = ask(ann, "hint")["insight"]
    assert insight["rival"] == {"seat": bot["seat"], "name": bot["name"], "bot": True}
    assert ask(ann, "hint")["insight"] == insight


@pytest.mark.parametrize("failure", [TimeoutError, ChildProcessError])
def test_a_hint_may_be_asked_for_again_if_its_thinker_is_busy_or_dies(parlour, failure):
    ann = parlour.practice("holdem")
    parlour.play_until(lambda message: message["legal"], ann)
    with patch("games.thinkers.pool.call", side_effect=failure):
        assert ask(ann, "hint")["code"] == "unavailable"
    assert "action" in ask(ann, "hint")


def test_a_hint_gives_the_price_and_the_odds():
    hand = holdem.Hand([1500, 1500], ["5h 4h", "?? ??"], "Ah Jh 9c").bets("140 call 120")
    call = next(each for each in hand.appraisal().options if each.label == "Call 120")
    assert re.match(r"Calling 120 to win 400 needs 23%; you have about (3\d|4[0-3])%", call.reason)


def test_luck_is_what_the_board_gave_beyond_the_odds_in_each_pot():
    hand = holdem.Hand([1500, 300, 1500], ["Ks Kh", "As Ah", "Qs Qh"], "2c 7d 9h 3s Qd")
    hand.bets("call call check check check check 280 1480 call").to_the_end()
    seen = [each.body for _, step, _ in hand.history[1:] for each in step.events]
    # Of 42 rivers, two kings and two queens take the main pot of 900 from the aces, and the
    # queens alone take the side pot of 2,400 from the kings.
    fair = [(900 * 2 + 2400 * 40) / 42, 900 * 38 / 42, 3300 * 2 / 42]
    assert all_in_luck(seen) == pytest.approx([-fair[0], -fair[1], 3300 - fair[2]])


def test_the_adjusted_line_pays_an_all_in_by_its_odds(parlour, decks):
    decks.append(holdem.deck_for(["As Ah", "Kd Kc"], "Kh 2c 7d 9h 3s"))
    ann, ben = parlour.friends()
    parlour.finish(ann, ben)
    went = scores.of_game(Reader.at(ann.table["id"], ann.user))
    assert went.scores == [[1500, 1500], [0, 3000]]
    # Aces are 81.3% against kings of the other two suits.
    assert went.adjusted[-1][0] == pytest.approx(0.813 * 3000, abs=15)


def test_a_review_replays_each_step_once_and_is_the_same_when_begun_again(
    parlour, tasks, monkeypatch
):
    ann = parlour.practice("pishti", target=0, bots="easy")
    parlour.finish(ann)
    monkeypatch.setattr(history, "replayed", Mock(wraps=history.replayed))
    review = reviewed(parlour, ann, tasks)
    assert history.replayed.call_count <= ann.row.turn

    Review.objects.all().delete()
    monkeypatch.setattr(reviews, "_DECISIONS_A_TASK", 5)
    assert reviewed(parlour, ann, tasks) == review


def in_language(code, player, method, path):
    player.client.cookies["django_language"] = code
    return getattr(player, method)(f"/api/tables/{player.table['id']}/{path}")


@pytest.mark.parametrize("game", ["holdem", "knock", "pishti"])
def test_a_hint_that_was_kept_is_worded_for_each_asker(parlour, game):
    ann = parlour.practice(game, seats=2)
    parlour.play_until(lambda message: message["legal"], ann)
    turkish = in_language("tr", ann, "post", "hint").json()
    with patch("games.thinkers.pool.call", side_effect=TimeoutError):
        english = in_language("en", ann, "post", "hint").json()
    assert turkish["action"] == english["action"]
    assert re.search(r"%\d|puan", turkish["reason"])
    assert not re.search(r"%\d|puan", english["reason"])


def test_a_review_and_a_replay_are_worded_for_each_reader(parlour, decks, tasks):
    decks.append(holdem.deck_for(["As Ks", "7d 7c"], "Qs Js Ts 2d 3c"))
    ann, ben = parlour.friends()
    ann.move("raise", amount=60), ben.move("call")
    ben.move("raise", amount=100)
    ann.move("fold"), ben.send("leave")
    ann.client.cookies["django_language"] = "tr"
    worst = reviewed(parlour, ann, tasks)["findings"][0]
    assert worst["made"]["label"] == "Pas"
    assert worst["insight"]["tip"].startswith("Muhtemelen en iyi el sende")
    assert in_language("en", ann, "post", "review").json()["findings"][0]["made"]["label"] == "Fold"

    for code, name in (("tr", "Floş royal"), ("en", "Royal flush")):
        frames = in_language(code, ann, "get", "replay").json()["frames"]
        assert name in [frame["view"]["hand_name"] for frame in frames]
