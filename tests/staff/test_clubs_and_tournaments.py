import pytest

from accounts import limits
from accounts.models import Report
from clubs import writings
from clubs.models import ClubResult
from staff.models import AuditEntry
from tests.support.clubhouse import THURSDAY
from tests.support.players import admin_page
from tests.support.seasons import club_of, played, standings, users
from tests.support.tournaments import Evening


@pytest.fixture
def mo(parlour):
    return parlour.moderator()


@pytest.fixture
def ann(parlour):
    return parlour.account("Ann")


def told(user):
    return [str(each) for each in user.notices.order_by("id")]


def logged():
    return list(AuditEntry.objects.order_by("id").values_list("action", flat=True))


def test_a_club_is_found_renamed_closed_and_reopened_as_it_was(mo, ann):
    club = club_of(ann, ben := users("Ben")[0])
    played(club, ann, ben)
    for query in ({"q": "hursd"}, {"q": club.code}, {"memberships__user__id": ben.pk}):
        (found,) = mo.get("/admin/clubs/club/", **query).context["cl"].result_list
        assert (found, found.size) == (club, 2)

    assert mo.act_on(club, "RenameClub", name="\u200b").status_code == 200
    mo.act_on(club, "RenameClub", name="Aces")
    mo.act_on(club, "CloseClub", reason="Spam")
    assert told(ann.user) == [
        "Staff have renamed your club “Thursdays” to “Aces”. Reason: Because",
        "Staff have closed your club “Aces”. Reason: Spam",
    ]
    assert ann.get(f"/api/clubs/{club.id}/standings").json()["code"] == "club_closed"
    mo.act_on(club, "ReopenClub")
    assert standings(ann, club) == [("Ann", 3), ("Ben", 1)]
    assert logged() == ["Renamed a club to Aces", "Closed a club", "Reopened a club"]

    club.memberships.create(user=mo.user)
    assert mo.act_on(club, "CloseClub").status_code == 403


def test_a_members_report_keeps_what_admins_wrote_after_staff_clear_it(parlour, mo, ann):
    club = club_of(ann, ben := parlour.account("Ben"))
    result = played(club, ann, ben)
    ann.post(f"/api/clubs/{club.id}/night", **THURSDAY, note="<i>Note")
    ann.submit(f"/clubs/{club.id}/seasons/1/", form="Rename", name="<i>Season")
    ann.submit(result.get_absolute_url(), form="Strike", reason="<i>Reason")
    assert ben.submit(f"/clubs/{club.id}/report/", complaint="other").url == f"/clubs/{club.id}/"

    assert "&lt;i&gt;Reason" in mo.get(admin_page(club)).text
    mo.act_on(club, "ClearText", texts=[each.key for each in writings.of(club)])
    assert list(writings.of(club)) == []
    assert "“<i>Season”" in AuditEntry.objects.get().reason
    assert standings(ann, club) == []

    report = Report.objects.get(subject=ann.user)
    page = mo.get(admin_page(report)).text
    kept = ["&lt;i&gt;Note", "&lt;i&gt;Season", "&lt;i&gt;Reason", "The Open", admin_page(club)]
    assert [each for each in kept if each not in page] == []
    joined = club.memberships.create(user=mo.user)
    assert mo.act_on(report, "Decide", measure="dismiss", term="good").status_code == 403
    joined.delete()
    mo.act_on(report, "Decide", measure="put_right", term="good")
    assert told(ben.user) == ["Staff have acted on your report about Thursdays. Thank you."]
    assert not ann.user.sanctions.exists()
    club.delete()
    assert "It no longer exists" in mo.get(admin_page(report)).text


def test_a_visitor_reports_an_invitation_within_the_limit_and_only_its_name(parlour, monkeypatch):
    monkeypatch.setattr(limits, "REPORTS_A_DAY", 1)
    club, visitor = club_of(*users("Ann")), parlour.visitor()
    club.seasons.update(name="Private")
    visitor.submit(f"{club.invite_path}report/")
    again = visitor.submit(f"{club.invite_path}report/", details="Still rude")
    assert "many reports today" in again.text
    assert "Still rude" in again.text
    assert Report.objects.get().about == {"kind": "club", "id": club.id, "texts": []}
    assert club.memberships.count() == 1


def test_a_tournament_is_reported_and_closed_whole_but_never_by_one_table(parlour, mo):
    evening = Evening(parlour, 2, 2, seats=2, terms={"title": "Rude"})
    tournament, ben = evening.row, evening.people["Ben"]
    ben.submit(f"/tournaments/{evening.id}/report/")
    report = Report.objects.get(subject=evening.maker.user, subject_name="Rude")
    assert admin_page(tournament) in mo.get(admin_page(report)).text

    table = tournament.tables.first()
    mo.act_on(table, "Close")
    assert admin_page(tournament) in mo.get(admin_page(table)).text
    assert {each.status for each in tournament.tables} == {"playing"}

    mo.act_on(tournament, "RenameTournament", name="Cup")
    mo.act_on(tournament, "CloseTournament", reason="Fixed")
    assert [(each.status, each.notice) for each in tournament.tables] == 2 * [("closed", "Fixed")]
    assert logged() == ["Renamed a tournament to Cup", "Closed a tournament"]
    assert "“Rude” to “Cup”" in told(evening.maker.user)[0]
    assert "closed the tournament “Cup”" in told(ben.user)[-1]


def test_a_clubs_tournament_is_kept_renamed_in_its_results_and_not_for_strangers(parlour, mo, ann):
    club = club_of(ann, ben := parlour.account("Ben"))
    made = ann.post("/api/tournaments", club=club.id).json()
    ben.post("/api/tournaments/join", code=made["code"])
    ann.post(f"/api/tournaments/{made['id']}/start", bots=1)
    ben.post(f"/api/tournaments/{made['id']}/leave")
    ann.post(f"/api/tournaments/{made['id']}/end")
    assert standings(ann, club) == [("Ann", 3), ("Ben", 0)]
    mo.act_on(club.tournaments.get(), "RenameTournament", name="Cup")
    assert ClubResult.objects.get().title == "Cup"
    assert parlour.visitor().submit(f"{made['url']}report/").status_code == 404
