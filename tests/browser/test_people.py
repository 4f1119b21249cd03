import pytest
from playwright.sync_api import expect

from tests.support.audits import violations

pytestmark = pytest.mark.served


def test_two_strangers_meet_at_an_open_table(new_tab):
    ann, ben = new_tab(), new_tab()
    ann.sit_at("knock", "friends", seats=2)
    ann.page.get_by_role("switch", name="Open to anyone").click()
    ann.until(lambda message: message["listed"])
    ben.page.goto("/")
    ben.page.get_by_role("link", name="room for 1").click()
    ben.press("Take a seat")
    ben.sees("This table is open to anyone, from the home page")
    ann.press("Start the game")
    assert {tab.until(lambda message: message["view"])["seat"] for tab in (ann, ben)} == {0, 1}


def test_someone_who_practises_while_they_wait_is_called_to_their_match(new_tab):
    ann, ben = (new_tab(reduced_motion="reduce") for _ in range(2))
    for tab, name in ((ann, "Practiser"), (ben, "Latecomer")):
        tab.page.goto("/accounts/signup/")
        tab.sign_up(name)
    ann.page.goto("/ranked/pishti/")
    ann.press("Practise while you wait")
    queue = ann.page.get_by_role("region", name="Ranked queue")
    expect(queue).to_contain_text("Nobody else is queuing")
    ben.page.goto("/")
    assert violations(ann) + violations(ben) == []
    ben.page.get_by_role("link", name="1 player waiting").click()
    ann.press("Take your seat")
    for tab in (ann, ben):
        tab.until(lambda message: message["mode"] == "ranked" and message["view"])
