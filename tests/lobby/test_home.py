import re

import pytest
from django.utils.html import strip_tags

from games.tables.timing import expiry


def news(player):
    found = re.findall(r'<span class="news">(.*?)</span>', player.get("/").text, re.DOTALL)
    return [" ".join(strip_tags(each).split()) for each in found]


def test_your_turn_comes_first_then_whose_turn_it_is_then_results(parlour, clock):
    ann, ben = parlour.friends()
    for status in ("their turn", "finished", "waiting"):
        clock.shift(60)
        ann.open("holdem", "friends", seats=2).connect()
        ben.join(ann).connect()
        if status != "waiting":
            ann.send("start")
            ann.move("call")
        if status == "finished":
            ben.send("leave")
    clock.shift(60)
    ann.open("holdem", "practice", seats=2).connect().disconnect()
    assert news(ann) == ["Your turn", "Your turn", "Not started", "Ben’s turn", "You won"]
    assert news(ben) == ["Your turn", "Not started", "Ann’s turn"]
    page = ann.get("/").text
    assert page.index("Table ") < page.index("Computer ·")


def test_a_paused_ring_game_is_called_so_and_is_nobodys_turn(parlour):
    ann, ben = parlour.friends(format="ring")
    ann.send("pause")
    assert news(ann) == news(ben) == ["Paused"]
    assert "Ring game · Table" in ben.get("/").text


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"format": "ring", "seats": 3}, "sit down when you like"),
        ({"format": "ring", "seats": 2}, "no seat to spare"),
        ({"entry_levels": 2, "empty_seats": "free", "seats": 3}, "late entry is open"),
        ({"empty_seats": "free", "seats": 3}, "You can watch, and play in the next one"),
    ],
)
def test_an_invitation_says_how_a_latecomer_gets_in(parlour, options, words):
    ann, _ = parlour.friends(**options)
    ann.send("pause")
    page = parlour.visitor().get(ann.table["invite_url"]).text
    assert words in page
    assert "The host has paused the game" in page


def test_a_result_names_the_winner_until_the_next_game_or_the_next_day(parlour, clock):
    group = parlour.friends(2, "knock", lives=1)
    parlour.finish(*group)
    winner, loser = sorted(group, key=lambda each: each.member(each.name)["place"])
    assert news(loser) == [f"{winner.name} won · You came 2nd"]
    winner.again()
    assert news(loser) == ["Not started"]

    alone = parlour.practice("knock", seats=2, lives=1)
    parlour.finish(alone)
    assert len(news(alone)) == 1
    clock.shift(24 * 3600)
    assert news(alone) == []


def test_putting_a_result_away_keeps_it_in_the_history(parlour):
    ann = parlour.practice("knock", seats=2, lives=1)
    parlour.finish(ann)
    ann.post(f"/api/tables/{ann.table['id']}/leave")
    assert (news(ann), "/review/" in ann.get("/history/").text) == ([], True)


def test_partners_are_told_how_their_side_did_on_every_page(parlour, clock):
    group = parlour.friends(4, "pishti", target=0)
    parlour.finish(*group)
    scores = group[0].last["result"]["scores"]
    for player in group:
        seat = player.last["seat"]
        own, other = scores[seat], scores[seat - 1]
        word = "won" if own > other else "lost" if own < other else "drew"
        assert news(player) == [f"Your side {word}, {own}–{other}"]
        assert f"your side {word}" in player.get("/me/ledger/").text
        review = player.get(f"/t/{player.table['id']}/review/").text
        assert f">{word.title()}<" in review
        assert "3rd" not in review
    clock.shift(25 * 3600)
    expiry.forget_expired()
    assert f"Your side {word}, {own}–{other}" in player.get("/history/").text
