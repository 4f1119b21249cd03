import json

import pytest

from games.study import replay
from games.tables.timing import expiry


def urls(player):
    base = f"/api/tables/{player.table['id']}"
    return [f"{base}/{rest}" for rest in ("replay", "hands/1/proof", "hands.phhs", "hands")]


def frames(reader, player):
    return reader.get(urls(player)[0]).json()["frames"]


def test_a_replay_is_what_the_player_was_sent_at_the_time(parlour):
    ann, ben = parlour.friends(2, "knock", seats=3, lives=1)
    parlour.finish(ann, ben)
    for player in (ann, ben):
        sent = {}
        for message in map(json.loads, player.texts):
            sent.setdefault(message["turn"], message)
        for frame in frames(player, ann)[:-2]:
            assert frame["view"] == sent[frame["turn"]]["view"]
            assert frame["events"] == sent[frame["turn"]]["events"]


def test_the_recent_hands_are_the_latest_finished_as_each_reader_saw_them(parlour, monkeypatch):
    monkeypatch.setattr(replay, "RECENT_HANDS", 2)
    ann, ben = parlour.friends()

    def recent(reader):
        """Each hand's number, and whose cards it holds."""
        hands = [hand["events"] for hand in reader.get(urls(ann)[-1]).json()["hands"]]
        return [
            (
                next(event["hand_no"] for event in events if event["kind"] == "hand"),
                [event["seat"] for event in events if "cards" in event],
            )
            for events in hands
        ]

    assert recent(ann) == []
    parlour.play_until(
        lambda message: message["view"]["hand_no"] == 3,
        ann,
        ben,
        choose=lambda message: message["legal"][0],
    )
    assert recent(ann) == [(2, [0]), (1, [0])]
    ann.move("fold")
    ann.send("show")
    assert recent(ben) == [(3, [1, 0]), (2, [1])]
    assert recent(parlour.visitor("Cem").join(ann)) == [(3, [0]), (2, [])]


def test_a_friends_game_is_for_its_own_people_until_it_is_forgotten(parlour, clock):
    ann, ben = parlour.friends()
    watcher = parlour.visitor("Cem").join(ann, watch=True)
    assert ann.get(urls(ann)[0]).json()["code"] == "unfinished"
    parlour.finish(ann, ben)
    assert {frame["view"]["seat"] for frame in frames(watcher, ann)} == {None}
    assert watcher.post(f"/api/tables/{ann.table['id']}/review").json()["code"] == "no_review"
    for stranger in (parlour.visitor(), parlour.account("Dot")):
        assert {stranger.get(url).status_code for url in urls(ann)} == {404}
    assert {ben.get(url).status_code for url in urls(ann)} == {200}
    clock.shift(24 * 3600)
    expiry.forget_expired()
    assert {ben.get(url).status_code for url in urls(ann)} == {404}


def test_a_ranked_game_is_public_as_a_spectator_saw_it_once_it_is_over(parlour):
    ann, ben = parlour.ranked("holdem")
    visitor = parlour.visitor()
    assert {visitor.get(url).status_code for url in urls(ann)} == {404}
    parlour.finish(ann, ben)
    assert all(frame["view"]["hand"] == [] for frame in frames(visitor, ann))
    assert all(frame["view"]["hand"] for frame in frames(ann, ann))


def test_whoever_leaves_is_a_spectator_from_then_on(parlour):
    ann, *rest = parlour.friends(4, "pishti", target=0)
    ann.send("leave")
    parlour.finish(*rest)
    assert [bool(frame["view"]["hand"]) for frame in frames(ann, ann)[:3]] == [True, False, False]
    assert "cards" not in [
        each["kind"] for frame in frames(ann, ann)[1:] for each in frame["events"]
    ]


@pytest.mark.parametrize("table", ["friends", "ranked"])
def test_there_are_no_hints_at_shared_tables(parlour, table):
    for player in getattr(parlour, table)():
        response = player.post(f"/api/tables/{player.table['id']}/hint")
        assert (response.status_code, response.json()["code"]) == (403, "no_hints")
