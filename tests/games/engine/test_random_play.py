"""What must hold in every registered game, at every seat count, however it is played."""

import json
import random
import re

import msgspec
import pytest

from games.engine import moves, storage
from games.engine.game import Stage
from games.engine.moves import Kind, Move
from games.engine.refusal import Refusal
from games.engine.registry import GAMES
from games.study import insights, verdicts
from tests.support.engine import Play, english_in, random_action
from tests.support.oracles import ORACLES, redealt

#: Any mix of these games' house rules can be played. Hold'em's have random games of their own.
SIMPLE_HOUSE_RULES = {"pishti"}
WRONG_KINDS = [None, True, 0, 1.5, float("nan"), "", "Fold", "next", [], ["fold"], {"kind": "fold"}]


@pytest.fixture(
    scope="module",
    params=[(key, seats) for key, game in GAMES.items() for seats in game.seat_counts],
    ids="{0[0]}-{0[1]}".format,
)
def plays(request):
    """Random games at one kind of table. The tests share them, and must not move in them."""
    key, seats = request.param
    game, rng = GAMES[key], random.Random(f"{key} {seats}")

    def random_game(number):
        declared = [*game.options, *(game.house_rules if key in SIMPLE_HOUSE_RULES else ())]
        options = {option.name: rng.choice(list(option.choices)) for option in declared}
        play = Play(game, seats, seed=rng.random(), **options)
        return play.play_out(leaving=0.03 if number % 3 == 1 else 0)

    # A game at a larger table has more steps.
    return [random_game(number) for number in range(max(6, 40 // seats))]


def some(plays, share):
    return plays[: round(share * len(plays))]


@pytest.fixture
def game(plays):
    return plays[0].game


@pytest.fixture
def rng():
    return random.Random(0)


def told(game, state, step, seat):
    """Every byte that a seat is sent about a step."""
    events = [event.body for event in step.events if event.reaches(seat)]
    return msgspec.json.encode(
        [
            [game.view(state, seat), events, moves.legal_for(game, state, seat), step.linger],
            [game.stage(state).name, game.actor(state), game.places(state), game.scores(state)],
        ]
    )


def test_games_end_with_everyone_placed_and_nothing_lost(game, plays):
    for play in plays:
        assert len({ORACLES[game.key].conserved(state) for _, _, state in play.history}) == 1
        for _, _, state in play.history:
            assert (game.actor(state) is not None) == (game.stage(state) is Stage.TURN)
            if game.stage(state) is Stage.TURN:
                assert game.timeout_action(state) in game.legal(state)
        assert len(play.places) == len(play.scores) == play.seats
        assert play.places == [1 + sum(other < own for other in play.places) for own in play.places]


def test_state_survives_storage_and_replays_from_decks_and_moves(game, plays):
    for play in some(plays, 0.4):
        state = None
        for move, step, expected in play.history:
            shuffle = iter(step.decks).__next__
            if move is None:
                state, again = moves.begin(game, play.seats, play.options, shuffle)
            else:
                state, again = moves.apply(game, state, move, shuffle)
            state = storage.load(game, storage.dump(state), game.state_format)
            assert (state, again.events) == (expected, step.events)


def test_no_english_is_stored_and_events_come_back_with_theirs(plays):
    for play in some(plays, 0.3):
        for _, step, state in play.history:
            logged = json.dumps(storage.dump_events(step.events))
            assert not english_in(logged + storage.dump(state))
            read = storage.load_events(json.loads(logged))
            assert plain(read) == plain(step.events)


def plain(events):
    """With lists for tuples, as a client gets them."""
    return json.loads(msgspec.json.encode(events))


def illegal_moves(game, state, seats):
    actor = game.actor(state)
    legal = moves.legal_for(game, state, actor)
    wrong = [Move(Kind.ACT, actor, {"kind": kind}) for kind in WRONG_KINDS]
    wrong += [Move(Kind.ACT, actor, {})]
    wrong += [Move(Kind.PROCEED)] if legal else []
    for entry in legal[:4]:
        wrong += [Move(Kind.ACT, seat, entry) for seat in range(seats) if seat != actor]
        if "min" in entry:
            amounts = [entry["min"] - 1, entry["max"] + 1, entry["min"] + 0.5, "40", None]
            wrong += [Move(Kind.ACT, actor, entry | {"amount": each}) for each in amounts]
        else:
            wrong += [Move(Kind.ACT, actor, entry | {key: "Zz"}) for key in entry]
    return wrong


def refusal(play, state, move):
    """Its code. `pytest.raises` would take as long as the move."""
    try:
        moves.apply(play.game, state, move, play.shuffle)
    except Refusal as refused:
        return refused.code


def test_an_illegal_action_is_refused_and_changes_nothing(game, plays, rng):
    for play in some(plays, 0.75):
        states = [state for _, _, state in play.history]
        for state in [*rng.sample(states, min(10, len(states))), states[-1]]:
            stored = storage.dump(state)
            for move in illegal_moves(game, state, play.seats):
                assert refusal(play, state, move) == "illegal", move
            assert storage.dump(state) == stored


def test_what_a_seat_is_told_does_not_depend_on_cards_hidden_from_it(game, plays, rng):
    for play in 12 * plays:
        seat, last = rng.choice([None, *range(play.seats)]), rng.randrange(len(play.history))
        other = redealt(play, seat, last, rng)
        for (_, step, state), (_, other_step, other_state) in zip(
            play.history, other.history, strict=False
        ):
            if other_step is not step:
                assert told(game, other_state, other_step, seat) == told(game, state, step, seat)


def test_every_card_sent_is_a_string_of_its_own(game, plays):
    for play in some(plays, 0.15):
        for _, step, state in play.history[:200]:
            text = told(game, state, step, 0).decode()
            assert not re.search(r"\b([2-9TJQKA][cdhs][ ,]?){2}", text)


def test_bots_and_the_coach_choose_legal_moves_that_hidden_cards_never_change(game, plays, rng):
    for play in 2 * some(plays, 0.2):
        states = [state for _, _, state in play.history]
        at = rng.choice([at for at, state in enumerate(states) if game.actor(state) is not None])
        real = play.back_at(at)
        other = redealt(play, real.actor, at, rng)
        for bot in game.minds.bots:
            action = real.choice(bot, character=at)
            assert moves.permitted(real.legal, action) == action == other.choice(bot, character=at)
        action = real.choice(hurried=True)
        assert moves.permitted(real.legal, action) == action == other.choice(hurried=True)
        tried = random_action(real.legal, rng)
        appraisal = real.appraisal(tried)
        assert appraisal == other.appraisal(tried)
        assert tried in [moves.permitted(real.legal, each.action) for each in appraisal.options]
        assert not english_in(json.dumps(insights.stored(appraisal.insight)))
        for each in appraisal.options:
            assert not english_in(json.dumps(verdicts.advice(each)))
            assert re.fullmatch(r"[A-Z].*\.", each.reason)
            assert each.label[0].isupper()
