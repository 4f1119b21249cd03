import pytest
from allauth.account.models import EmailAddress

from accounts.models import User
from tests.support.mail import delivered, mailed_link
from tests.support.players import PASSWORD

NEW = "another hand 43"
ADDRESS = "sule@example.com"


def attempt(parlour, login, password=PASSWORD):
    """Who that lets in, or else what the page says."""
    visitor = parlour.visitor()
    page = visitor.submit("/accounts/login/", login=login, password=password)
    return visitor.user or page.context["form"].non_field_errors()[0]


def lock_out(parlour, login):
    for _ in range(5):
        attempt(parlour, login, "wrong")
    assert "Too many" in attempt(parlour, login)


def reset(visitor):
    visitor.submit("/accounts/password/reset/", email=ADDRESS)
    link = mailed_link()
    visitor.submit(visitor.get(link).url, password1=NEW, password2=NEW)
    return link


@pytest.fixture
def sule(parlour):
    return parlour.visitor().sign_up("Şule", email=ADDRESS)


def test_after_a_reset_they_are_told_and_the_old_name_still_logs_in(parlour, sule):
    parlour.moderator().sanction(sule, "name_reset")
    page = sule.get("/").text
    assert f"You are now {sule.user.username}" in page
    assert "old name still logs you in" in page
    assert attempt(parlour, "şule") == attempt(parlour, sule.user.username) == sule.user


def test_a_reset_name_that_someone_else_takes_logs_each_in_by_their_password(parlour, sule):
    parlour.moderator().sanction(sule, "name_reset")
    other = parlour.account("Şule")
    other.submit("/accounts/password/change/", oldpassword=PASSWORD, password1=NEW, password2=NEW)
    assert (attempt(parlour, "Şule"), attempt(parlour, "Şule", NEW)) == (sule.user, other.user)


def test_someone_who_renames_themselves_is_told_how_to_log_in(parlour, sule):
    assert "name that you log in with" in sule.get("/me/").text
    sule.submit("/me/", name="Su", face="0" * 8)
    assert "you log in as Su." in sule.get("/me/").text
    assert attempt(parlour, "su") == sule.user


def test_a_new_password_ends_a_lock_out(parlour, sule):
    lock_out(parlour, "Şule")
    reset(parlour.visitor())
    assert attempt(parlour, "Şule", NEW) == User.objects.get()


@pytest.mark.parametrize("spelling", ["S\u0327ule", "\uff33\u0327ule.", ADDRESS])
def test_an_account_has_one_count_of_failures(parlour, clock, sule, spelling):
    lock_out(parlour, "Şule")
    assert "Too many" in attempt(parlour, spelling)
    clock.shift(301)
    assert attempt(parlour, spelling) == sule.user


def test_the_count_is_the_same_at_each_of_the_sites_host_names(parlour, sule):
    lock_out(parlour, "Şule")
    visitor = parlour.visitor()
    visitor.client.defaults["HTTP_HOST"] = "localhost"
    assert "Too many" in visitor.submit("/accounts/login/", login="Şule", password=PASSWORD).text


def test_a_lock_out_does_not_tell_whose_an_address_is(parlour, sule):
    lock_out(parlour, "Şule")
    assert attempt(parlour, ADDRESS) == attempt(parlour, "nobody@example.com")


def test_a_full_stop_after_an_address_is_ignored_and_alone_is_nobodys(parlour, sule):
    parlour.account("Ann")
    assert attempt(parlour, f"{ADDRESS}. ") == sule.user
    assert "not correct" in attempt(parlour, ".")


def test_an_unconfirmed_address_reserves_and_reveals_nothing(parlour, sule):
    strangers_link = mailed_link()
    owner = parlour.visitor().sign_up("Owner", email=ADDRESS)
    assert f"Look for a link at {ADDRESS}" in owner.get("/").text
    owner.submit(mailed_link())
    assert "Another account has this address" in sule.get(strangers_link).text
    sule.submit(strangers_link)
    assert EmailAddress.objects.get(verified=True).user == attempt(parlour, ADDRESS) == owner.user
    reset(parlour.visitor())
    assert [each.username for each in User.objects.all() if each.check_password(NEW)] == ["Owner"]
    with pytest.raises(AssertionError, match="already registered"):
        parlour.visitor().sign_up("Third", email=ADDRESS)


def test_a_mistyped_new_address_cannot_reset_the_password(parlour, sule):
    sule.submit(mailed_link())
    EmailAddress.objects.create(user=sule.user, email="slue@example.com")
    parlour.visitor().submit("/accounts/password/reset/", email="slue@example.com")
    assert "/reset/key/" not in delivered()[-1].body


def test_a_confirmation_is_sent_again_only_after_a_pause(clock, sule):
    for sent in (1, 2):
        sule.submit("/accounts/email/", email=ADDRESS, action_send="")
        assert len(delivered()) == sent
        clock.shift(181)


def test_a_used_reset_link_says_what_to_do_next(parlour, sule):
    visitor = parlour.visitor()
    page = visitor.get(reset(visitor)).text
    assert "This link no longer works" in page
    assert 'href="/accounts/password/reset/">Ask for a new link' in page


def test_the_sign_up_form_has_a_guests_name(parlour):
    assert 'value="Ann"' in parlour.practice().get("/accounts/signup/").text


@pytest.mark.parametrize("way", ["sign_up", "log_in"])
def test_a_name_that_a_guest_gives_up_is_free(parlour, way):
    if way == "log_in":
        parlour.account("Annie")
    getattr(parlour.practice(), way)("Annie")
    assert parlour.account("Ann").user.username == "Ann"
