import json

import pytest

from accounts import personal_data
from accounts.models import User
from games.models import PuzzleTry
from games.puzzles import tries
from tests.support.puzzles import attempt, first_puzzle, puzzles_of


def next_puzzle(player, game="pishti", **query):
    return player.get(f"/api/puzzles/{game}", **query).json()


@pytest.mark.parametrize("game", ["holdem", "knock", "pishti"])
def test_the_answer_comes_only_after_a_move_and_makes_a_visitor_a_guest(parlour, game):
    ann, puzzle = parlour.visitor(), first_puzzle(game)
    asked = ann.get(f"/api/puzzles/{game}/{puzzle.id}")
    assert not any(word in asked.text for word in ('"right"', '"value"', '"reason"', '"decks"'))
    refused = ann.post(f"/api/puzzles/{game}/{puzzle.id}", action={"kind": "snap"})
    assert (refused.json()["code"], User.objects.count()) == ("illegal", 0)

    told = attempt(ann, game, puzzle)
    assert (told["solved"], told["made"], ann.user.is_guest) == (True, 0, True)
    assert len(told["options"]) == len(puzzle.solution.choices)
    assert told["you"]["rating"] == asked.json()["you"]["rating"] + told["change"]
    assert told["change"] > 0


def test_only_the_first_try_is_rated_and_each_game_has_its_own_rating(parlour):
    ann, puzzle = parlour.account("Ann"), first_puzzle("pishti")
    missed, again = attempt(ann, "pishti", puzzle, right=False), attempt(ann, "pishti", puzzle)
    assert (missed["solved"], again["solved"], again["change"]) == (False, True, None)
    assert missed["you"] == again["you"]
    assert missed["you"]["rating"] < next_puzzle(ann, "knock")["you"]["rating"] == 1250


def test_a_harder_puzzle_is_worth_more_and_the_next_follows_the_rating(parlour):
    puzzles = sorted(puzzles_of("pishti"), key=lambda each: each.rating)
    ann, ben = parlour.visitor(), parlour.visitor()
    easy, hard = attempt(ben, "pishti", puzzles[0]), attempt(ann, "pishti", puzzles[-1])
    assert easy["change"] < hard["change"]
    for puzzle in puzzles[-9:]:
        attempt(ann, "pishti", puzzle)
    assert [next_puzzle(each)["difficulty"] for each in (parlour.visitor(), ann)] == [
        "easy",
        "hard",
    ]


def test_none_comes_twice_until_all_of_the_sort_have_been_tried(parlour):
    ann, (theme, level) = parlour.account("Ann"), ("jacks", "hard")
    sort = [
        each for each in puzzles_of("pishti") if (each.theme, each.difficulty) == (theme, level)
    ]
    *tried, last = sort
    for puzzle in tried:
        tries.note(ann.user, "pishti", puzzle, solved=True)
    assert next_puzzle(ann, theme=theme, difficulty=level)["id"] == last.id
    attempt(ann, "pishti", last)
    again = next_puzzle(ann, theme=theme, difficulty=level, after=last.id)
    assert again["tried"]
    assert again["id"] in {each.id for each in tried}


def test_an_unknown_theme_or_puzzle_is_named(parlour):
    ann = parlour.visitor()
    assert "last_round" in next_puzzle(ann, theme="bluffs")["message"]
    assert "medium" in next_puzzle(ann, difficulty="1")["message"]
    assert ann.get("/api/puzzles/pishti/00000000").json()["code"] == "not_found"
    assert ann.get(f"/puzzles/pishti/{first_puzzle('pishti').id.upper()}/").status_code == 200


def test_a_guest_keeps_their_rating_on_signing_up_or_logging_in(parlour):
    first, second = puzzles_of("pishti")[:2]
    ann = parlour.visitor()
    own = attempt(ann, "pishti", first)["you"]
    assert next_puzzle(ann.sign_up("Ann"))["you"] == own

    guest, alone = parlour.visitor(), parlour.visitor()
    attempt(guest, "pishti", second, right=False), attempt(guest, "pishti", first, right=False)
    attempt(alone, "pishti", first)
    as_one = attempt(alone, "pishti", second, right=False)["you"]
    was = guest.user
    assert next_puzzle(guest.log_in("Ann"))["you"] == as_one
    assert not was.puzzle_tries.exists()


def test_tries_are_in_the_download_and_go_with_the_player(parlour):
    ann, puzzle = parlour.account("Ann"), first_puzzle("knock")
    rating = attempt(ann, "knock", puzzle)["you"]["rating"]
    (listed,) = json.loads(ann.get("/me/data.json").content)["puzzles"]
    assert (listed["puzzle"], listed["solved"], listed["rating"]) == (puzzle.id, True, rating)
    personal_data.erase(ann.user)
    assert not PuzzleTry.objects.exists()
