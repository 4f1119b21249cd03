import pytest

from games.engine.registry import GAMES


def test_home_lists_the_games_one_can_go_back_to(parlour):
    ann = parlour.practice()
    assert ann.table["url"] in ann.get("/").text
    ann.post(f"/api/tables/{ann.table['id']}/leave")
    assert ann.table["url"] not in ann.get("/").text


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_rules_with_pictures(parlour, game):
    assert "<playing-card card=" in parlour.visitor().get(f"/rules/{game}/").text


HEADINGS = ["Antes", "Rebuys and late entry", "Straddles", "Sitting out", "Going out"]


@pytest.mark.parametrize(
    ("options", "headings", "figures"),
    [
        ({}, HEADINGS[3:], ["starts with 1,500 chips", "every 6 hands: 10/20, 15/30,"]),
        (
            {"stack": 20_000, "blinds": "timed", "ante": "each", "entry_levels": 3},
            [*HEADINGS[:2], *HEADINGS[3:]],
            ["20,000 chips", "every 10 minutes", "starts at 2,", "through level 3"],
        ),
        (
            {"format": "ring", "small_blind": 25, "straddle": True},
            HEADINGS[2:4],
            ["stay at 25/50", "1,000 to 5,000 chips"],
        ),
    ],
)
def test_a_tables_own_rules_are_those_in_force_there(parlour, options, headings, figures):
    ann = parlour.visitor("Ann").open("holdem", "friends", **options)
    sheet = " ".join(ann.get("/rules/holdem/", table=ann.table["id"]).text.split())
    assert [heading for heading in HEADINGS if f"<h2>{heading}</h2>" in sheet] == headings
    assert [figure for figure in figures if figure not in sheet] == []


def test_the_sites_rules_tell_of_every_house_rule(parlour):
    page = parlour.visitor().get("/rules/holdem/").text
    assert [heading for heading in HEADINGS if f"<h2>{heading}</h2>" not in page] == []


def test_a_table_is_closed_to_strangers(parlour):
    ann, _ = parlour.friends()
    for path in (ann.table["url"], ann.table["url"] + "qr.svg"):
        assert ann.get(path).status_code == 200
        assert parlour.visitor().get(path).status_code == 404
        assert parlour.practice().get(path).status_code == 404


def test_errors_are_pages_for_people_and_json_for_programs(parlour):
    visitor = parlour.visitor()
    assert "Back to the games" in visitor.get("/nowhere").text
    assert visitor.get("/api/nowhere").json()["code"] == "not_found"
    assert visitor.get("/api/tables").json()["code"] == "bad_method"


def test_pages_may_load_nothing_from_elsewhere(parlour):
    policy = parlour.visitor().get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
