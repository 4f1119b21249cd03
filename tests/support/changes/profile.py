"""The forms about oneself."""

from urllib.parse import urlsplit

from django.contrib.sessions.models import Session

from accounts.models import User
from games.models import Figures
from tests.support.changes.scenes import change, hat, more, trusted
from tests.support.senders import Request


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


@change("/figures/knock/")
def show_figures(parlour):
    request = Request(parlour.account("Ann"), "/figures/knock/", {"shown": "yes"})
    return request, more(Figures.objects.filter(shown=True))
