"""The puzzles that come with the site."""

import random
from collections import Counter

import msgspec
import pytest

from games.engine import moves
from games.engine.puzzles.puzzle import Difficulty
from games.engine.registry import GAMES
from games.puzzles import shipped
from tests.support.engine import games_with
from tests.support.oracles import ORACLES, mixed
from tests.support.puzzles import puzzles_of
from wording import worded

pytestmark = pytest.mark.parametrize("key", games_with("puzzles"))


def with_hidden_cards_redealt(game, story, rng):
    seat, seen = story.position(game).seat, set()
    for count in range(len(story.actions) + 1):
        earlier = msgspec.structs.replace(story, actions=story.actions[:count])
        seen |= set(ORACLES[game.key].visible(earlier.position(game).state, seat))
    *earlier_decks, deck = story.decks
    cards = dealt = [deck[at : at + 2] for at in range(0, len(deck), 2)]
    # At the end of a deal so few are hidden that they may fall as they were.
    while cards == dealt:
        cards = mixed(dealt, seen, rng)
    return msgspec.structs.replace(story, decks=(*earlier_decks, "".join(cards)))


def test_there_are_300_of_every_theme_and_difficulty_and_from_different_hands(key):
    puzzles = puzzles_of(key)
    assert len({each.story.decks for each in puzzles}) == len(puzzles) >= 300
    assert {each.theme for each in puzzles} == set(GAMES[key].puzzles.themes)
    assert min(sum(each.difficulty == level for each in puzzles) for level in Difficulty) >= 40


def test_each_replays_through_todays_rules_and_has_a_value_for_every_move_offered(key):
    game = GAMES[key]
    for puzzle in puzzles_of(key):
        assert puzzle.id == puzzle.story.id
        question, solution = shipped.question(game, puzzle, None), puzzle.solution
        assert solution.choices[0].right
        assert not all(each.right for each in solution.choices)
        for choice in solution.choices:
            assert moves.permitted(question.legal, choice.action) == choice.action
            assert worded(choice.label)
        for entry in question.legal:
            action = {"kind": entry["kind"], "amount": entry["min"]} if "min" in entry else entry
            assert worded(solution.choice_for(action).reason)


def test_no_one_answer_will_do_for_most(key):
    answers = Counter(
        (action["kind"], action.get("card", "?")[0])
        for action in (each.solution.choices[0].action for each in puzzles_of(key))
    )
    assert max(answers.values()) < 0.6 * answers.total()


def test_the_same_decision_is_never_both_right_and_wrong(key):
    alike = GAMES[key].puzzles.alike
    for puzzle in puzzles_of(key):
        choices = puzzle.solution.choices
        right, wrong = ([each for each in choices if each.right == mark] for mark in (True, False))
        assert not [(a, b) for a in right for b in wrong if alike(a.action, b.action)]


def test_neither_the_question_nor_the_search_depends_on_a_hidden_card(key):
    game, rng = GAMES[key], random.Random(0)
    for number, puzzle in enumerate(puzzles_of(key)[::16]):
        story = with_hidden_cards_redealt(game, puzzle.story, rng)
        twins = puzzle, msgspec.structs.replace(puzzle, story=story)
        sent = [shipped.question(game, each, None).table() for each in twins]
        sights = [each.story.position(game).sight(random.Random(1)) for each in twins]
        assert sent[0] == sent[1]
        assert sights[0].seen == sights[1].seen
        if number < 2:
            assert game.puzzles.search(sights[0]) == game.puzzles.search(sights[1])
