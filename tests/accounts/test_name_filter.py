import pytest
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation

from accounts import names
from accounts.models import User

ORDINARY = """
    Sıkı, SIKI, Sık Sık, Sıkışık, Işık, IŞIK, Klasik, Klasiktir, Eksik, Amca, Kamil, Kâmil, Götz,
    Götürü, Şen, ŞEN, Şen 2, Ali Şen, Amartya Sen, Sena, Şener, Botan, Amina Koyuncu, Min-sik,
    Ibne Safi, Kah Peng, Got Aces, Pic, Koç, Tasak, Scunthorpe, Shital, Dickens, Hancock, Bassett
"""
POSING = """
    Yönetici, YÖNETİCİ, YONETICI, yonetıcı, Y0net1c1, BaşYönetici, Site Yönetimi Yetkili, Sen, SEN,
    Silinmiş oyuncu, SILINMIS OYUNCU, Bilgisayar, BİLGİSAYAR 2, B i l g i s a y a r, Moderatör
"""
OBSCENE = """
    Orospu, 0r0spu, o r o s p u, Siktir Git, SİKTİR, SIKTIR, Amcık, amcik, AMCIK, Göt, GÖT, Piç,
    PİÇ Ali, Yavşak, yavsak, AliPezevenk, Amına, amina koyayim, İbne, FuckYou, Sh1t
"""


def listed(text):
    return [name.strip() for name in text.split(",")]


def complaint(name):
    try:
        names.checked(name)
    except ValidationError as error:
        return error.message
    return ""


def test_ordinary_names_and_words_are_allowed():
    assert [name for name in listed(ORDINARY) if complaint(name)] == []


@pytest.mark.parametrize(("refused", "why"), [(POSING, "for staff"), (OBSCENE, "could offend")])
def test_names_are_refused_however_they_are_spelt(refused, why):
    assert [name for name in listed(refused) if why not in complaint(name)] == []


@pytest.mark.parametrize("code", dict(settings.LANGUAGES))
def test_every_invented_name_is_allowed(code):
    with translation.override(code):
        assert [name for name in names.invented() if complaint(name)] == []


def test_whoever_had_a_name_before_it_was_reserved_keeps_it(parlour):
    sen = parlour.visitor("Ann").open("knock", "practice")
    user = User.objects.get()
    user.username = "Sen"
    user.save()
    assert sen.post("/api/tables", game="knock", mode="friends", name="Sen").status_code == 201
    assert sen.submit("/me/", name="Sen", face="0123abcd").status_code == 302
    assert sen.sign_up("Sen").user.username == "Sen"
    newcomer = parlour.visitor().post("/api/tables", game="knock", mode="friends", name="Sen")
    assert newcomer.json()["code"] == "bad_name"
