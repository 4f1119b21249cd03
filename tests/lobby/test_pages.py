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
