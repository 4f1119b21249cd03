from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import personal_data, tasks
from accounts.models import Entry, User
from games.models import Table
from tests.support.holdem import deck_for
from tests.support.players import PASSWORD

DAY = 24 * 3600


def delete(player, name):
    player.submit("/accounts/reauthenticate/", password=PASSWORD)
    return player.submit("/me/delete/", name=name)


def test_the_download_has_ones_own_data_and_nobodys_hidden_cards(parlour, decks):
    decks.append(deck_for(["As Ah", "Ks Kh"]))
    ann, _ = parlour.friends()
    response = ann.sign_up("Ann", email="ann@example.com").give(coins=9).get("/me/data.json")
    data = response.json()
    assert (data["name"], data["coins"], data["emails"][0]["email"]) == (
        "Ann",
        9,
        "ann@example.com",
    )
    assert ('"As"' in response.text, '"Ks"' in response.text) == (True, False)
    assert ann.user.password not in response.text


def test_deleting_needs_the_name_and_a_recent_password(parlour, clock):
    ann = parlour.account("Ann")
    assert "not your name" in delete(ann, "Anne").text
    clock.shift(3600)
    assert "reauthenticate" in ann.submit("/me/delete/", name="Ann").url
    assert User.objects.exists()


def test_others_history_shows_a_deleted_player(parlour):
    ann, ben = parlour.ranked()
    parlour.finish(ann, ben)
    ranked = ben.table
    delete(ann.open("knock", "practice").connect(), "ann")
    assert (ann.get("/api/me").json()["name"], Table.objects.count()) == (None, 1)
    assert {entry.user for entry in Entry.objects.all()} == {ben.user}
    assert "a deleted player" in ben.get("/players/Ben/").text
    assert ben.go_to(ranked).connect().member("Deleted player")["bot"] is False


def test_a_ranked_game_goes_on_and_settles_without_a_player_deleted_during_it(parlour):
    ann, ben, cem = parlour.ranked("holdem", 3)
    delete(cem, "Cem")
    parlour.finish(ann, ben)
    assert ann.member("Deleted player")["place"] == 3
    assert ann.user.ratings.get().games == 1


def test_guests_unused_for_a_year_are_purged(parlour, clock):
    _, active, _ = parlour.practice(), parlour.practice(), parlour.account("Old")
    clock.shift(200 * DAY)
    active.get("/")
    clock.shift(170 * DAY)
    tasks.purge()
    assert sorted(user.username for user in User.objects.all()) == ["Ann 2", "Old"]
    assert Table.objects.count() == 1


def test_deleting_takes_no_longer_for_more_ranked_games(parlour):
    counts = []
    for games in (1, 3):
        for _ in range(games):
            ann, ben = parlour.ranked()
            ben.send("leave")
            ben.user.lapses.all().delete()
        with CaptureQueriesContext(connection) as queries:
            personal_data.erase(ann.user)
        counts.append(len(queries))
        parlour.players.remove(ann)
    assert counts[0] == counts[1]
