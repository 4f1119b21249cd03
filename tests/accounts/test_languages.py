"""Choosing a language, and whose it is that each thing is worded in."""

from importlib import import_module
from importlib.resources import files

import polib
import pytest
from allauth.account.models import EmailAddress
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from accounts import stock
from accounts.login import borrowed_words
from accounts.models import Item, User
from tests.support.mail import delivered
from tests.support.players import PASSWORD

COOKIE = "django_language"


def turkish(player):
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "tr-TR,tr;q=0.9,en;q=0.8"
    return player


def choose(player, code, **fields):
    return player.submit("/language/", language=code, **fields)


def reads(player):
    return player.get("/privacy/")["Content-Language"]


def kept(player):
    return User.objects.values_list("language", "chose_language").get(pk=player.user.pk)


def test_the_browser_decides_until_the_reader_chooses(parlour):
    ayse = turkish(parlour.visitor())
    page = ayse.get("/shop/", shelf=1).text
    assert '<html lang="tr">' in page
    assert 'value="tr" lang="tr" aria-current="true">Türkçe<' in page
    assert 'value="en-gb" lang="en-gb">English<' in page
    assert 'name="next" value="/shop/?shelf=1"' in page
    assert COOKIE not in ayse.client.cookies

    assert choose(ayse, "en-gb", next="/shop/?shelf=1").url == "/shop/?shelf=1"
    assert (reads(ayse), User.objects.count()) == ("en-gb", 0)


@pytest.mark.parametrize("code", ["de", "", "tr\0", "../tr"])
def test_only_the_sites_languages_can_be_chosen(parlour, code):
    ann = parlour.visitor().open("knock", "practice")
    answer = choose(ann, code)
    assert (answer.status_code, kept(ann)) == (400, ("en-gb", False))
    assert "not in that language" in answer.text
    assert COOKIE not in ann.client.cookies


def test_choosing_leads_to_no_other_site(parlour):
    assert choose(parlour.visitor(), "tr", next="https://elsewhere.example/").url == "/"


def test_the_latest_page_is_noted_at_the_cost_of_one_write(parlour):
    ann = parlour.visitor().open("knock", "practice")

    def about_users(path):
        with CaptureQueriesContext(connection) as queries:
            ann.get(path)
        return [each["sql"].split()[0] for each in queries if '"accounts_user"' in each["sql"]]

    usual = about_users("/privacy/")
    turkish(ann).get("/api/me")
    assert kept(ann) == ("en-gb", False)
    assert about_users("/privacy/") == [*usual, "UPDATE"]
    assert (about_users("/privacy/"), kept(ann)) == (usual, ("tr", False))


def test_a_choice_follows_the_account_to_another_browser(parlour):
    ann = parlour.account("Ann")
    laptop = parlour.visitor().log_in("Ann")
    choose(ann, "tr")
    assert (reads(laptop), laptop.client.cookies[COOKIE].value) == ("tr", "tr")

    phone = parlour.visitor()
    choose(phone, "en-gb")
    assert "Hoş geldin, Ann." in phone.log_in("Ann").get("/privacy/").text
    data = phone.get("/me/data.json").json()
    assert (data["language"], data["chose_language"]) == ("tr", True)


def test_a_guests_choice_survives_signing_up_and_logging_in(parlour):
    choose(parlour.account("Ann"), "en-gb")
    first, second = parlour.visitor(), parlour.visitor()
    for guest in (first, second):
        choose(guest, "tr")
        guest.open("knock", "practice")
    assert kept(first.sign_up("Ben")) == kept(second.log_in("Ann")) == ("tr", True)


def test_a_language_that_the_site_has_dropped_is_forgotten(parlour):
    ann = parlour.visitor().open("knock", "practice")
    User.objects.update(language="de", chose_language=True)
    assert (reads(ann), kept(ann)) == ("en-gb", ("en-gb", False))


def test_a_suspended_player_can_change_the_language_of_the_notice(parlour):
    sue = parlour.account("Sue")
    parlour.moderator().sanction(sue, "suspension")
    choose(sue, "tr")
    assert "<bdi>Sue</bdi> adlı oyuncuyu süresiz olarak askıya aldı." in sue.get("/").text


def test_a_new_guest_has_the_requests_language_and_a_name_in_it(parlour):
    guest = turkish(parlour.visitor()).open("knock", "practice")
    with translation.override("tr"):
        animals = translation.gettext("Crow Fox Hare Heron Lark Lynx Mole Otter Owl Seal Wren")
    assert "Tilki" in animals
    assert guest.user.username.split()[1] in animals.split()
    assert kept(guest) == ("tr", False)


def test_a_reset_name_is_in_the_players_language_and_not_the_moderators(parlour):
    sue = turkish(parlour.visitor()).sign_up("Sue")
    parlour.moderator().sanction(sue, "name_reset")
    assert sue.user.username.startswith("Oyuncu ")


def test_mail_is_in_its_readers_language_whoever_asked_for_it(parlour):
    ayse = turkish(parlour.visitor()).sign_up("Ayşe", email="ayse@example.com")
    assert delivered()[-1].subject == "Parlour: E-posta adresini onayla"
    EmailAddress.objects.filter(user=ayse.user).update(verified=True)
    parlour.visitor().submit("/accounts/password/reset/", email="ayse@example.com")
    assert "Unuttuysan, kullanıcı adın: Ayşe" in delivered()[-1].body


def test_too_many_tries_are_refused_in_the_sites_own_page(parlour):
    ayse = turkish(parlour.visitor())
    answers = (ayse.submit("/accounts/signup/", password1=PASSWORD) for _ in range(25))
    assert "Çok fazla deneme" in next(each for each in answers if each.status_code == 429).text


def test_stocked_items_are_translated_and_staffs_own_are_not(parlour):
    Item.objects.all().delete()
    owl = Item.objects.create(slot="title", look="Night Owl", name="Night Owl", coins=1)
    Item.objects.create(slot="title", look="Privacy", name="Privacy")
    ayse = turkish(parlour.account("Ayşe"))
    page = ayse.get("/shop/").text
    assert all(f'"ribbon">{name}<' in page for name in ("Gece Kuşu", "Privacy"))
    ayse.give(coins=1)
    ayse.submit(f"/shop/{owl.pk}/buy/")
    assert "Satın alındı: Gece Kuşu (unvan)" in ayse.get("/me/ledger/").text
    choose(ayse, "en-gb")
    assert "Bought Night Owl (title)" in ayse.get("/me/ledger/").text


def test_every_stocked_name_is_marked():
    migration = import_module("accounts.migrations.0002_stock_the_shop")
    assert {row[2] for row in migration.STOCK} == stock.NAMES


def test_the_borrowed_words_are_still_those_of_allauth_and_django():
    known = {
        entry.msgid
        for package in ("allauth", "django.conf", "django.contrib.admin", "django.contrib.auth")
        for entry in polib.mofile(str(files(package) / "locale/tr/LC_MESSAGES/django.mo"))
    }
    messages = [*borrowed_words.FORMS, *borrowed_words.PAGES, *borrowed_words.MAIL]
    assert {each for each in messages if isinstance(each, str)} <= known


def test_the_manifest_is_in_the_readers_language(parlour):
    ayse = turkish(parlour.visitor())
    assert 'rel="manifest" href="/site/manifest.webmanifest"' in ayse.get("/privacy/").text
    manifest = ayse.get("/site/manifest.webmanifest").json()
    assert (manifest["lang"], "kart oyunları" in manifest["description"]) == ("tr", True)
