from accounts.models import User
from tests.support.clubhouse import Clubhouse
from tests.support.tournaments import Evening


def test_a_club_table_is_told_once_an_hour_to_those_who_could_use_it(alerts):
    club = Clubhouse(alerts.parlour, 4)
    ann, _, cem, dot = club.people
    phones = [alerts.by_push(player) for player in club.people]
    cem.post("/api/regard", player="Ann", regard="blocked")
    dot.get(club.url)
    alerts.after(2)
    club.open(ann)
    alerts.after(1)
    # Her page is still open, and shows the table.
    dot.get(club.url, fresh="now")
    alerts.after(1)
    assert [len(each.got) for each in phones] == [0, 1, 0, 0]
    word = phones[1].got[0]
    assert (word["title"], word["body"]) == ("A table is open at Thursdays", "Join Ann for Pishti.")
    assert word["url"] == club.url

    alerts.after(60)
    club.open(ann)
    alerts.after(1)
    assert [len(each.got) for each in phones] == [0, 1, 0, 1]
    alerts.after(3600)
    club.open(ann).send("leave")
    alerts.after(1)
    club.open(ann)
    alerts.after(1)
    assert [len(each.got) for each in phones] == [0, 2, 0, 2]


def test_each_entrant_is_told_once_before_a_set_time_or_else_as_it_starts(alerts):
    terms = {"title": "The Big One", "starts_at": "2030-03-10T12:30:00Z"}
    evening = Evening(alerts.parlour, start=False, terms=terms)
    anns, bens = (alerts.by_push(player) for player in evening.people.values())
    alerts.after(24 * 60)
    alerts.parlour.clock.shift(60)
    evening.board()
    evening.people["Ben"].get(f"/api/tournaments/{evening.id}", hidden="")
    alerts.after(0)
    assert (anns.titles, bens.titles) == ([], ["The Big One starts in 5 minutes"])
    assert bens.got[0]["url"] == f"/tournaments/{evening.id}/"

    alerts.parlour.clock.shift(300)
    evening.keep_schedule()
    alerts.after(1)
    assert (anns.titles, len(bens.got)) == (["The Big One has started"], 1)
    assert anns.got[0]["url"] == evening.board()["table"]["url"]


def test_a_start_by_hand_is_told_to_whoever_is_not_looking(alerts):
    evening = Evening(alerts.parlour, 3, start=False, terms={"title": "The Big One"})
    phones = [alerts.by_push(player) for player in evening.people.values()]
    evening.people["Cem"].post("/api/regard", player="Ann", regard="blocked")
    # Ben and Cem were in the lobby a moment ago, and have just put their phones away.
    alerts.after(2)
    evening.start()
    alerts.after(0)
    assert alerts.service.requests == 0
    evening.sit_down("Ann")
    alerts.after(8)
    assert [each.titles for each in phones] == [
        [],
        ["The Big One has started"],
        ["Your tournament has started"],
    ]


def test_each_is_told_in_their_own_language(alerts):
    club = Clubhouse(alerts.parlour, 3)
    ann, ben, cem = club.people
    made = ann.post("/api/tournaments", club=club.id).json()
    for player in (ben, cem):
        player.post("/api/tournaments/join", code=made["code"])
    phones = [alerts.by_push(player) for player in (ben, cem)]
    User.objects.filter(pk=ben.user.pk).update(language="tr")
    alerts.after(60)
    club.open(ann)
    ann.post(f"/api/tournaments/{made['id']}/start")
    alerts.after(1)
    assert [set(each.titles) for each in phones] == [
        {"Thursdays kulübünde masa açıldı", "Turnuva başladı"},
        {"A table is open at Thursdays", "Tournament has started"},
    ]
