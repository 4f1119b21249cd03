"""A club's routes."""

from accounts.models import Notice, User
from clubs.models import Club, ClubTable, Membership, Night, Removal
from tests.support.changes.scenes import change, more
from tests.support.clubhouse import THURSDAY, Clubhouse
from tests.support.senders import Request


@change("/api/clubs")
def found_a_club(parlour):
    return Request(parlour.account("Ann"), "/api/clubs", {"name": "Aces"}), more(Club.objects)


@change("/api/clubs/join")
def join_a_club(parlour):
    body = {"code": Clubhouse(parlour, 1).code}
    return Request(parlour.visitor(), "/api/clubs/join", body), more(User.objects)


@change("/api/tables")
def open_a_clubs_table(parlour):
    club = Clubhouse(parlour, 1)
    body = {"game": "knock", "mode": "friends", "club": club.id}
    return Request(club.owner, "/api/tables", body), more(ClubTable.objects)


@change("/api/clubs/1")
def delete_a_club(parlour):
    club = Clubhouse(parlour)
    return Request(club.owner, club.api, method="DELETE"), more(Notice.objects)


@change("/api/clubs/1/renew")
def renew_a_clubs_link(parlour):
    club = Clubhouse(parlour, 1)
    return Request(club.owner, f"{club.api}/renew"), more(Club.objects.exclude(code=club.code))


@change("/api/clubs/1/leave")
def leave_a_club(parlour):
    club = Clubhouse(parlour)
    return Request(club.people[1], f"{club.api}/leave"), lambda: 2 - Membership.objects.count()


@change("/api/clubs/1/members/1")
def remove_a_member(parlour):
    club = Clubhouse(parlour)
    return Request(club.owner, club.member(club.people[1]), method="DELETE"), more(Notice.objects)


@change("/api/clubs/1/removals/1")
def let_a_member_back(parlour):
    owner, removal = remove_a_member(parlour)[0].send(), Removal.objects.get()
    path = f"/api/clubs/{removal.club_id}/removals/{removal.pk}"
    return Request(owner, path, method="DELETE"), lambda: 1 - Removal.objects.count()


@change("/api/clubs/1/night")
def plan_a_night(parlour):
    club = Clubhouse(parlour, 1)
    return Request(club.owner, f"{club.api}/night", THURSDAY), more(Night.objects)


@change("/api/clubs/1/reply")
def reply_to_a_night(parlour):
    owner = plan_a_night(parlour)[0].send()
    path = f"/api/clubs/{Club.objects.get().id}/reply"
    return Request(owner, path, {"reply": "yes"}), more(Membership.objects.filter(reply="yes"))
