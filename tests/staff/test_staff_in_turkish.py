"""Whoever acts, and in whatever language, each reads of it in their own."""

import pytest

from accounts.models import Report
from staff.models import AuditEntry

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
