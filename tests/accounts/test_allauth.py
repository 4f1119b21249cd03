from allauth.account.models import EmailAddress

from accounts.models import User
from tests.support.mail import mailed_link
from tests.support.players import PASSWORD

NEW = "another hand 43"


def test_an_email_is_verified_by_its_link_and_then_logs_in(parlour):
    ann = parlour.visitor().sign_up("Ann", email="ann@example.com")
    ann.submit(mailed_link())
    assert EmailAddress.objects.get().verified
    assert parlour.visitor().log_in("ANN@example.com").user == ann.user


def test_a_password_is_changed(parlour):
    ann = parlour.account("Ann")
    ann.submit("/accounts/password/change/", oldpassword=PASSWORD, password1=NEW, password2=NEW)
    assert ann.user.check_password(NEW)


def test_a_forgotten_password_is_reset_by_mail(parlour):
    parlour.visitor().sign_up("Ann", email="ann@example.com")
    elsewhere = parlour.visitor()
    elsewhere.submit("/accounts/password/reset/", email="ann@example.com")
    elsewhere.submit(elsewhere.get(mailed_link()).url, password1=NEW, password2=NEW)
    assert User.objects.get().check_password(NEW)


def test_no_provider_is_offered_without_its_keys(parlour):
    assert "Google" not in parlour.visitor().get("/accounts/login/").text
    assert parlour.visitor().get("/accounts/google/login/").status_code == 404


def test_a_guest_who_signs_up_through_github_keeps_everything(parlour, github):
    guest = parlour.practice().give(coins=30)
    assert "Continue with GitHub" in guest.get("/accounts/signup/").text
    form = github(guest).url
    assert 'value="Ann"' in guest.get(form).text
    guest.submit(form, username="Octo")
    assert (guest.user.username, guest.user.is_guest, guest.purse) == ("Octo", False, (30, 0))
    github(elsewhere := parlour.visitor())
    assert elsewhere.user == User.objects.get()


def test_an_account_with_no_password_can_set_one_or_delete_itself(parlour, github):
    octo = parlour.visitor()
    octo.submit(github(octo).url, username="Octo")
    assert octo.get("/accounts/password/set/").status_code == 200
    assert octo.get("/me/delete/").status_code == 200
    octo.submit("/accounts/password/set/", password1=NEW, password2=NEW)
    assert octo.get("/me/delete/").url.startswith("/accounts/reauthenticate/")
