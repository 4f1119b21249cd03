import re

import pytest
from playwright.sync_api import expect

from tests.languages import catalogues
from tests.support.audits import layout_faults, violations
from tests.support.browser import PHONE, play_by_clicking, tap_a_card
from tests.support.pishti import deck_for
from tests.support.reading import gathering, texts_shown, words_in

pytestmark = pytest.mark.served


@pytest.fixture(scope="module")
def catalogue():
    return catalogues.read("tr")


@pytest.fixture(scope="module")
def turkish(catalogue):
    return {each.msgid: each.msgstr for each in catalogue}


def vocabulary(texts):
    return {
        word.lower() for word in words_in(re.sub(r"\{\w+\}|%\(\w+\)s", " ", each) for each in texts)
    }


def test_a_three_handed_bluffing_match_on_a_turkish_phone_and_an_english_one(
    site, new_tab, catalogue, turkish
):
    site.deal(deck_for("6d 6c 6h 5h", ["5s 2h 3h 4h", "7s 2s 3s 4s", "Td 9c 8c Kc"]))
    ayse, ben = (
        gathering(new_tab(locale=each, reduced_motion="reduce")) for each in ("tr-TR", "en-US")
    )
    ayse.sit_at(
        "pishti", "friends", seats=3, target=101, pace="instant", bluffing=True, bots="easy"
    )
    ben.join(ayse, "Ben")
    ayse.press(turkish["Start the game"])
    answers, claims = [], []

    def take_turn(tab):
        say = turkish.get if tab is ayse else str
        kinds = {action["kind"] for action in tab.last["legal"]}
        if "challenge" in kinds:
            answers.append(["Challenge", "Believe"][len(answers) % 2])
            return tab.press(say(answers[-1]))
        if "claim" in kinds:
            claims.append(tab)
            tab.press(say("Claim a pishti"))
        return tap_a_card(tab)

    ben.until(lambda message: message["view"])
    assert ayse.page.locator("html").get_attribute("lang") == "tr"
    expect(ayse.button("maça beşli")).to_be_visible()
    expect(ben.button("seven of spades")).to_be_visible()
    last = play_by_clicking([ayse, ben], take_turn)
    assert max(last["result"]["scores"]) >= 101
    assert {*claims} == {ayse, ben}
    assert {*answers} == {"Challenge", "Believe"}
    assert layout_faults(ayse, [PHONE]) == []

    for sender, phrase, reader, read in (
        (ayse, "İyi oynadın", ben, "Well played"),
        (ben, "Thanks", ayse, "Teşekkürler"),
    ):
        sender.page.locator("button", has_text=phrase).dispatch_event("click")
        reader.hears(read)
    ayse.open_results(turkish["See the results"])
    ben.open_results()
    assert violations(ayse) == []

    in_english = vocabulary(each.msgid + " " + each.msgid_plural for each in catalogue)
    in_turkish = vocabulary(
        form for each in catalogue for form in (each.msgstr, *each.msgstr_plural.values())
    )
    names = vocabulary(each["name"] for each in last["members"])
    for tab, own, other in ((ayse, in_turkish, in_english), (ben, in_english, in_turkish)):
        shown = vocabulary(texts_shown(tab)) - names
        assert shown & (other - own) == set()
        assert len(shown & (own - other)) > 100
