import pytest
from playwright.sync_api import expect

from tests.support.browser import PASSWORD, PHONE

pytestmark = pytest.mark.served

INSULT = "<b>You</b> play like a [As] fool"


def say(tab, text):
    tab.page.get_by_label("Message").fill(text)
    tab.press("Send")


def test_a_report_leads_to_a_suspension_that_shows_at_the_open_table(site, two_friends, new_tab):
    site.shell(
        f"mo = User.objects.create_user('Mo', password='{PASSWORD}', is_staff=True); "
        "mo.groups.add(Group.objects.get())"
    )
    ann, ben = two_friends("holdem")
    ben.press("Chat and log")
    say(ben, INSULT)
    expect(ann.page.locator(".bubble")).to_have_text(INSULT)
    ann.press(f"Mute, block or report {ben.name}")
    ann.page.get_by_text("Report to the staff").click()
    ann.press("Send the report")
    ann.sees("Thank you")

    mo = new_tab(size=(1280, 900))
    mo.page.goto("/admin/")
    mo.page.locator("[name=login]").fill("Mo")
    mo.page.locator("[name=password]").fill(PASSWORD)
    mo.press("Log in")
    mo.page.get_by_role("link", name="Open reports").click()
    mo.resize(PHONE)
    assert mo.page.get_by_label("Find").bounding_box()["width"] > 100
    mo.page.get_by_role("link", name=ben.name, exact=True).click()
    mo.sees(INSULT)
    mo.page.get_by_label("Suspension").check()
    mo.page.get_by_label("Reason").fill("Insults")
    mo.press("Decide")

    expect(ben.page.locator("#ended")).to_contain_text("An administrator has suspended")
    ben.sees("Reason: Insults")
    ann.page.locator(".moves .calm").click()
    ann.until(lambda message: message["view"]["board"] or message["turn"] > 2)
    ben.page.get_by_role("link", name="Appeal").click()
    ben.page.get_by_label("Why should it be lifted?").fill("I am sorry")
    ben.press("Send your one appeal")
    ben.sees("Your appeal has been sent")


def test_chat_from_the_waiting_room_survives_a_reload_and_a_mute_hides_it(new_tab):
    ann, ben = new_tab(), new_tab()
    ann.open_table("knock", "friends", seats=2)
    ben.follow_invite(ann, "Ben")
    say(ben, "Ready when you are")
    ann.sees("Ready when you are")
    ann.press("Start the game")
    ben.press("Chat and log")
    ben.press("Cool")
    expect(ann.page.locator(".bubble .emote")).to_be_visible()
    ann.page.reload()
    expect(ann.page.locator(".said")).to_have_count(2)
    ann.press(f"Mute, block or report {ben.name}")
    ann.page.locator("#player-mute").check()
    expect(ann.page.locator(".said")).to_have_count(0)
