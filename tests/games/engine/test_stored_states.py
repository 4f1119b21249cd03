"""States as earlier releases stored them. Add a file for each new format; never edit one."""

import re
from pathlib import Path

import msgspec
import pytest

from games.engine import storage
from games.engine.game import Stage
from games.engine.holdem.rules import Holdem
from games.engine.holdem.state import Award
from games.engine.registry import GAMES
from games.engine.step import Event
from tests.support.engine import Play
from tests.support.holdem import Hand
from tests.support.oracles import ORACLES

FROZEN = Path(__file__).parent / "frozen"


@pytest.mark.parametrize(
    ("key", "state_format"),
    [(key, number) for key, game in GAMES.items() for number in range(1, game.state_format + 1)],
)
def test_every_format_opens_and_plays_to_the_end(key, state_format):
    game = GAMES[key]
    examples = (FROZEN / f"{key}-{state_format}.jsonl").read_text().splitlines()
    assert examples
    for text in examples:
        state = storage.load(game, text, state_format)
        ORACLES[key].conserved(state)
        play = Play(game, len(game.places(state)))
        play.state = state
        assert play.view(0) is not None
        assert play.play_out().stage is Stage.OVER


@pytest.mark.parametrize("key", ["holdem", "knock"])
def test_a_hand_named_in_english_keeps_its_name_and_is_stored_next_without_it(key):
    game, found = GAMES[key], []
    for text in (FROZEN / f"{key}-1.jsonl").read_text().splitlines():
        names = hand_names(text)
        again = storage.dump(storage.load(game, text, 1))
        assert hand_names(again) == []
        state = storage.load(game, again, game.state_format)
        assert hand_names(msgspec.json.encode(state).decode()) == names
        found += names
    assert found


def hand_names(text):
    return re.findall(r'"hand_name": ?"(.*?)"', text)


def test_an_award_made_from_a_name_alone_equals_the_engines_own():
    hand = Hand([100, 100], ["Ks Ah", "Kh Qd"], "Kd 7c 2s 9h 4d").to_the_end()
    assert hand.state.hand.awards == [Award(40, [0], [40], "Pair of kings, ace kicker")]


def test_an_event_logged_in_english_reads_as_it_was_written():
    body = {"kind": "show", "seat": 1, "cards": ["Ks", "Kh"], "hand_name": "Pair of kings"}
    assert storage.load_events([{"body": body, "audience": None}]) == [Event(body, None)]


def test_an_old_format_goes_through_each_upgrade():
    class Later(Holdem):
        state_format = 3

        def upgrade(self, stored, old_format):
            return stored | {"hand_no": stored["hand_no"] * 10 + old_format}

    text = storage.dump(Play(Holdem(), 2).state)
    assert storage.load(Later(), text, 1).hand_no == 112


def test_a_later_format_is_not_guessed_at():
    with pytest.raises(ValueError, match="later release"):
        storage.load(Holdem(), "{}", 99)
