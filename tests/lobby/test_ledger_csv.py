import pytest

from accounts.models import User
from lobby import spreadsheets


def test_a_ledger_is_plain_utf8_unless_a_mark_is_asked_for(parlour):
    ann, ben = parlour.friends(format="ring")
    User.objects.filter(pk=ann.user.pk).update(username="=1+1")
    User.objects.filter(pk=ben.user.pk).update(username="Şule")
    ann.move("fold")
    path = f"/api/tables/{ann.table['id']}/ledger.csv"
    response = ben.get(path)
    assert response["Content-Type"] == "text/csv; charset=utf-8"
    assert response.content.decode().splitlines() == [
        "name,bought,chips,net",
        "'=1+1,1500,1490,-10",
        "Şule,1500,1510,10",
    ]
    assert ben.get(path, bom=1).content == b"\xef\xbb\xbf" + response.content
    assert parlour.account("Sam").get(path).json()["code"] == "gone"


def test_a_game_with_no_ledger_says_so(parlour):
    ann = parlour.practice()
    response = ann.get(f"/api/tables/{ann.table['id']}/ledger.csv")
    assert (response.status_code, response.json()["code"]) == (404, "not_found")


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("+x", "'+x"),
        ("-x", "'-x"),
        ("@x", "'@x"),
        ("\t=x", "'\t=x"),
        ("a;=x", "a;'=x"),
        ("Jo-Ann", "Jo-Ann"),
    ],
)
def test_text_is_never_taken_for_a_formula(rf, text, cell):
    response = spreadsheets.download(rf.get("/"), "sums", ["name"], [{"name": text}])
    assert response.text == f"name\r\n{cell}\r\n"
