import copy
import hashlib
import json
import re
import tomllib

import pytest
from playwright.sync_api import expect

from games.engine import seals
from games.engine.registry import GAMES
from games.study.proofs import opened_decks
from tests.support import holdem, pishti
from tests.support.audits import layout_faults, violations
from tests.support.browser import LAN_NAME, PHONE, PHONE_SIDEWAYS, go_all_in, play_by_clicking
from tests.support.engine import Play
from tests.support.remote import Remote, receive

pytestmark = pytest.mark.served

VERIFY = """async ([game, proofs]) => {
  const base = document.querySelector("script[src$='site.js']").src;
  const { verify } = await import(new URL("fair/verify.js", base));
  const { dealingOrder } = await import(new URL(`games/${game}/dealing.js`, base));
  return proofs.map((proof) => {
    const kept = { commitments: proof.decks.map((d) => d.commitment), seen: [] };
    return verify(proof, kept, dealingOrder);
  });
}"""
REASONS_FETCHED = """() => performance.getEntriesByType("resource")
  .some(({ name }) => /reasons|range-grid|coach.css/.test(name))"""
OVERFLOWING = """(dialog) => [dialog, ...dialog.querySelectorAll(".range-grid > *")]
  .filter((each) => each.scrollWidth > each.clientWidth)
  .map((each) => each.textContent)"""


def proof_of(steps, seats, seat):
    events = [event.body for step in steps for event in step.events if event.reaches(seat)]
    decks = opened_decks(steps[0].decks, [seals.new_secret() for _ in steps[0].decks], events)
    return {"seats": seats, "events": events, "decks": decks}


def proofs_of(play, seat):
    steps = [step for _, step, _ in play.history]
    starts = [at for at, step in enumerate(steps) if step.decks][:6]
    ends = [*(at for at, step in enumerate(steps) if step.decks), len(steps)][1:]
    return [proof_of(steps[a:b], play.seats, seat) for a, b in zip(starts, ends, strict=False)]


def test_from_the_end_of_a_game_through_review_replay_and_check_this_deal(site, new_tab):
    last_hand = holdem.deck_for(["Ks Kh", "As Ah"], "2c 7d 9s Jc 3h", button=1)
    site.deal(holdem.deck_for(["As Ah", "7d 2c"]), last_hand)
    # Over plain HTTP by another name, where the browser withholds its own hashing.
    tab = new_tab(site.url.replace("127.0.0.1", LAN_NAME), reduced_motion="reduce")
    tab.open_table("holdem", seats=2, pace="fast", blinds="fast")
    tab.key("i")
    tab.hears("Hint: Raise to")
    tab.hears("Your cards are better than most")
    assert violations(tab) == []
    reasons = tab.page.locator("dialog.reasons")
    assert not tab.page.evaluate(REASONS_FETCHED)
    tab.button("Why?").dblclick()
    expect(reasons).to_contain_text(re.compile("If called, you win.*Bot might hold"))
    expect(reasons.get_by_role("img", name="A chart of starting hands")).to_be_visible()
    assert violations(tab) == []
    for size in [(320, 568), PHONE_SIDEWAYS, PHONE]:
        tab.resize(size)
        assert reasons.evaluate(OVERFLOWING) == []
    tab.key("Escape")
    expect(tab.button("Why?")).to_be_focused()
    tab.key("Enter")
    expect(reasons).to_be_visible()
    # As if from another device: the advice goes with its turn.
    tab.page.locator(".moves button", has_text="Fold").dispatch_event("click")
    expect(tab.page.locator("#hint")).to_be_hidden()
    expect(reasons).to_have_count(0)
    last = play_by_clicking([tab], go_all_in)
    tab.page.locator("#results[open]").or_(tab.button("See the results")).first.click()
    tab.page.get_by_role("link", name="Review").click()

    tab.sees("matched the coach’s choice")
    assert violations(tab) == []
    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name="Download hands").click()
    assert len(tomllib.loads(download.value.path().read_text())) == last["view"]["hand_no"]
    folded = tab.page.locator(".finding", has_text="You chose: Fold")
    expect(folded).to_contain_text(re.compile("Blunder.*Hand 1.*Better: Raise to"))
    expect(folded).to_contain_text("Your cards are better than most")
    folded.get_by_role("button", name="Why?").click()
    expect(reasons).to_contain_text(re.compile("You chose: Fold.*Calling 10.*might hold"))
    assert violations(tab) == []
    tab.press("Close")
    folded.get_by_role("link", name="See it").click()

    tab.sees("Better: Raise to")
    assert violations(tab) == layout_faults(tab, [PHONE, PHONE_SIDEWAYS]) == []
    cards = tab.page.locator("#scene playing-card[card]")
    expect(cards).to_have_count(2)
    tab.key("ArrowRight")
    tab.hears("You folded")
    expect(cards).to_have_count(2)
    tab.key("]")
    expect(tab.page.locator("#hands")).to_have_value("Hand 2")
    tab.page.locator("#hands").select_option("Hand 1")
    tab.press("Play")
    tab.sees("Everyone else folded")

    tab.press("Check this deal")
    tab.sees("2 cards seen, each from its proper place in the deck that was sealed")
    assert violations(tab) == []
    tab.key("Escape")

    def another_deck(route):
        proof = route.fetch(url=route.request.url.replace(LAN_NAME, "127.0.0.1"), headers=cookie)
        decks = opened_decks([holdem.deck_for(["As Ah", "Kd Kc"])], ["x"], proof.json()["events"])
        route.fulfill(json=proof.json() | {"decks": decks})

    cookie = {
        "Cookie": "; ".join("{name}={value}".format(**each) for each in tab.context.cookies())
    }
    tab.page.route("**/proof", another_deck)
    tab.press("Check this deal")
    tab.sees("not the one that was sealed")
    tab.key("Escape")
    tab.page.unroute("**/proof")
    tab.page.evaluate(
        "localStorage['parlour.deals'] = localStorage['parlour.deals'].replace('As', 'Kd')"
    )
    tab.press("Check this deal")
    tab.sees("not the cards that you were shown")

    for path in ("/fair-deals/", "/history/"):
        tab.page.goto(path)
        assert violations(tab) == []
    tab.sees("Against Normal bots, 2 seats")


def ring_game_with_a_latecomer(site):
    """They take a bot's seat for the second hand, which is the last, and then stand up."""
    host, late = Remote(site), Remote(site)
    options = {"seats": 7, "format": "ring", "empty_seats": "computer", "pace": "instant"}
    table = host.post("/api/tables", game="holdem", mode="friends", options=options)

    def send(socket, type_, **fields):
        socket.send(json.dumps({"type": type_, **fields}))

    def fold(socket, asked):
        send(socket, "move", turn=asked["turn"], action={"kind": "fold"})

    def until(condition):
        return next(filter(condition, iter(lambda: receive(ann), None)))

    with host.socket(table) as ann:
        send(ann, "start")
        until(lambda message: message["legal"])
        with late.socket(late.post("/api/join", code=table["code"]), max_queue=None) as ben:
            send(ben, "take_seat", seat=3)
            until(lambda message: any(each["claim"] for each in message["members"]))
            send(ann, "pause")
            send(ann, "resume")
            fold(ann, until(lambda message: message["asides"] == 2))
            asked = until(lambda message: message["view"]["hand_no"] == 2 and message["legal"])
            send(ann, "end")
            fold(ann, asked)
            send(ben, "watch", watching=True)
            until(lambda message: message["result"])
    return table["id"], late.http.cookies["sessionid"]


def test_a_latecomer_looks_back_at_a_ring_game(site, new_tab):
    table, session = ring_game_with_a_latecomer(site)
    tab = new_tab(reduced_motion="reduce")
    tab.page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
    tab.page.goto(f"/t/{table}/review/")
    expect(tab.page.locator(".course [data-entrant]")).to_have_count(8)
    tab.page.locator(".pickable button").first.click()
    expect(tab.page.locator(".course .picked")).to_have_count(1)
    assert violations(tab) == []

    tab.page.get_by_role("link", name="Replay").click()
    bottom, rows = tab.page.locator('[data-spot="bottom"]'), tab.page.locator("#ledger tbody tr")
    expect(bottom).to_have_attribute("data-seat", "0")
    expect(rows).to_have_count(7)
    tab.page.locator("#hands").select_option("Hand 1")
    tab.key("]")
    tab.sees("You sat down with 1,500 chips.")
    expect(bottom).to_have_attribute("data-seat", "3")
    tab.key("ArrowLeft")
    expect(tab.page.locator("#caption strong")).to_contain_text(re.compile("won|split"))
    expect(tab.page.locator("#log-lines")).to_contain_text("paused the game")
    tab.key("]", "]")
    assert layout_faults(tab, [PHONE]) == []
    tab.press("Ledger")
    expect(rows).to_have_count(8)
    assert violations(tab) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_browsers_checker_passes_every_card_that_anyone_saw(tab, game):
    tab.page.goto("/")
    proofs = [
        proof
        for seed, seats in enumerate(2 * GAMES[game].seat_counts)
        for proof in proofs_of(Play(GAMES[game], seats, seed=seed).play_out(0.01), seed % 2)
    ]
    if game == "pishti":
        redealt = Play(GAMES[game], 2, [pishti.deck_for("Js Jh Jd Jc", ["", ""])])
        proofs += proofs_of(redealt, 0)
        for seats, seat in ((2, 0), (3, 1), (4, None)):
            proofs += proofs_of(Play(GAMES[game], seats, bluffing=True).play_out(0), seat)
    for proof, found in zip(proofs, tab.page.evaluate(VERIFY, [game, proofs]), strict=True):
        assert found["intact"]
        assert [card for card in found["cards"] if card["fault"]] == []
        assert len(found["cards"]) == sum(len(deck["openings"]) for deck in proof["decks"])


def test_the_browsers_checker_fails_a_tampered_card_position_or_salt(tab):
    tab.page.goto("/")
    hand = holdem.Hand([1500] * 2, ["As Ah", "7d 2c"], "Ks Qs Js 3d 4d").to_the_end()
    steps = [step for _, step, _ in hand.history[1:]]
    card, position, salt, river = (copy.deepcopy(proof_of(steps, 2, 0)) for _ in range(4))
    card["decks"][0]["openings"][0]["card"] = "7h"
    next(each for each in card["events"] if each["kind"] == "show")["cards"] = ["7h", "2c"]
    position["decks"][0]["openings"][0]["position"] = 20
    salt["decks"][0]["openings"][0]["salt"] = "0" * 32
    # A true card from deeper in the sealed deck, dealt because it suits the house.
    chosen = {"kind": "board", "cards": [steps[0].decks[0][30]]}
    river["events"] = [
        chosen if each.get("street") == "river" else each for each in river["events"]
    ]
    river["decks"] = opened_decks(steps[0].decks, ["x"], river["events"])
    found = tab.page.evaluate(VERIFY, ["holdem", [card, position, salt, river]])
    faults = [[each["fault"] for each in one["cards"] if each["fault"]] for one in found]
    assert faults == [*[["does not match its seal"]] * 3, ["is out of order"]]


def test_the_browsers_hash_is_sha_256_at_every_length(tab):
    tab.page.goto("/")
    texts = ["é♠x" * (length // 6) + "a" * (length % 6) for length in range(140)]
    hashes = tab.page.evaluate(
        """async (texts) => {
          const base = document.querySelector("script[src$='site.js']").src;
          const { sha256 } = await import(new URL("../vendor/js-sha256/sha256.js", base));
          return texts.map((text) => sha256(text));
        }""",
        texts,
    )
    assert hashes == [hashlib.sha256(text.encode()).hexdigest() for text in texts]
