"""Whoever acts, and in whatever language, each reads of it in their own."""

import re

import pytest

from accounts.models import Report
from staff.models import AuditEntry
from tests.support.players import admin_page
from tests.support.tournaments import Evening

LOG = "/admin/staff/auditentry/"


@pytest.fixture
def turk(parlour):
    moderator = parlour.moderator("Deniz")
    moderator.client.cookies["django_language"] = "tr"
    return moderator


def test_a_decision_is_stored_in_english_and_read_in_each_language(parlour, turk):
    ann, ben, mo = parlour.account("Ann"), parlour.account("Ben"), parlour.moderator()
    ben.post("/api/reports", complaint="cheating", player="Ann")
    turk.act_on(Report.objects.get(), "Decide", measure="dismiss", term="24")
    turk.act_on(ann.user, "Adjust", coins=1500, gems=0)

    assert Report.objects.get().outcome == "Dismissed, by Deniz"
    actions = ["Report decided: Dismissed", "Adjusted by +1,500 coins"]
    assert [each.action for each in AuditEntry.objects.order_by("id")] == actions
    assert all(action in mo.get(LOG).text for action in actions)
    assert "Bakiyeyi değiştirdi: +1.500 jeton" in turk.get(LOG).text
    assert "Reddedildi (karar: Deniz)" in turk.get("/admin/accounts/report/", state="decided").text
    assert "changed your balance by +1,500 coins" in ann.get("/").text


def test_an_entry_that_has_only_its_english_still_shows(turk):
    AuditEntry.objects.create(staff="Mo (#1)", action="Closed a table", target="x", reason="Spam")
    assert "Closed a table" in turk.get(LOG).text


def test_a_report_about_staff_stays_hidden_though_it_was_decided_in_turkish(parlour, turk):
    root = parlour.superuser()
    root.client.cookies["django_language"] = "tr"
    parlour.account("Ben").post("/api/reports", complaint="cheating", player="Deniz")
    root.act_on(Report.objects.get(), "Decide", measure="warning", term="24", reason="Secret")
    assert ("Secret" in root.get(LOG).text, "Secret" in turk.get(LOG).text) == (True, False)


def test_an_untitled_tournament_is_named_in_each_readers_language(parlour, turk):
    evening = Evening(parlour, 1, 1)
    ann, table = evening.maker, evening.tables[0].table
    ann.client.cookies["django_language"] = "tr"
    ann.submit(f"/tournaments/{evening.id}/report/")
    report = Report.objects.get()
    pages = ["/admin/", "/admin/clubs/tournament/", "/admin/accounts/report/"]
    for page in [*pages, *map(admin_page, (evening.row, table, report))]:
        assert not re.search(r"\bTournament\b", turk.get(page).text), page

    turk.act_on(evening.row, "CloseTournament")
    turk.act_on(report, "Decide", measure="dismiss", term="24")
    assert AuditEntry.objects.latest("id").target == f"report {report.pk} on Tournament"
    for text in (turk.get(LOG).text, ann.get("/").text):
        assert "Turnuva" in text
        assert not re.search(r"\bTournament\b", text)


def test_lifting_a_reset_gives_the_name_back_whatever_stood_in_for_it(parlour, turk):
    ann = parlour.account("Ann")
    ann.submit("/language/", language="tr")
    reset = turk.sanction(ann, "name_reset")
    assert ann.user.username.startswith("Oyuncu ")
    ann.submit("/language/", language="en-gb")
    turk.act_on(reset, "Lift")
    assert ann.user.username == "Ann"
