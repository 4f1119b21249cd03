import re
from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext

from alerts.models import Alert
from lobby import tasks as lobby_tasks
from tests.support.mail import delivered

HOUR = 3600


def play(player):
    return player.move(**player.last["legal"][0])


def test_a_turn_is_told_once_and_only_to_someone_who_is_not_looking(alerts):
    mover, other = alerts.waiting_table()
    phone, others_phone = alerts.by_push(mover), alerts.by_push(other)
    other.disconnect()
    alerts.after(60)
    # One of two tabs is enough to see it by.
    alerts.hide(mover)
    mover.connect()
    alerts.after(60)
    alerts.hide(mover)
    alerts.after(5)
    assert phone.got == []

    alerts.after(5)
    (word,) = phone.got
    assert (word["title"], word["body"]) == ("Your turn", f"Pishti with {other.name}.")
    assert word["url"] == mover.table["url"]
    assert word.keys() == {"title", "body", "url", "icon", "off", "off_label", "headers", "claims"}
    assert (word["headers"]["TTL"], word["headers"]["Urgency"]) == ("3600", "high")

    # Neither a pause nor a look makes it another turn.
    host = mover if mover.name == "Ann" else other
    host.send("pause")
    host.send("resume")
    alerts.hide(mover, False)
    alerts.after(20)
    alerts.hide(mover)
    alerts.after(20)
    assert (len(phone.got), others_phone.got) == (1, [])

    play(mover)
    alerts.after(2)
    play(other.connect())
    alerts.after(2)
    assert (phone.titles, others_phone.titles) == (2 * ["Your turn"], ["Your turn"])


def test_a_move_makes_the_same_queries_whether_or_not_anyone_is_alerted(alerts):
    mover, other = alerts.waiting_table()
    alerts.by_push(other)
    other.disconnect()
    with CaptureQueriesContext(connection) as queries:
        play(mover)
    assert [each for each in queries if re.search("alerts_|games_connection", each["sql"])] == []


def test_a_table_that_plays_on_without_people_alerts_nobody(alerts):
    players = alerts.parlour.friends(game="pishti")
    for player in players:
        alerts.by_push(player)
        player.disconnect()
    alerts.after(15)
    alerts.after(23 * HOUR)
    assert alerts.service.requests == 0


def test_a_game_left_on_a_bots_turn_calls_those_who_missed_the_last_move(alerts):
    parlour = alerts.parlour
    ann, ben = parlour.friends(game="pishti", seats=4, absent="wait")
    phones = {player: alerts.by_push(player) for player in (ann, ben)}
    parlour.play_until(lambda message: message["actor"] == 1, ann, ben)
    ann.disconnect()
    parlour.clock.shift(5)
    play(ben).disconnect()
    alerts.after(20)
    assert (phones[ann].titles, phones[ben].titles) == (["Your game is waiting for you"], [])


def test_a_game_about_to_expire_warns_the_player_for_whom_it_waits(alerts):
    mover, other = alerts.waiting_table()
    phone, others_phone = alerts.by_push(mover), alerts.by_push(other)
    mover.post("/api/regard", player=other.name, regard="blocked")
    mover.disconnect()
    other.disconnect()
    for seconds in (21 * HOUR, HOUR, HOUR):
        alerts.after(seconds)
    assert phone.titles == ["Your turn", "Your game expires in 2 hours"]
    assert phone.got[1]["body"] == "Pishti. One move keeps it for another day."
    assert others_phone.got == []
    alerts.after(48 * HOUR)
    assert not Alert.objects.exists()


def test_a_match_is_told_to_whoever_cannot_see_the_queue(alerts):
    parlour = alerts.parlour
    ann, ben = players = [parlour.account(name) for name in ("Ann", "Ben")]
    phones = [alerts.by_push(player) for player in players]
    ann.queue("pishti")
    parlour.clock.shift(timedelta(seconds=10))
    ann.get("/api/queue", hidden="")
    ben.queue("pishti")
    with parlour.committing():
        lobby_tasks.pair()
    alerts.after(1)
    ben.go_to(ben.ticket["table"]).connect()
    alerts.after(10)
    assert [each.titles for each in phones] == [["Match found"], []]
    word = phones[0].got[0]
    assert (word["url"], word["headers"]["TTL"]) == (ben.table["url"], "19")
    assert "Ben" not in word["body"]


def test_an_alert_is_in_the_language_of_whoever_gets_it(alerts):
    mover, other = alerts.waiting_table(
        alerts.parlour.account("Ann"), alerts.parlour.account("Ben")
    )
    phone = alerts.by_push(mover)
    alerts.by_mail(mover)
    mover.submit("/language/", language="tr")
    other.get("/privacy/")
    mover.disconnect()
    alerts.after(20)
    (word,) = phone.got
    assert (word["title"], word["off_label"]) == ("Sıra sende", "Bildirimleri kapat")
    assert word["body"].startswith(f"{other.name} ile ")
    alerts.after(600)
    (letter,) = delivered()
    assert (letter.subject, "Durdurmak için:" in letter.body) == ("Parlour: Sıra sende", True)
