"""Everyone gets the same cards against the same bots, and sees only their own."""

import random

import pytest

from games.daily import par
from games.engine.game import Level
from games.engine.recall import decide
from games.engine.registry import GAMES
from games.models import DailyDeal
from games.tables.live import LiveTable
from games.tables.timing import advancing, thinking
from tests.support.daily import meekly, own, play
from tests.support.engine import games_with
from tests.support.players import boldest

A_DAY = 24 * 3600


def decks_of(player):
    return [row.decks for row in player.row.moves.exclude(decks=[]).order_by("turn")]


def steps_of(player):
    return list(player.row.moves.order_by("turn").values_list("move", "events"))


@pytest.mark.parametrize("game", games_with("daily"))
def test_the_same_moves_get_the_same_score_at_any_pace_and_after_any_absence(
    parlour, monkeypatch, game
):
    monkeypatch.setattr(advancing, "new_rng", random.Random)
    ann, ben = play(parlour.visitor("Ann"), game), parlour.account("Ben").daily(game).connect()
    ben.send("pace", pace="instant")
    parlour.play_until(lambda message: message["turn"] > 5, ben, choose=meekly)
    ben.disconnect()
    parlour.clock.shift(3600)
    play(ben, game)
    assert steps_of(ann) == steps_of(ben)
    assert own(ann, game)["score"] == own(ben, game)["score"] is not None


def test_other_moves_get_the_same_cards_for_ten_hands(parlour):
    def folding(message):
        return message["legal"][0]

    ann, ben = play(parlour.visitor(), "holdem"), play(parlour.visitor(), "holdem", folding)
    assert steps_of(ann) != steps_of(ben)
    assert decks_of(ann) == decks_of(ben)
    assert len({str(decks) for decks in decks_of(ben)}) == 10
    assert own(ben, "holdem")["score"] == ben.last["result"]["scores"][0] - 20_000 < 0


def test_every_hand_is_from_fresh_stacks_whoever_lost_the_last(parlour):
    # To a day on which going all in gets called.
    parlour.clock.shift(A_DAY)
    ann = play(parlour.visitor(), "holdem", boldest)
    frames = ann.get(f"/api/tables/{ann.table['id']}/replay").json()["frames"]
    events = [event for frame in frames for event in frame["events"]]
    ends = [frame["view"]["stacks"] for frame in frames if frame["between_hands"]]
    assert [each["stacks"] for each in events if each["kind"] == "hand"] == [[2000] * 4] * 10
    assert any(0 in stacks for stacks in ends)
    assert own(ann, "holdem")["score"] == sum(stacks[0] - 2000 for stacks in ends)
    assert sum(ann.last["result"]["scores"]) == 80_000


def test_knock_scores_lives_and_then_the_hands_that_were_beaten():
    def hand(*best_first):
        return [{"kind": "hand"}, *({"kind": "show", "seat": seat} for seat in best_first)]

    showdowns, nuclear = [*hand(2, 0, 1, 3), *hand(0, 3, 1, 2)], hand(1)
    score = GAMES["knock"].daily.score
    assert [score(seat, [4, 5, 3, 3], showdowns + nuclear) for seat in range(4)] == [45, 55, 33, 32]


def test_the_decks_follow_from_the_day_the_game_and_the_secret(parlour, settings):
    def first_deck(game="holdem"):
        return tuple(decks_of(parlour.visitor().daily(game).connect())[0][0])

    decks = [first_deck(), first_deck("pishti")]
    parlour.clock.shift(A_DAY)
    decks.append(first_deck())
    settings.SECRET_KEY = "another secret, just as long as the first"
    assert len({*decks, first_deck()}) == 4


@pytest.mark.parametrize("game", games_with("daily"))
def test_par_is_what_hard_scores_at_a_real_table(parlour, game):
    def as_hard(message):
        live = LiveTable.read(ann.table["id"])
        if live.actor is None:
            return {"kind": "next"}
        recall = thinking.recall(live, live.state, live.table.turn, live.policy.bot_rng())
        return decide(recall, Level.HARD)

    ann = parlour.visitor()
    play(ann, game, as_hard)
    par.set_missing()
    assert own(ann, game)["score"] == DailyDeal.objects.get().par
    assert "level with Hard" in own(ann, game)["share"]


def test_its_bots_never_hurry(parlour, monkeypatch):
    hurried = []
    monkeypatch.setattr(thinking, "decide", lambda recall, level: hurried.append(recall.hurried))
    for player in (parlour.practice(seats=4), parlour.visitor().daily("holdem").connect()):
        advancing.think(player.table["id"], hurried=True)
    assert hurried == [True, False]


def test_there_is_no_hint_and_no_step_but_a_move(parlour):
    ann = parlour.visitor().daily("holdem").connect()
    parlour.play_until(lambda message: message["legal"], ann)
    assert sorted(ann.last["can"]) == ["board", "forfeit", "pace", "plan", "proof"]
    assert ann.post(f"/api/tables/{ann.table['id']}/hint").json()["code"] == "no_hints"
    assert ann.post("/api/tables", game="holdem", mode="daily").status_code == 400


def test_nobody_else_can_watch_or_look_back_even_having_played(parlour):
    ann, ben = (play(parlour.account(name), "holdem") for name in ("Ann", "Ben"))
    table = ann.table["id"]
    paths = [f"/t/{table}/{page}" for page in ("", "review/", "replay/")]
    paths += [f"/api/tables/{table}/{each}" for each in ("replay", "hands", "hands.phhs")]
    paths += [f"/api/tables/{table}/hands/1/proof"]
    assert ann.table["code"] is None
    assert {ann.get(path).status_code for path in paths} == {200}
    for other in (ben, parlour.visitor()):
        assert {other.get(path).status_code for path in [*paths, f"/t/{table}/screen/"]} == {404}
