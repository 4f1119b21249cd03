"""A club from its founding, through a Pishti night and a tournament, to the season's standings."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import holdem, pishti
from tests.support.audits import layout_faults
from tests.support.browser import PHONE, PHONE_SIDEWAYS, tap_a_card
from tests.support.company import Friends
from tests.support.remote import Remote

pytestmark = pytest.mark.served

#: The founder has the phone, and the rest only sockets.
NAMES = "Founder", "Second", "Third", "Fourth"
DECKS = [
    pishti.deck_for("2c 3c 4c 5h", ["Js Jh Jd Jc", "7s 7c 7h 7d", "8c 8d 8h 8s", "Kc Kd Kh Ks"]),
    # Every hand is heads-up, and the big blind has the aces.
    *3 * [holdem.deck_for(["Ks Kh", "As Ah"], "2c 7d 9c 4d Tc")],
]


def test_a_club_plays_pishti_and_a_tournament_for_the_seasons_points(site, new_tab):
    site.deal(*DECKS)
    tab = new_tab(reduced_motion="reduce")
    members = found_a_club(site, tab)
    with open_pishti(site, tab) as friends:
        play_pishti(tab, friends, members)
        tab.page.locator("#results").get_by_role("link", name="The club").click()
        expect(tab.page.locator(".standings .total")).to_have_text(points(5, 5, 1, 1))
        play_a_tournament(tab, friends, members)

    tab.page.get_by_role("link", name="The club").click()
    expect(tab.page.locator(".past-game a")).to_have_text(["The Open", "Pishti"])
    tab.page.get_by_role("link", name="Full standings").click()
    tab.sees("2 games")
    standings = tab.page.locator(".standings")
    expect(standings.locator("a")).to_have_text(["Second", "Founder", "Fourth", "Third"])
    expect(standings.locator(".total")).to_have_text(points(5 + 5, 1 + 7, 5 + 3, 1 + 1))


def points(*totals):
    return [re.compile(f"^{total} point") for total in totals]


def found_a_club(site, tab):
    """With a night planned. Returns the other members, who are guests."""
    tab.page.goto("/clubs/")
    tab.page.get_by_role("link", name="Sign up to found one").click()
    tab.sign_up(NAMES[0])
    tab.page.get_by_label("Club’s name").fill("Thursdays")
    tab.press("Found the club")
    link = tab.page.locator("#invite-url").input_value()
    members = [Remote(site) for _ in NAMES[1:]]
    for member, name in zip(members, NAMES[1:], strict=True):
        member.post("/api/clubs/join", code=link, name=name)
    tab.press("Plan a night")
    tab.press("Save the night")
    tab.press("Coming")
    expect(tab.page.locator(".replied")).to_contain_text(NAMES[0])
    tab.sees("4 members")
    return members


def open_pishti(site, tab):
    tab.press("The club’s rules for Pishti")
    tab.choose(seats=4, target=0, pace="instant")
    tab.press("Save the rules")
    tab.press("Open a table of Pishti")
    tab.until(bool)
    return Friends(site, tab, [])


def play_pishti(tab, friends, members):
    for member in members:
        friends.connect(member, member.post("/api/join", code=friends.code))
    tab.press("Start the game")
    while not tab.until(lambda message: message["result"] or message["actor"] is not None)[
        "result"
    ]:
        if (asked := tab.last)["legal"]:
            tap_a_card(tab)
            tab.moves_on(asked)
        else:
            friends.play_any()
    assert tab.last["result"]["places"] == [3, 1, 3, 1]
    tab.open_results()


def play_a_tournament(tab, friends, members):
    """Four at tables for three. The first hand at each puts one out."""
    page = tab.page
    page.get_by_role("link", name="Set up a tournament").click()
    for fold in ("Title, start time and bots", "Blinds, tables and house rules"):
        page.get_by_text(fold).click()
    page.get_by_label("Title").fill("The Open")
    tab.choose(seats=3, pace="instant", turn_seconds=60)
    tab.press("Make the tournament")
    code = page.locator("#table-code").inner_text()
    for member in members:
        member.post("/api/tournaments/join", code=code)
    tab.sees("4 entered")
    tab.messages.clear()
    tab.press("Start the tournament")
    tab.hears("You are at table 1.")
    tab.until(lambda message: message["actor"] is not None)
    for member in members:
        path = f"/api/tournaments/{tab.last['tournament']['id']}"
        friends.connect(member, member.http.get(friends.site.url + path).json()["table"])

    first_table = page.url
    friends.play(all_in(1500))
    tab.press("Call all in 1,480")
    tab.hears("You have moved to table 2.")
    tab.sees("You are dealt in at the next hand, with 3,000 chips.")
    assert page.url != first_table
    expect(page.locator(".seat playing-card[card]")).to_have_count(0)
    assert layout_faults(tab, [PHONE, PHONE_SIDEWAYS]) == []

    friends.play(all_in(1500), "call")
    tab.until(lambda message: message["seat"] is not None and message["actor"] is not None)
    friends.play(all_in(3000))
    tab.catch_up()
    tab.move("Call all in 2,980")
    tab.press("See the results")
    expect(page.locator("#result")).to_have_text("You won!")
    expect(page.locator("#players bdi")).to_have_text(["Founder", "Second", "Fourth", "Third"])


def all_in(chips):
    return {"kind": "raise", "amount": chips}
