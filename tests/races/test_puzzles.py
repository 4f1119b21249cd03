from functools import partial

from games.puzzles import tries
from tests.support.puzzles import puzzles_of
from tests.support.racing import race


def test_answers_from_several_tabs_count_once_for_each_puzzle_and_all_add_up(parlour):
    ann, puzzles = parlour.account("Ann").user, puzzles_of("pishti")[:2]
    before = tries.record_of(ann, "pishti").skill.rating
    changes = race(*(partial(tries.note, ann, "pishti", each, solved=True) for each in 2 * puzzles))
    assert changes.count(None) == 2
    assert tries.record_of(ann, "pishti").skill.rating == before + sum(filter(None, changes))
