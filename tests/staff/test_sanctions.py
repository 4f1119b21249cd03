import io

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Report, Sanction
from staff.models import AuditEntry
from tests.support.players import admin_page

HOUR = 3600


@pytest.fixture
def mo(parlour):
    return parlour.moderator()


@pytest.mark.parametrize("measure", ["dismiss", "warning", "mute", "name_reset", "suspension"])
def test_a_report_is_decided_once_from_a_page_with_the_evidence_and_history(parlour, mo, measure):
    ann, ben = parlour.friends()
    mo.sanction(ben, "warning", reason="An earlier matter")
    ben.send("chat", text="You fool")
    ann.post("/api/reports", complaint="chat", player="Ben")
    report = Report.objects.get()
    assert admin_page(report) in mo.get("/admin/").text
    assert all(
        part in mo.get(admin_page(report)).text for part in ("You fool", "An earlier matter")
    )
    for _ in range(2):
        mo.act_on(report, "Decide", measure=measure, term="1")
    issued = [each.measure for each in Sanction.objects.order_by("id")][1:]
    assert issued == ([] if measure == "dismiss" else [measure])
    assert admin_page(report) not in mo.get("/admin/accounts/report/").text


def test_nothing_is_done_without_a_reason(parlour, mo):
    ann = parlour.account("Ann")
    page = mo.act_on(ann.user, "Impose", measure="suspension", term="good", reason=" ")
    assert ("required" in page.text, Sanction.objects.exists()) == (True, False)


def test_a_warning_is_shown_once(parlour, mo):
    ann = parlour.account("Ann")
    mo.sanction(ann, "warning", reason="Be kind")
    assert ["warned you. Reason: Be kind" in ann.get("/").text for _ in range(2)] == [True, False]


def test_a_mute_stops_chat_but_not_play_and_ends_by_itself(parlour, mo, clock):
    ann, ben = parlour.friends()
    mo.sanction(ann, "mute", "1")
    assert ann.move("call").refusal("chat", text="Hello") == "muted"
    clock.shift(HOUR)
    ann.send("chat", text="Sorry")
    assert ben.heard == ["Sorry"]


def test_a_name_reset_shows_at_the_table_at_once(parlour, mo):
    ann, ben = parlour.friends()
    mo.sanction(ann, "name_reset")
    assert ben.last["members"][0]["name"] == ann.user.username
    assert ann.user.username.startswith("Player ")


def test_a_suspension_says_who_why_and_until_when_and_ends_by_itself(parlour, mo, clock):
    guest = parlour.practice()
    mo.sanction(guest, "suspension", "24", reason="Abuse")
    page, api = guest.get("/shop/"), guest.get("/api/me")
    assert (page.status_code, api.status_code, api.json()["code"]) == (403, 403, "suspended")
    for words in ("Staff have", "Abuse", "until 11 March 2030, 12:00 UTC"):
        assert words in page.text
        assert words in api.json()["message"]
    clock.shift(24 * HOUR)
    assert guest.get("/api/me").status_code == 200


def test_logging_in_afresh_does_not_shake_it_off(parlour, mo):
    mo.sanction(parlour.account("Ann"), "suspension")
    assert "for good" in parlour.visitor().log_in("Ann").get("/").text


def test_their_tables_play_on_and_they_leave_the_queue_and_the_leaderboards(parlour, mo):
    ann, ben = parlour.ranked()
    cem = parlour.account("Cem").rate("knock", 1600).queue("knock")
    for player in (ann, cem):
        mo.sanction(player, "suspension")
    assert ben.last["result"]["places"] == [2, 1]
    assert ben.queue("knock").ticket["others"] == 0
    assert ben.get("/api/leaderboard/knock").json()["rows"] == []


def test_among_friends_a_bot_stands_in_at_once(parlour, mo):
    ann, ben = parlour.friends()
    mo.sanction(ann, "suspension")
    parlour.advance(ben)
    assert ben.row.moves.latest("turn").by == "bot"


def test_one_appeal_is_sent_and_answered_and_the_sanction_can_be_lifted(parlour, mo):
    ann = parlour.account("Ann")
    sanction = mo.sanction(ann, "suspension")
    for appeal in ("It was my brother", "Please"):
        ann.submit("/me/appeal/", appeal=appeal)
    assert "It was my brother" in mo.get("/admin/").text
    mo.act_on(sanction, "Uphold", reason="You have no brother")
    assert "You have no brother" in ann.get("/").text
    mo.act_on(sanction, "Lift")
    assert ann.get("/").status_code == 200
    assert [each.action for each in AuditEntry.objects.order_by("id")] == [
        "Suspension for good",
        "Appeal turned down",
        "Suspension lifted",
    ]


@pytest.mark.parametrize("measure", ["suspension", "mute"])
@pytest.mark.parametrize("lifted", [0, 1])
def test_sanctioned_twice_a_player_is_freed_by_one_lift(parlour, mo, measure, lifted):
    ann, _ = parlour.friends()
    both = [mo.sanction(ann, measure, term) for term in ("good", "1")]
    mo.act_on(both[lifted], "Lift")
    assert (ann.get("/").status_code, Sanction.objects.in_force().exists()) == (200, False)


def test_a_shorter_second_sanction_promises_no_earlier_end(parlour, mo):
    ann = parlour.account("Ann")
    for term in ("good", "1"):
        mo.sanction(ann, "mute", term)
    assert "muted for good, by an earlier and longer" in mo.get("/admin/").text
    assert ann.get("/").text.count("muted your chat for good") == 2


def test_a_suspension_is_told_once_even_if_it_was_over_before_they_came_back(parlour, mo, clock):
    ann, ben = parlour.account("Ann"), parlour.account("Ben")
    for player in (ann, ben):
        mo.sanction(player, "suspension", "1", reason="Abuse")
    assert ann.get("/").text.count("Abuse") == 1
    clock.shift(HOUR)
    assert ["Abuse" in player.get("/").text for player in (ann, ben)] == [False, True]


def test_a_superuser_cannot_suspend_themselves(parlour):
    root = parlour.superuser()
    parlour.account("Ben").post("/api/reports", complaint="other", player="Root")
    for thing, form in [(root.user, "Impose"), (Report.objects.get(), "Decide")]:
        page = root.act_on(thing, form, measure="suspension", term="good")
        assert "cannot suspend yourself" in page.text
    assert (Sanction.objects.exists(), Report.objects.get().outcome) == (False, "")


def test_unsuspend_lifts_every_suspension_and_nothing_else(parlour):
    root, out = parlour.superuser("Şule"), io.StringIO()
    root.sanction(root, "mute")
    for days in (None, 3):
        call_command("suspend", "Şule", reason="Oops", days=days, stdout=io.StringIO())
    for _ in range(2):
        call_command("unsuspend", "şule", stdout=out)
    assert out.getvalue() == "Şule is no longer suspended.\nŞule is not suspended.\n"
    assert root.get("/admin/").status_code == 200
    assert Sanction.objects.in_force().get().measure == "mute"
    with pytest.raises(CommandError, match="Nobody is called"):
        call_command("unsuspend", "Ben")


def test_the_command_suspends_a_guest_by_name(parlour):
    guest, out = parlour.visitor("Şule K").open("knock", "practice"), io.StringIO()
    call_command("suspend", "şule k", reason="Spam", stdout=out)
    assert (guest.get("/api/me").status_code, out.getvalue()) == (
        403,
        "Şule K is suspended for good.\n",
    )
    assert AuditEntry.objects.get().staff == "command line"


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("Nobody", {}),
        ("Ann", {"reason": " "}),
        ("Ann", {"days": 0}),
        ("Ann", {"days": float("nan")}),
    ],
)
def test_the_command_refuses_what_it_cannot_do(parlour, name, options):
    parlour.account("Ann")
    with pytest.raises(CommandError):
        call_command("suspend", name, **{"reason": "Spam"} | options)
    assert not Sanction.objects.exists()


def test_a_name_that_was_reset_cannot_be_taken_again(parlour, mo):
    ann = parlour.account("Rude Name")
    mo.sanction(ann, "name_reset")
    assert "Choose another" in ann.submit("/me/", name="rude name", face="00000000").text


def test_deleting_the_data_does_not_end_a_suspension_or_free_the_name(parlour, mo):
    guest = parlour.practice().give(coins=5)
    mo.sanction(guest, "suspension")
    guest.submit("/me/delete/", name="Ann")
    assert (guest.get("/api/me").status_code, guest.user.username) == (403, "Ann")
    assert not guest.user.entries.exists()


def test_a_guest_does_not_shed_a_mute_or_a_block_by_logging_in(parlour, mo):
    parlour.account("Old")
    ann, ben = parlour.friends()
    mo.sanction(ben, "mute")
    ann.post("/api/regard", player="Ben", regard="blocked")
    assert ben.log_in("Old").refusal("chat", text="Me again") == "muted"
    assert ann.get("/api/regard", player="Old").json()["regard"] == "blocked"
