import pytest

from accounts import limits
from games.models import PuzzleTry
from games.study import reviews
from tests.support import holdem


@pytest.fixture
def folded_the_nuts(parlour, decks, monkeypatch):
    """Ann, Ben, and the route of Ann's mistake."""
    monkeypatch.setattr("games.nudges.review", reviews.carry_on)
    decks.append(holdem.deck_for(["As Ks", "7d 7c"], "Qs Js Ts 2d 3c"))
    ann, ben = parlour.friends()
    ann.move("raise", amount=60), ben.move("call")
    ben.move("raise", amount=100)
    table, turn = f"/api/tables/{ann.table['id']}", ann.last["turn"]
    ann.move("fold"), ben.send("leave")
    ann.post(f"{table}/review"), ben.post(f"{table}/review")
    return ann, ben, f"{table}/mistakes/{turn}"


def test_a_mistake_is_posed_as_it_was_seen_and_is_not_rated(folded_the_nuts):
    ann, _, route = folded_the_nuts
    posed = ann.get(route)
    table = posed.json()["table"]
    assert (table["view"]["hand"], table["view"]["to_call"]) == (["As", "Ks"], 100)
    assert [each["name"] for each in table["members"]] == ["You", "Ben"]
    assert not any(f'"{card}"' in posed.text for card in ("7d", "7c", "2d", "3c"))
    assert ann.get(posed.json()["url"]).status_code == 200

    fold = ann.post(route, action={"kind": "fold"}).json()
    better = ann.post(route, action=fold["options"][0]["action"]).json()
    assert (fold["solved"], better["solved"]) == (False, True)
    assert fold["options"][fold["made"]]["label"] == "Fold"
    assert ann.post(route, action={"kind": "check"}).json()["code"] == "illegal"
    assert not PuzzleTry.objects.exists()


def test_it_is_only_for_its_owner_and_only_so_often(parlour, folded_the_nuts, monkeypatch):
    ann, ben, route = folded_the_nuts
    for other in (ben, parlour.account("Cem"), parlour.visitor()):
        assert other.get(route).status_code == 404
        assert other.post(route, action={"kind": "call"}).status_code == 404
    # Ben's turn, and one after the end.
    for turn in (2, 999):
        assert ann.get(f"{route.rpartition('/')[0]}/{turn}").status_code == 404
    monkeypatch.setattr(limits, "RETRIES", limits.AddressLimit("retries", 1, seconds=3600))
    assert [ann.get(route).status_code for _ in range(2)] == [200, 429]
