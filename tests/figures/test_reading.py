import io
import json

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine.figures import comparing, tally
from games.engine.registry import GAMES
from games.figures import totals
from tests.support.engine import games_with
from tests.support.figures import career

HOLDEM = GAMES["holdem"].scorebook


def shares(seats=6, **figures):
    return {key: {str(seats): [of, times, times]} for key, (times, of) in figures.items()}


def leak(own):
    worst = comparing.worst(comparing.readings(HOLDEM, own))
    return worst and worst.leak.name


def test_a_leak_needs_enough_chances_and_a_gap_beyond_chance():
    assert leak(shares(plays=(29, 29))) is None
    assert leak(shares(plays=(12, 40))) is None
    assert leak(shares(plays=(30, 30))) == "You play too many hands"
    assert leak(shares(plays=(10, 400))) == "You play too few hands"


def test_the_leak_named_is_the_one_that_comes_up_most():
    rare = {"wins_showdown": (0, 40)}
    assert leak(shares(**rare)) == "You reach showdowns with the worse hand"
    assert leak(shares(plays=(500, 1000), **rare)) == "You play too many hands"


def test_hard_is_taken_at_the_sizes_of_table_that_were_played():
    def hard(*sizes):
        own = tally.added(shares(seats, plays=(1, 10)) for seats in sizes)
        return comparing.readings(HOLDEM, own)[0].hard.rate

    assert hard(2) > hard(3) > hard(4) > hard(6) > hard(9) == hard(10)
    assert hard(2, 6) == pytest.approx((hard(2) + hard(6)) / 2)


@pytest.mark.parametrize("game", games_with("scorebook"))
def test_hard_is_measured_for_every_figure_and_has_no_leak(game):
    book = GAMES[game].scorebook
    hard = json.loads(book.hards_file.read_text())["tally"]
    assert all(sorted(tally.by_size(hard, each.key)) == list(book.sizes) for each in book.figures)
    assert comparing.worst(comparing.readings(book, hard)) is None


def test_the_command_counts_hards_hands_at_each_size():
    out = io.StringIO()
    call_command("figures", "knock", "--hands=2", "--jobs=1", "--json", stdout=out)
    found = tally.by_size(json.loads(out.getvalue())["tally"], "loses")
    assert {size: each.marks for size, each in found.items()} == {2: 2, 4: 2, 9: 2}


def test_the_page_says_when_there_is_too_little_and_then_names_the_leak(parlour):
    ann = parlour.account("Ann")
    assert "Nothing to count yet" in ann.get("/figures/holdem/").text
    career(ann.user, "holdem", 2, "always-call")
    page = ann.get("/figures/holdem/").text
    assert "Too few games to name a leak" in page
    assert "Too few hands to tell" in page
    career(ann.user, "holdem", 40, "always-call")
    assert "You call down too often" in ann.get("/figures/holdem/").text
    assert ann.get("/figures/snap/").status_code == 404


def test_the_latest_games_show_a_mended_habit(parlour, clock):
    ann = parlour.account("Ann")
    career(ann.user, "holdem", 50, "always-call")
    clock.shift(30 * 24 * 3600)
    career(ann.user, "holdem", 30, "always-min-raise")
    ever, lately = (ann.get("/figures/holdem/", **query).context for query in ({}, {"lately": ""}))
    assert lately["latest_games"] == 30
    assert ever["readings"][1].own.rate < 0.5 < 0.9 < lately["readings"][1].own.rate


def test_they_are_private_until_shown_and_the_leak_stays_so(parlour):
    ann, visitor, address = parlour.account("Ann"), parlour.visitor(), "/figures/holdem/Ann/"
    career(ann.user, "holdem", 20, "always-call")

    def public():
        return visitor.get(address).status_code, address in visitor.get("/players/Ann/").text

    assert public() == (404, False)
    ann.submit("/figures/holdem/", shown="yes")
    assert public() == (200, True)
    page = visitor.get(address).text
    assert ("Hands raised" in page, "leak" in page) == (True, False)
    assert visitor.get("/figures/knock/Ann/").status_code == 404
    ann.submit("/figures/holdem/", shown="no")
    assert public() == (404, False)


def test_a_guest_cannot_show_them(parlour):
    guest = parlour.practice()
    guest.submit("/figures/holdem/", shown="yes")
    assert parlour.visitor().get("/figures/holdem/Ann/").status_code == 404


def test_opening_them_costs_the_same_after_many_games_as_after_ten(parlour):
    ann, costs = parlour.account("Ann"), []
    ann.get("/")
    for more in (10, 490):
        career(ann.user, "holdem", more)
        with CaptureQueriesContext(connection) as queries:
            ann.get("/figures/holdem/")
        costs.append(len(queries))
    figures = ann.user.figures.get()
    assert costs[0] == costs[1]
    assert (figures.games, len(figures.blocks)) == (500, 2)
    assert [point["games"] for point in figures.course] == [*range(1, 500, 16), 500]
    wins = ann.user.result_lines.filter(place=1).count()
    assert figures.course[-1][totals.OVER_PAR] == wins - 250
