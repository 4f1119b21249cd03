import pytest

from lobby import tasks


def wait(parlour, seconds, *group):
    """Let time pass with these players' pages open."""
    for _ in range(seconds):
        parlour.clock.shift(1)
        statuses = [player.ticket["status"] for player in group]
        with parlour.committing():
            tasks.pair()
    return [player.ticket["status"] for player in group] if seconds else statuses


def accounts(parlour, game, *ratings):
    return [
        parlour.account(f"P{number}").rate(game, rating).queue(game)
        for number, rating in enumerate(ratings)
    ]


def test_the_queue_is_for_accounts(parlour):
    for player in (parlour.visitor(), parlour.practice()):
        response = player.post("/api/queue", game="pishti")
        assert (response.status_code, response.json()["code"]) == (403, "account_needed")
        assert player.ticket == {"status": "idle", "table": None}


def test_a_pair_that_fits_starts_at_once_head_to_head_to_51(parlour):
    ann, _ = parlour.ranked()
    options = ann.last["options"]
    assert (options["seats"], options["target"], options["turn_seconds"]) == (2, 51, 20)
    assert (ann.last["status"], ann.last["host"], ann.table["code"]) == ("playing", None, None)


@pytest.mark.parametrize("game", ["holdem", "knock"])
def test_six_start_at_once_and_the_seventh_waits(parlour, game):
    group = accounts(parlour, game, *[1500] * 7)
    assert [player.ticket["status"] for player in group] == ["matched"] * 6 + ["waiting"]


def test_fewer_start_after_15_seconds(parlour):
    group = accounts(parlour, "knock", 1500, 1500, 1500)
    assert wait(parlour, 14, *group) == ["waiting"] * 3
    assert (group[0].ticket["waited"], group[0].ticket["others"]) == (14, 2)
    assert wait(parlour, 1, *group) == ["matched"] * 3


def test_the_nearest_rating_is_taken_and_any_two_fit_after_15_seconds(parlour):
    group = accounts(parlour, "pishti", 1000, 2400, 1700, 1760)
    assert wait(parlour, 14, *group) == ["waiting", "waiting", "matched", "matched"]
    assert wait(parlour, 1, *group) == ["matched"] * 4


def test_cancelling_or_closing_the_tab_drops_out(parlour, clock):
    ann, ben = accounts(parlour, "holdem", 1500, 1500)
    assert ann.client.delete("/api/queue").json()["status"] == "idle"
    clock.shift(20)
    assert parlour.account("Cem").queue("holdem").ticket["others"] == 0
    assert ben.ticket["status"] == "idle"


def test_one_ticket_a_player(parlour):
    (ann,) = accounts(parlour, "holdem", 1500)
    wait(parlour, 3, ann)
    assert ann.queue("holdem").ticket["waited"] == 3
    assert (ann.queue("knock").ticket["game"], ann.ticket["waited"]) == ("knock", 0)


def test_someone_who_is_out_may_queue_at_once_and_nobody_else(parlour):
    ann, ben, cem = parlour.ranked("holdem", 3)
    assert ann.post("/api/queue", game="knock").json()["code"] == "in_game"
    ann.move("raise", amount=1500)
    ben.move("call")
    cem.move("fold")
    parlour.play_until(lambda message: message["between_hands"], cem)
    (out,) = [player for player in (ann, ben) if player.member(player.name)["place"]]
    assert out.queue("knock").ticket["status"] == "waiting"


def test_opponents_are_not_named_before_the_deal(parlour):
    ann, _ = parlour.ranked(start=False)
    told = ann.connect().texts[-1] + ann.get(ann.table["url"]).text + ann.get("/api/queue").text
    assert "Ben" not in told


def test_a_game_starts_without_someone_who_never_arrives(parlour):
    ann, ben, cem = parlour.ranked("holdem", 3, start=False)
    ben.connect()
    parlour.advance(cem.connect())
    assert [(each["name"], each["seat"]) for each in ben.last["members"]] == [
        ("Ben", 0),
        ("Cem", 1),
    ]
    assert (ann.ticket["status"], ann.user.lapses.count()) == ("idle", 1)


def test_or_the_rest_go_back_to_the_head_of_the_queue(parlour):
    ann, _ = parlour.ranked(start=False)
    parlour.advance(ann.connect())
    assert (ann.last["status"], ann.user.lapses.count()) == ("closed", 0)
    assert (ann.queue("pishti").ticket["status"], ann.ticket["waited"]) == ("waiting", 20)
    assert not ann.user.ratings.exists()


def test_repeated_quitting_brings_a_growing_wait(parlour, clock):
    waits = []
    for _ in range(3):
        ann, _ = parlour.ranked()
        ann.send("leave")
        response = ann.post("/api/queue", game="holdem")
        waits.append(response.json().get("message", "none"))
        clock.shift(600)
    assert ("none" in waits[0], "2 minutes" in waits[1], "10 minutes" in waits[2]) == (True,) * 3


def test_after_20_seconds_alone_the_house_is_offered(parlour):
    (ann,) = accounts(parlour, "holdem", 1690)
    wait(parlour, 19, ann)
    assert ann.post("/api/queue/house").json()["code"] == "no_house"
    wait(parlour, 1, ann)
    assert ann.ticket["house"]
    parlour.advance(ann.go_to(ann.post("/api/queue/house").json()["table"]).connect())
    bots = [(each["bot"], each["rating"]) for each in ann.last["members"] if each["name"] != "P0"]
    assert bots == [(True, 1650)] * 5
    parlour.finish(ann)
    rating = ann.last["reward"]["rating"]
    assert rating["before"] == 1690 != rating["after"] < 1700


def test_the_operator_can_turn_the_house_off(parlour, settings):
    settings.HOUSE_GAMES = False
    (ann,) = accounts(parlour, "knock", 1500)
    wait(parlour, 21, ann)
    assert (ann.ticket["house"], ann.post("/api/queue/house").status_code) == (False, 409)
