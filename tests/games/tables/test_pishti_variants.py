"""Playing alone and bluffing, at real tables."""

import json

import pytest

from games.figures import counting
from games.study import reviews
from tests.support.pishti import deck_for
from tests.support.seasons import club_of, standings

HANDS = ["5s 2h 3h 4h", "7s 2s 3s 4s", "Td 7c 8c Kc", "Qs Qh 9d 9h"]


def route(player):
    return f"/api/tables/{player.table['id']}"


@pytest.fixture
def claim(parlour, decks):
    """Four friends, of whom Cem has laid this card face down on Ben's seven, and a watcher."""

    def make(card, **options):
        decks.append(deck_for("6d 6c 6h 5h", HANDS))
        group = ann, ben, cem, _ = parlour.friends(4, "pishti", bluffing=True, **options)
        watcher = parlour.visitor("Eve").join(ann).connect()
        ann.move("play", card="5s"), ben.move("play", card="7s"), cem.move("claim", card=card)
        return [*group, watcher]

    return make


def test_rivals_a_partner_and_a_watcher_are_told_the_same_of_any_claim(claim):
    def told(card):
        ann, ben, cem, dot, eve = claim(card)
        dot.move("believe")
        parts = ("view", "events", "legal", "ends_in")
        others = ann, ben, dot, eve
        live = [[json.loads(text)[n] for text in each.texts[-2:] for n in parts] for each in others]
        ben.send("leave"), dot.send("leave")
        assert card in cem.get(f"{route(cem)}/replay").text
        for each in (ann, eve):
            for page in ("replay", "hands/1/proof"):
                answer = each.get(f"{route(each)}/{page}")
                assert (answer.status_code, f'"{card}"' in answer.text) == (200, False)
        return live, ann.last["result"]

    assert told("7c") == told("Td")


def test_out_of_time_a_claim_is_believed_and_the_turn_is_still_to_play(parlour, claim):
    ann, _, _, dot, _ = claim("Td", turn_seconds=15)
    parlour.advance(ann)
    assert [event["kind"] for event in ann.last["events"]] == ["timeout", "believe"]
    assert len(dot.last["legal"]) == 4
    assert dot.last["ends_in"] >= 15


def test_a_bot_answers_for_whoever_leaves_and_they_come_last(parlour, claim):
    *stayers, dot, _ = claim("Td", alone=True, target=0, bots="easy")
    dot.send("leave")
    parlour.advance(stayers[0])
    assert stayers[0].last["events"][0]["kind"] in ("believe", "challenge")
    parlour.finish(*stayers)
    line = dot.user.result_lines.get()
    assert (line.place, line.forfeited, line.rival_place, dot.purse[0]) == (4, True, None, 0)
    assert all(each.purse[0] > 0 for each in stayers)


def test_three_sides_score_against_each_other_in_a_club_and_keep_their_rules(parlour):
    group = ann, ben, cem = parlour.friends(3, "pishti", bluffing=True)
    club = club_of(*group)
    club.groups.create(group=ann.row.group)
    cem.send("leave"), ben.send("leave")
    assert standings(ann, club) == [("Ann", 5), ("Ben", 2), ("Cem", 0)]
    options = ann.again().connect().last["options"]
    assert (options["seats"], options["bluffing"], ann.last["sides"]) == (3, True, None)


@pytest.mark.parametrize(
    "options",
    [
        {"seats": 3, "bots": "hard"},
        {"seats": 4, "alone": True, "bots": "normal"},
    ],
)
def test_practice_has_hints_a_review_to_try_again_and_figures(parlour, decks, monkeypatch, options):
    monkeypatch.setattr("games.nudges.review", reviews.carry_on)
    decks.append(deck_for("6d 6c 6h 5h", HANDS[: options["seats"]]))
    ann = parlour.practice("pishti", target=0, bluffing=True, **options)

    def rashest(message):
        if message["legal"][-1]["kind"] != "play":
            assert ann.post(f"{route(ann)}/hint").json()["action"] in message["legal"]
        return message["legal"][-1]

    parlour.finish(ann, choose=rashest)
    ann.post(f"{route(ann)}/review")
    worst = ann.post(f"{route(ann)}/review").json()["findings"][0]
    again = f"{route(ann)}/mistakes/{worst['turn']}"
    made = ann.get(again).json()["table"]["legal"][-1]
    assert ann.post(again, action=made).json()["solved"] is False
    counting.count_waiting()
    assert list(ann.user.result_lines.get().tally["lead"]) == [str(options["seats"])]
