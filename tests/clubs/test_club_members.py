from django.utils import timezone

from accounts import limits, notices, personal_data
from accounts.models import User
from clubs.models import Club
from tests.support.clubhouse import THURSDAY, Clubhouse, delete, refused


def test_an_account_founds_it_and_a_guest_joins_by_a_link_that_only_looks(parlour):
    club, ben = Clubhouse(parlour, 1, name="<i>Aces</i>"), parlour.visitor("Ben")
    link = club.seen_by(club.owner)["invite_url"]
    page = ben.client.get("/join/", {"code": f"Come! {link.lower()}"}, follow=True)
    assert "Join &lt;i&gt;Aces" in page.text
    assert not any(secret in page.text for secret in (club.id, ">Ann<", "<i>"))
    assert (ben.user, ben.get(club.url).status_code) == (None, 404)

    assert club.knock(ben).json() == club.knock(ben).json()
    assert club.roles(ben) == {"Ann": "owner", "Ben": "member"}
    assert ben.get(f"{link}).").url == club.url
    assert refused(ben.post("/api/clubs", name="Mine")) == (403, "account_needed")
    assert club.roles(ben.sign_up("Benjamin"))["Benjamin"] == "member"


def test_limits_hold_and_a_refusal_makes_no_guest(parlour, monkeypatch):
    monkeypatch.setattr(limits, "CLUBS", 1)
    monkeypatch.setattr(limits, "CLUB_MEMBERS", 1)
    club, ben = Clubhouse(parlour, 1), parlour.visitor()
    assert refused(club.owner.post("/api/clubs", name="Another")) == (429, "throttled")
    assert refused(club.knock(ben)) == (409, "full")
    assert club.knock(club.owner).status_code == 200
    for _ in range(limits.WRONG_CLUB_CODES.times):
        assert refused(ben.post("/api/clubs/join", code="B" * 16)) == (404, "not_found")
    assert refused(club.knock(ben)) == (429, "throttled")
    assert ben.user is None


def test_each_role_may_do_its_own_and_no_more(parlour):
    club = Clubhouse(parlour, 3)
    ann, ben, cem = club.people
    ann.post(club.member(ben), role="admin")
    admins = [(club.api, {"rules": {"knock": {"lives": 1}}}), (f"{club.api}/night", THURSDAY)]
    owners = [(club.api, {"name": "Ours"}), (f"{club.api}/renew", {})]
    owners.append((club.member(cem), {"role": "admin"}))
    for player, allowed in ((cem, 0), (ben, 2), (ann, 5)):
        answers = [player.post(path, **body).status_code for path, body in admins + owners]
        assert answers == [200, 200, 200, 200, 204][:allowed] + [403] * (5 - allowed)
    assert [delete(ben, path).status_code for path in (club.api, club.member(cem))] == [403, 403]
    assert "renewed" in club.knock(parlour.visitor()).json()["message"]
    assert ann.get(f"{club.url}members/").text.count("data-member=") == 2


def test_a_muted_owner_keeps_its_name_but_writes_none(parlour):
    club = Clubhouse(parlour, 1)
    ann = club.owner
    parlour.moderator().sanction(ann, "mute")
    assert refused(ann.post(club.api, name="Rude")) == (403, "muted")
    assert refused(ann.post("/api/clubs", name="Rude")) == (403, "muted")
    assert ann.post(club.api, name=" Thursdays ", rules={"pishti": {}}).status_code == 200
    assert list(Club.objects.values_list("name", flat=True)) == ["Thursdays"]


def test_it_is_handed_only_to_an_account_and_then_its_founder_may_leave(parlour):
    club = Clubhouse(parlour)
    ann, ben = club.people
    assert refused(ann.post(club.member(ben), role="owner")) == (400, "illegal")
    assert refused(ann.post(club.member(ann), role="member")) == (400, "illegal")
    assert refused(ann.post(f"{club.api}/leave")) == (400, "illegal")
    ann.post(club.member(ben.sign_up("Ben")), role="owner")
    assert club.roles(ann) == {"Ann": "admin", "Ben": "owner"}
    ann.post(f"{club.api}/leave")
    assert club.roles(ben) == {"Ben": "owner"}
    assert club.roles(club.admit(ann))["Ann"] == "member"


def test_someone_removed_stays_out_even_by_logging_in_until_let_back(parlour):
    club = Clubhouse(parlour)
    ann, ben = club.people
    parlour.account("Benjamin")
    delete(ann, club.member(ben))
    assert notices.take(ben.user) == ["The owner of the club “Thursdays” has removed you from it."]
    assert (
        refused(club.knock(ben)) == refused(club.knock(ben.log_in("Benjamin"))) == (403, "removed")
    )
    (removal,) = club.seen_by(ann)["removed"]
    delete(ann, f"{club.api}/removals/{removal['id']}")
    assert club.knock(ben).status_code == 200


def test_only_the_owners_block_keeps_someone_out(parlour):
    club, (cem, dot) = Clubhouse(parlour), map(parlour.account, ("Cem", "Dot"))
    for member, name in zip(club.people, ("Cem", "Dot"), strict=True):
        assert member.post("/api/regard", player=name, regard="blocked").status_code == 200
    assert [club.knock(each).status_code for each in (cem, dot)] == [403, 200]


def test_a_guest_who_logs_in_brings_their_place_role_and_reply(parlour):
    club = Clubhouse(parlour, 3)
    ann, ben, cem = club.people
    parlour.account("Benjamin")
    club.admit(parlour.account("Cemal"))
    ann.post(f"{club.api}/night", **THURSDAY)
    for guest, account in ((ben, "Benjamin"), (cem, "Cemal")):
        ann.post(club.member(guest), role="admin")
        guest.post(f"{club.api}/reply", reply="yes")
        guest.log_in(account)
        (kept,) = personal_data.export(guest.user)["clubs"]
        assert (kept["name"], kept["role"], kept["reply"]) == ("Thursdays", "admin", "yes")
    assert list(club.roles(ann)) == ["Ann", "Benjamin", "Cemal"]


def test_a_deleted_owners_club_passes_on_and_goes_with_its_last_member(parlour):
    club = Clubhouse(parlour)
    *_, dot = (club.admit(parlour.account(name)) for name in ("Cem", "Dot"))
    club.owner.post(club.member(dot), role="admin")
    owners = []
    while owner := User.objects.filter(clubs__role="owner").first():
        owners.append(owner.username)
        personal_data.erase(owner)
    assert owners == ["Ann", "Dot", "Cem", "Ben"]
    assert not Club.objects.exists()


def test_a_closed_club_tells_only_its_members_why(parlour):
    club, cem = Clubhouse(parlour), parlour.visitor()
    ann, ben = club.people
    Club.objects.update(closed_at=timezone.now(), notice="Real money")
    assert "Real money" in ben.get(club.url).text
    assert "Real money" in club.seen_by(ben)["message"]
    assert "Closed by staff" in ben.get("/").text
    assert "Real money" not in cem.get(f"/c/{club.code}/").text + club.knock(cem).text
    assert refused(delete(ann, club.api)) == refused(club.knock(cem)) == (410, "club_closed")
    assert ann.post(f"{club.api}/leave").status_code == 204
