import re

import pytest
from allauth.mfa.totp.internal import auth as totp
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import RankedGame, Report, User
from staff.models import AuditEntry
from staff.site import site
from tests.support.holdem import deck_for
from tests.support.players import PASSWORD, admin_page
from tests.support.venue import SETTINGS

LISTS = [f"/admin/{model._meta.app_label}/{model._meta.model_name}/" for model in site._registry]


def test_only_a_superuser_makes_a_moderator(parlour):
    mo, ann = parlour.moderator(), parlour.account("Ann")
    assert mo.act_on(ann.user, "Appoint", role="moderator").status_code == 403
    assert ann.get("/admin/accounts/report/").status_code == 302
    root = parlour.superuser()
    root.act_on(ann.user, "Appoint", role="moderator")
    assert ann.get("/admin/accounts/report/").status_code == 200
    root.act_on(ann.user, "Appoint", role="player")
    assert ann.get("/admin/accounts/report/").status_code == 302


def test_a_moderator_cannot_act_on_staff_themselves_included(parlour):
    mo, other, root = parlour.moderator("Ann"), parlour.moderator("Mo"), parlour.superuser()
    _, ben = parlour.ranked()
    ben.post("/api/reports", complaint="cheating", player="Ann")
    refused = [mo.act_on(mo.row, "Close")]
    mo.send("leave")
    refused += [
        mo.act_on(other.user, "Impose", measure="suspension", term="good"),
        mo.act_on(root.user, "Impose", measure="name_reset", term="good"),
        mo.act_on(mo.user, "Adjust", coins=100, gems=0),
        mo.act_on(RankedGame.objects.get(), "Void"),
    ]
    assert {response.status_code for response in refused} == {403}
    assert mo.act_on(root.sanction(mo, "mute"), "Lift").status_code == 404
    assert AuditEntry.objects.count() == 1
    report = admin_page(Report.objects.get())
    assert [each.get(report).status_code for each in (mo, other, root)] == [404, 404, 200]


def test_a_moderator_sees_nothing_of_their_own_case_on_any_page(parlour):
    mo, root, ben = parlour.moderator(), parlour.superuser(), parlour.account("Ben")
    ben.post("/api/reports", complaint="cheating", player="Mo", details="Secret details")
    report = Report.objects.get()
    root.act_on(report, "Decide", measure="mute", term="good", reason="Secret from Ben")
    sanction = mo.user.sanctions.get()
    mo.user.sanctions.update(appeal="Secret appeal")
    root.sanction(ben, "warning", reason="No business of staff")
    pages = [
        *("/admin/", *LISTS, "/admin/accounts/report/?state=decided"),
        *map(admin_page, [mo.user, report, sanction]),
    ]
    signs = ["Secret", "Report decided", admin_page(report), admin_page(sanction)]
    seen = [" ".join(staff.client.get(page).text for page in pages) for staff in (mo, root)]
    assert [[sign for sign in signs if sign in text] for text in seen] == [[], signs]
    assert "No business of staff" in mo.get("/admin/staff/auditentry/").text
    assert admin_page(report) in root.get(admin_page(mo.user)).text


def test_the_role_form_starts_at_their_own_role(parlour):
    root, mo, ann = parlour.superuser(), parlour.moderator(), parlour.account("Ann")
    for player, role in [(mo, "moderator"), (ann, "player")]:
        assert f'value="{role}" selected' in root.get(admin_page(player.user)).text
        assert f"already a {role}" in root.act_on(player.user, "Appoint", role=role).text


def test_a_moderator_does_not_decide_a_report_that_staff_sent(parlour):
    mo, _ = parlour.moderator(), parlour.account("Ben")
    mo.post("/api/reports", complaint="cheating", player="Ben")
    decisions = [
        staff.act_on(Report.objects.get(), "Decide", measure="warning", term="1").status_code
        for staff in (mo, parlour.superuser())
    ]
    assert decisions == [403, 302]


def test_not_even_a_superuser_sees_a_live_card_or_a_password_hash(parlour, decks):
    decks.append(deck_for(["Qs Qh", "Js Jh"], "9c 8d 7h"))
    root, (ann, _) = parlour.superuser(), parlour.friends()
    ann.sign_up("Ann").post("/api/reports", complaint="cheating", player="Ben")
    pages = ["/admin/", *LISTS, *map(admin_page, [ann.row, ann.user, Report.objects.get()])]
    for page in pages:
        response = root.get(page)
        assert response.status_code == 200
        assert not re.search(r"\b(Q[sh]|J[sh]|9c|8d|7h)\b", response.text), page
        assert ann.user.password.split("$")[-1] not in response.text


@pytest.mark.parametrize(
    "probe",
    [
        "games/table/?state__contains=As",
        "games/table/?moves__decks__icontains=As",
        "accounts/user/?password__startswith=md5",
        "accounts/report/?subject__password__startswith=md5",
    ],
)
def test_nor_can_they_be_guessed_at_through_a_lists_filters(parlour, probe):
    assert parlour.superuser().client.get(f"/admin/{probe}").status_code == 400


def test_the_audit_log_cannot_be_edited_and_outlives_those_in_it(parlour):
    root, ann = parlour.superuser(), parlour.account("Ann")
    root.sanction(ann, "warning")
    entry = AuditEntry.objects.get()
    assert root.submit(admin_page(entry), reason="Other").status_code == 404
    for tamper in (entry.save, entry.delete, AuditEntry.objects.all().delete):
        with pytest.raises(TypeError):
            tamper()
    User.objects.all().delete()
    assert AuditEntry.objects.get().target.startswith("Ann (#")


def test_the_admin_logs_in_through_allauth_and_asks_for_a_two_factor_code(parlour):
    totp.TOTP.activate(parlour.moderator().user, secret := totp.generate_totp_secret())
    mo = parlour.visitor()
    refused = mo.submit("/admin/login/", username="Mo", password=PASSWORD)
    assert refused.url.startswith("/accounts/login/")
    assert mo.log_in("Mo").get("/admin/").status_code == 302
    counter = next(totp.yield_hotp_counters_from_time())
    mo.submit(
        "/accounts/2fa/authenticate/", code=totp.format_hotp_value(totp.hotp_value(secret, counter))
    )
    assert mo.get("/admin/").status_code == 200


def test_players_are_found_by_part_of_a_name_in_any_case(parlour):
    parlour.account("Şule"), parlour.account("Ben")
    found = parlour.moderator().get("/admin/accounts/user/", q="şU").context["cl"].result_list
    assert [user.username for user in found] == ["Şule"]


@pytest.mark.parametrize("listed", ["sanction", "entry"])
def test_other_lists_find_a_name_in_any_script(parlour, listed):
    mo = parlour.moderator()
    for name in ("Борис", "Ben"):
        mo.sanction(parlour.account(name).give(coins=1), "warning")
    found = mo.get(f"/admin/accounts/{listed}/", q="Борис").context["cl"].result_list
    assert [each.user.username for each in found] == ["Борис"]


def test_lists_take_a_fixed_number_of_queries(parlour):
    mo, counts = parlour.moderator(), []
    for batch in (4, 5):
        for _ in range(batch):
            ann, ben = parlour.ranked()
            ann.post("/api/reports", complaint="other", player="Ben")
            ben.send("leave")
            ben.user.lapses.all().delete()
            guest = parlour.friends()[0].give(coins=1)
            mo.sanction(guest, "suspension")
            guest.submit("/me/appeal/", appeal="Please")
        counts.append({})
        for page in ["/admin/", "/admin/pairs/", *(set(LISTS) - {SETTINGS})]:
            with CaptureQueriesContext(connection) as queries:
                assert mo.get(page).status_code == 200
            counts[-1][page] = len(queries)
    assert counts[0] == counts[1]
