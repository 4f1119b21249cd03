"""What must hold in every registered game, at every seat count, however it is played."""

import json
import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import moves, storage
from games.engine.arena.bouts import at_random
from games.engine.game import Stage
from games.engine.moves import Kind, Move
from games.engine.refusal import Refusal
from games.engine.registry import GAMES
from tests.support.engine import Play
from tests.support.oracles import ORACLES, redealt

pytestmark = pytest.mark.parametrize(
    ("game", "seats"),
    [
        pytest.param(game, seats, id=f"{game.key}-{seats}")
        for game in GAMES.values()
        for seats in game.seat_counts
    ],
)

JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2),
    max_leaves=2,
)


def random_game(data, game, seats):
    options = {
        option.name: data.draw(st.sampled_from(list(option.choices))) for option in game.options
    }
    play = Play(game, seats, seed=data.draw(st.integers(0, 2**32)), **options)
    return play.play_out(leaving=data.draw(st.sampled_from([0, 0, 0.03])))


def told(game, state, step, seat):
    """Every byte that a seat is sent about a step."""
    events = [event.body for event in step.events if event.reaches(seat)]
    return msgspec.json.encode(
        [
            [game.view(state, seat), events, moves.legal_for(game, state, seat), step.linger],
            [game.stage(state).name, game.actor(state), game.places(state), game.scores(state)],
        ]
    )


@settings(max_examples=20)
@given(st.data())
def test_games_end_with_everyone_placed_and_nothing_lost(game, seats, data):
    play = random_game(data, game, seats)
    assert len({ORACLES[game.key].conserved(state) for _, _, state in play.history}) == 1
    for _, _, state in play.history:
        assert (game.actor(state) is not None) == (game.stage(state) is Stage.TURN)
        if game.stage(state) is Stage.TURN:
            assert game.timeout_action(state) in game.legal(state)
    assert len(play.places) == len(play.scores) == seats
    assert play.places == [1 + sum(other < own for other in play.places) for own in play.places]


@settings(max_examples=8)
@given(st.data())
def test_state_survives_storage_and_replays_from_decks_and_moves(game, seats, data):
    play = random_game(data, game, seats)
    state = None
    for move, step, expected in play.history:
        shuffle = iter(step.decks).__next__
        if move is None:
            state, again = moves.begin(game, seats, play.options, shuffle)
        else:
            state, again = moves.apply(game, state, move, shuffle)
        state = storage.load(game, storage.dump(state), game.state_format)
        assert (state, again.events) == (expected, step.events)


@settings(max_examples=15)
@given(st.data())
def test_an_illegal_action_is_refused_and_changes_nothing(game, seats, data):
    play = random_game(data, game, seats)
    states = [state for _, _, state in play.history]
    for state in [*play.rng.sample(states, min(10, len(states))), states[-1]]:
        stored, actor = storage.dump(state), game.actor(state)
        legal = moves.legal_for(game, state, actor)
        wrong = [Move(Kind.ACT, actor, {"kind": data.draw(JUNK)}), Move(Kind.ACT, actor, {})]
        wrong += [Move(Kind.PROCEED)] if legal else []
        for entry in legal[:4]:
            wrong += [Move(Kind.ACT, seat, entry) for seat in range(seats) if seat != actor]
            if "min" in entry:
                amounts = [entry["min"] - 1, entry["max"] + 1, entry["min"] + 0.5, "40", None]
                wrong += [Move(Kind.ACT, actor, entry | {"amount": each}) for each in amounts]
            else:
                wrong += [Move(Kind.ACT, actor, entry | {key: "Zz"}) for key in entry]
        for move in wrong:
            with pytest.raises(Refusal) as refused:
                moves.apply(game, state, move, play.shuffle)
            assert refused.value.code == "illegal"
        assert storage.dump(state) == stored


@settings(max_examples=20)
@given(st.data())
def test_what_a_seat_is_told_does_not_depend_on_cards_hidden_from_it(game, seats, data):
    play = random_game(data, game, seats)
    history, rng = play.history, play.rng
    for _ in range(12):
        seat, last = rng.choice([None, *range(seats)]), rng.randrange(len(history))
        other = redealt(play, seat, last, rng)
        for (_, step, state), (_, other_step, other_state) in zip(
            history, other.history, strict=False
        ):
            if other_step is not step:
                assert told(game, other_state, other_step, seat) == told(game, state, step, seat)


@settings(max_examples=3)
@given(st.data())
def test_every_card_sent_is_a_string_of_its_own(game, seats, data):
    for _, step, state in random_game(data, game, seats).history[:200]:
        text = json.dumps(json.loads(told(game, state, step, 0)))
        assert not re.search(r"\b([2-9TJQKA][cdhs][ ,]?){2}", text)


@settings(max_examples=4)
@given(st.data())
def test_bots_and_the_coach_choose_legal_moves_that_hidden_cards_never_change(game, seats, data):
    play = random_game(data, game, seats)
    turns = [at for at, (_, _, state) in enumerate(play.history) if game.actor(state) is not None]
    for at in play.rng.sample(turns, min(2, len(turns))):
        real = play.back_at(at)
        other = redealt(play, real.actor, at, play.rng)
        for bot in game.minds.bots:
            action = real.choice(bot, character=at)
            assert moves.permitted(real.legal, action) == action == other.choice(bot, character=at)
        tried = at_random(real.sight())
        appraisal = real.appraisal(tried)
        assert appraisal == other.appraisal(tried)
        assert tried in [moves.permitted(real.legal, each.action) for each in appraisal.options]
