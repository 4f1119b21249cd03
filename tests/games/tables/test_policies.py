import re

from accounts.errors import Code
from tests.support.needs import ROOT

_ASKS_THE_KIND = re.compile(
    r"""\bmode\s*(==|!=|===|!==|\bin\b|\bis\b)|[=!]==?\s*Mode\.|(message|live|options)\.(mode|ranked)\b"""
    r"""|\bmode(__\w+)?=Mode\.|LESSON_OPTION|options\.lesson"""
)
#: Whose queries may: the database cannot ask a policy.
_ALLOWED = (
    "games/tables/policies/",
    "games/migrations/",
    "lobby/api/players.py",
    "lobby/views/tables.py",
)


def test_only_policies_and_the_lobbys_queries_ask_what_kind_a_table_is():
    folders = (
        "accounts",
        "config",
        "games",
        "clubs",
        "lobby",
        "staff",
        "static/js/table",
        "static/js/games",
    )
    files = [
        path
        for folder in (*folders, "static/js/replay", "templates")
        for path in (ROOT / folder).rglob("*")
    ]
    asking = {
        path.relative_to(ROOT).as_posix()
        for path in files
        if path.suffix in (".py", ".js", ".html") and _ASKS_THE_KIND.search(path.read_text())
    }
    assert "games/tables/policies/__init__.py" in asking
    assert [path for path in asking if not path.startswith(_ALLOWED)] == []


def test_each_kind_of_table_says_what_its_people_can_do(parlour):
    def can(player):
        return " ".join(sorted(player.last["can"]))

    assert can(parlour.ranked()[0]) == "forfeit phrases plan proof queue"
    assert can(parlour.practice()) == "forfeit hint pace pause plan proof sit_out"
    assert can(parlour.visitor().open("knock", "lesson").connect()) == "pause"
    ann, ben = parlour.friends(seats=3, start=False)
    assert can(ann) == "chat game hand_over lock options phrases remove sit start watch"
    assert can(ben) == "chat phrases sit watch"
    ann.send("start")
    assert can(ann) == "chat clock forfeit hand_over lock pause phrases plan proof remove sit_out"
    assert can(parlour.visitor().join(ann).connect()) == "chat phrases proof take_seat watch"
    parlour.finish(ann, ben)
    ann.again()
    assert can(ben) == "again chat follow phrases proof review"


def test_the_protocol_documents_every_error_code_with_its_status_or_close_code():
    manual = (ROOT / "docs" / "protocol.md").read_text()
    rows = re.findall(r"^\| (\d{3}) \| (.*)", manual, re.MULTILINE)
    statuses = {
        code: int(status) for status, codes in rows for code in re.findall(r"`(\w+)`", codes)
    }
    for code in Code:
        assert f"`{code}`" in manual, code
        assert statuses.get(code, code.status) == code.status, code
        assert not code.close_code or re.search(rf"`{code}`[^(]*\({code.close_code}\)", manual), (
            code
        )
