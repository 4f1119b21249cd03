import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from games.engine.registry import GAMES
from tests.support.browser import PHONE, PHONE_SIDEWAYS, Tab
from tests.support.pishti import deck_for

pytestmark = pytest.mark.served

WEIGHT = """() => ["navigation", "resource"]
  .flatMap((kind) => performance.getEntriesByType(kind))
  .reduce((sum, { transferSize }) => sum + transferSize, 0)"""

SHIFTS = """async () => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().flatMap(({ sources }) =>
    sources.map(({ node }) => node?.id || node?.className || node?.nodeName));
}"""

RAISE_KEYBOARD = """(height) => {
  Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
}"""


class Line:
    """Stands between a page and the site. Once cut it stays open and says nothing, as in life."""

    def __init__(self, tab: Tab):
        self.opened, self.moves = 0, []
        self.up = self.down = True
        tab.page.route_web_socket("**/ws/**", self._connect)

    def _connect(self, page):
        self.opened += 1
        self.up = self.down = True
        site, number = page.connect_to_server(), self.opened

        def send_up(text):
            if self.up and number == self.opened:
                site.send(text)
                self.moves += filter(None, [json.loads(text).get("action")])

        page.on_message(send_up)
        site.on_message(lambda text: self.down and number == self.opened and page.send(text))


@pytest.fixture
def mid_hand(site, new_tab):
    """Ann is to play at Pishti, on a line that the test can cut and with a clock that it turns."""
    site.deal(deck_for("Td 2c Ah 5h", ["4s 7h Jh 9c", "8s Js 3d Kd"]))
    ann, ben = new_tab(reduced_motion="reduce"), new_tab()
    line = Line(ann)
    ann.page.clock.install(time=0)
    ann.sit_at("pishti", "friends", seats=2)
    ben.join(ann, "Ben")
    ann.press("Start the game")
    expect(ann.button("four of spades")).to_be_enabled()
    ann.page.clock.pause_at(3600)
    return ann, ben, line


def on_show(tab, where):
    return tab.page.locator(f"{where} [card]").evaluate_all("all => all.map(each => each.card)")


@pytest.mark.parametrize("sign", ["online", "visibilitychange"])
def test_a_move_whose_answer_was_lost_is_played_once_and_the_table_catches_up(mid_hand, sign):
    ann, ben, line = mid_hand
    line.down = False
    ann.press("four of spades")
    ben.move("eight of spades")
    ann.page.clock.run_for(500)
    ann.press("seven of hearts")

    ann.page.evaluate("sign => document.dispatchEvent(new Event(sign, { bubbles: true }))", sign)
    # The page's clock now stands still, so it must be back with no more waiting than this.
    ann.page.clock.run_for(1000)
    ann.hears(f"Meanwhile: You played four of spades. {ben.name} played eight of spades.")
    assert line.moves == [{"kind": "play", "card": "4s"}]
    assert on_show(ann, ".pile") == ["5h", "4s", "8s"]
    assert on_show(ann, "[data-spot=bottom]") == ["7h", "9c", "Jh"]
    expect(ann.page.locator("#log-lines li", has_text="You played")).to_have_count(1)
    ann.page.clock.resume()
    ann.press("jack of hearts")
    ben.hears("played jack of hearts and took 7 cards.")


def test_a_move_that_never_arrived_is_asked_for_again_after_a_sleep(mid_hand):
    ann, ben, line = mid_hand
    line.up = line.down = False
    ann.press("four of spades")
    ann.page.clock.set_system_time(7200)
    ann.page.clock.run_for(1500)
    expect(ann.page.locator("#dock.held")).to_have_count(0)
    ann.page.clock.resume()
    ann.press("nine of clubs")
    assert ben.until(lambda message: message["legal"])["view"]["pile"] == ["5h", "9c"]
    assert line.moves == [{"kind": "play", "card": "9c"}]


@pytest.mark.parametrize("game", GAMES)
def test_a_first_visit_is_light_and_nothing_shifts(new_tab, game):
    maker = new_tab()
    seats = GAMES[game].seat_counts[-1]
    maker.sit_at(game, seats=seats, pace="relaxed")
    url = maker.page.url
    maker.page.close()
    # The same player with an empty cache, at a table that is paused and so moves nothing itself.
    tab = new_tab(storage_state={"cookies": maker.context.cookies(), "origins": []})
    # Turkish loads all that English does, and its catalogue too.
    tab.context.add_cookies([{"name": "django_language", "value": "tr", "url": urljoin(url, "/")}])
    tab.page.goto(url, wait_until="networkidle")
    expect(tab.page.locator("html[lang=tr] #prompt .primary")).to_be_visible()
    assert 50_000 < tab.page.evaluate(WEIGHT) < 200_000
    assert tab.page.evaluate(SHIFTS) == []


def test_the_home_page_and_a_waiting_room_do_not_shift(new_tab):
    tab = new_tab(first_visit=True)
    tab.page.goto("/", wait_until="networkidle")
    assert tab.page.evaluate(SHIFTS) == []
    tab.open_table("knock", "friends")
    tab.page.wait_for_load_state("networkidle")
    assert tab.page.evaluate(SHIFTS) == []


def test_a_button_pressed_before_its_script_has_come_acts_once_it_has(tab):
    held, posted = [], []

    def hold(route):
        held.append(route)

    tab.page.route("**/js/pages/home.js", hold)
    tab.page.on("request", lambda request: request.method == "POST" and posted.append(request))
    tab.page.goto("/", wait_until="commit")
    tab.page.locator('[data-game="pishti"] [data-way="practice"]').dblclick()
    held.pop().continue_()
    tab.page.wait_for_url("**/t/**", wait_until="commit")
    assert len(posted) == 1


def test_the_chat_box_stays_above_the_on_screen_keyboard(two_friends):
    ann, ben = two_friends("holdem")
    ann.press("Chat and log")
    field = ann.page.get_by_label("Message")
    for size, left_showing in [(PHONE, 300), (PHONE_SIDEWAYS, 130)]:
        ann.resize(size)
        field.fill(f"Typed in {left_showing} px")
        ann.page.evaluate(RAISE_KEYBOARD, left_showing)
        box = field.bounding_box()
        assert 0 < box["y"] < left_showing - box["height"]
        ann.press("Send")
        ben.hears(f"Typed in {left_showing} px")


def test_nothing_to_press_lies_under_a_notch(tab):
    tab.resize((844, 390))
    insets = {"top": 0, "left": 47, "right": 47, "bottom": 21}
    tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    tab.page.goto("/")
    assert tab.page.locator(".wordmark").bounding_box()["x"] >= 47
    tab.open_table("holdem", seats=2)
    expect(tab.button("Fold")).to_be_visible()
    for control in tab.page.locator(":is(.bar, .dock) :is(a, button):visible").all():
        box = control.bounding_box()
        assert 47 <= box["x"] <= 844 - 47 - box["width"]
        assert box["y"] + box["height"] <= 390 - 21
