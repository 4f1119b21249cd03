"""Tables, the queue, and what players do about each other."""

from accounts.models import DeviceLink, Report, User
from games.models import Member, Review, Table
from lobby.models import Ticket
from tests.support.changes.scenes import change, more
from tests.support.puzzles import answer_to, first_puzzle
from tests.support.senders import Request


@change("/api/tables")
def first_table(parlour):
    body = {"game": "knock", "mode": "friends"}
    return Request(parlour.visitor(), "/api/tables", body), more(User.objects)


@change("/api/tables")
def another_table(parlour):
    body = {"game": "knock", "mode": "friends"}
    return Request(parlour.account("Ann"), "/api/tables", body), more(Table.objects)


@change("/api/daily/knock")
def first_daily_deal(parlour):
    return Request(parlour.visitor(), "/api/daily/knock"), more(Table.objects)


@change("/api/puzzles/knock/1")
def first_puzzle_answered(parlour):
    puzzle = first_puzzle("knock")
    path, body = f"/api/puzzles/knock/{puzzle.id}", {"action": answer_to(puzzle)}
    return Request(parlour.visitor(), path, body), more(User.objects)


@change("/api/join")
def first_join(parlour):
    code = parlour.visitor("Ann").open("knock", "friends").table["code"]
    return Request(parlour.visitor(), "/api/join", {"code": code}), more(Member.objects)


@change("/api/tables/1/join")
def join_open_table(parlour):
    ann = parlour.visitor("Ann").open("knock", "friends").connect()
    ann.send("list", listed=True)
    return Request(parlour.visitor(), f"/api/tables/{ann.table['id']}/join"), more(Member.objects)


@change("/open/1/report/")
def report_a_name_at_an_open_table(parlour):
    ann = parlour.visitor("Ann").open("knock", "friends").connect()
    ann.send("list", listed=True)
    path, form = f"/open/{ann.table['id']}/report/", {"member": ann.last["you"]}
    return Request(parlour.visitor(), path, form), more(Report.objects)


def finished(parlour):
    ann, ben = parlour.friends()
    ben.send("leave")
    return ann, f"/api/tables/{ann.table['id']}"


@change("/api/tables/1/again")
def play_again(parlour):
    ann, table = finished(parlour)
    return Request(ann, f"{table}/again"), more(Table.objects)


@change("/api/tables/1/review")
def review(parlour):
    ann, table = finished(parlour)
    return Request(ann, f"{table}/review"), more(Review.objects)


@change("/api/tables/1/leave")
def leave(parlour):
    ann, _ = parlour.friends(start=False)
    staying = Member.objects.filter(user=ann.user).exclude(state="left")
    return Request(ann, f"/api/tables/{ann.table['id']}/leave"), lambda: 1 - staying.count()


@change("/api/device-link")
def device_link(parlour):
    return Request(parlour.practice(), "/api/device-link"), more(DeviceLink.objects)


@change("/api/regard")
def mute(parlour):
    ann, _ = parlour.account("Ann"), parlour.account("Ben")
    body = {"player": "Ben", "regard": "muted"}
    return Request(ann, "/api/regard", body), more(ann.user.snubs)


@change("/api/reports")
def report(parlour):
    ann, _ = parlour.account("Ann"), parlour.account("Ben")
    body = {"player": "Ben", "complaint": "name"}
    return Request(ann, "/api/reports", body), more(Report.objects)


@change("/api/queue")
def enter_the_queue(parlour):
    return Request(parlour.account("Ann"), "/api/queue", {"game": "pishti"}), more(Ticket.objects)


@change("/api/queue")
def leave_the_queue(parlour):
    ann = parlour.account("Ann").queue("pishti")
    return Request(ann, "/api/queue", method="DELETE"), lambda: 1 - Ticket.objects.count()


@change("/api/queue/house")
def play_the_house(parlour):
    ann = parlour.account("Ann").queue("pishti")
    while not ann.ticket["house"]:
        parlour.clock.shift(10)
    return Request(ann, "/api/queue/house"), more(Table.objects)
