"""axe-core on the pages and dialogs. test_layout.py and test_lessons.py run it on the games."""

import pytest

from games.engine.registry import GAMES
from tests.support import knock
from tests.support.audits import violations
from tests.support.browser import PASSWORD
from tests.support.company import NAME
from tests.support.remote import Remote
from tests.support.site import Site

pytestmark = pytest.mark.served

VISITORS_PAGES = [
    *("/", "/shop/", "/privacy/", "/nowhere", "/join/?code=QQQQ", "/ranked/knock/"),
    *("/accounts/login/", "/accounts/signup/", "/accounts/password/reset/"),
    *(f"/rules/{game}/" for game in GAMES),
    *("/clubs/", "/tournaments/gone/"),
]
PLAYERS_PAGES = [
    *("/", "/shop/", "/me/", "/me/ledger/", "/me/delete/", "/players/Ann/", "/players/Ben/"),
    *("/leaderboard/pishti/", "/ranked/knock/", "/accounts/logout/", "/accounts/email/"),
    *("/accounts/password/change/", "/accounts/2fa/", "/accounts/2fa/totp/activate/"),
]
STAFF_LISTS = [
    *("accounts/report", "accounts/sanction", "accounts/user", "accounts/rankedgame"),
    *("accounts/item", "games/table"),
]
STAFF_PAGES = ["/admin/", "/admin/pairs/", "/admin/accounts/entry/", "/admin/staff/auditentry/"]
#: As wide as a club's name or a tournament's title comes, with nowhere to break it.
WIDEST_TITLE = 40 * "W"


class Audit:
    """Gathers what axe finds, so that one run shows it all."""

    def __init__(self):
        self.found = []

    def __call__(self, tab, state=""):
        self.found += [f"{tab.page.url} {state}: {each}" for each in violations(tab)]
        if tab.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            self.found.append(f"{tab.page.url} {state}: it scrolls sideways")

    def visit(self, tab, paths):
        for path in paths:
            tab.page.goto(path)
            self(tab)

    def opened_by(self, tab, button):
        tab.press(button)
        self(tab, button)


@pytest.fixture
def audit():
    return Audit()


@pytest.fixture
def still_tab(new_tab):
    """axe would take a half-faded colour for the real one."""
    return lambda *url, **options: new_tab(*url, reduced_motion="reduce", **options)


def test_a_visitors_pages(still_tab, audit):
    tab = still_tab()
    audit.visit(tab, VISITORS_PAGES)
    tab.page.goto("/accounts/login/")
    tab.page.locator("[name=login]").fill("Nobody")
    tab.page.locator("[name=password]").fill("wrong")
    tab.press("Log in")
    tab.page.locator(".error").first.wait_for()
    audit(tab, "refused")
    tab.page.goto("/")
    audit.opened_by(tab, "Settings")
    tab.key("Escape")
    tab.button("With friends").first.click()
    audit(tab, "options")
    assert not audit.found, "\n".join(audit.found)


def test_a_friends_table_from_the_invite_to_the_results(site, still_tab, audit):
    site.deal(*knock.decks_for(["9s 9h Qd 5c 3d", knock.ROYAL]))
    ann, ben, cem = still_tab(), still_tab(size=(1440, 900)), still_tab()
    ann.open_table("knock", "friends", seats=2, lives=1)
    invite = ann.page.locator("#invite-url").input_value()
    audit.visit(ben, [invite])
    ben.take_seat("Ben")
    audit(ann, "host")
    audit(ben, "guest")
    ann.press("Start the game")
    ben.until(lambda message: message["legal"])
    audit(ben, "to act")
    cem.page.goto(invite)
    cem.take_seat("Cem")
    cem.sees("You are watching")
    audit(cem, "watching")
    for buttons in [["Chat and log"], [f"Mute, block or report {ben.name}"], ["Menu", "Keys"]]:
        for button in buttons:
            audit.opened_by(ann, button)
        ann.key("Escape")
    audit.opened_by(ann, "Leave this game")
    ann.key("Escape")
    ann.press(f"Remove {cem.name}")
    ann.press("Remove")
    cem.sees("You were removed")
    audit(cem, "removed")
    ann.key("Escape")
    ann.press("Rules")
    ann.sees("The finer points")
    audit(ann, "rules")
    ben.move("Go Nuclear")
    audit(ben, "nuclear")
    ben.open_results()
    ben.page.get_by_text("Change the game or its options").click()
    audit(ben, "results")
    assert not audit.found, "\n".join(audit.found)


def test_a_club_its_tournament_and_its_season(site, still_tab, audit):
    owner, guest = still_tab(), still_tab(size=(1280, 720))
    owner.page.goto("/accounts/signup/?next=/clubs/")
    owner.sign_up("Chairwoman")
    owner.page.get_by_label("Club’s name").fill(WIDEST_TITLE)
    owner.press("Found the club")
    link, club = owner.page.locator("#invite-url").input_value(), owner.page.url
    audit.opened_by(owner, "Plan a night")
    owner.press("Save the night")
    audit.visit(guest, [link])
    guest.press("Join the club")
    guest.press("Coming")

    maker = Remote(site)
    club_id = maker.post("/api/clubs/join", code=link, name=NAME)["id"]
    made = maker.post("/api/tournaments", club=club_id, title=WIDEST_TITLE, bots=9)
    api, lobby = f"/api/tournaments/{made['id']}", made["url"]
    audit.visit(owner, [f"{club}members/", f"/tournaments/new/?club={club_id}", lobby])
    owner.press("Enter")
    owner.sees("You are in.")
    audit.visit(guest, [f"{lobby}screen/"])
    maker.post(f"{api}/start")
    maker.post(f"{api}/pause")
    owner.sees("The tournament is paused")
    audit(owner, "paused")
    audit.visit(owner, [lobby])
    guest.sees("Leaders")
    audit(guest, "in play")
    maker.post(f"{api}/end")
    owner.sees("You finished")
    audit(owner, "over")
    guest.sees("Places")
    audit(guest, "over")

    audit.visit(owner, [club, f"{club}seasons/", f"{club}seasons/1/"])
    contender = owner.page.locator(".standings a").first.get_attribute("href")
    audit.visit(owner, [contender, f"{club}seasons/1/games/"])
    audit.visit(owner, [owner.page.locator(".past-game a").get_attribute("href")])
    assert not audit.found, "\n".join(audit.found)


def test_players_and_staff_pages_after_a_ranked_game(tmp_path, still_tab, audit):
    with Site(tmp_path) as site:
        ann, ben = still_tab(site.serve().url), still_tab(site.url)
        for tab, name in ((ann, "Ann"), (ben, "Ben")):
            tab.page.goto("/accounts/signup/?next=/ranked/pishti/")
            tab.sign_up(name)
        ann.until(lambda message: message["view"])
        site.shell(
            "for user in User.objects.all(): user.ratings.update_or_create("
            "game='pishti', defaults=dict(games=9))\n"
            f"User.objects.create_superuser('Mo', password='{PASSWORD}')"
        )
        audit(ann, "ranked")
        ann.press("Mute, block or report Ben")
        ann.page.get_by_text("Report to the staff").click()
        audit(ann, "report")
        ann.press("Send the report")
        ann.sees("Thank you")
        ben.press("Menu")
        ben.press("Leave this game")
        ben.press("Leave")
        ann.until(lambda message: message["result"])
        audit.visit(ann, PLAYERS_PAGES)

        assert site.run("suspend", "Ben", "--reason", "Insults").returncode == 0
        audit.visit(ben, ["/"])
        mo = still_tab(site.url, size=(1280, 900))
        mo.page.goto("/admin/")
        mo.page.locator("[name=login]").fill("Mo")
        mo.page.locator("[name=password]").fill(PASSWORD)
        mo.press("Log in")
        mo.sees("Open reports")
        audit.visit(mo, STAFF_PAGES)
        for path in STAFF_LISTS:
            audit.visit(mo, [f"/admin/{path}/"])
            audit.visit(mo, [mo.page.locator("#result_list tbody a").first.get_attribute("href")])
    assert not audit.found, "\n".join(audit.found)
