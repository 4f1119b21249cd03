import json

import pytest

from accounts.models import Report
from games import tasks
from games.models import ChatLine
from tests.support.holdem import deck_for


def test_a_blocked_player_cannot_join_your_table_but_can_others(parlour):
    ann, ben = parlour.account("Ann"), parlour.account("Ben")
    ann.post("/api/regard", player="Ben", regard="blocked")
    table = ann.open("holdem", "friends").table
    assert ben.post("/api/join", code=table["code"]).json()["code"] == "blocked"
    assert ben.get(table["invite_url"]).status_code == 403
    assert ben.join(parlour.visitor().open("holdem", "friends")).table["seat"] == 1


def test_someone_blocked_during_a_game_is_not_carried_into_the_next(parlour):
    ann, ben = parlour.friends()
    ann.post("/api/regard", member=ben.last["you"], regard="blocked")
    parlour.finish(ann, ben)
    assert [each["name"] for each in ann.again().connect().last["members"]] == ["Ann"]
    assert ben.post(f"/api/tables/{ben.table['id']}/again").json()["code"] == "blocked"


def test_someone_the_host_has_blocked_does_not_choose_the_next_game(parlour):
    ann, ben = parlour.friends()
    ann.post("/api/regard", player="Ben", regard="blocked")
    parlour.finish(ann, ben)
    assert ben.post(f"/api/tables/{ben.table['id']}/again", game="knock").status_code == 403
    assert ann.again().row.game == "holdem"


def test_a_guests_blocks_come_with_them_when_they_log_in(parlour):
    parlour.account("Old"), parlour.account("Pest")
    guest = parlour.practice()
    guest.post("/api/regard", player="Pest", regard="blocked")
    assert guest.log_in("Old").get("/api/regard", player="Pest").json()["regard"] == "blocked"


@pytest.mark.parametrize("from_profile", [False, True])
def test_a_report_keeps_chat_name_and_finished_hands_after_the_game_is_forgotten(
    parlour, decks, clock, from_profile
):
    decks += [deck_for(["As Ah", "Ks Kh"]), deck_for(["Qs Qh", "Js Jh"], button=1)]
    ann, ben = parlour.friends()
    ben.send("chat", text="You fool")
    parlour.advance(ann.move("fold"))
    whom = {"player": "Ben"} if from_profile else {"member": ben.last["you"]}
    assert ann.post("/api/reports", complaint="chat", details="Rude", **whom).status_code == 201
    ben.submit("/me/", name="Saint", face="00000000")
    clock.shift(25 * 3600)
    tasks.sweep()

    report = Report.objects.get()
    assert (report.subject_name, report.subject.username) == ("Ben", "Saint")
    assert [(line["text"], line["by_subject"]) for line in report.evidence["chat"]] == [
        ("You fool", True)
    ]
    # Her own finished hand: not his, which she never saw, nor the hand still in play.
    kept = json.dumps(report.evidence)
    assert [f'"{card}"' in kept for card in ("As", "Ks", "Qs", "Js")] == [True, False, False, False]


def test_a_member_of_a_table_that_is_not_ones_own_cannot_be_named(parlour):
    _, ben = parlour.friends()
    stranger = parlour.practice()
    for whom in (
        {"member": ben.last["you"]},
        {"member": stranger.last["you"]},
        {"player": "Nobody"},
    ):
        assert stranger.post("/api/reports", complaint="chat", **whom).status_code == 404
    assert stranger.post("/api/reports", complaint="name", player="Ben").status_code == 201
    assert Report.objects.get().evidence == {}


@pytest.mark.parametrize("escape", ["leave", "leave and return", "play again"])
def test_the_evidence_is_not_lost_by_moving_on(parlour, escape):
    ann, ben = parlour.friends(start=escape == "play again")
    ben.send("chat", text="You fool")
    if escape == "play again":
        parlour.finish(ann, ben)
        ann.again(), ben.again()
    else:
        ben.send("leave")
        if escape == "leave and return":
            assert ben.join(ann).table["seat"] == 1
    ann.post("/api/reports", complaint="chat", player="Ben")
    (line,) = Report.objects.get().evidence["chat"]
    assert (line["text"], line["by_subject"]) == ("You fool", True)


def report_line(reporter, text):
    line = ChatLine.objects.get(text=text)
    return reporter.post("/api/reports", complaint="chat", line=line.pk)


def chatter(player, lines):
    member = player.row.members.get(user=player.user)
    ChatLine.objects.bulk_create(
        ChatLine(table=player.row, member=member, text=f"Line {n}", turn=0) for n in range(lines)
    )


def test_a_line_of_a_watcher_who_left_is_reported_however_much_was_said_after_it(parlour):
    ann, _ = parlour.friends()
    watcher = parlour.visitor("Cem").join(ann).connect()
    watcher.send("chat", text="You fool")
    chatter(watcher, 70)
    watcher.send("leave")
    assert report_line(ann, "You fool").status_code == 201
    report = Report.objects.get()
    kept = report.evidence["chat"]
    assert report.subject == watcher.user
    assert [line["text"] for line in kept if line["reported"]] == ["You fool"]
    assert (len(kept), [line["text"] for line in kept if line["after_gap"]]) == (56, ["Line 20"])


def test_a_report_of_a_player_has_their_last_lines_however_much_others_said(parlour):
    ann, ben = parlour.friends()
    ben.send("chat", text="You fool")
    chatter(ann, 70)
    ann.post("/api/reports", complaint="chat", player="Ben")
    assert Report.objects.get().evidence["chat"][0]["text"] == "You fool"


@pytest.mark.parametrize("by", ["line", "member"])
def test_a_newcomer_reports_what_they_read_from_the_groups_earlier_table(parlour, by):
    ann, ben = parlour.friends()
    ben.send("chat", text="You fool")
    parlour.finish(ann, ben)
    ben.send("leave")
    cem = parlour.visitor("Cem").join(ann.again().connect()).connect()
    (line,) = cem.last["chat"]
    whom = {"line": line["id"]} if by == "line" else {"member": line["member"]}
    assert cem.post("/api/reports", complaint="chat", **whom).status_code == 201
    assert Report.objects.get().evidence["chat"][0]["by_subject"]
    cem.post("/api/regard", regard="muted", **whom)
    assert cem.send("sync")["chat"] == []


def test_only_a_line_that_someone_else_said_to_you_can_be_reported(parlour):
    ann, ben = parlour.friends()
    parlour.finish(ann, ben)
    ben.send("leave")
    ann.again().connect().send("chat", text="In private")
    for player in (ann, ben, parlour.practice()):
        assert report_line(player, "In private").status_code == 404
    for line in (0, -1, 10**18, 2**64 - 1):
        assert ben.post("/api/reports", complaint="chat", line=line).status_code == 404
