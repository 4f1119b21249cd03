"""A game may have no lesson, daily deal, puzzles or scorebook. Here Pishti goes without."""

import pytest

from games.engine.registry import GAMES
from games.figures import counting
from games.lessons.registry import LESSONS
from venue import current


@pytest.fixture(autouse=True)
def bare(monkeypatch):
    monkeypatch.delitem(LESSONS, "pishti")
    for part in ("daily", "puzzles", "scorebook"):
        monkeypatch.setattr(type(GAMES["pishti"]), part, None)


def test_what_it_lacks_is_neither_offered_nor_found(parlour):
    ann = parlour.practice("pishti")
    assert 'id="lesson-offer"' not in ann.get(ann.table["url"]).text
    assert 'id="learn"' not in ann.get("/rules/pishti/").text
    home = ann.get("/").text
    assert "Knock Poker</a>.</p>" in home
    for path in ("/daily/pishti/", "/puzzles/pishti/"):
        assert path not in home
        assert ann.get(path).status_code == 404
    refused = ann.post("/api/tables", game="pishti", mode="lesson")
    assert (refused.status_code, refused.json()["code"]) == (404, "not_found")


def test_a_site_with_no_other_game_has_no_empty_offers(parlour, monkeypatch):
    monkeypatch.setattr(type(current.get()), "offers", lambda venue, key: key == "pishti")
    home = parlour.visitor().get("/").text
    assert 'data-game="pishti"' in home
    assert "The daily deal" not in home
    assert "Solve a puzzle" not in home


def test_its_figures_are_the_wins_alone(parlour):
    ann = parlour.practice("pishti", target=0, bots="easy")
    parlour.finish(ann)
    counting.count_waiting()
    page = ann.get("/figures/pishti/").context
    assert (page["figures"].games, page["readings"]) == (1, [])
