"""States as earlier releases stored them. Add a file for each new format; never edit one."""

from pathlib import Path

import pytest

from games.engine import storage
from games.engine.game import Stage
from games.engine.holdem.rules import Holdem
from games.engine.registry import GAMES
from tests.support.engine import Play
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
