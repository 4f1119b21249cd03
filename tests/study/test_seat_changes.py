"""People come, go and change seats at random, and nobody is sent a card that they did not hold.

Who held what is worked out here from the deals alone, and never from the table's occupancies.
"""

import json
import random
import re
import tomllib
from bisect import bisect_right
from collections import Counter
from contextlib import suppress

import pytest

from games.engine.arena.entrants import at_random
from games.engine.game import Sight
from games.engine.refusal import Refusal
from games.models import Member
from games.study import reviews, verdicts
from tests.support import replaying
from tests.support.oracles import ORACLES
from tests.support.players import boldest

#: Each game's options, and the most steps between one person's whim and the next.
GAMES = {
    "holdem": ({"seats": 4}, 4),
    "knock": ({"seats": 4, "lives": 5}, 4),
    "pishti": ({"seats": 4, "target": 151}, 9),
}
SEEDS = range(2)
#: In each, people do one of everything, in any order.
ROUNDS = 4
READERS = ("view", "export", "log", "replay", "proof", "recent", "report", "review")
PRIVATE = ("hole", "cards", "buried")
_CARD = re.compile(r'(?<=["\[])[2-9TJQKA][cdhs](?=["\]])')


def cards_in(told):
    return set(_CARD.findall(json.dumps(told)))


def dealt(events):
    """Knock's draw for seats comes from a deck of its own."""
    return [event for event in events if event["kind"] != "draw"]


class Evening:
    def __init__(self, parlour, key, seed, **house_rules):
        self.parlour, self.key, self.rng = parlour, key, random.Random(seed)
        options, self.stride = GAMES[key]
        parlour.players.clear()
        self.people = parlour.friends(2, key, **options | house_rules, bots="easy", absent="wait")
        self.id = self.people[0].table["id"]
        #: By deal, each person's seat as it was dealt; and the turn at which each gave up.
        self.seats, self.deals, self.gave_up, self.removed = [], [], {}, set()
        self.note()

    def note(self):
        self.table = table = self.people[0].row
        if table.deal["turn"] not in self.deals:
            self.deals.append(table.deal["turn"])
            seated = Member.objects.filter(table=table, user__isnull=False)
            self.seats.append(dict(seated.values_list("user_id", "seat")))

    @property
    def here(self):
        return [each for each in self.people if each.channel and each not in self.removed]

    def play(self):
        whims = [self.arrive, self.drop, self.come_back, self.claim, self.claim, self.hand_on]
        for round_ in range(ROUNDS):
            going = [self.rng.choice([self.leave, self.remove])] if round_ >= 2 else []
            for whim in self.rng.sample(whims + going, len(whims + going)):
                with suppress(Refusal):
                    whim(self.rng.choice(self.people))
                self.go_on(self.stride)
            # A long quiet spell, in which someone who is away may lose their seat.
            if round_ == 1:
                self.arrive(None)
                with suppress(Refusal):
                    self.hand_on(None)
                self.go_on(12 * self.stride, least=6 * self.stride)
        for player in self.people:
            with suppress(Refusal):
                self.leave(player)

    def go_on(self, most, least=1):
        for _ in range(self.rng.randint(least, most)):
            self.step()

    def step(self):
        self.note()
        mover = next((each for each in self.here if each.last["legal"]), None)
        absent = self.here and self.here[0].last["waiting_for"]
        if self.table.status != "playing":
            return
        if mover:
            mover.move(**self.choose(mover.last))
        elif absent:
            self.parlour.clock.shift(30)
            with suppress(Refusal):
                self.here[0].send("play_on", member=absent)
        elif self.table.due_at:
            self.parlour.advance(self.people[0])
        else:
            for player in self.people:
                with suppress(Refusal):
                    self.come_back(player)
        self.note()

    def choose(self, message):
        # Without raises, so that the game lasts.
        calm = [action for action in message["legal"] if "min" not in action]
        return at_random(Sight(None, calm, [], self.rng))

    def arrive(self, _):
        if len(self.people) < 6:
            self.people.append(self.parlour.visitor().join(self.people[0]).connect())

    def drop(self, player):
        player.disconnect()

    def come_back(self, player):
        player.disconnect().connect()

    def claim(self, _):
        for player in self.here:
            if "take_seat" in player.last["can"] and self.rng.random() < 0.5:
                bots = [each["seat"] for each in player.last["members"] if each["bot"]]
                player.send("take_seat", seat=self.rng.choice(bots))

    def hand_on(self, _):
        seated = [each for each in self.here if each.last["seat"] is not None]
        watchers = [each for each in self.here if each not in seated]
        if len(seated) > 1 and watchers:
            seat = self.rng.choice(seated[1:]).disconnect().last["seat"]
            seated[0].send("give_seat", seat=seat, member=self.rng.choice(watchers).last["you"])

    def leave(self, player):
        self.goes(player, lambda: player.send("leave"))

    def remove(self, player):
        for host in [each for each in self.here if "remove" in each.last["can"]]:
            self.goes(player, lambda host=host: host.send("remove", member=player.last["you"]))
            self.removed.add(player)

    def goes(self, player, how):
        self.note()
        before = self.table.turn
        how()
        self.note()
        if self.table.turn > before:
            self.gave_up[player.user_id] = before + 1

    def deal_at(self, turn):
        return bisect_right(self.deals, turn) - 1

    def seat_at(self, player, turn):
        gave_up = turn >= self.gave_up.get(player.user_id, turn + 1)
        return None if gave_up else self.seats[self.deal_at(turn)].get(player.user_id)

    def allowed(self, player, states):
        """By turn, the cards of its deal that the rules have let this person see so far."""
        allowed, seen = {}, set()
        for turn, state in enumerate(states, start=1):
            seen = set() if turn in self.deals else seen
            allowed[turn] = seen = seen | set(
                ORACLES[self.key].visible(state, self.seat_at(player, turn))
            )
        return allowed

    def told(self, player, sights):
        """All that each kind of reader gives this person, with the turn that it speaks of."""
        for message in map(json.loads, player.texts):
            if message["turn"]:
                yield "view", message["turn"], message | {"events": dealt(message["events"])}
        for step in player.get("/me/data.json").json()["tables"][0]["steps"]:
            yield "export", step["turn"], dealt(step["events"])
        if player not in self.removed:
            yield from self.looked_back_at(player)
            yield from self.reviewed(player, sights)

    def looked_back_at(self, player):
        api = f"/api/tables/{self.id}"
        ends = [*(turn - 1 for turn in self.deals[1:]), self.table.turn]
        for step in player.send("log")["steps"]:
            yield "log", step["turn"], dealt(step["events"])
        for frame in player.get(f"{api}/replay").json()["frames"]:
            yield "replay", frame["turn"], frame | {"events": dealt(frame["events"])}
        for number, end in enumerate(ends, start=1):
            proof = player.get(f"{api}/hands/{number}/proof").json()
            yield "proof", end, [dealt(proof["events"]), proof["decks"][-1]]
        for end, hand in zip(ends[::-1], player.get(f"{api}/hands").json()["hands"], strict=False):
            yield "recent", end, dealt(hand["events"])
        if self.key == "holdem":
            for number, hand in tomllib.loads(player.get(f"{api}/hands.phhs").text).items():
                words = " ".join(hand["actions"])
                yield "hands", ends[int(number) - 1], re.findall("[2-9TJQKA][cdhs]", words)
        other = next(each for each in self.people if each is not player)
        player.post("/api/reports", member=other.last["you"], complaint="cheating")
        hands = player.user.reports.get().evidence["hands"]
        for end, events in zip(ends[-len(hands) :], hands, strict=True):
            yield "report", end, dealt(events)

    def reviewed(self, player, sights):
        sights.clear()
        if player.post(f"/api/tables/{self.id}/review").status_code == 200:
            reviews.carry_on(player.last["you"])
        for turn, sight in sights:
            yield "review", turn, sight.view.hand
            # The coach recalls earlier deals too, each of which began with a shuffle.
            deal = self.deal_at(turn)
            for event in reversed(sight.seen):
                if event["kind"] in PRIVATE:
                    last = self.deals[deal + 1] - 1 if deal < self.deal_at(turn) else turn
                    yield "review", last, event
                deal -= event["kind"] == "shuffle"


class PokerNight(Evening):
    """People also go broke, buy in, sit out, stand up, sit down elsewhere and show their cards."""

    def play(self):
        self.arrive(None)
        self.arrive(None)
        whims = [self.sit_out, self.pause, self.leave, *2 * [self.stand_up]]
        for whim in self.rng.sample(whims, len(whims)):
            self.claim(None)
            self.go_on(8, least=4)
            with suppress(Refusal):
                whim(self.rng.choice(self.people))
        for player in self.people:
            self.leave(player)

    def leave(self, player):
        player.send("leave")
        self.note()

    def step(self):
        for player in self.here:
            for wish, chance in (("show", 0.3), ("buy", 0.3), ("decline", 0.3), ("back", 0.1)):
                if wish in player.last["can"] and self.rng.random() < chance:
                    player.send(wish)
        if self.here and self.here[0].last["short_handed"] and not self.table.due_at:
            self.claim(None)
        else:
            super().step()

    def choose(self, message):
        return boldest(message) if self.rng.random() < 0.4 else super().choose(message)

    def claim(self, _):
        for player in self.here:
            if "take_seat" in player.last["can"]:
                player.send("take_seat", seat=self.rng.choice(player.last["open_seats"]))

    def stand_up(self, player):
        player.send("watch", watching=True)

    def sit_out(self, player):
        player.send("sit_out", out=True)

    def pause(self, _):
        for act in ("pause", "resume"):
            self.people[0].send(act)


@pytest.fixture
def sights(monkeypatch, settings):
    """What the coach is shown for each decision, in place of judging it."""
    settings.THROTTLE = False
    sights = []
    monkeypatch.setattr("games.nudges.review", lambda member_id: None)
    monkeypatch.setattr(reviews, "_DECISIONS_A_TASK", 1000)
    monkeypatch.setattr(
        verdicts, "judge", lambda _, turn, sight, action: sights.append((turn, sight)) or {}
    )
    return sights


def audit(evening, sights):
    """Plays it and checks every reader. Counts the cases met, lest it hold for want of them."""
    evening.play()
    met, states = Counter(), replaying.states(evening.table)
    for player in evening.people:
        allowed = evening.allowed(player, states)
        late = evening.seats[0].get(player.user_id) is None
        for reader, turn, told in evening.told(player, sights):
            cards = cards_in(told)
            assert cards <= allowed[turn], (reader, turn, told)
            met[reader] += bool(late and cards and evening.seat_at(player, turn) is not None)
        held = [seats.get(player.user_id) for seats in evening.seats]
        seated = [seat is not None for seat in held]
        met["handed on"] += seated != sorted(seated)
        met["moved"] += len(set(held) - {None}) > 1
    met["gave up"] += len(evening.gave_up)
    logged = evening.table.moves.values_list("events", flat=True)
    return +met + Counter(event["body"]["kind"] for events in logged for event in events)


@pytest.mark.parametrize("key", GAMES)
def test_nobody_is_sent_a_card_from_a_time_when_they_did_not_hold_the_seat(parlour, sights, key):
    met = sum((audit(Evening(parlour, key, seed), sights) for seed in SEEDS), Counter())
    assert {*READERS, "handed on", "gave up"} <= set(met)


@pytest.mark.parametrize(
    ("seed", "house_rules", "cases"),
    [
        (8, {"format": "ring", "ante": "each"}, {"moved", "stand_up"}),
        (0, {"entry_levels": 20, "empty_seats": "free", "seats": 3}, {"broke", "out"}),
    ],
)
def test_nor_with_buy_ins_latecomers_and_shown_cards(parlour, sights, seed, house_rules, cases):
    met = audit(PokerNight(parlour, "holdem", seed, **house_rules), sights)
    assert {*READERS, "hands", "handed on", "enter", "buy", "reveal", "pause", *cases} <= set(met)
