from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.engine.game import Appraisal, Valuation
from games.engine.puzzles import marking, mining, shelf
from games.engine.registry import GAMES


def run(*arguments):
    call_command("puzzles", *arguments, stdout=(out := StringIO()))
    return out.getvalue()


def marks(game, *valued):
    """With a margin of 1. None if it is no puzzle."""
    appraisal = Appraisal([Valuation(action, value, "", "") for action, value in valued], 1.0)
    solution = marking.clear_solution(GAMES[game].puzzles, appraisal)
    return solution and [each.right for each in solution.choices]


def cards(**values):
    return [({"kind": "play", "card": card}, value) for card, value in values.items()]


def bet(amount):
    return {"kind": "raise", "amount": amount}


CHECK = {"kind": "check"}


@pytest.mark.parametrize(
    ("game", "valued", "expected"),
    [
        ("pishti", cards(As=3, Kd=1, Qh=0), [True, False, False]),
        # Neither as good nor clearly worse.
        ("pishti", cards(As=3, Kd=2, Qh=0), None),
        ("pishti", cards(As=3, Ad=2, Kd=1, Qh=0), [True, True, False, False]),
        # Only its suit would make it wrong.
        ("pishti", cards(Ts=3, Td=0, Qh=0), None),
        # A guess would do.
        ("pishti", cards(As=3, Kd=3, Qh=0), None),
        ("holdem", [(bet(40), 9), (bet(80), 8), (CHECK, 5)], [True, True, False]),
        ("holdem", [(bet(40), 9), (CHECK, 5), (bet(80), 5)], None),
        ("holdem", [(bet(40), 9), (CHECK, 5), (bet(900), 5)], [True, False, False]),
        ("holdem", [(bet(40), 9), (CHECK, 9), (bet(900), 5)], None),
    ],
)
def test_what_is_clear_enough_to_be_a_puzzle(game, valued, expected):
    assert marks(game, *valued) == expected


def test_a_size_is_judged_as_the_nearest_that_was_searched():
    options = [Valuation(*each, "", "") for each in ((bet(40), 9), (CHECK, 5), (bet(900), 0))]
    solution = marking.as_reviewed(Appraisal(options, 1.0))
    assert [solution.is_right(bet(each)) for each in (20, 100, 600)] == [True, True, False]


def test_a_seed_gives_the_same_bytes_and_a_check_names_an_answer_that_fails(tmp_path):
    first, second = tmp_path / "first.gz", tmp_path / "second.gz"
    for file in (first, second):
        said = run("pishti", "--hands", "2", "--count", "2", "--write", "--file", file)
    assert "Survived the long search: 2 of" in said
    assert first.read_bytes() == second.read_bytes()
    assert "The answer held: 2 of 2" in run("pishti", "--check", "--file", first)

    sound, spoilt = shelf.read(first).values()
    text = bytes(spoilt.solved).replace(b"true", b"?").replace(b"false", b"true")
    solved = type(spoilt.solved)(text.replace(b"?", b"false"))
    shelf.write(first, [sound, type(spoilt)(spoilt.id, spoilt.theme, 0, spoilt.story, solved)])
    assert f"It did not hold in: {spoilt.id}\n" in run("pishti", "--check", "--file", first)
    assert len(shelf.read(first)) == 2
    run("pishti", "--check", "--write", "--file", first)
    assert list(shelf.read(first)) == [sound.id]


@pytest.mark.parametrize("key", ["knock", "holdem"])
def test_the_other_games_are_mined_too(key):
    game = GAMES[key]
    found = (each for number in range(50) for each in mining.candidates(game, 0, number))
    (puzzle,) = mining.mine(game, 0, found, count=1).puzzles
    position = puzzle.story.position(game)
    assert position.after(puzzle.solution.choices[0].action).state != position.state


def test_nothing_is_stored_unasked(tmp_path):
    said = run("pishti", "--hands", "1", "--count", "1", "--file", tmp_path / "puzzles.gz")
    assert "Add --write" in said
    assert not list(tmp_path.iterdir())


def test_a_file_that_cannot_be_used_is_named(tmp_path):
    (cut := tmp_path / "cut.gz").write_bytes(GAMES["knock"].puzzles.file.read_bytes()[:500])
    for file in (cut, tmp_path / "missing.gz", tmp_path, GAMES["pishti"].puzzles.file):
        with pytest.raises(CommandError, match=file.name):
            run("knock", "--check", "--file", file)
    with pytest.raises(CommandError, match="Cannot write"):
        run("knock", "--write", "--file", tmp_path / "no" / "such.gz")
