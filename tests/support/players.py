"""Players who use the real routes and socket commands, in the test's own thread."""

import json
import secrets
from contextlib import nullcontext

import msgspec
from django.contrib.auth.models import Group
from django.db import transaction
from django.test import Client

from accounts import ledger
from accounts.identity import player_of_session
from accounts.models import Rating, Reason, User
from accounts.passes import Pass
from accounts.skill import Skill
from games.engine.refusal import Refusal
from games.models import Table
from games.sockets import commands
from games.tables.seats import presence
from games.tables.telling import wire
from lobby import pairing
from lobby import tasks as lobby_tasks
from tests.support import worker

PASSWORD = "a quiet hand 42"
NAMES = ["Ann", "Ben", "Cem", "Dot", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo"]


class Parlour:
    def __init__(self, clock=None, committing=nullcontext):
        self.clock, self.committing = clock, committing
        self.players = []

    def visitor(self, name=None):
        self.players.append(Player(self, name))
        return self.players[-1]

    def account(self, name):
        return self.visitor(name).sign_up(name)

    def practice(self, game="holdem", **options):
        return self.visitor("Ann").open(game, "practice", **options).connect()

    def friends(self, count=2, game="holdem", *, start=True, **options):
        """Connected players in order of arrival, the host first."""
        host = self.visitor(NAMES[0]).open(game, "friends", **{"seats": count} | options).connect()
        group = [host, *(self.visitor(name).join(host).connect() for name in NAMES[1:count])]
        if start:
            host.send("start")
        return group

    def ranked(self, game="pishti", count=2, *, start=True):
        """Accounts, new or from an earlier call, matched through the queue."""
        group = [self._regular(name) for name in NAMES[:count]]
        for player in group:
            player.queue(game)
        if group[0].ticket["status"] == "waiting":
            self.clock.shift(pairing.PATIENCE)
            with self.committing():
                lobby_tasks.pair()
        for player in group:
            player.go_to(player.ticket["table"])
        if start:
            for player in group:
                player.connect()
            self.advance(group[0])
        return group

    def _regular(self, name):
        namesakes = (each for each in self.players if each.name == name)
        return next(namesakes, None) or self.account(name)

    def moderator(self, name="Mo"):
        player = self.account(name)
        User.objects.filter(pk=player.user.pk).update(is_staff=True)
        player.user.groups.add(Group.objects.get(name="Moderators"))
        return player

    def superuser(self, name="Root"):
        player = self.account(name)
        User.objects.filter(pk=player.user.pk).update(is_staff=True, is_superuser=True)
        return player

    def deliver_chat(self, table_id, texts):
        for player in self.players:
            if player.channel and (text := texts.get(str(player.user_id))):
                player.heard.append(json.loads(text)["text"])

    def deliver(self, table_id, version, texts):
        for player in self.players:
            text = texts.get(player.stamp)
            if text and player.channel and player.table["id"] == table_id:
                player.texts.append(text)

    def advance(self, player):
        """Let time pass until the player's table next moves by itself."""
        due_at = Table.objects.values_list("due_at", flat=True).get(pk=player.table["id"])
        assert due_at, "the table is waiting for somebody"
        self.clock.move_to(due_at)
        with self.committing():
            worker.advance(player.table["id"])

    def play_until(self, done, *group, choose=None, thinking=2):
        """Bots play, and so do these people: by `choose(message)`, or the last legal action."""
        for _ in range(5000):
            if done(group[0].last):
                return
            mover = next((player for player in group if player.last["legal"]), None)
            if mover is None:
                self.advance(group[0])
            else:
                self.clock.shift(thinking)
                mover.move(**(choose or boldest)(mover.last))
        raise AssertionError("the game never got there")

    def finish(self, *group, **how):
        self.play_until(lambda message: message["result"], *group, **how)


def admin_page(thing):
    return f"/admin/{thing._meta.app_label}/{thing._meta.model_name}/{thing.pk}/change/"


def boldest(message):
    action = dict(message["legal"][-1])
    if "min" in action:
        action = {"kind": action["kind"], "amount": action["max"]}
    return action


class Player:
    def __init__(self, parlour, name):
        self.parlour, self.name, self.client = parlour, name, Client()
        self.table = self.channel = self.user_id = self.stamp = None
        self.texts, self.heard, self._pass = [], [], Pass("")

    def get(self, path, **query):
        with self.parlour.committing():
            return self.client.get(path, query)

    def post(self, path, **body):
        with self.parlour.committing():
            return self.client.post(path, body, content_type="application/json")

    def submit(self, path, **fields):
        with self.parlour.committing():
            return self.client.post(path, fields)

    def sign_up(self, name, **fields):
        fields |= {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        response = self.submit("/accounts/signup/", **fields)
        assert response.status_code == 302, response.context["form"].errors
        return self

    def log_in(self, name):
        assert self.submit("/accounts/login/", login=name, password=PASSWORD).status_code == 302
        return self

    def open(self, game, mode, **options):
        return self._enter("/api/tables", game=game, mode=mode, options=options, name=self.name)

    def join(self, host, **extra):
        return self._enter("/api/join", code=host.table["code"], name=self.name, **extra)

    def daily(self, game):
        return self._enter(f"/api/daily/{game}", name=self.name)

    def again(self, **body):
        return self._enter(f"/api/tables/{self.table['id']}/again", **body)

    def act_on(self, thing, form, **fields):
        """Send one of the admin's forms, from the page of this model instance."""
        return self.submit(admin_page(thing), form=form, **{"reason": "Because"} | fields)

    def sanction(self, player, measure, term="good", **fields):
        response = self.act_on(player.user, "Impose", measure=measure, term=term, **fields)
        assert response.status_code == 302
        return player.user.sanctions.latest("id")

    def queue(self, game):
        response = self.post("/api/queue", game=game)
        assert response.status_code == 202, response.json()
        return self

    @property
    def ticket(self):
        return self.get("/api/queue").json()

    @property
    def purse(self):
        """Coins and gems, which must be the sum of the ledger."""
        me, entries = self.get("/api/me").json(), self.user.entries.all()
        assert me["coins"] == sum(entry.coins for entry in entries)
        assert me["gems"] == sum(entry.gems for entry in entries)
        return me["coins"], me["gems"]

    def give(self, coins=0, gems=0):
        with transaction.atomic():
            (wallet,) = ledger.lock([self.user.pk]).values()
            ledger.post(wallet, Reason.TIER, secrets.token_hex(4), "A gift", coins=coins, gems=gems)
        return self

    def rate(self, game, rating, games=20):
        fields = {"mu": Skill.at(rating).mu, "games": games}
        Rating.objects.update_or_create(fields, user=self.user, game=game)
        return self

    def _enter(self, path, **body):
        response = self.post(path, **body)
        assert response.status_code in (200, 201), response.json()
        return self.go_to(response.json())

    def go_to(self, table):
        self.disconnect()
        self.table = table
        return self

    def connect(self):
        user, channel = self._at_socket(), secrets.token_hex(8)
        with self.parlour.committing():
            live = presence.arrive(self.table["id"], user, channel)
        self.user_id, self.stamp, self.channel = user.pk, user.stamp, channel
        self.texts.append(wire.encode(wire.message(live, live.member(user))))
        return self

    def disconnect(self):
        channel, self.channel = self.channel, None
        if channel:
            with self.parlour.committing():
                presence.depart(channel)
        return self

    def send(self, type_, **fields):
        command = commands.parse(json.dumps({"type": type_, **fields}))
        with self.parlour.committing():
            return command.run(self.table["id"], self._at_socket())

    def _at_socket(self):
        """Who a socket takes them for, which it finds out sooner than `user` does."""
        key = self.client.session.session_key
        if self._pass.session_key != key:
            self._pass = Pass(key)
        self._pass.check()
        return self._pass.user

    def refusal(self, type_, **fields):
        """The code with which a message is refused. The table must not have changed."""
        before = Table.objects.filter(pk=self.table["id"]).values().first()
        try:
            self.send(type_, **fields)
        except Refusal as refusal:
            assert Table.objects.filter(pk=self.table["id"]).values().first() == before
            return refusal.code
        raise AssertionError(f"{type_} was not refused")

    def move(self, kind, **details):
        self.send("move", turn=self.last["turn"], action={"kind": kind, **details})
        return self

    @property
    def user(self):
        return player_of_session(self.client.session.session_key)

    @property
    def last(self):
        return msgspec.json.decode(self.texts[-1])

    @property
    def row(self):
        return Table.objects.get(pk=self.table["id"])

    def member(self, name):
        return next(each for each in self.last["members"] if each["name"] == name)
