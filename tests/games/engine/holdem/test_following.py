import pytest

from games.engine.game import Stage
from games.engine.holdem.following import follow
from games.engine.holdem.rules import Holdem
from tests.support.engine import Play


@pytest.mark.parametrize("seed", range(25))
def test_the_betting_followed_from_events_is_the_engines(seed):
    play = Play(Holdem(), 2 + seed % 5, seed=seed)
    while play.stage is not Stage.OVER:
        if play.stage is Stage.TURN:
            *_, (betting, _) = follow(play.sight().seen)
            hand, spot = play.state.hand, betting.spot(play.actor)
            assert betting.staked == [each.in_pot + each.bet for each in hand.players]
            assert betting.live == hand.live_seats()
            assert spot.to_call == play.view(play.actor).to_call
        play.apply(play.random_move(leaving=0.02))
