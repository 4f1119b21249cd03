import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PASSWORD, PHONE

pytestmark = pytest.mark.served

INSULT = "<b>You</b> play like a [As] fool"
#: As the first release stored it.
OLD_EVIDENCE = [
    ({"game": game, "seats": {"0": "<b>Al"}, "chat": [], "hands": [[event | {"seat": 0}]]}, told)
    for game, event, told in [
        ("Knock Poker", {"kind": "knock", "blind": True}, "<b>Al knocked blind."),
        ("Pishti", {"kind": "leftovers", "taken": 3}, "<b>Al took the 3 cards left over."),
    ]
]


def say(tab, text):
    tab.page.get_by_label("Message").fill(text)
    tab.press("Send")


def moderator(site, new_tab, name):
    site.shell(
        f"mo = User.objects.create_user('{name}', password='{PASSWORD}', is_staff=True); "
        "mo.groups.add(Group.objects.get())"
    )
    mo = new_tab(size=(1280, 900))
    mo.page.goto("/admin/")
    mo.page.locator("[name=login]").fill(name)
    mo.page.locator("[name=password]").fill(PASSWORD)
    mo.press("Log in")
    mo.sees("The floor")
    return mo


def test_a_report_leads_to_a_suspension_that_shows_at_the_open_table(site, two_friends, new_tab):
    ann, ben = two_friends("holdem")
    ben.press("Chat and log")
    say(ben, INSULT)
    expect(ann.page.locator(".bubble")).to_have_text(INSULT)
    ann.press(f"Mute, block or report {ben.name}")
    ann.page.get_by_text("Report to the staff").click()
    ann.press("Send the report")
    ann.sees("Thank you")

    mo = moderator(site, new_tab, "Mo")
    mo.page.get_by_role("link", name="Open reports").click()
    mo.resize(PHONE)
    assert mo.page.get_by_label("Find").bounding_box()["width"] > 100
    mo.page.get_by_role("link", name=ben.name, exact=True).click()
    mo.sees(INSULT)
    mo.page.get_by_label("Suspension").check()
    mo.page.get_by_label("Reason").fill("Insults")
    mo.press("Decide")

    expect(ben.page.locator("#ended")).to_contain_text("Staff have suspended")
    ben.sees("Reason: Insults")
    ann.page.locator(".moves .calm").click()
    ann.until(lambda message: message["view"]["board"] or message["turn"] > 2)
    ben.page.get_by_role("link", name="Appeal").click()
    ben.page.get_by_label("Why should it be lifted?").fill("I am sorry")
    ben.press("Send your one appeal")
    ben.sees("Your appeal has been sent")


def test_chat_from_the_waiting_room_survives_a_reload_and_a_mute_hides_it(new_tab):
    ann, ben = new_tab(), new_tab()
    ann.sit_at("knock", "friends", seats=2)
    ben.join(ann, "Ben")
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


def test_the_lines_of_someone_who_has_left_are_reported_by_pointer_and_keyboard(new_tab):
    ann, cem = new_tab(), new_tab()
    ann.sit_at("knock", "friends", seats=2)
    cem.join(ann, "Cem")
    for text in ("You fool", "Bye"):
        say(cem, text)
        ann.sees(text)
    cem.page.locator("#leave").dispatch_event("click")
    ann.until(lambda message: len(message["members"]) == 1)
    ann.page.locator(".said").last.click()
    expect(ann.page.locator("#player-line")).to_have_text("Bye")
    ann.key("Escape")
    ann.page.locator("#log-lines").focus()
    ann.key("Tab", "ArrowUp", "Enter")
    expect(ann.page.locator("#player-line")).to_have_text("You fool")
    ann.tab_to(ann.button("Send the report"))
    ann.key("Enter")
    ann.sees("Thank you")
    expect(ann.page.locator(".said button").first).to_be_focused()


def test_a_reports_hands_read_as_the_table_told_them(site, two_friends, new_tab):
    ann, ben = two_friends("holdem")
    ann.page.locator(".moves button").first.click()
    expect(ann.page.locator("#log-lines")).to_contain_text("won")
    log = ann.page.locator("#log-lines li").all_text_contents()
    ann.press(f"Mute, block or report {ben.name}")
    ann.page.get_by_text("Report to the staff").click()
    with ann.page.expect_response("**/api/reports") as answer:
        ann.press("Send the report")
    mo = moderator(site, new_tab, "Reader")
    mo.page.goto(f"/admin/accounts/report/{answer.value.json()['id']}/change/")
    named = [re.sub("^You (?!were)", f"{ann.name} ", line) for line in log]
    expect(mo.page.locator("#hands :is(summary, li)")).to_have_text(named)

    made = site.shell(
        f"for evidence in {[each for each, _ in OLD_EVIDENCE]}: "
        "print(Report.objects.create(complaint='other', evidence=evidence).pk)"
    )
    for report, (_, sentence) in zip(made.split(), OLD_EVIDENCE, strict=True):
        mo.page.goto(f"/admin/accounts/report/{report}/change/")
        mo.sees(sentence)
