"""A tournament's routes."""

from clubs.models import Entry, Tournament
from games.models import Member
from tests.support.changes.scenes import change, more
from tests.support.senders import Request
from tests.support.tournaments import Evening


def by_maker(evening, what, rows, **body):
    return Request(evening.maker, f"/api/tournaments/{evening.id}/{what}", body), more(rows)


@change("/api/tournaments")
def make_tournament(parlour):
    return Request(parlour.visitor(), "/api/tournaments", {}), more(Tournament.objects)


@change("/api/tournaments/join")
def enter_tournament(parlour):
    body = {"code": Evening(parlour, 1, start=False).code}
    return Request(parlour.visitor(), "/api/tournaments/join", body), more(Entry.objects)


@change("/api/tournaments/1/start")
def start_tournament(parlour):
    bots = Entry.objects.filter(user=None)
    return by_maker(Evening(parlour, 1, start=False), "start", bots, bots=1)


@change("/api/tournaments/1/change")
def change_tournament(parlour):
    named = Tournament.objects.filter(name="Cup")
    return by_maker(Evening(parlour, 1, start=False), "change", named, title="Cup")


@change("/api/tournaments/1/remove")
def remove_entrant(parlour):
    evening, removed = Evening(parlour, start=False), Entry.objects.filter(removed=True)
    return by_maker(evening, "remove", removed, player=evening.line("Ben")["id"])


@change("/api/tournaments/1/pause")
def pause_tournament(parlour):
    return by_maker(Evening(parlour, 1, 1), "pause", Tournament.objects.filter(status="paused"))


@change("/api/tournaments/1/resume")
def resume_tournament(parlour):
    evening = Evening(parlour, 1, 1)
    evening.do("pause")
    return by_maker(evening, "resume", Tournament.objects.filter(status="playing"))


@change("/api/tournaments/1/end")
def end_tournament(parlour):
    return by_maker(Evening(parlour, 1, 1), "end", Tournament.objects.filter(status="finished"))


@change("/api/tournaments/1/leave")
def leave_tournament(parlour):
    return by_maker(Evening(parlour, 1, 1), "leave", Entry.objects.filter(forfeited=True))


@change("/api/tournaments/1/watch")
def watch_tournament(parlour):
    path = f"/api/tournaments/{Evening(parlour, 1, 1).id}/watch"
    return Request(parlour.visitor(), path, {}), more(Member.objects)
