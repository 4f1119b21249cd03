from functools import partial

import pytest

from accounts.models import User
from staff import first_run
from tests.support.players import PASSWORD
from tests.support.racing import race
from tests.support.venue import close, invite

PASSWORDS = {"password1": PASSWORD, "password2": PASSWORD}


@pytest.mark.parametrize("processes", [1, 2])
def test_two_uses_of_first_run_at_once_make_one_owner(parlour, processes):
    links = [first_run.new_path() for _ in range(processes)]
    answers = race(
        partial(parlour.visitor().submit, links[0], username="Ann", **PASSWORDS),
        partial(parlour.visitor().submit, links[-1], username="Ben", **PASSWORDS),
    )
    assert sorted(each.status_code for each in answers) == [302, 410]
    assert User.objects.get().is_superuser


def test_two_who_want_an_invitations_last_place_make_one_account(parlour):
    owner = parlour.superuser()
    close(owner)
    link, tries = invite(owner), []
    for name in ("Ann", "Ben"):
        visitor = parlour.visitor()
        visitor.get(link)
        tries.append(partial(visitor.submit, "/accounts/signup/", username=name, **PASSWORDS))
    assert sorted(each.status_code for each in race(*tries)) == [302, 410]
    assert User.objects.count() == 2
