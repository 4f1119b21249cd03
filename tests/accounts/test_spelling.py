import sys
from urllib.parse import quote

import pytest
from django.core.management import call_command

from accounts import names
from accounts.models import Report, Sanction
from accounts.spelling import name_key

SAME = [
    ("İpek", "ipek"),
    ("İpek", "I\u0307PEK"),
    ("I\u015f\u0131k", "İŞİK"),
    ("Şule", "s\u0327ULE"),
    ("Ștefan", "ştefan"),
    ("Νίκος", "\u039d\u0399\u039a\u039f\u03a3"),
    ("Жанна", "жАННА"),
    ("Straße", "STRAẞE"),
    ("O'Neil", "o’neil"),
    ("O’Neil", "O\u2018Neil"),
    ("O'Neil", "O\u00b4Neil"),
    ("Anne-Marie", "Anne–Marie"),
    ("A--Z", "A\u2014Z"),
    ("Ann Lee", "Ann. Lee "),
    ("Ann Lee", "Ann\u00a0Lee. "),
    ("J.R", "J. R"),
    ("Hm...", "Hm…"),
    ("Ann 2", "\u200e\uff21nn \u0662"),
    ("李 雷", "李。雷"),
    ("عل\u06cc", "عل\u064a"),
]


@pytest.mark.parametrize(("name", "typed"), SAME)
def test_a_name_logs_in_however_a_keyboard_spells_it(parlour, name, typed):
    account = parlour.account(name)
    assert parlour.visitor().log_in(typed).user == account.user


@pytest.mark.parametrize(
    "pair",
    [("Rene", "René"), ("Ann Lee", "AnnLee"), ("Ann-Lee", "Ann Lee"), ("かき", "がき"), ("ü", "u")],
)
def test_different_names_stay_different(pair):
    assert len(set(map(name_key, pair))) == 2


def test_no_letter_changes_its_key_with_its_case_or_a_second_folding():
    for letter in map(chr, range(sys.maxunicode)):
        if letter.isalpha() and letter != letter.swapcase():
            key = name_key(letter)
            assert {name_key(each) for each in (letter.upper(), letter.lower(), key)} == {key}


def test_what_a_keyboard_substitutes_is_accepted_in_a_new_name():
    assert names.checked("O\u2018Neil–Smith ") == "O’Neil-Smith"


def test_everything_that_takes_a_name_reads_it_the_same_way(parlour):
    ipek, ben, root = parlour.account("İpek O'Neil"), parlour.account("Ben"), parlour.superuser()
    typed = "ipek. o’neil"
    assert ben.get(f"/players/{quote(typed)}/").context["subject"] == ipek.user
    ben.post("/api/regard", player=typed, regard="muted")
    ben.post("/api/reports", player=typed, complaint="name")
    assert ben.user.snubs.get().target == Report.objects.get().subject == ipek.user
    assert "taken" in ben.submit("/me/", name=typed, face="0" * 8).text
    with pytest.raises(AssertionError, match="taken"):
        parlour.account(typed)
    assert parlour.visitor(typed).open("knock", "practice").user.username == f"{typed} 2"
    assert ipek.user in root.get("/admin/accounts/user/", q="ipek. o’n").context["cl"].result_list
    call_command("suspend", typed, reason="Because")
    assert Sanction.objects.get().user == ipek.user


def test_a_reset_name_is_barred_in_every_spelling(parlour):
    ipek = parlour.account("İpek")
    parlour.moderator().sanction(ipek, "name_reset")
    assert "Staff have reset" in ipek.submit("/me/", name="ipek.", face="0" * 8).text


def test_staff_find_an_address_whose_letters_a_name_would_fold(parlour):
    ann = parlour.visitor().sign_up("Ann", email="a.n--n@example.com")
    found = parlour.superuser().get("/admin/accounts/user/", q="A.n--n@example.com ")
    assert list(found.context["cl"].result_list) == [ann.user]
