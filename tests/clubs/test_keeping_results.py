"""What a club keeps of games that are really played."""

import pytest
from django.utils import timezone

from clubs.models import Club, ClubResult, Placing
from games.models import Table
from games.tables.timing import expiry
from tests.support.seasons import club_of, standings
from tests.support.tournaments import Evening


def for_a_club(*members):
    club = club_of(*members)
    club.groups.create(group=members[0].row.group)
    return club


def footings():
    return {each.name: each.footing for each in Placing.objects.filter(bot_name="")}


def test_a_result_outlives_its_table_and_play_again_counts_too(parlour, clock):
    ann, ben, cem = parlour.friends(3, "knock")
    club = for_a_club(ann, ben, cem)
    cem.send("leave")
    ben.send("leave")
    # Ben outlasted Cem, and loses only the point for finishing.
    assert standings(ann, club) == [("Ann", 5), ("Ben", 2), ("Cem", 0)]

    for player in (ann, ben, cem):
        player.again().connect()
    ann.send("start")
    ann.send("leave")
    cem.send("leave")
    clock.shift(25 * 3600)
    expiry.forget_expired()
    assert not Table.objects.exists()
    table = standings(ann, club, "rank", "points", "games")
    assert table == [("Ben", 1, 7, 2), ("Ann", 2, 5, 2), ("Cem", 3, 2, 2)]


def test_partners_score_against_the_other_side_and_a_visitor_is_no_rival(parlour):
    ann, ben, cem, dot = parlour.friends(4, "pishti", target=0)
    club = for_a_club(ann, ben, cem)
    ben.send("leave")
    dot.send("leave")
    assert standings(ann, club) == [("Ann", 3), ("Cem", 3), ("Ben", 0)]
    assert footings()["Dot"] == "visitor"
    assert dot.get(f"/api/clubs/{club.id}/standings").status_code == 404
    (kept,) = dot.get("/me/data.json").json()["club_results"]
    assert (kept["club"], kept["season"], kept["place"]) == (None, None, 3)


def test_beating_the_stand_in_of_someone_who_never_moved_earns_nothing(parlour):
    ann, ben = parlour.friends(2, "holdem")
    club = for_a_club(ann, ben)
    ben.disconnect()
    parlour.finish(ann)
    assert footings() == {"Ann": "member", "Ben": "absent"}
    assert standings(ann, club) == [("Ann", 0)]


def test_nor_does_an_entrant_who_never_came_to_a_tournament(parlour):
    evening = Evening(parlour, 3)
    club = club_of(*evening.people.values())
    club.tournaments.add(evening.row)
    (live,) = evening.tables
    no_show = live.actor.name
    evening.advance(live.table.id)
    evening.end_hand(live.table.id)
    evening.do("end")
    assert footings() == dict.fromkeys(evening.people, "member") | {no_show: "absent"}
    assert sorted(dict(standings(evening.maker, club)).values()) == [1, 3]


@pytest.mark.parametrize(("hands_after", "footing"), [(0, "late"), (3, "member")])
def test_a_bots_seat_counts_if_taken_in_the_first_half(parlour, hands_after, footing):
    (ann,) = parlour.friends(1, "holdem", seats=2)
    ben = parlour.visitor("Ben").join(ann).connect()
    club = for_a_club(ann, ben)
    ben.send("take_seat", seat=1 - ann.last["seat"])

    def play_to(hand):
        def reached(message):
            return message["view"]["hand_no"] == hand

        parlour.play_until(reached, ann, ben, choose=lambda message: message["legal"][0])

    play_to(2 + hands_after)
    ann.send("leave")
    assert footings()["Ben"] == footing
    assert dict(standings(ann, club)).get("Ben") == (3 if footing == "member" else None)


@pytest.mark.parametrize("members", [2, 1])
def test_a_ring_game_gives_no_points_and_its_net_needs_another_member(parlour, members):
    group = parlour.friends(2, "holdem", format="ring")
    club = for_a_club(*group[:members])
    group[0].send("end")
    next(each for each in group if each.last["legal"]).move("fold")
    parlour.finish(*group)
    nets = {row["name"]: row["net"] for row in group[0].last["ledger"]}
    expected = {(name, 0, net) for name, net in nets.items()}
    found = set(standings(group[0], club, "points", "net"))
    assert found == (expected if members == 2 else {("Ann", 0, None)})
    assert ("\N{MINUS SIGN}10" in group[0].get(f"/clubs/{club.id}/seasons/1/").text) == (
        members == 2
    )


@pytest.mark.parametrize("fate", ["deleted", "closed"])
def test_a_game_ends_as_usual_when_its_club_has_gone(parlour, fate):
    ann, ben = parlour.friends()
    club = for_a_club(ann, ben)
    club.delete() if fate == "deleted" else Club.objects.update(closed_at=timezone.now())
    ben.send("leave")
    assert ann.last["result"]
    assert not ClubResult.objects.exists()
