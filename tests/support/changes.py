"""Every change that a request can make. Each sets its scene, and gives the request and a count of
the times that it has been done."""

from urllib.parse import urlsplit

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal import auth as totp
from allauth.socialaccount.models import SocialAccount
from django.contrib.sessions.models import Session
from django.urls import resolve

from accounts.models import DeviceLink, Entry, Item, RankedGame, Report, User
from games.models import Figures, Member, Review, Table
from lobby.models import Ticket
from staff.models import AuditEntry
from tests.support.github import back_from_github
from tests.support.mail import delivered, mailed_link
from tests.support.players import PASSWORD, admin_page
from tests.support.puzzles import answer_to, first_puzzle
from tests.support.senders import Request

#: The route of each scene.
CHANGES = {}
NEW = {"password1": "another hand 43", "password2": "another hand 43"}
EMAIL = "ann@example.com"


def change(path):
    def listed(scene):
        CHANGES[scene] = resolve(path).route
        return scene

    return listed


def trusted(parlour):
    """An account that has just given its password again."""
    ann = parlour.account("Ann")
    ann.submit("/accounts/reauthenticate/", password=PASSWORD)
    return ann


def more(rows):
    """Counts from now."""
    before = rows.count()
    return lambda: rows.count() - before


def mails():
    before = len(delivered())
    return lambda: len(delivered()) - before


def sessions_of(user):
    def count():
        held = [each.get_decoded().get("_auth_user_id") for each in Session.objects.all()]
        return held.count(str(user.pk))

    before = count()
    return lambda: count() - before


def hat():
    return Item.objects.create(slot="title", look="Hat", name="Hat", coins=10)


def code_for(secret):
    counter = next(totp.yield_hotp_counters_from_time())
    return totp.format_hotp_value(totp.hotp_value(secret, counter))


def with_two_factors(parlour):
    ann, secret = trusted(parlour), totp.generate_totp_secret()
    totp.TOTP.activate(ann.user, secret)
    return ann, code_for(secret)


# The API


@change("/api/tables")
def first_table(parlour):
    body = {"game": "knock", "mode": "friends"}
    return Request(parlour.visitor(), "/api/tables", body), more(User.objects)


@change("/api/tables")
def another_table(parlour):
    body = {"game": "knock", "mode": "friends"}
    return Request(parlour.account("Ann"), "/api/tables", body), more(Table.objects)


@change("/api/daily/knock")
def first_daily_deal(parlour):
    return Request(parlour.visitor(), "/api/daily/knock"), more(Table.objects)


@change("/api/puzzles/knock/1")
def first_puzzle_answered(parlour):
    puzzle = first_puzzle("knock")
    path, body = f"/api/puzzles/knock/{puzzle.id}", {"action": answer_to(puzzle)}
    return Request(parlour.visitor(), path, body), more(User.objects)


@change("/api/join")
def first_join(parlour):
    code = parlour.visitor("Ann").open("knock", "friends").table["code"]
    return Request(parlour.visitor(), "/api/join", {"code": code}), more(Member.objects)


@change("/api/tables/1/join")
def join_open_table(parlour):
    ann = parlour.visitor("Ann").open("knock", "friends").connect()
    ann.send("list", listed=True)
    return Request(parlour.visitor(), f"/api/tables/{ann.table['id']}/join"), more(Member.objects)


@change("/open/1/report/")
def report_a_name_at_an_open_table(parlour):
    ann = parlour.visitor("Ann").open("knock", "friends").connect()
    ann.send("list", listed=True)
    path, form = f"/open/{ann.table['id']}/report/", {"member": ann.last["you"]}
    return Request(parlour.visitor(), path, form), more(Report.objects)


def finished(parlour):
    ann, ben = parlour.friends()
    ben.send("leave")
    return ann, f"/api/tables/{ann.table['id']}"


@change("/api/tables/1/again")
def play_again(parlour):
    ann, table = finished(parlour)
    return Request(ann, f"{table}/again"), more(Table.objects)


@change("/api/tables/1/review")
def review(parlour):
    ann, table = finished(parlour)
    return Request(ann, f"{table}/review"), more(Review.objects)


@change("/api/tables/1/leave")
def leave(parlour):
    ann, _ = parlour.friends(start=False)
    staying = Member.objects.filter(user=ann.user).exclude(state="left")
    return Request(ann, f"/api/tables/{ann.table['id']}/leave"), lambda: 1 - staying.count()


@change("/api/device-link")
def device_link(parlour):
    return Request(parlour.practice(), "/api/device-link"), more(DeviceLink.objects)


@change("/api/regard")
def mute(parlour):
    ann, _ = parlour.account("Ann"), parlour.account("Ben")
    body = {"player": "Ben", "regard": "muted"}
    return Request(ann, "/api/regard", body), more(ann.user.snubs)


@change("/api/reports")
def report(parlour):
    ann, _ = parlour.account("Ann"), parlour.account("Ben")
    body = {"player": "Ben", "complaint": "name"}
    return Request(ann, "/api/reports", body), more(Report.objects)


@change("/api/queue")
def enter_the_queue(parlour):
    return Request(parlour.account("Ann"), "/api/queue", {"game": "pishti"}), more(Ticket.objects)


@change("/api/queue")
def leave_the_queue(parlour):
    ann = parlour.account("Ann").queue("pishti")
    return Request(ann, "/api/queue", method="DELETE"), lambda: 1 - Ticket.objects.count()


@change("/api/queue/house")
def play_the_house(parlour):
    ann = parlour.account("Ann").queue("pishti")
    while not ann.ticket["house"]:
        parlour.clock.shift(10)
    return Request(ann, "/api/queue/house"), more(Table.objects)


# The site's own forms


@change("/me/")
def rename(parlour):
    fields = {"name": "Anna", "face": "0123abcd"}
    renamed = User.objects.filter(username="Anna")
    return Request(parlour.account("Ann"), "/me/", fields), more(renamed)


@change("/me/appeal/")
def appeal(parlour):
    ann = parlour.account("Ann")
    parlour.superuser().sanction(ann, "suspension")
    return Request(ann, "/me/appeal/", {"appeal": "Sorry"}), more(ann.user.sanctions.appealed())


@change("/me/delete/")
def delete_the_account(parlour):
    request = Request(trusted(parlour), "/me/delete/", {"name": "Ann"})
    return request, lambda: 1 - User.objects.count()


@change("/language/")
def choose_a_language(parlour):
    request = Request(parlour.account("Ann"), "/language/", {"language": "tr"})
    return request, more(User.objects.filter(chose_language=True))


@change("/me/bonus/")
def claim_the_bonus(parlour):
    ann = parlour.account("Ann")
    return Request(ann, "/me/bonus/"), more(ann.user.entries)


@change("/shop/1/buy/")
def buy(parlour):
    ann = parlour.account("Ann").give(coins=50)
    return Request(ann, f"/shop/{hat().pk}/buy/"), more(ann.user.entries)


@change("/continue/1/")
def continue_here(parlour):
    link = urlsplit(parlour.practice().post("/api/device-link").json()["url"]).path
    return Request(parlour.visitor(), link), more(Session.objects)


@change("/me/switch/1/")
def switch_back(parlour):
    link = parlour.practice().post("/api/device-link").json()["url"]
    laptop = parlour.visitor("Lee").open("knock", "practice")
    lee = laptop.user
    laptop.submit(link)
    return Request(laptop, f"/me/switch/{lee.pk}/"), more(Session.objects)


# allauth's


@change("/accounts/signup/")
def sign_up(parlour):
    fields = {"username": "Ann", "email": EMAIL, **NEW}
    return Request(parlour.visitor(), "/accounts/signup/", fields), mails()


@change("/accounts/signup/")
def sign_up_as_a_guest(parlour):
    request = Request(parlour.practice(), "/accounts/signup/", {"username": "Ann", **NEW})
    return request, sessions_of(request.player.user)


@change("/accounts/login/")
def log_in(parlour):
    ann, fields = parlour.account("Ann"), {"login": "Ann", "password": PASSWORD}
    return Request(parlour.visitor(), "/accounts/login/", fields), sessions_of(ann.user)


@change("/accounts/logout/")
def log_out(parlour):
    ann = parlour.account("Ann")
    gained = sessions_of(ann.user)
    return Request(ann, "/accounts/logout/"), lambda: -gained()


def reauthentications(player):
    session = Session.objects.filter(pk=player.client.session.session_key)

    def count():
        return len(session.get().get_decoded()["account_authentication_methods"])

    before = count()
    return lambda: count() - before


@change("/accounts/reauthenticate/")
def reauthenticate(parlour):
    ann = trusted(parlour)
    request = Request(ann, "/accounts/reauthenticate/", {"password": PASSWORD})
    return request, reauthentications(ann)


@change("/accounts/email/")
def add_an_address(parlour):
    fields = {"email": EMAIL, "action_add": ""}
    return Request(trusted(parlour), "/accounts/email/", fields), mails()


@change("/accounts/confirm-email/1/")
def confirm_an_address(parlour):
    ann = parlour.visitor().sign_up("Ann", email=EMAIL)
    return Request(ann, mailed_link()), more(EmailAddress.objects.filter(verified=True))


def has_the_new_password():
    return User.objects.get().check_password(NEW["password1"])


@change("/accounts/password/change/")
def change_the_password(parlour):
    fields = {"oldpassword": PASSWORD, **NEW}
    request = Request(parlour.account("Ann"), "/accounts/password/change/", fields)
    return request, has_the_new_password


@change("/accounts/password/reset/")
def ask_for_a_reset(parlour):
    parlour.visitor().sign_up("Ann", email=EMAIL).submit(mailed_link())
    return Request(parlour.visitor(), "/accounts/password/reset/", {"email": EMAIL}), mails()


@change("/accounts/password/reset/key/1-1/")
def reset_the_password(parlour):
    elsewhere = ask_for_a_reset(parlour)[0].send()
    return Request(elsewhere, elsewhere.get(mailed_link()).url, NEW), has_the_new_password


@change("/accounts/2fa/totp/activate/")
def turn_on_two_factors(parlour):
    ann, path = trusted(parlour), "/accounts/2fa/totp/activate/"
    code = code_for(ann.get(path).context["form"].secret)
    return Request(ann, path, {"code": code}), more(Authenticator.objects.filter(type="totp"))


@change("/accounts/2fa/totp/deactivate/")
def turn_off_two_factors(parlour):
    request = Request(with_two_factors(parlour)[0], "/accounts/2fa/totp/deactivate/")
    return request, lambda: 1 - Authenticator.objects.count()


@change("/accounts/2fa/authenticate/")
def give_the_second_factor(parlour):
    ann, code = with_two_factors(parlour)
    request = Request(
        parlour.visitor().log_in("Ann"), "/accounts/2fa/authenticate/", {"code": code}
    )
    return request, sessions_of(ann.user)


@change("/accounts/2fa/reauthenticate/")
def give_the_second_factor_again(parlour):
    ann, code = with_two_factors(parlour)
    return Request(ann, "/accounts/2fa/reauthenticate/", {"code": code}), reauthentications(ann)


@change("/accounts/2fa/recovery-codes/generate/")
def renew_the_recovery_codes(parlour):
    ann, _ = with_two_factors(parlour)
    first = RecoveryCodes.activate(ann.user).instance.pk
    request = Request(ann, "/accounts/2fa/recovery-codes/generate/")
    return request, lambda: Authenticator.objects.latest("pk").pk - first


@change("/accounts/github/login/")
def leave_for_github(parlour):
    return Request(parlour.visitor(), "/accounts/github/login/"), more(Session.objects)


@change("/accounts/3rdparty/signup/")
def sign_up_through_github(parlour):
    octo = parlour.visitor()
    return Request(octo, back_from_github(octo).url, {"username": "Octo"}), more(User.objects)


@change("/accounts/password/set/")
def set_a_first_password(parlour):
    octo, secret = sign_up_through_github(parlour)[0].send(), totp.generate_totp_secret()
    # allauth wants some proof of who is asking.
    totp.TOTP.activate(octo.user, secret)
    octo = Request(octo, "/accounts/2fa/reauthenticate/", {"code": code_for(secret)}).send()
    return Request(octo, "/accounts/password/set/", NEW), has_the_new_password


@change("/accounts/3rdparty/")
def disconnect_github(parlour):
    ann = trusted(parlour)
    account = SocialAccount.objects.create(user=ann.user, provider="github", uid="7")
    request = Request(ann, "/accounts/3rdparty/", {"account": account.pk})
    return request, lambda: 1 - SocialAccount.objects.count()


# The admin's


def by_staff(root, subject, form, **fields):
    request = Request(root, admin_page(subject), {"form": form, "reason": "Because", **fields})
    return request, more(AuditEntry.objects)


@change("/admin/accounts/user/1/change/")
def adjust(parlour):
    return by_staff(parlour.superuser(), parlour.account("Ann").user, "Adjust", coins=5, gems=0)


@change("/admin/accounts/user/1/change/")
def undo_adjustment(parlour):
    root, entry = adjust(parlour)[0].send(), Entry.objects.get()
    return by_staff(root, entry.user, "UndoAdjustment", adjustment=entry.pk)


@change("/admin/accounts/user/1/change/")
def impose(parlour):
    ann = parlour.account("Ann")
    return by_staff(parlour.superuser(), ann.user, "Impose", measure="warning", term="good")


@change("/admin/accounts/user/1/change/")
def appoint(parlour):
    return by_staff(parlour.superuser(), parlour.account("Ann").user, "Appoint", role="moderator")


@change("/figures/knock/")
def show_figures(parlour):
    request = Request(parlour.account("Ann"), "/figures/knock/", {"shown": "yes"})
    return request, more(Figures.objects.filter(shown=True))


@change("/admin/accounts/report/1/change/")
def decide(parlour):
    report(parlour)[0].send()
    root = parlour.superuser()
    return by_staff(root, Report.objects.get(), "Decide", measure="dismiss", term="good")


@change("/admin/accounts/report/1/change/")
def reopen(parlour):
    return by_staff(decide(parlour)[0].send(), Report.objects.get(), "Reopen")


@change("/admin/accounts/sanction/1/change/")
def lift(parlour):
    root = parlour.superuser()
    return by_staff(root, root.sanction(parlour.account("Ann"), "suspension"), "Lift")


@change("/admin/accounts/sanction/1/change/")
def uphold(parlour):
    ann = appeal(parlour)[0].send()
    return by_staff(parlour.superuser("Boss"), ann.user.sanctions.get(), "Uphold")


@change("/admin/games/table/1/change/")
def close(parlour):
    return by_staff(parlour.superuser(), parlour.practice().row, "Close")


@change("/admin/accounts/rankedgame/1/change/")
def void(parlour):
    parlour.ranked()[0].send("leave")
    return by_staff(parlour.superuser(), RankedGame.objects.get(), "Void")


@change("/admin/accounts/rankedgame/1/change/")
def reinstate(parlour):
    return by_staff(void(parlour)[0].send(), RankedGame.objects.get(), "Reinstate")


ITEM = {"slot": "title", "look": "Cap", "name": "Cap", "coins": 5, "gems": 0, "tier": 0}


@change("/admin/accounts/item/add/")
def add_an_item(parlour):
    return Request(parlour.superuser(), "/admin/accounts/item/add/", ITEM), more(Item.objects)


@change("/admin/accounts/item/1/change/")
def edit_an_item(parlour):
    return Request(parlour.superuser(), admin_page(hat()), ITEM), more(AuditEntry.objects)
