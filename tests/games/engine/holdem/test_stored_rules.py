"""A release that changes the constants leaves alone the games that have begun."""

import json
from pathlib import Path

import pytest

from games.engine import moves, storage
from games.engine.holdem import rules as holdem
from games.engine.holdem.rules import Holdem
from tests.support.engine import Play

GAME, FAST = Holdem(), {"blinds": "fast"}


@pytest.fixture
def next_release(monkeypatch):
    def install():
        monkeypatch.setattr(holdem, "STARTING_STACK", 2000)
        monkeypatch.setattr(holdem, "SMALL_BLINDS", (10, 20, 40))
        monkeypatch.setitem(holdem.HANDS_PER_LEVEL, "fast", 2)

    return install


def folded(play, hands):
    for _ in range(hands):
        play.act("fold").proceed()
    return play


def test_a_new_game_has_the_new_rules(next_release):
    next_release()
    assert Play(GAME, 2, **FAST).scores == [1990, 1980]
    assert folded(Play(GAME, 2, **FAST), 2).view().blinds == (20, 40)


def test_a_game_in_progress_keeps_its_blinds(next_release):
    play = Play(GAME, 2, **FAST)
    text = storage.dump(play.state)
    next_release()
    play.state = storage.load(GAME, text, GAME.state_format)
    assert (play.view().next_blinds, play.view().hands_until_rise) == ((15, 30), 3)
    assert folded(play, 3).view().blinds == (15, 30)


def test_a_game_stored_without_its_schedule_has_that_of_the_first_release(next_release):
    next_release()
    text = (Path(__file__).parents[1] / "frozen" / "holdem-1.jsonl").read_text().splitlines()[0]
    assert storage.load(GAME, text, 1).small_blinds[:4] == (10, 15, 25, 50)


def test_a_game_replays_by_the_rules_that_it_started_with(next_release):
    stored = json.loads(json.dumps(GAME.rules(FAST)))
    play = folded(Play(GAME, 2, **FAST), 7).play_out()
    next_release()
    state = None
    for move, step, expected in play.history:
        shuffle = iter(step.decks).__next__
        if move is None:
            state, again = moves.begin(GAME, 2, FAST, shuffle, stored)
        else:
            state, again = moves.apply(GAME, state, move, shuffle)
        assert (state, again.events) == (expected, step.events)
    assert GAME.under(stored).starting_scores(2, FAST) == [1500, 1500]
    assert GAME.starting_scores(2, FAST) == [2000, 2000]


def test_a_subclass_may_still_set_its_own_stacks():
    class Handicap(Holdem):
        def starting_scores(self, seats, options):
            return [500, 900]

    game = Handicap()
    state, _ = moves.begin(game, 2, FAST, Play(GAME, 2).shuffle, game.rules(FAST))
    assert game.scores(state) == [490, 880]
