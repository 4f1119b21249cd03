import pytest
from playwright.sync_api import expect

from games.lessons.registry import LESSONS
from tests.support.audits import layout_faults, violations
from tests.support.browser import PHONE, PHONE_SIDEWAYS

pytestmark = pytest.mark.served


def read_remarks(tab):
    """Step through what the teacher says, which must fit a phone and point at something."""
    remarks = tab.last["lesson"]["remarks"]
    for remark in remarks:
        expect(tab.page.locator("#teacher-words")).to_contain_text(remark["text"].split("[")[0])
        expect(tab.page.locator(".pointed:visible")).to_have_count(min(1, len(remark["points"])))
        assert layout_faults(tab, [PHONE, PHONE_SIDEWAYS]) == []
        if remark is not remarks[-1]:
            tab.press("Next")
    return remarks[-1]


@pytest.mark.parametrize("game", LESSONS)
def test_a_lesson_is_finished_by_tapping_where_it_points(new_tab, game):
    tab = new_tab(reduced_motion="reduce")
    tab.open_lesson(game)
    assert violations(tab) == []
    while not (asked := tab.until(lambda now: now["legal"] or now["result"]))["result"]:
        for _ in read_remarks(tab)["points"]:
            expect(tab.page.locator(".pointed")).to_be_enabled()
            tab.page.locator(".pointed").click()
        tab.moves_on(asked)
    read_remarks(tab)
    tab.hears(LESSONS[game].farewell[-1].text)
    expect(tab.page.locator("#teacher-progress")).to_have_js_property("value", 1)
    assert violations(tab) == []
    tab.press("Play a real game")
    tab.until(lambda message: message["lesson"] is None and message["game"] == game)
    expect(tab.button("Learn to play")).to_be_hidden()


def test_it_is_offered_once_and_skipping_leads_back_to_the_game(tab):
    hand = tab.sit_at("pishti")["view"]["hand"]
    tab.press("Learn to play")
    tab.until(lambda message: message["lesson"])
    tab.press("Skip the lesson")
    assert tab.until(lambda message: not message["lesson"])["view"]["hand"] == hand
    assert tab.last["status"] == "playing"
    expect(tab.button("Learn to play")).to_be_hidden()

    tab.sit_at("holdem", seats=2)
    expect(tab.button("Learn to play")).to_be_visible()
    tab.move("Call 10")
    expect(tab.button("Learn to play")).to_be_hidden()


def test_skipping_starts_a_game_if_the_one_that_was_left_is_over(tab):
    tab.sit_at("pishti")
    left = tab.page.url
    tab.press("Learn to play")
    tab.until(lambda message: message["lesson"])
    (token,) = (each["value"] for each in tab.page.context.cookies() if each["name"] == "csrftoken")
    leave = left.replace("/t/", "/api/tables/") + "leave"
    assert tab.page.request.post(leave, headers={"X-CSRFToken": token}).ok
    tab.press("Skip the lesson")
    assert tab.until(lambda message: not message["lesson"])["status"] == "playing"
    assert tab.page.url != left


def test_a_tap_on_the_wrong_card_leads_on_to_the_right_one(tab):
    tab.open_lesson("pishti")
    expect(tab.page.locator(".to-tap")).to_have_count(0)
    tab.button("jack of hearts").click(force=True)
    expect(tab.page.locator(".to-tap")).to_have_accessible_name("seven of spades")
    assert tab.last["turn"] == 1
