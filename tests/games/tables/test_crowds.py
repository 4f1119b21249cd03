import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import limits
from games.engine.refusal import Refusal
from games.models import Connection
from games.tables.live import LiveTable
from games.tables.seats import presence
from games.tables.telling import roster, wire


@pytest.fixture
def crowd(parlour, monkeypatch):
    """Two players of a ring game, and five watchers of whom a view has room for two."""
    monkeypatch.setattr(roster, "ONLOOKERS_SHOWN", 2)
    players = parlour.friends(2, seats=3, format="ring")
    return players + [parlour.visitor(f"W{n}").join(players[0]).connect() for n in range(5)]


def names(message):
    return [member["name"] for member in message["members"]]


def test_a_view_lists_some_watchers_and_its_reader_and_the_host_can_remove_any(crowd):
    ann, _, first, *_, last = crowd
    first.disconnect()
    assert (names(ann.last), ann.last["headcount"]) == (["Ann", "Ben", "W1", "W2"], 7)
    assert names(last.last) == ["Ann", "Ben", "W1", "W2", "W4"]
    everyone = ann.send("members")
    assert names(everyone) == [each.name for each in crowd]
    ann.send("remove", member=everyone["members"][-1]["id"])
    assert (ann.last["headcount"], last.refusal("members")) == (6, "removed")
    for each in crowd[4:6]:
        each.send("leave")
        each.disconnect()
    assert names(ann.last) == ["Ann", "Ben", "W0", "W1"]
    assert "headcount" not in ann.last


def test_watchers_share_a_text_only_where_each_would_be_told_the_same(crowd):
    ann, ben, claimant, leaver, *_ = crowd
    claimant.send("take_seat", seat=2)
    leaver.send("leave")
    ben.send("watch", watching=True)
    ann.send("hand_over", member=crowd[-1].last["you"])
    texts = wire.messages(LiveTable.read(ann.table["id"]))
    for reader in crowd:
        assert json.loads(texts[reader.stamp]) | {"chat": []} == json.loads(
            wire.encode(reader.send("sync"))
        )
    assert len(texts.endings) == len(crowd) - 1


def test_many_come_and_go_in_one_change_and_a_refusal_spoils_no_other(parlour, crowd):
    ann, _, *watchers = crowd
    stranger = parlour.practice().user

    def swap(sockets, *more):
        coming = [*(presence.Arrival(f"new {each.channel}", each.user) for each in sockets), *more]
        with parlour.committing(), CaptureQueriesContext(connection) as statements:
            passage = presence.come_and_go(ann.table["id"], coming, [s.channel for s in sockets])
        return passage, len(statements)

    _, for_one = swap(watchers[:1])
    before = len(ann.texts)
    passage, for_all = swap(watchers[1:], presence.Arrival("stranger", stranger))
    assert (for_all, len(ann.texts)) == (for_one, before + 1)
    assert Connection.objects.filter(channel__startswith="new").count() == len(watchers)
    assert not any(member["away"] for member in ann.send("members")["members"])
    with pytest.raises(Refusal, match="not one of yours"):
        passage.of("stranger")


def test_past_the_limit_a_watcher_is_refused_but_not_someone_with_a_seat(parlour, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", 1)
    (ann,) = parlour.friends(1, seats=2, start=False)
    watcher = parlour.visitor("Ben").join(ann, watch=True)
    refused = parlour.visitor().post("/api/join", code=ann.table["code"], watch=True)
    assert (refused.status_code, refused.json()["code"]) == (409, "crowded")
    assert parlour.visitor("Cem").join(ann).table["seat"] == 1
    watcher.join(ann).connect().send("leave")
    assert parlour.visitor("Dot").join(ann, wait=True).table["seat"] is None
    with pytest.raises(Refusal, match="room for no more"):
        watcher.connect()
