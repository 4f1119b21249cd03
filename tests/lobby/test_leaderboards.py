import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lobby import leaderboards
from tests.support.crowd import rate_a_crowd


def test_rows_come_best_first_in_pages(parlour):
    best = sorted(rate_a_crowd(60), key=lambda rating: -rating.mu)
    first, second = (
        parlour.visitor().get("/api/leaderboard/holdem", page=n).json() for n in (1, 2)
    )
    rows = first["rows"] + second["rows"]
    assert [(row["rank"], row["name"]) for row in rows] == [
        (rank, rating.user.username) for rank, rating in enumerate(best, 1)
    ]
    assert (first["more"], second["more"]) == (True, False)
    assert set(rows[0]) == {"rank", "name", "rating", "tier", "games"}
    assert [leaderboards.rank_of(rating) for rating in best] == list(range(1, 61))


def test_equal_ratings_have_the_same_ranks_in_the_list_and_alone(parlour):
    for name in ("Ann", "Ben"):
        parlour.account(name).rate("knock", 1600)
    rows, _ = leaderboards.page("knock", 1)
    assert (
        [rank for rank, _ in rows] == [leaderboards.rank_of(rating) for _, rating in rows] == [1, 2]
    )


@pytest.mark.parametrize(
    ("games", "days", "lack"),
    [(0, 0, "5 ranked games"), (4, 0, "1 more ranked game."), (5, 31, "in the last 30 days")],
)
def test_anyone_not_listed_is_told_what_they_lack(parlour, clock, games, days, lack):
    ann = parlour.account("Ann").rate("holdem", 1600, games)
    clock.shift(days * 24 * 3600)
    assert ann.get("/api/leaderboard/holdem").json()["rows"] == []
    assert lack in ann.get("/leaderboard/holdem/").text.partition("To be listed you need")[2][:60]


def test_climbers_are_this_months(parlour, clock):
    for name in ("Ann", "Ben"):
        parlour.account(name).rate("pishti", 1500)
    _, ben = parlour.ranked()
    ben.send("leave")
    assert [(each.user.username, each.climb) for each in leaderboards.climbers("pishti")] == [
        ("Ann", 19)
    ]
    clock.shift(25 * 24 * 3600)
    assert leaderboards.climbers("pishti") == []


@pytest.mark.parametrize(
    "path", ["/leaderboard/holdem/", "/api/leaderboard/holdem", "/players/Ann/"]
)
def test_the_number_of_queries_does_not_grow_with_the_ladder(parlour, path):
    ann, counts = parlour.account("Ann").rate("holdem", 1400), []
    for first, count in [(0, 3), (3, 300)]:
        rate_a_crowd(count, first=first)
        with CaptureQueriesContext(connection) as queries:
            assert ann.get(path).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_profile_is_public_for_an_account_but_not_for_a_guest(parlour):
    parlour.finish(*parlour.ranked())
    page = parlour.visitor().get("/players/ann/").text
    assert all(part in page for part in ('class="chart"', "Recent ranked games", "On the Ladder"))
    guest = parlour.visitor("Gil").open("knock", "practice")
    assert [each.get("/players/Gil/").status_code for each in (guest, parlour.visitor())] == [
        200,
        404,
    ]
