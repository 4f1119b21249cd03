"""The engine's data is English whoever is reading, and can all be worded again for them."""

import msgspec
import pytest
from django.utils import translation

from games.engine import storage
from games.engine.game import Stage
from games.engine.poker import names
from games.engine.puzzles import shelf
from games.engine.registry import GAMES
from tests.support.engine import Play, english_in, games_with
from wording import english, worded

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def played(game):
    play = Play(game, game.seat_counts[0], seed=1)
    while play.stage is not Stage.OVER and len(play.history) < 80:
        play.apply(play.random_move())
    return play


def told(play):
    return [
        (step.events, [play.game.view(state, seat) for seat in (0, 1, None)])
        for _, step, state in play.history
    ]


def all_its_data(game, language):
    names._named.cache_clear(), names._phrases_by_name.cache_clear()
    with translation.override(language):
        play = played(game)
        stored = [storage.dump(state) for _, _, state in play.history]
        loaded = [storage.load(game, text, game.state_format) for text in stored]
        advice = play.back_at(0).appraisal()
        found = names.phrase_for_name("Pair of kings")
        return msgspec.json.encode([play.history[-1][2], stored, loaded, told(play), advice, found])


@every_game
def test_it_is_the_same_to_the_byte_with_turkish_active(game):
    assert all_its_data(game, "tr") == all_its_data(game, "en")


@every_game
def test_every_text_in_a_view_or_an_event_has_its_phrase(game):
    sent = told(played(game))
    assert english_in(msgspec.json.encode(storage.without_words(sent)).decode()) == set()
    assert msgspec.json.encode(storage.for_reader(sent)) == msgspec.json.encode(sent)


def test_each_swap_is_named_for_the_reader():
    play = Play(GAMES["knock"], 2).act("blind_swap")
    view = play.view(play.actor)
    with translation.override("tr"):
        read = storage.for_reader(view)
        assert read["swap_names"][4][0] == worded(view.swap_names_phrase[4][0])
    assert read["swap_names"][4][0] != view.swap_names[4][0]


def test_a_turkish_capital_is_dotted():
    with translation.override("tr"):
        assert worded(names.hand_phrase((1, 2, 14), (1, 2, 13))) == "İkili peri, yan kart as"


@pytest.mark.parametrize("key", games_with("puzzles"))
def test_the_shipped_puzzles_read_in_turkish(key):
    with translation.override("tr"):
        for puzzle in list(shelf.read(GAMES[key].puzzles.file).values())[::10]:
            solution = puzzle.solution
            said = [each.reason for each in solution.choices]
            if solution.insight:
                said += [solution.insight.tip, solution.insight.reading]
            assert all(worded(each) != english(each) for each in said)
