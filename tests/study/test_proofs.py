from collections import Counter
from hashlib import sha256
from random import Random

import pytest

from games.engine import cards
from tests.support.holdem import deck_for


def digest(text):
    return sha256(text.encode()).hexdigest()


def holds(commitment, deck):
    """A checker written from the published format alone."""
    return digest("".join(deck["seals"])) == commitment and all(
        digest("{position}:{card}:{salt}".format(**each)) == deck["seals"][each["position"]]
        for each in deck["openings"]
    )


def proof(player, hand_no=1):
    return player.get(f"/api/tables/{player.table['id']}/hands/{hand_no}/proof").json()


@pytest.fixture
def folded(parlour, decks):
    decks.append(deck_for(["As Ah", "7d 2c"]))
    ann, ben = parlour.friends()
    (commitment,) = ben.last["deal"]["commitments"]
    assert proof(ben)["code"] == "unfinished"
    ann.move("raise", amount=60), ben.move("fold")
    return ann, ben, commitment


def test_each_player_can_open_their_own_cards_against_the_hash_from_the_deal(folded):
    ann, ben, commitment = folded
    for player, opened in [(ben, {0: "7d", 2: "2c"}), (ann, {1: "As", 3: "Ah"})]:
        (deck,) = proof(player)["decks"]
        assert {each["position"]: each["card"] for each in deck["openings"]} == opened
        assert holds(commitment, deck)
    assert proof(ann, 2)["code"] == proof(ann, 0)["code"] == "not_found"


@pytest.mark.parametrize("tampered", [{"card": "Kd"}, {"position": 1}, {"salt": "0" * 32}])
def test_a_tampered_opening_fails(folded, tampered):
    _, ben, commitment = folded
    (deck,) = proof(ben)["decks"]
    deck["openings"][0] |= tampered
    assert not holds(commitment, deck)


def test_the_same_deck_is_sealed_afresh_each_time_with_a_salt_for_each_card(parlour, decks):
    decks += [list(cards.DECK)] * 2
    players = [parlour.practice("pishti", target=0, bots="easy") for _ in range(2)]
    assert players[0].last["deal"] != players[1].last["deal"]
    parlour.finish(players[0])
    (deck,) = proof(players[0])["decks"]
    assert len({each["salt"] for each in deck["openings"]}) == len(deck["openings"]) >= 49


def test_the_draw_for_seats_opens_nothing_of_the_deck_that_is_dealt(parlour):
    ann, ben = parlour.friends(2, "knock")
    commitments, own = ann.last["deal"]["commitments"], ann.last["view"]["hand"]
    ben.send("leave")
    draw, deal = proof(ann)["decks"]
    assert [each["position"] for each in draw["openings"]] == [0, 1]
    assert {each["card"] for each in deal["openings"]} == set(own)
    assert all(map(holds, commitments, (draw, deal)))


def test_the_shuffle_puts_every_card_in_every_position_equally_often(monkeypatch):
    # The system's source is swapped for a seeded one, so it is the shuffle that is tested.
    source = Random(0)
    monkeypatch.setattr(cards.random, "SystemRandom", lambda: source)
    each = 100
    counts = Counter(place for _ in range(52 * each) for place in enumerate(cards.secure_shuffle()))
    assert len(counts) == 52 * 52
    # Positions in one deck are not independent, which this factor corrects for.
    chi_squared = 51 / 52 * sum((count - each) ** 2 / each for count in counts.values())
    # The central 99.8% for 51 × 51 degrees of freedom.
    assert 2384 < chi_squared < 2830
