"""The figures of a scripted run of games, against counts that use nothing of Parlour's."""

import io
import random
import warnings
from collections import defaultdict
from itertools import pairwise

import pokerkit
import pytest

from tests.support.figures import counted
from tests.support.holdem import deck_for


def play(parlour, game, games, choose, **options):
    ann, tables = parlour.account("Ann"), []
    for each in games:
        ann.open(game, "practice", bots="easy", **options | each).connect()
        parlour.finish(ann, choose=choose)
        tables.append(ann.table["id"])
    return ann, tables


def agree(found, marks):
    for key, values in marks.items():
        assert found[key] == (pytest.approx(sum(values), abs=0.01), len(values)), key


def deeds_by_street(end):
    streets = [[]]
    for step in end.operations:
        if isinstance(step, pokerkit.BoardDealing):
            streets.append([])
        elif isinstance(step, pokerkit.Folding):
            streets[-1].append((step.player_index, "fold"))
        elif isinstance(step, pokerkit.CheckingOrCalling):
            streets[-1].append((step.player_index, "call" if step.amount else "check"))
        elif isinstance(step, pokerkit.CompletionBettingOrRaisingTo):
            streets[-1].append((step.player_index, "raise"))
    return streets


def mark_holdem(history, marks):
    me, blind = history.players.index("Ann"), history.min_bet
    with warnings.catch_warnings(action="ignore"):
        *_, end = history
    marks["won"].append((history.finishing_stacks[me] - history.starting_stacks[me]) / blind)
    if history.starting_stacks[me] < 15 * blind:
        return
    streets = deeds_by_street(end)
    before, flop = streets[0], streets[1] if streets[1:] else []
    if mine := {deed for who, deed in before if who == me}:
        marks["plays"].append(bool(mine & {"call", "raise"}))
        marks["raises"].append("raise" in mine)
    folded = {who for street in streets for who, deed in street if deed == "fold"}
    showdown = me not in folded and len(history.players) - len(folded) > 1
    if streets[1:] and (me, "fold") not in before:
        marks["shows_down"].append(showdown)
    if showdown:
        pushed = (each for each in end.operations if isinstance(each, pokerkit.ChipsPushing))
        marks["wins_showdown"].append(any(each.amounts[me] for each in pushed))
    raisers = [who for who, deed in before if deed == "raise"]
    first = next((each for each in flop if each[0] == me or each[1] == "raise"), (None, None))
    if raisers[-1:] == [me] and first[0] == me:
        marks["continuation_bets"].append(first[1] == "raise")
    if me == (len(history.players) > 2):
        paid = []
        for who, deed in before:
            if who == me and paid[-1:] == ["raise"] and paid.count("raise") == len(paid) == 1:
                marks["big_blind_folds"].append(deed == "fold")
            paid += [deed] if deed in ("call", "raise") else []


def test_holdem_matches_pokerkits_reading_of_the_downloaded_hands(parlour):
    rng = random.Random(1)

    def choose(message):
        action = dict(rng.choice([*message["legal"], *message["legal"][1:]]))
        if "min" in action:
            return {"kind": "raise", "amount": action["max" if rng.random() < 0.1 else "min"]}
        return action

    sizes = [{"seats": 2}, {"seats": 3}, {"seats": 2}, {"seats": 4}, {"seats": 2}]
    ann, tables = play(parlour, "holdem", sizes, choose, blinds="fast")
    marks = defaultdict(list)
    for table in tables:
        text = ann.get(f"/api/tables/{table}/hands.phhs").content
        for history in pokerkit.HandHistory.load_all(io.BytesIO(text)):
            if "Ann" in history.players:
                mark_holdem(history, marks)
    marks["wins"] = [each["place"] == 1 for each in ann.get("/me/data.json").json()["results"]]
    found = counted(ann, "holdem")
    assert set(found) - set(marks) == {"won_by_odds", "wins_over_par"}
    assert len(marks["plays"]) > 20
    agree(found, marks)


def test_the_luck_adjusted_line_pays_an_all_in_by_its_odds(parlour, decks):
    decks.append(deck_for(["As Ah", "Ks Kh"], "2c 7d 9h 3s Kd"))
    ann, ben = parlour.friends()
    parlour.play_until(
        lambda message: len(message["view"]["board"]) == 4,
        *(ann, ben),
        choose=lambda message: message["legal"][1],
    )
    parlour.finish(ann, ben)
    # Two of the 44 rivers are kings, and each has 75 big blinds.
    fair = pytest.approx(150 * 42 / 44 - 75, abs=0.01)
    found = counted(ann, "holdem")
    assert (found["won"], found["won_by_odds"]) == ((-75, 1), (fair, 1))


def downloaded_hands(player, opener):
    for table in player.get("/me/data.json").json()["tables"]:
        events = [event for step in table["steps"] for event in step["events"]]
        starts = [at for at, event in enumerate(events) if event["kind"] == opener]
        for start, end in pairwise([*starts, None]):
            by_kind = defaultdict(list)
            for event in events[start:end]:
                by_kind[event["kind"]].append(event)
            yield table["seat"], by_kind


def at_random(seed):
    rng = random.Random(seed)

    def choose(message):
        kind = rng.choice(sorted({each["kind"] for each in message["legal"]}))
        return rng.choice([each for each in message["legal"] if each["kind"] == kind])

    return choose


def test_knock_matches_the_downloaded_hands(parlour):
    ann, _ = play(parlour, "knock", [{"seats": 2}, {"seats": 3}, {"seats": 2}], at_random(0))
    marks = defaultdict(list)
    for me, hand in downloaded_hands(ann, "hand"):
        if not hand["cards"]:
            continue
        lost = sum(each["lives"] for each in hand["lose"] if each["seat"] == me)
        share = sum(each["lives"] for each in hand["lose"]) / len(hand["show"])
        marks["lives_saved"].append(share - lost)
        marks["loses"].append(lost > 0)
        knockers = [each["seat"] for each in hand["knock"]]
        marks["knocks"].append(me in knockers)
        for knocker in knockers:
            worst = hand["show"][-1]["seat"]
            marks["backfires" if knocker == me else "caught"].append(worst == me)
        for kind in ("blind_swap", "pass"):
            marks["swaps_blind"] += [kind != "pass" for each in hand[kind] if each["seat"] == me]
    assert len(marks) == 6
    agree(counted(ann, "knock"), marks)


def test_pishti_matches_the_downloaded_deals(parlour):
    ann, _ = play(parlour, "pishti", [{"seats": 2}, {"seats": 4}, {}], at_random(0), target=0)
    marks = defaultdict(list)
    for me, deal in downloaded_hands(ann, "deal"):
        ours, theirs = sorted(deal["tally"], key=lambda each: me not in each["seats"])
        marks["lead"].append(ours["points"] - theirs["points"])
        marks["takes_more"].append(ours["points"] > theirs["points"])
        plays = deal["play"]
        mine = [at for at, each in enumerate(plays) if each["seat"] == me]
        marks["pishtis"].append(any(plays[at]["pishti"] for at in mine))
        for number, at in enumerate(mine):
            # What is left of a hand is what they go on to play in that round.
            held = [plays[later]["card"][0] for later in mine[number : number // 4 * 4 + 4]]
            swept = [before for before in range(at) if plays[before]["taken"]]
            pile = [each["card"] for each in plays[swept[-1] + 1 if swept else 0 : at]]
            pile = pile if swept else deal["deal"][0]["pile"] + pile
            if not pile and at < 47:
                marks["gives_pishti"].append(plays[at + 1]["pishti"] > 0)
            if pile and held[1:] and pile[-1][0] in held:
                marks["captures"].append(held[0] in (pile[-1][0], "J"))
            if held[0] == "J" and set(held) != {"J"}:
                scores = any(card[0] in "AJ" or card in ("2c", "Td") for card in pile)
                marks["cheap_jacks"].append(not scores)
    assert len(marks) == 6
    agree(counted(ann, "pishti"), marks)
