import pytest

from accounts.models import Report, User
from tests.support.players import admin_page

TYPED = '=1+1 <img src=x onerror="go()"> \u202eevil\x00 [As] 👩‍👩‍👧'
KEPT = '=1+1 <img src=x onerror="go()"> evil [As] 👩‍👩‍👧'


def test_in_chat_reports_reasons_appeals_the_admin_and_the_download(parlour):
    mo, (ann, ben) = parlour.moderator(), parlour.friends()
    # Only the command line can make such a name.
    User.objects.filter(pk=ben.user.pk).update(username="<img src=x>")
    ben.send("chat", text=TYPED)
    ann.post("/api/reports", complaint="chat", member=ben.last["you"], details=TYPED)
    mo.act_on(ben.user, "Adjust", coins=1, gems=0, reason=TYPED)
    mo.sanction(ben, "warning", reason=TYPED)
    pages = [ben.get("/me/ledger/"), ben.get("/me/")]
    sanction = mo.sanction(ben, "suspension", reason=TYPED)
    ben.submit("/me/appeal/", appeal=TYPED)
    pages += [ben.get("/"), parlour.visitor().get(ann.table["invite_url"])]
    things = [Report.objects.get(), sanction, ben.user, ben.row]
    lists = ["", "staff/auditentry/", "accounts/entry/", "accounts/report/", "games/table/"]
    pages += [
        mo.get(path) for path in [*map(admin_page, things), *(f"/admin/{each}" for each in lists)]
    ]

    for page in pages:
        assert "&lt;img src=x" in page.text
        assert not any(harm in page.text for harm in ("<img src=x", "\u202e", "\x00"))
    data = ben.get("/me/data.json").json()
    assert ann.heard == [data["tables"][0]["chat"][0]["text"]] == [KEPT]
    assert data["sanctions"][-1]["reason"] == KEPT


@pytest.mark.parametrize("name", [TYPED[:20], "=cmd", "a\u202eb", "Bob 🙂"])
def test_such_a_name_is_refused_wherever_one_is_chosen(parlour, name):
    visitor, ann = parlour.visitor(), parlour.account("Ann")
    assert visitor.post("/api/tables", game="knock", mode="practice", name=name).status_code == 400
    assert ann.submit("/me/", name=name, face="00000000").status_code == 200
    assert [user.username for user in User.objects.all()] == ["Ann"]
