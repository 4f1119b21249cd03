"""Every page and table in a language of longer words: no English is left, and nothing overflows."""

import json
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.engine.registry import GAMES
from games.lessons.registry import LESSONS
from games.tables.seats.seating import BOT_NAMES
from tests.guards.test_who_may_do_what import TABLE, WHO
from tests.languages.pseudo import CODE, pseudo
from tests.support.audits import layout_faults
from tests.support.browser import PASSWORD, PHONE
from tests.support.clubhouse import THURSDAY
from tests.support.company import Friends
from tests.support.engine import games_with
from tests.support.puzzles import puzzles_of
from tests.support.reading import gathering, play_on, texts_shown, twin, words_in
from tests.support.remote import Remote
from tests.support.site import Site

pytestmark = [pytest.mark.served, pytest.mark.xdist_group("pseudo")]

NAMES = {"Ann", "Ben", "Gil", "Parlour", "GitHub", "UTC", *BOT_NAMES}
#: The admin's ticks and crosses, and an item's stored `look`. Addresses, codes, hands and seals.
NOT_WORDS = re.compile(
    r"^(True|False|Card Sharp)$|\S*(://|127\.0\.0\.1)\S*"
    r"|\b[A-Z0-9]{4,}\b|^[AKQJT]{2}$|\b[0-9a-f]{8,}\b"
)
OVERFLOWING = """() => {
  const spills = (each) => {
    const { overflowX, textOverflow } = getComputedStyle(each);
    const meant = /auto|scroll/.test(overflowX) || textOverflow === "ellipsis";
    return !meant && each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1;
  };
  const boxes = "html, dialog, .panel, button, a, label, h1, h2, th, td, dt";
  return [...document.querySelectorAll(boxes)]
    .filter((each) => each.checkVisibility() && !each.closest(".scene, .readings"))
    .filter((each) => spills(each) && each.innerText)
    .map((each) => `${each.tagName}.${each.className} ${each.innerText.slice(0, 40)}`);
}"""
UNFOLD = "() => document.querySelectorAll('details').forEach((each) => (each.open = true))"
NEW_DIALOG = "() => [...document.querySelectorAll('dialog[open]')].some((it) => !before.has(it))"
IDS = """
import json
user = User.objects.get(username="Ann")
User.objects.filter(pk=user.pk).update(is_staff=True, is_superuser=True)
print(json.dumps({"user": user.pk} | {
    name: model.objects.latest("pk").pk for name, model in dict(
        item=Item, report=Report, sanction=Sanction, ranked=RankedGame,
        contender=Contender, result=ClubResult,
    ).items()
}))
"""


class Audit:
    """Gathers the faults, so that one run shows them all."""

    def __init__(self):
        self.found, self.names = {}, set(NAMES)

    def __call__(self, tab, *, covered=False):
        self.names |= words_in(each["name"] for now in tab.messages[-1:] for each in now["members"])
        faults = [f"overflows: {each}" for each in tab.page.evaluate(OVERFLOWING)]
        if tab.page.locator(".dock").is_visible() and not covered:
            faults += layout_faults(tab, [PHONE])
        for text in texts_shown(tab):
            if any(map(str.isascii, words_in([NOT_WORDS.sub("", text)]) - self.names)):
                faults.append(f"English: {text}")
        for fault in faults:
            self.found.setdefault(fault, tab.page.url)

    def visit(self, tab, *paths):
        for path in paths:
            tab.page.goto(path)
            tab.page.evaluate(UNFOLD)
            self(tab)

    def opened_by(self, tab, *buttons):
        """Each opens a dialog, some only once a script or a page has come."""
        for button in buttons:
            tab.page.evaluate("window.before = new Set(document.querySelectorAll('dialog[open]'))")
            tab.button(pseudo(button)).last.click()
            tab.page.wait_for_function(NEW_DIALOG)
            tab.page.wait_for_load_state("networkidle")
            self(tab, covered=True)
        while tab.page.locator("dialog[open]").count():
            tab.key("Escape")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("pseudo"), TEST_PATCHES="tests.languages.pseudo") as site:
        yield site.serve()


@pytest.fixture
def reader(new_tab, site):
    site.deal()
    return lambda: gathering(new_tab(site.url, locale=CODE, reduced_motion="reduce"))


@pytest.fixture
def audit():
    audit = Audit()
    yield audit
    if audit.found:
        pytest.fail("\n".join(f"{url} {fault}" for fault, url in audit.found.items()))


def play_out(site, tab, audit):
    for asked in play_on(site, tab):
        if asked["view"]["hand_no"] == 1 and (asked["turn"] < 12 or asked["between_hands"]):
            audit(tab)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("holdem", {"seats": 10, "stack": 200, "ante": "each", "blinds": "fast"}),
        ("knock", {"seats": 9, "lives": 1}),
        ("pishti", {"seats": 3, "target": 0, "bluffing": True}),
        ("pishti", {"seats": 4, "target": 0}),
    ],
)
def test_a_table_from_its_deal_to_its_review(site, reader, audit, game, options):
    tab = reader()
    tab.sit_at(game, pace="instant", bots="easy", **options)
    tab.until(lambda message: message["legal"])
    tab.key("i")
    tab.page.locator("#hint").wait_for()
    audit(tab)
    if tab.button(pseudo("Why?")).is_visible():
        audit.opened_by(tab, "Why?")
    for buttons in (["Rules"], ["Menu", "Keys"], ["Menu", "Settings"]):
        audit.opened_by(tab, *buttons)
    play_out(site, tab, audit)
    tab.open_results(pseudo("See the results"))
    audit(tab, covered=True)
    table = tab.page.url
    tab.page.goto(f"{table}review/")
    tab.page.locator(".finding").first.wait_for(state="attached")
    audit(tab)
    tab.page.goto(f"{table}replay/")
    tab.page.locator("#scene playing-card").first.wait_for()
    audit(tab)
    audit.opened_by(tab, "Check this deal")
    audit.visit(tab, f"/figures/{game}/", "/history/")


@pytest.mark.parametrize("game", LESSONS)
def test_a_lesson(site, reader, audit, game):
    tab = reader()
    tab.page.goto(f"/rules/{game}/")
    audit(tab)
    tab.press(pseudo("Take the two-minute lesson"))
    tab.until(bool)
    for asked in play_on(site, tab):
        for _ in asked["lesson"]["remarks"][1:]:
            audit(tab)
            tab.press(pseudo("Next"))
        audit(tab)


@pytest.mark.parametrize("game", games_with("puzzles"))
def test_a_puzzle(reader, audit, game):
    tab = reader()
    tab.page.goto(f"/puzzles/{game}/{puzzles_of(game)[0].id}/")
    tab.sees(pseudo("Find the best move"))
    audit(tab)


def test_a_ring_game_among_friends_and_its_television(site, reader, audit):
    host, screen = reader(), reader()
    host.sit_at("holdem", "friends", seats=3, format="ring", straddle=True)
    audit(host)
    audit.visit(screen, host.page.locator("#invite-url").input_value())
    with Friends(site, host, ["Гюль"]):
        host.press(pseudo("Start the game"))
        host.until(lambda message: message["view"])
        audit(host)
        for button in ("Ledger", "End the game"):
            audit.opened_by(host, "Menu", button)
        host.press(pseudo("Chat and log"))
        audit(host, covered=True)
        audit.visit(host, f"{host.page.url}screen/")
        host.page.locator("#scene playing-card").first.wait_for()
        audit(host)


def test_the_daily_deals_table_and_a_tournaments(site, reader, audit):
    tab = reader()
    tab.page.goto("/api/me")
    api = twin(site, tab)
    daily = api.post("/api/daily/holdem")
    tab.page.context.add_cookies(
        [{"name": "sessionid", "value": api.http.cookies["sessionid"], "url": site.url}]
    )
    tab.page.goto(daily["url"])
    tab.until(lambda message: message["view"])
    tab.page.locator("#scene playing-card").first.wait_for()
    audit(tab)

    tournament = api.post("/api/tournaments", title="Кубок", bots=8)["id"]
    table = api.post(f"/api/tournaments/{tournament}/start")["table"]
    tab.page.goto(table["url"])
    tab.until(lambda message: message["tournament"] and message["view"])
    tab.page.locator("#scene playing-card").first.wait_for()
    audit(tab)
    api.post(f"/api/tournaments/{tournament}/pause")
    tab.sees(pseudo("The tournament is paused"))
    audit(tab)


def sign_up(tab, name):
    tab.page.goto("/accounts/signup/?next=/ranked/pishti/")
    tab.page.locator("[name=username]").fill(name)
    for field in tab.page.locator('[type="password"]').all():
        field.fill(PASSWORD)
    tab.press(pseudo("Sign up"))


def test_every_page(site, reader, audit):
    visitor, ann, ben = reader(), reader(), reader()
    sign_up(ann, "Ann"), sign_up(ben, "Ben")
    ann.until(lambda message: message["view"])
    audit(ann)
    api = twin(site, ann)
    api.post("/api/reports", complaint="chat", player="Ben")
    twin(site, ben).post(f"/api/tables/{ann.page.url.split('/')[-2]}/leave")
    ann.until(lambda message: message["result"])
    ann.page.locator("#results[open]").wait_for()
    audit(ann, covered=True)
    assert site.run("suspend", "Ben", "--reason", "Грубость").returncode == 0
    audit.visit(ben, "/")

    club = api.post("/api/clubs", name="Четверг")
    day = (timezone.now() + timedelta(days=3)).date()
    api.post(
        f"/api/clubs/{club['id']}/night", **THURSDAY | {"starts": f"{day}T20:00:00", "note": "Чай"}
    )
    Remote(site).post("/api/clubs/join", code=club["code"], name="Gil")
    ended = api.post("/api/tournaments", club=club["id"], title="Кубок", bots=3)["id"]
    api.post(f"/api/tournaments/{ended}/start")
    audit.visit(ann, f"/tournaments/{ended}/")
    api.post(f"/api/tournaments/{ended}/end")
    table = api.post("/api/tables", game="holdem", mode="friends")
    values = json.loads(site.shell(IDS)) | {
        "club": club["id"],
        "club_code": club["code"],
        "tournament": api.post("/api/tournaments", title="Кубок")["id"],
        "table": table["id"],
        "code": table["code"],
        "token": table["invite_url"].split("/")[-2],
    }

    audit.visit(ann, f"/tournaments/{ended}/")
    for row, answers in TABLE.items():
        method, path = row.format(**values).split()
        if method != "GET" or not re.fullmatch(r"/(?!api/)([^?]*/)?(\?.*)?", path):
            continue
        answer = dict(zip(WHO, answers.split(), strict=True))
        if "/github/" not in path and "/jsi18n/" not in path:
            audit.visit(ann, path)
        if answer["visitor"] == "200" and (answer["guest"] != "200" or answer["stranger"] != "200"):
            audit.visit(visitor, path)
    audit.visit(visitor, "/")
    for game in GAMES:
        visitor.page.locator(f'[data-game="{game}"] [data-way="friends"]').click()
        visitor.page.evaluate(UNFOLD)
        audit(visitor)
        visitor.key("Escape")
