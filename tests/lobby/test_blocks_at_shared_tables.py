"""Every way in which two people come to share a table."""

import pytest

from accounts.models import Rating, Snub, User
from accounts.skill import Skill
from lobby import tasks

TURNED_AWAY = "You cannot join this table."
OWN_BLOCK = "Someone whom you have blocked"


def block(player, name):
    assert player.post("/api/regard", player=name, regard="blocked").status_code == 200


def wait(parlour, seconds, *group):
    for _ in range(seconds // 15):
        parlour.clock.shift(15)
        with parlour.committing():
            tasks.pair()
        statuses = [player.ticket["status"] for player in group]
    return statuses


def refusal(player, host):
    answer = player.post("/api/join", code=host.table["code"]).json()
    assert answer.get("code") == "blocked"
    return answer["message"]


def names(player):
    return [each["name"] for each in player.last["members"]]


def played_out(parlour, count):
    group = parlour.friends(count, "knock", lives=1)
    parlour.finish(*group)
    return group


def test_in_the_queue_a_block_never_lapses_and_neither_sees_the_other_waiting(parlour):
    ann, ben = parlour.account("Ann"), parlour.account("Ben")
    block(ann, "Ben")
    assert wait(parlour, 120, ann.queue("pishti"), ben.queue("pishti")) == ["waiting"] * 2
    assert (ann.ticket["others"], ben.ticket["others"]) == (0, 0)


def test_the_blocker_gives_way_though_they_queued_first(parlour, clock):
    ann, ben, cem = map(parlour.account, ["Ann", "Ben", "Cem"])
    block(ann, "Ben")
    for player in (ann, ben, cem):
        player.queue("knock")
        clock.shift(1)
    assert wait(parlour, 15, ann, ben, cem) == ["waiting", "matched", "matched"]


@pytest.mark.parametrize(
    ("own", "count", "theirs", "matched"),
    [(1500, 5, 1600, True), (1500, 6, 1600, False), (1500, 9, 1400, True), (2000, 6, 1900, False)],
)
def test_blocking_many_strong_players_leaves_only_the_house(parlour, own, count, theirs, matched):
    ann, ben = parlour.account("Ann").rate("pishti", own), parlour.account("Ben")
    for number in range(count):
        other = User.objects.create(username=f"Other{number}")
        Rating.objects.create(user=other, game="pishti", mu=Skill.at(theirs).mu, games=5)
        Snub.objects.create(by=ann.user, target=other, regard="blocked")
    statuses = wait(parlour, 30, ann.queue("pishti"), ben.queue("pishti"))
    assert (statuses[0] == "matched", ann.ticket.get("house_only", False)) == (matched, not matched)
    ann.user.snubs.update(regard="muted")
    assert wait(parlour, 15, ann) == ["matched"]


@pytest.mark.parametrize("blocker_first", [True, False])
def test_at_a_third_persons_table_the_later_of_the_two_stays_out(parlour, blocker_first):
    ann, ben, cem = map(parlour.account, ["Ann", "Ben", "Cem"])
    block(ben, "Cem")
    first, second = (ben, cem) if blocker_first else (cem, ben)
    first.join(ann.open("holdem", "friends"))
    assert refusal(second, ann).startswith(TURNED_AWAY if blocker_first else OWN_BLOCK)
    page = second.get(ann.table["invite_url"])
    assert (page.status_code, first.name in page.text) == (403, False)
    first.connect().send("leave")
    assert second.join(ann).table["seat"] == 1


def test_a_block_shuts_nobody_out_of_a_group_that_they_were_in_first(parlour):
    ann, ben = parlour.friends(2, "knock", lives=1, start=False)
    block(ben, "Ann")
    for _ in range(2):
        ann.send("leave")
        ann.join(ben).connect()
    ben.send("start")
    parlour.finish(ann, ben)
    assert OWN_BLOCK in ben.post(f"/api/tables/{ben.table['id']}/again").json()["message"]
    assert names(ann.again().connect()) == ["Ann"]


def test_play_again_holds_a_block_between_two_who_neither_host_nor_press_it(parlour):
    ann, ben, cem = played_out(parlour, 3)
    block(ben, "Cem")
    assert names(ann.again().connect()) == ["Ann", "Ben"]
    assert refusal(cem, ann) == TURNED_AWAY


def test_pressing_play_again_first_drops_nobody_who_came_earlier(parlour):
    ann, ben, cem = played_out(parlour, 3)
    block(cem, "Ben")
    assert cem.post(f"/api/tables/{cem.table['id']}/again").status_code == 403
    assert names(ann.again().connect()) == ["Ann", "Ben"]
    cem.post("/api/regard", player="Ben", regard="muted")
    assert names(cem.again().connect()) == ["Ann", "Ben", "Cem"]
    assert ben.again().table["id"] == ann.table["id"]


def test_a_block_takes_no_seat_away_but_holds_once_it_is_given_up(parlour):
    ann, ben, cem = parlour.friends(3)
    block(ben, "Cem")
    assert cem.disconnect().connect().join(ann).table["seat"] == 2
    cem.send("leave")
    assert refusal(cem, ann) == TURNED_AWAY
