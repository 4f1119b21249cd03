import re

import pytest

from tests.support import daily


@pytest.fixture
def turk(parlour):
    player = parlour.account("Deniz")
    player.client.cookies["django_language"] = "tr"
    return player


def test_each_language_has_its_own_catalogue(parlour, turk):
    readers = [turk, parlour.visitor(), turk]
    games = [each.get("/").context["catalogue"]["pishti"] for each in readers]
    assert [game["name"] for game in games] == ["Pişti", "Pishti", "Pişti"]
    assert {game["hand_word"] for game in games} == {"deal"}


def test_the_line_to_share_is_in_the_sharers_language(turk):
    daily.scored(turk.user, 1200)
    assert re.match(r"Parlour günün eli, Pişti, .*: \+1\.200 ", daily.own(turk, "pishti")["share"])


def test_a_chart_of_ratings_has_no_decimal_comma(parlour, turk):
    _, ben = parlour.ranked()
    ben.send("leave")
    page = turk.get(ben.user.get_absolute_url()).text
    assert re.search(r'<circle cx="300" cy="\d+\.\d"', page)
