"""A player at a real browser."""

import json

from playwright.sync_api import expect

from tests.support.needs import program

PHONE = (360, 640)
PHONE_SIDEWAYS = (640, 360)
SCREENS = [PHONE, PHONE_SIDEWAYS, (390, 844), (768, 1024), (1440, 900)]
PASSWORD = "a quiet hand 42"
#: Leads to loopback, but is as insecure an origin as an address on a home network.
LAN_NAME = "parlour.test"

_LISTEN = """
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (!target.matches?.("[aria-live]")) continue;
      heard.push(...[...addedNodes].map((node) => node.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
"""
_POST = """async ([path, body]) => {
  const headers = { "X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1] };
  return (await fetch(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}"""

expect.set_options(timeout=20_000)


def launch(playwright, *flags):
    return playwright.chromium.launch(
        executable_path=program("chromium-headless-shell"),
        args=[
            "--disable-background-networking",
            "--disable-component-update",
            "--no-proxy-server",
            # Fewer processes, and sound that goes nowhere in large pieces, cost less.
            *("--in-process-gpu", "--enable-features=NetworkServiceInProcess2"),
            *("--disable-audio-output", "--audio-buffer-size=8192"),
            f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
            *flags,
        ],
    )


class Tab:
    #: Whether it is as any other, so that the next test may have it.
    plain = False

    def __init__(self, context, size=PHONE, reduced_motion=None):
        self.page = context.new_page()
        self.devtools = context.new_cdp_session(self.page)
        self.show(size, reduced_motion)
        self.page.add_init_script(_LISTEN)
        self.page.set_default_timeout(20_000)
        self.faults, self.messages = [], []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note_blocked)
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    def show(self, size, reduced_motion):
        self.resize(size)
        self.page.emulate_media(reduced_motion=reduced_motion or "no-preference")

    @property
    def context(self):
        """A test that asks for the profile may change it."""
        self.plain = False
        return self.page.context

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _hear(self, text):
        if (message := json.loads(text))["type"] == "table":
            self.messages.append(message)

    @property
    def last(self):
        return self.messages[-1]

    @property
    def name(self):
        """As the site has it: a name that an earlier test took is numbered."""
        return next(each["name"] for each in self.last["members"] if each["id"] == self.last["you"])

    def until(self, condition):
        """Wait for a table message that meets the condition."""
        for _ in range(1500):
            if self.messages and condition(self.last):
                return self.last
            self.page.wait_for_timeout(40)
        raise AssertionError(f"waited in vain; the last message was {self.messages[-1:]}")

    def moves_on(self, asked):
        return self.until(lambda message: message["turn"] > asked["turn"])

    def move(self, button):
        """Press a button that plays a move, and wait for the table to show it."""
        # Until then the last message may be from before somebody else's move.
        expect(self.button(button)).to_be_enabled()
        asked = self.last
        self.press(button)
        return self.moves_on(asked)

    def open_results(self, name="See the results"):
        """They also open by themselves, and would then be in the way of a real click."""
        button = self.button(name)
        button.wait_for(state="attached")
        # The dock ignores a press until it has settled.
        self.page.wait_for_function("() => !document.querySelector('.settling')")
        button.dispatch_event("click")
        expect(self.page.locator("#results")).to_be_visible()

    def stop_time(self):
        """Of a page whose clock has been installed."""
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000") + 1)

    def catch_up(self):
        """Like someone impatient, do not wait for the last hand to leave the felt."""
        if self.page.locator("#prompt button", has_text="Your turn").is_visible():
            self.page.keyboard.press("Escape")

    def key(self, *keys):
        """Like a person, wait until the buttons have stopped changing."""
        for key in keys:
            self.page.wait_for_function("() => !document.querySelector('.held, .settling')")
            self.page.keyboard.press(key)

    def tab_to(self, control):
        for _ in range(60):
            if control.evaluate("control => control.matches(':focus')"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never came to {control}")

    @property
    def heard(self):
        """All that this page has given a screen reader to say."""
        return self.page.evaluate("heard")

    def hears(self, text):
        self.page.wait_for_function("text => heard.some((each) => each.includes(text))", arg=text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        button = self.button(name)
        # A button that the server drew is on show before the script that listens to it has come.
        button.wait_for()
        self.page.wait_for_load_state("domcontentloaded")
        button.click()

    def sees(self, text):
        # Narrowed from the text, since asking every element whether it is visible is slow.
        shown = self.page.get_by_text(text).filter(visible=True)
        unspoken = shown.locator("xpath=self::*[not(ancestor::*[contains(@class, 'spoken')])]")
        expect(unspoken.first).to_be_visible()

    def option(self, name):
        return self.page.locator(f'[data-option="{name}"]').filter(visible=True)

    def choose(self, **options):
        """In order, unfolding the house rules for any that is among them."""
        for name, value in options.items():
            folded = self.page.locator(f'.fold:not([open]):has([data-option="{name}"]) > summary')
            for summary in folded.filter(visible=True).all():
                summary.click()
            if self.option(name).first.get_attribute("type") == "radio":
                self.option(name).and_(self.page.locator(f'[value="{value}" i]')).click()
            else:
                self.option(name).fill(str(value))

    def open_lesson(self, game):
        self.page.goto(f"/rules/{game}/")
        self.messages.clear()
        self.press("Take the two-minute lesson")
        return self.until(bool)

    def open_table(self, game, way="options", **options):
        """From the home page, against the computer or, with way="friends", with friends."""
        self.page.goto("/")
        self.page.locator(f'[data-game="{game}"] [data-way="{way}"]').click()
        self.choose(**options)
        self.messages.clear()
        self.page.locator("#setup-go").click()
        return self.until(bool)

    def sit_at(self, game, mode="practice", **options):
        """As `open_table`, for a test that has no need of the home page."""
        return self._enter("/api/tables", game=game, mode=mode, options=options)

    def join(self, host, name):
        """As `follow_invite`, for a test that has no need of the invite's page."""
        self._enter("/api/join", code=host.page.locator("#invite-url").input_value(), name=name)

    def _enter(self, path, **body):
        self.page.goto("/api/me")
        table = self.page.evaluate(_POST, [path, body])
        assert "url" in table, table
        self.messages.clear()
        self.page.goto(table["url"])
        return self.until(bool)

    def follow_invite(self, host, name):
        self.page.goto(host.page.locator("#invite-url").input_value())
        self.take_seat(name)

    def take_seat(self, name):
        self.page.get_by_label("Your name").fill(name)
        with self.page.expect_response("**/api/join") as answer:
            self.page.locator("#join-go").click()
        if answer.value.status == 409:
            # An earlier test has the name. Accept the numbered one, without waiting to notice it.
            self.sees("is already called")
            self.page.locator("#join").dispatch_event("submit")
        self.until(bool)

    def sign_up(self, name):
        self.page.get_by_label("Username").fill(name)
        for field in self.page.locator('[type="password"]').all():
            field.fill(PASSWORD)
        self.press("Sign up")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})


def go_all_in(tab):
    if tab.last["legal"][-1]["kind"] == "raise":
        tab.page.locator(".sizes button").last.click()
    tab.page.locator('.moves [aria-disabled="false"]').last.click()


def tap_a_card(tab):
    tab.page.locator(f'.pick:has([card="{tab.last["legal"][0]["card"]}"])').click()


def play_by_clicking(tabs, take_turn, done=lambda message: message["result"]):
    """`take_turn(tab)` clicks one move. Breaks between hands are clicked through here."""
    first = tabs[0]
    for _ in range(2000):
        first.until(lambda message: done(message) or any(tab.last["legal"] for tab in tabs))
        if done(first.last):
            return first.last
        tab = next(tab for tab in tabs if tab.last["legal"])
        asked = tab.last
        if not asked["between_hands"]:
            tab.catch_up()
            take_turn(tab)
        elif asked["ends_in"] is None:
            tab.page.locator("#prompt .primary").click()
        for each in tabs:
            each.moves_on(asked)
    raise AssertionError("the game did not end")
