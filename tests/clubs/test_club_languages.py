"""A club and a tournament serve each reader in their own language, whoever did what."""

import re

from django.utils import translation

from clubs.models import Tournament
from clubs.tournaments import running
from games.engine.storage import for_reader
from tests.support.clubhouse import THURSDAY
from tests.support.seasons import club_of, played
from tests.support.tournaments import Evening


def turn_turkish(player):
    player.client.cookies["django_language"] = "tr"


def test_an_untitled_tournament_is_named_for_each_reader(parlour):
    ann = parlour.account("Ann")
    turn_turkish(ann)
    made = ann.post("/api/tournaments").json()
    assert made["title"] == "Turnuva"
    assert '<input id="title" value=""' in ann.get(f"{made['url']}change/").text
    ben = parlour.visitor("Ben")
    assert ben.post("/api/tournaments/join", code=made["code"]).json()["title"] == "Tournament"
    ann.post(f"/api/tournaments/{made['id']}/end")
    assert "Tournament, which you had entered, was called off." in ben.get("/").text


def test_so_is_its_bulletin_until_it_is_renamed(parlour):
    evening = Evening(parlour)
    table = Tournament.objects.get().tables
    with translation.override("tr"):
        assert table.get().bulletin["title"] == "Tournament"
        assert for_reader(table.get().bulletin)["title"] == "Turnuva"
        running.rename(evening.id, "The Open")
        assert for_reader(table.get().bulletin)["title"] == "The Open"


def test_dates_follow_the_language_and_a_charts_coordinates_do_not(parlour):
    ann, ben = parlour.account("Ann"), parlour.account("Ben")
    club = club_of(ann, ben)
    for _ in range(3):
        played(club, ann, ben)
    ann.post(f"/api/clubs/{club.id}/night", **THURSDAY)
    turn_turkish(ann)
    assert "14 Mart Perşembe" in ann.get(club.get_absolute_url()).text
    assert "Thursday 14 March" in ben.get(club.get_absolute_url()).text
    turkish, english = (each.get(f"/clubs/{club.id}/seasons/1/").text for each in (ann, ben))
    assert "1. Sezon" in turkish
    assert "Season 1" in english
    ends = [re.findall(r'"tether" d="(.*?)"', page) for page in (turkish, english)]
    assert sorted(ends[0]) == sorted(ends[1]) != []
