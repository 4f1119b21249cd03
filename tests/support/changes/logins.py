"""allauth's forms."""

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal import auth as totp
from allauth.socialaccount.models import SocialAccount
from django.contrib.sessions.models import Session

from accounts.models import User
from tests.support.changes.scenes import NEW, change, more, trusted
from tests.support.github import back_from_github
from tests.support.mail import delivered, mailed_link
from tests.support.players import PASSWORD
from tests.support.senders import Request

EMAIL = "ann@example.com"


def mails():
    before = len(delivered())
    return lambda: len(delivered()) - before


def sessions_of(user):
    def count():
        held = [each.get_decoded().get("_auth_user_id") for each in Session.objects.all()]
        return held.count(str(user.pk))

    before = count()
    return lambda: count() - before


def code_for(secret):
    counter = next(totp.yield_hotp_counters_from_time())
    return totp.format_hotp_value(totp.hotp_value(secret, counter))


def with_two_factors(parlour):
    ann, secret = trusted(parlour), totp.generate_totp_secret()
    totp.TOTP.activate(ann.user, secret)
    return ann, code_for(secret)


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
