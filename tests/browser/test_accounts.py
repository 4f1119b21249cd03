import re

import pytest
from playwright.sync_api import expect

from tests.support import holdem
from tests.support.browser import go_all_in, play_by_clicking, tap_a_card
from tests.support.site import Site

pytestmark = pytest.mark.served


def test_a_guest_plays_signs_up_buys_and_equips_and_a_friend_sees_it(site, new_tab):
    ann, ben = new_tab(), new_tab()
    ann.open_table("pishti", target=0, pace="instant")
    coins = play_by_clicking([ann], tap_a_card)["reward"]["coins"]
    ann.open_results()
    expect(ann.page.locator("#reward")).to_contain_text(f"+{coins} coins")
    ann.page.get_by_role("link", name="Sign up").click()
    ann.sign_up("Shopper")
    ann.press(re.compile("Claim"))
    expect(ann.page.locator(".purse .coins")).to_have_text(f"{coins + 150} coins")

    # A deal played at a script's speed pays too little for anything, so the price comes down.
    site.shell(f"Item.objects.filter(look='rope').update(coins={coins + 150})")
    ann.page.get_by_role("link", name="Shop").click()
    ann.press("Buy Brass Rope")
    ann.press("Equip Brass Rope")
    expect(ann.page.locator(".purse .coins")).to_have_text("0 coins")
    ann.open_table("holdem", "friends", seats=2)
    ben.follow_invite(ann, "Ben")
    ann.press("Start the game")
    portrait = ben.page.locator('[data-spot="top"] .portrait')
    drawn = portrait.evaluate("each => getComputedStyle(each, '::after').backgroundImage")
    assert ben.page.request.get(re.fullmatch(r'url\("(.*frame-rope.svg)"\)', drawn)[1]).ok


def test_the_editors_preview_follows_the_form(tab):
    tab.page.goto("/accounts/signup/")
    tab.sign_up("Vain")
    tab.page.goto("/me/")
    tab.page.get_by_label("Name", exact=True).fill("Narcisse")
    tab.page.get_by_label("Face 3").check()
    face = tab.page.get_by_label("Face 3").input_value()
    expect(tab.page.locator("#mirror")).to_contain_text("Narcisse")
    expect(tab.page.locator("#mirror .avatar")).to_have_attribute("src", re.compile(face))
    tab.press("Save")
    expect(tab.page.locator(".masthead .avatar")).to_have_attribute("src", re.compile(face))


def queue_up(tab, name, game):
    tab.page.goto("/")
    tab.page.locator(f'[data-game="{game}"]').get_by_role("link", name="Ranked").click()
    tab.page.locator("#queue").get_by_role("link", name="Sign up").click()
    tab.sign_up(name)


def test_two_accounts_queue_play_and_move_on_the_leaderboard(tmp_path, new_tab):
    with Site(tmp_path) as site:
        tabs = ann, ben = new_tab(site.serve().url), new_tab(site.url)
        queue_up(ann, "Ann", "holdem")
        ann.sees("Nobody else is queuing")
        queue_up(ben, "Ben", "holdem")
        site.shell("for user in User.objects.all(): user.ratings.create(game='holdem', games=4)")
        for tab in tabs:
            tab.until(lambda message: message["view"])
        places = play_by_clicking(tabs, go_all_in)["result"]["places"]
        winner, loser = sorted(tabs, key=lambda tab: places[tab.last["seat"]])
        winner.open_results()
        winner.sees("Rating 1519 · Silver")
        loser.page.goto("/leaderboard/holdem/")
        rows = loser.page.locator("#ranks li")
        expect(rows).to_contain_text([re.compile(f"{winner.name}.*1519", re.S), "1481"])
        expect(loser.page.get_by_label("Your place").locator(".position")).to_have_text("2")

        stranger = new_tab(site.url)
        stranger.page.goto(winner.page.url)
        stranger.page.get_by_role("link", name="Replay").click()
        expect(stranger.page.locator(".seat playing-card")).to_have_count(4)
        expect(stranger.page.locator(".seat [card]")).to_have_count(0)


def test_a_lone_account_plays_the_house(site, tab):
    # The bots call, so the first all in is the last.
    site.deal(holdem.deck_for(["Qs Qh", "Ks Kh", "As Ah", "Ac Ad", "Kc Kd", "Qc Qd"]))
    queue_up(tab, "Loner", "holdem")
    tab.sees("Nobody else is queuing")
    site.shell(
        "from lobby.queue import HOUSE_AFTER; ticket = Ticket.objects.get(user__username='Loner'); "
        "Ticket.objects.filter(pk=ticket.pk).update(joined_at=ticket.joined_at - HOUSE_AFTER)"
    )
    tab.press("Play the house")
    tab.until(lambda message: message["view"])
    expect(tab.page.locator(".seat .tag", has_text="Bot")).to_have_count(5)
    site.shell(
        "from games.tables.moving.commit import locked\n"
        f"with locked('{tab.page.url.split('/')[-2]}') as live: "
        "live.table.options['pace'] = 'instant'"
    )
    rating = play_by_clicking([tab], go_all_in)["reward"]["rating"]
    tab.open_results()
    tab.sees(f"Rating {rating['after']}")
    tab.press("Play again")
    tab.sees("Nobody else is queuing")
    tab.page.get_by_role("link", name="Cancel").click()
    tab.sees("Pull up a chair")
    assert tab.page.request.get("/api/queue").json()["status"] == "idle"
