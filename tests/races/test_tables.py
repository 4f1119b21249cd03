from functools import partial

from games.daily import deals
from games.engine.registry import GAMES
from games.models import DailyDeal, Table
from games.tables.timing import expiry
from tests.support import worker
from tests.support.racing import race


def test_of_those_who_take_the_last_seat_together_one_is_seated_and_the_rest_are_told(parlour):
    code = parlour.friends(seats=3, start=False)[0].table["code"]
    joins = [partial(parlour.visitor("Sam").post, "/api/join", code=code) for _ in range(4)]
    assert sorted(response.status_code for response in race(*joins)) == [200, 409, 409, 409]


def test_play_again_pressed_together_makes_one_game_with_everyone_in_it(parlour):
    group = parlour.friends(3)
    parlour.finish(*group)
    race(*(player.again for player in group))
    assert Table.objects.count() == 2
    assert len({player.table["id"] for player in group}) == 1
    assert {player.table["seat"] for player in group} == {0, 1, 2}


def test_one_move_from_several_tabs_is_played_once(parlour):
    ann, _ = parlour.friends()
    turn = ann.last["turn"]
    outcomes = race(*4 * [partial(ann.send, "move", turn=turn, action={"kind": "call"})])
    assert (outcomes.count("stale"), ann.row.turn) == (3, turn + 1)


def test_duplicate_nudges_play_one_bot_move(parlour, clock):
    ann = parlour.practice(seats=6)
    clock.move_to(ann.row.due_at)
    race(*4 * [partial(worker.advance, ann.table["id"])])
    assert ann.row.moves.count() == 2


def test_a_move_against_expiry_either_keeps_the_table_or_is_told(parlour, clock):
    ann, _ = parlour.friends()
    clock.shift(24 * 3600)
    outcome, _ = race(partial(ann.move, "call"), expiry.forget_expired)
    assert Table.objects.exists() == (outcome != "gone")


def test_of_watchers_who_ask_for_one_bots_seat_together_one_has_it(parlour):
    ann, _ = parlour.friends(seats=3)
    watchers = [parlour.visitor("Sam").join(ann) for _ in range(3)]
    outcomes = race(*(partial(each.send, "take_seat", seat=2) for each in watchers))
    assert (outcomes.count("illegal"), ann.row.members.filter(claim=2).count()) == (2, 1)


def test_a_chat_line_that_arrives_twice_at_once_is_said_once(parlour):
    ann, _ = parlour.friends()
    race(*3 * [partial(ann.send, "chat", text="Hello", key="once")])
    assert ann.row.chat.count() == 1


def test_the_daily_deal_asked_for_together_is_one_deal_with_one_table_each(parlour):
    group = [parlour.account("Ann").user, parlour.account("Ben").user]
    tables = race(*(partial(deals.enter, user, GAMES["knock"]) for user in 2 * group))
    assert tables[:2] == tables[2:]
    assert (DailyDeal.objects.count(), Table.objects.count()) == (1, 2)
