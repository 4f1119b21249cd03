"""The director's rulings: moves between tables, the shared clock, rebuys, places and pay."""

from datetime import timedelta

from hypothesis import given
from hypothesis import strategies as st

from accounts import limits
from clubs.tournaments import balancing, payout
from games.models import LoggedMove
from games.tables.live import LiveTable
from games.tables.telling import roster, wire
from tests.support.tournaments import Evening, folds, shoves, stacks_at


def names_at(live):
    return [member.name for member in live.members if member.seat is not None]


def two_all_in(live):
    """Only the first two play the hand."""
    duel = names_at(live)[:2]
    return lambda live, legal: (shoves if live.actor.name in duel else folds)(live, legal)


def bust_one(evening, live):
    """To the end of a hand in which someone loses their chips. It gives their name."""
    evening.end_hand(live.table.id, two_all_in(live))
    (name,) = (name for name in names_at(live) if not evening.line(name)["chips"])
    return name


@given(st.data(), st.integers(2, 10))
def test_a_plan_keeps_within_the_seats_and_leaves_no_move_to_make(data, seats):
    sizes = dict(enumerate(data.draw(st.lists(st.integers(1, seats), min_size=1, max_size=8))))
    plan = balancing.plan(sizes, 0, seats)
    after = {each: size + plan.destinations.count(each) for each, size in sizes.items()}
    here = after.pop(0) - len(plan.destinations)
    assert max(after.values(), default=0) <= seats
    assert plan.breaks == (sum(sizes.values()) <= len(after) * seats) == (here == 0)
    assert all(here - size < 2 for size in after.values())
    assert all(plan.breaks or after[each] <= here for each in plan.destinations)


def test_the_next_big_blind_moves_to_the_seat_that_posts_it_soonest_and_sees_nothing_old(parlour):
    evening = Evening(parlour, 10, seats=6)
    large, small = evening.tables
    for name in names_at(small)[:2]:
        evening.do("leave", evening.people[name])
    evening.play_hand(small.table.id)
    players = {name: evening.sit_down(name) for name in names_at(large)}
    evening.end_hand(large.table.id)
    large, small = evening.tables
    mover = large.at_seat((large.state.hand.big_blind_seat + 1) % 5).name
    chips, player = evening.line(mover)["chips"], players[mover]
    evening.advance(large.table.id)
    assert evening.sizes == [4, 4]
    assert player.last["moved_to"] == small.table.id
    assert player.last["view"]["hand"] == []
    assert player.get(large.table.get_absolute_url()).url == small.table.get_absolute_url()

    evening.sit_down(mover)
    assert (player.last["seat"], player.member(mover)["buying"]) == (None, chips)
    assert evening.line(mover)["chips"] == stacks_at(evening.tables)[mover] == chips
    free = [seat for seat in range(6) if not small.at_seat(seat)]
    soonest = min(free, key=lambda seat: (seat - small.state.hand.big_blind_seat) % 6)
    evening.play_hand(small.table.id)
    assert player.last["seat"] == soonest
    holes = [each for step in player.send("log")["steps"] for each in step["events"]]
    assert [each["cards"] for each in holes if each["kind"] == "hole"] == [
        player.last["view"]["hand"]
    ]
    assert player.get(f"/api/tables/{small.table.id}/hands/1/proof").json().get("seat") is None


def test_a_table_breaks_once_the_others_have_room_and_those_who_are_out_watch(parlour, monkeypatch):
    # It does not hold for those who have entered.
    monkeypatch.setattr(limits, "WATCHERS", 0)
    evening = Evening(parlour, 4, seats=3)
    first, second = evening.tables
    players = {name: evening.sit_down(name) for name in names_at(first)}
    loser = players.pop(bust_one(evening, first))
    assert evening.line(loser.name)["place"] == 4
    evening.advance(first.table.id)
    assert evening.sizes == [3]
    (winner,) = players.values()
    assert (loser.last["end_reason"], loser.member(loser.name)["place"]) == ("broken", 4)
    assert (winner.last["moved_to"], evening.line(winner.name)["chips"]) == (second.table.id, 3000)
    assert evening.do("watch", winner).status_code == 400
    assert evening.do("watch", loser, table=first.table.id).status_code == 404
    seen = loser.go_to(evening.do("watch", loser).json()).connect().last
    assert (seen["seat"], seen["view"]["hand"], seen["tournament"]["table"]) == (None, [], 2)
    for what in ("replay", "hands", "hands.phhs", "hands/1/proof"):
        assert loser.get(f"/api/tables/{first.table.id}/{what}").status_code == 200
    assert loser.post(f"/api/tables/{first.table.id}/review").status_code in (200, 202)


def test_a_table_names_only_those_who_left_it_lately(parlour, monkeypatch):
    evening = Evening(parlour, 3, seats=3)
    (table,) = evening.tables
    players = {name: evening.sit_down(name) for name in names_at(table)}
    loser = players[bust_one(evening, table)]
    evening.advance(table.table.id)
    assert [each["name"] for each in loser.last["former"]] == [loser.name]
    monkeypatch.setattr(roster, "FORMER_TURNS", 0)
    evening.play_hand(table.table.id)
    assert loser.last["former"] == []


def test_each_table_has_its_own_chat(parlour):
    evening = Evening(parlour, 4, seats=2)
    speaker, neighbour, *far = (
        evening.sit_down(name) for live in evening.tables for name in names_at(live)
    )
    speaker.send("chat", text="Hello, table")
    assert (neighbour.heard, far[0].heard, far[1].send("sync")["chat"]) == (
        ["Hello, table"],
        [],
        [],
    )


def test_places_go_by_the_order_in_which_hands_ended_not_by_who_is_dealt_to_first(parlour):
    evening = Evening(parlour, 6, seats=3)
    first, second = evening.tables
    players = {name: evening.sit_down(name) for name in names_at(second)}
    earlier, later = bust_one(evening, first), bust_one(evening, second)
    evening.advance(second.table.id)
    assert (evening.line(earlier)["place"], players[later].member(later)["place"]) == (6, 5)


def test_tables_share_the_level_its_break_and_a_pause(parlour):
    terms = {"blinds": "timed", "level_minutes": 2, "break_levels": 2, "break_minutes": 3}
    evening = Evening(parlour, 4, seats=2, **terms)
    ids, ann = [live.table.id for live in evening.tables], evening.sit_down("Ann")

    def next_hands(after):
        parlour.clock.shift(after)
        for each in ids:
            evening.play_hand(each)
        return [(live.state.level, live.mid_hand) for live in evening.tables]

    evening.do("pause")
    assert (ann.last["status"], ann.last["level_clock"]["running"]) == ("paused", False)
    assert {live.table.due_at for live in evening.tables} == {None}
    parlour.clock.shift(timedelta(hours=2))
    assert evening.do("resume").json()["level"]["ends_in"] == 120
    assert next_hands(120) == [(2, True)] * 2
    assert next_hands(150) == [(2, False)] * 2
    assert ann.last["tournament"]["holding"] == "break"
    assert 170 < evening.board()["break_ends_in"] <= 180
    assert ann.last["legal"] == []
    assert next_hands(0) == [(3, True)] * 2
    assert (evening.board()["level"]["ends_in"], evening.board()["break_after"]) == (120, 4)


def test_levels_by_hands_count_those_of_the_average_table(parlour):
    evening = Evening(parlour, 4, seats=2, blinds="fast")
    quick, slow = (live.table.id for live in evening.tables)
    for _ in range(4):
        evening.play_hand(quick)
    assert (evening.board()["level"]["number"], evening.board()["level"]["hands_left"]) == (1, 0)
    evening.play_hand(slow)
    assert LiveTable.read(slow).state.hand.big_blind == 30


def test_a_rebuy_goes_with_a_player_whose_table_breaks_and_silence_is_a_place(parlour):
    evening = Evening(parlour, 4, seats=3, entry_levels=5)
    first, second = evening.tables
    broke = evening.sit_down(bust_one(evening, first))
    assert (evening.line(broke.name)["place"], broke.last["ends_in"] > 30) == (None, True)
    broke.send("buy")
    evening.do("leave", evening.people[names_at(second)[0]])
    evening.advance(first.table.id)
    assert evening.sizes == [3]
    assert (evening.line(broke.name)["chips"], evening.line(broke.name)["rebuys"]) == (1500, 1)

    evening.advance(second.table.id)
    evening.finish()
    assert [each["place"] for each in evening.board()["players"]] == [1, 2, 3, 4]


def test_the_absent_sit_out_and_no_bot_plays_for_them(parlour):
    evening = Evening(parlour, 2, blinds="never")
    (live,) = evening.tables
    for _ in range(8):
        evening.advance(live.table.id)
    assert set(LoggedMove.objects.values_list("by", flat=True)) == {"person", "dealer", "clock"}
    assert evening.sit_down("Ann").member("Ben")["sitting_out"]
    assert not evening.maker.member("Ann")["sitting_out"]
    parlour.clock.shift(timedelta(hours=1))
    evening.maker.send("sit_out", out=True)
    evening.play_hand(live.table.id)
    assert (evening.board()["status"], evening.board()["end_reason"]) == ("finished", "ended")


def test_it_ends_by_chips_when_only_bots_are_left(parlour):
    evening = Evening(parlour, 1, 4, seats=3)
    own = evening.board()["table"]["id"]
    evening.sit_down("Ann").send("leave")
    evening.play_hand(own)
    board = evening.board()
    assert (board["end_reason"], evening.line("Ann")["place"], evening.tables) == (
        "only_bots",
        5,
        [],
    )
    chips = [each["chips"] for each in board["players"]]
    assert chips == sorted(chips, reverse=True)
    evening.keep_schedule()
    assert (evening.maker.purse, evening.maker.user.result_lines.get().forfeited) == ((0, 0), True)


def test_each_person_has_one_result_and_is_paid_once_for_all_their_tables(parlour):
    evening = Evening(parlour, 4, seats=2)
    evening.finish()
    payout.settle(evening.row)
    for line in evening.board()["players"]:
        player = evening.people[line["name"]]
        result, paid = player.user.result_lines.get(), player.user.entries.get()
        assert (result.place, result.seats, result.mode) == (line["place"], 4, "tournament")
        assert f"tournament: place {line['place']} of 4" in paid.note
        assert f"You earned {player.purse[0]} coin" in str(player.user.notices.get())
        assert player.user.records.get().won == (line["place"] == 1)
    assert "Tournament" in evening.maker.get("/history/").content.decode()


def test_a_watcher_who_is_taken_for_gone_is_listed_in_their_own_view_alone(parlour):
    evening = Evening(parlour, 3)
    (live,) = evening.tables
    name = bust_one(evening, live)
    evening.advance(live.table.id)
    (live,) = evening.tables
    watcher = next(each for each in live.members if each.name == name)
    assert (watcher.watches, watcher.present) == (True, False)
    for reader in live.members:
        listed = [each["id"] for each in wire.message(live, reader)["members"]]
        assert listed.count(watcher.id) == (reader is watcher)
