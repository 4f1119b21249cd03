"""Whole games with no pointer, and what a screen reader is told meanwhile."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import holdem, knock, pishti

pytestmark = pytest.mark.served

RANKS = "two three four five six seven eight nine ten jack queen king ace"
RANK_NAMES = dict(zip("23456789TJQKA", RANKS.split(), strict=True))
SUIT_NAMES = {suit[0]: suit for suit in ("spades", "hearts", "diamonds", "clubs")}


def named(card):
    return f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def sit_down(tab, game, **options):
    """From the home page to the cards."""
    tab.page.goto("/")
    tab.tab_to(tab.page.locator(f'[data-game="{game}"] [data-way="options"]'))
    tab.key("Enter")
    for name, value in {**options, "pace": "instant"}.items():
        chosen = tab.page.locator(f'[data-option="{name}"]:checked')
        if not chosen.is_visible():
            tab.tab_to(tab.page.get_by_text("House rules", exact=True))
            tab.key("Enter")
        tab.tab_to(chosen)
        while chosen.input_value() != str(value):
            tab.key("ArrowRight")
    tab.key("Enter")
    tab.until(lambda message: message["legal"])


def asks(tab, key):
    before = len(tab.heard)
    tab.key(key)
    (answer,) = tab.heard[before:]
    return answer


def play_out(tab, keys_for):
    before = 0
    while not (asked := my_turn(tab))["result"]:
        called = "before => heard.slice(before).some((line) => line.startsWith('Your turn.'))"
        tab.page.wait_for_function(called, arg=before)
        keys, before = keys_for(asked), len(tab.heard)
        tab.key(*keys)
        tab.moves_on(asked)
    tab.hears("The game is over.")
    tab.key("n")
    expect(tab.button("Play again")).to_be_focused()


def my_turn(tab):
    return tab.until(lambda now: now["result"] or (now["legal"] and not now["between_hands"]))


def assert_each_move_is_told_once(tab, words_for):
    """`words_for(event)` is how the sentence for an opponent's move goes on after their name."""
    names = {each["seat"]: each["name"] for each in tab.last["members"] if each["bot"]}
    steps = {message["turn"]: message["events"] for message in reversed(tab.messages)}
    moves = [
        f"{names[event['seat']]} {words}"
        for turn in sorted(steps)
        for event in steps[turn]
        if event.get("seat") in names and (words := words_for(event))
    ]
    verbs = tuple({" ".join(move.split()[:2]) for move in moves})
    told = [line for line in tab.heard if line.startswith(verbs) and " took back " not in line]
    assert len(told) == len(moves) > 1
    assert [line[: len(move)] for line, move in zip(told, moves, strict=True)] == moves
    assert not [line for line in tab.heard if re.search(r"\[|\b[2-9TJQK][shdc]\b", line)]


def test_holdem(site, tab):
    site.deal(holdem.deck_for(["Ah Td", "Qs Qc", "7c 2d"]))
    sit_down(tab, "holdem", seats=3, blinds="fast")
    tab.hears("You were dealt ace of hearts, ten of diamonds.")
    assert asks(tab, "h").startswith("You hold ace of hearts, ten of diamonds.")
    assert asks(tab, "b") == "No board yet."
    assert asks(tab, "p") == "Pot 30. 20 to call. Blinds 10/20."
    assert re.fullmatch(
        r"You: 1,500, on the button\. \w+: 1,490, bet 10\. \w+: 1,480, bet 20\.", asks(tab, "s")
    )
    assert asks(tab, "m") == "Your turn. You may fold, call 20 or raise to between 40 and 1,500."
    asked = tab.last
    tab.key("a", "5", "5", "Enter")
    tab.moves_on(asked)
    tab.hears("You raised to 55.")

    play_out(tab, lambda message: "4r" if message["legal"][-1]["kind"] == "raise" else "c")
    verbs = {
        "fold": "folded",
        "check": "checked",
        "call": "called",
        "raise": "raised",
        "bet": "bet",
    }
    assert_each_move_is_told_once(tab, lambda event: verbs.get(event.get("deed")))


def test_knock(site, tab):
    site.deal(*knock.decks_for([knock.PAIR, knock.TRIPS, knock.NOTHING]))
    sit_down(tab, "knock", seats=3, lives=2)
    assert asks(tab, "h").endswith("five of clubs, three of diamonds. Pair of nines.")
    assert asks(tab, "p").startswith("0 lives in the centre. Nothing is wild.")
    assert asks(tab, "s").startswith("You: 2 lives, on the button.")

    def keys_for(message):
        kinds, view = {action["kind"] for action in message["legal"]}, message["view"]
        if "swap_one" not in kinds:
            return "c"
        assert re.findall(r"\w+ of [shdc]\w+s\b", asks(tab, "b"))[:5] == [
            *map(named, view["board"])
        ]
        if "knock" in kinds and view["last"][view["seat"]] == "swap_one":
            return "k"
        tab.key("5")
        assert asks(tab, "6").endswith(f"{view['swap_names'][4][0]} after this swap.")
        return "w"

    def words_for(event):
        if event["kind"] == "swap_one":
            return f"took {named(event['take'])} for {named(event['give'])}."
        verbs = {"pass": "passed.", "stand": "stood.", "knock": "knocked"}
        return (verbs | {"swap_all": "took the whole", "blind_swap": "took the board blind"}).get(
            event["kind"]
        )

    play_out(tab, keys_for)
    assert_each_move_is_told_once(tab, words_for)


def test_pishti_with_tab_and_enter_alone(site, tab):
    site.deal(pishti.deck_for("Td 2c Ah 5h", ["5s 7h Jh 9c", "7s Js 3d Kd"]))
    sit_down(tab, "pishti", seats=4, target=0)
    top = named(tab.last["view"]["pile"][-1])
    assert asks(tab, "b") == f"The pile has 4 cards, with {top} on top."
    assert asks(tab, "s") == "Your side: 0 points. Their side: 0 points. One deal."
    tab.tab_to(tab.page.locator(".pick").last)

    def keys_for(message):
        # The focus has stayed in the hand, though the card that had it is gone.
        expect(tab.page.locator(".pick:focus-visible")).to_be_enabled()
        return ["Enter"]

    play_out(tab, keys_for)
    assert_each_move_is_told_once(
        tab, lambda event: event["kind"] == "play" and f"played {named(event['card'])}"
    )


def test_the_focus_stays_on_a_button_between_turns_and_comes_back_after_a_hand(two_friends):
    ann, ben = two_friends("holdem")
    call = ann.page.locator(".moves .calm")
    ann.tab_to(call)
    ann.key("Enter")
    expect(call).to_be_disabled()
    ann.key("Enter")
    ben.press("Raise to 40")
    expect(call).to_have_text("Call 20")
    expect(call).to_be_focused()
    ann.key("f")
    expect(ann.button("Next hand")).to_be_focused()
    ann.key("Enter")
    ben.press("Next hand")
    expect(call).to_be_focused()


def test_keys_are_listed_and_can_be_turned_off_and_never_act_in_the_chat_box(two_friends):
    ann, ben = two_friends("holdem")
    ann.key("/", "f", "Enter")
    ben.hears(f"{ann.name} says: f")
    ann.key("Escape", "?")
    expect(ann.page.get_by_role("dialog")).to_contain_text("Check or call")
    ben.press("Chat and log")
    ben.press("Cool")
    expect(ann.page.get_by_role("dialog").get_by_role("log")).to_contain_text(f"{ben.name} says")
    ann.tab_to(ann.page.get_by_role("switch", name="Keyboard shortcuts"))
    ann.key("Space", "Escape", "f")
    ann.tab_to(ann.button("The pot and blinds"))
    assert asks(ann, "Enter").startswith("Pot 30.")
    assert ann.move("Call 10")["events"][0]["deed"] == "call"
