"""Two games that differ only in cards that a reader never saw must look the same to them."""

import random
import re

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from games.engine import cards, seals
from games.engine.arena.entrants import at_random
from games.engine.game import Sight
from games.engine.moves import Kind, Move
from games.models import Mover, Review
from games.study import hints, proofs, replay, reviews, scores
from games.study.reading import Reader
from games.tables.moving import steps
from games.tables.moving.commit import locked
from tests.support.oracles import ORACLES, mixed

#: Enough for a few hands of each game.
STEPS = {"holdem": 25, "knock": 18, "pishti": 52}


def played(parlour, key, seats, seed, script=None):
    """A practice game that is called off after a while. Returns it with the hints given."""
    random.seed(seed)
    player, rng, advice = parlour.practice(key, seats=seats), random.Random(seed), []
    for number in range(STEPS[key]):
        if player.last["legal"] and not player.last["between_hands"] and number % 5 == 0:
            advice.append(hints.hint(player.table["id"], player.user))
        with parlour.committing(), locked(player.table["id"]) as live:
            if not live.in_progress:
                break
            game, actor = live.game, live.game.actor(live.state)
            if script:
                move = script[number]
            elif actor is None:
                move = Move(Kind.PROCEED)
            else:
                move = Move(
                    Kind.ACT, actor, at_random(Sight(None, game.legal(live.state), [], rng))
                )
            steps.take(live, move, Mover.PERSON)
    with parlour.committing(), locked(player.table["id"]) as live:
        if live.in_progress:
            steps.take(live, Move(Kind.CALL_OFF), Mover.DEALER)
    return Reader.at(player.table["id"], player.user), advice


def seen_by_deal(reader, key):
    """By the rules, and not by anything that the reader is told."""
    seen = []
    for moment in reader.moments():
        if moment.row.decks:
            seen.append((moment.row.decks, set()))
        seen[-1][1].update(ORACLES[key].visible(moment.state, reader.seat))
    return seen


def told(reader, deals):
    whole = replay.whole(reader)
    if reader.member:
        reviews.ask(reader)
        Review.objects.update(total=min(3, Review.objects.get(pk=reader.member.pk).total))
        reviews.carry_on(reader.member.pk)
    histories = re.sub(r"(table|players) = .*", "", replay.hand_histories(reader) or "")
    openings = [
        (proof["events"], [deck["openings"] for deck in proof["decks"]])
        for proof in (proofs.for_deal(reader, number + 1) for number in range(deals))
    ]
    verdicts = reader.member and Review.objects.get(pk=reader.member.pk).verdicts
    recent = replay.recent_hands(reader)
    return whole["frames"], verdicts, histories, openings, scores.of_game(reader), recent


@pytest.mark.parametrize(("key", "seats"), [("holdem", 3), ("knock", 3), ("pishti", 4)])
def test_nothing_after_a_game_depends_on_a_card_that_its_reader_did_not_see(
    parlour, decks, monkeypatch, key, seats
):
    monkeypatch.setattr(seals, "new_secret", lambda: "the same in both games")
    monkeypatch.setattr(reviews, "_DECISIONS_A_TASK", 3)
    ranges_compared = set()

    @settings(max_examples=3)
    @example(1, False)
    @given(st.integers(0, 2**32), st.booleans())
    def check(seed, public):
        rng = random.Random(seed)
        decks[:] = [cards.shuffled(rng) for _ in range(30)]
        real, advice = played(parlour, key, seats, seed)
        real = Reader(real.live, None) if public else real
        deals = seen_by_deal(real, key)
        logged = real.live.table.moves.order_by("turn")[1:]
        script = [msgspec.convert(row.move, Move) for row in logged]
        first = told(real, len(deals))

        # Pishti's tally counts the buried cards, so those keep their points.
        counted = {"2c", "Td", *(card for card in cards.DECK if card[0] in "AJ")}
        decks[:] = [
            each
            for (*earlier, deck), seen in deals
            for each in (*earlier, mixed(deck, seen | (counted if key == "pishti" else set()), rng))
        ]
        other, other_advice = played(parlour, key, seats, seed, script)
        other = Reader(other.live, None) if public else other
        assert told(other, len(deals)) == first
        assert public or other_advice == advice
        for where, said in [] if public else [("hint", advice), ("review", first[1])]:
            ranges_compared.update(where for each in said if each.get("insight"))

        for (_, seen), (_, opened) in zip(deals, first[3], strict=True):
            assert {opening["card"] for opening in opened[-1]} == seen

    check()
    assert ranges_compared == ({"hint", "review"} if key == "holdem" else set())
