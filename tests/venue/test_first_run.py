from accounts.models import User
from staff import first_run
from tests.support.players import PASSWORD
from tests.support.venue import SETTINGS

FIELDS = {"username": "Ann", "password1": PASSWORD, "password2": PASSWORD}


def test_the_link_outlasts_previews_and_mistakes_and_then_works_once(parlour):
    link, ann, ben = first_run.new_path(), parlour.practice(), parlour.visitor()
    guest = ann.user
    assert ben.get(link).status_code == 200
    for wrong, said in [
        ({"password2": "another"}, "passwords differ"),
        ({"password1": "password", "password2": "password"}, "too common"),
        ({"username": "admin"}, "taken for staff"),
    ]:
        assert said in ann.submit(link, **FIELDS | wrong).text
    assert ann.submit(link, **FIELDS).url == SETTINGS
    assert ann.get(SETTINGS).status_code == 200
    assert User.objects.get(is_superuser=True) == guest
    assert first_run.new_path() is None
    guest.delete()
    assert ben.submit(link, **FIELDS).status_code == 410


def test_someone_who_has_an_account_keeps_it(parlour):
    ann = parlour.account("Ann")
    ann.submit(first_run.new_path())
    assert ann.user.is_superuser


def test_the_link_ends_after_a_day_or_once_there_is_staff(parlour, clock):
    old, visitor = first_run.new_path(), parlour.visitor()
    clock.shift(24 * 3600)
    assert "over a day old" in visitor.submit(old, **FIELDS).text
    fresh = first_run.new_path()
    parlour.superuser()
    assert visitor.submit(fresh, **FIELDS).status_code == 410
