"""Paying out. It runs once, inside the transaction that finishes the game."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from accounts import ledger, ratings, tiers
from accounts.models import Achievement, RankedResult, Reason, Record, User, Wallet
from accounts.tiers import Tier
from games.engine import storage
from games.engine.feats import Story
from games.engine.moves import Kind
from games.models import Member, Mode, Mover
from games.rewards import coins, notes
from games.rewards.achievements import BADGES, Occasion
from games.tables.history import seen_by
from games.tables.live import LiveTable

#: A ranked game that counts for less than this pays as a game between friends.
_FULL_PAY_WEIGHT = 0.5


def settle(live: LiveTable) -> None:
    finish = Finish(live)
    people = [(member, member.user) for member in finish.seated if member.user]
    wallets = ledger.lock([user.pk for _, user in people])
    results = finish.rate() if live.table.mode == Mode.RANKED else {}
    for member, user in people:
        payout = Payout(finish, member, user, wallets[user.pk], results.get(member))
        member.reward = payout.make()
        member.save(update_fields=["reward"])


class Finish:
    """What settling needs to know about the game as a whole."""

    def __init__(self, live: LiveTable) -> None:
        self.live, self.table = live, live.table
        places = live.game.places(live.state)
        #: Each seated member's place.
        self.seated = {
            member: places[member.seat] or 0 for member in live.members if member.seat is not None
        }
        self.log = list(self.table.moves.order_by("turn").defer("decks"))
        self.events = storage.load_events([each for row in self.log for each in row.events])

    def rate(self) -> dict[Member, RankedResult]:
        entrants = [
            ratings.Entrant(place, member.user, member.rating or 0, member.bot_name)
            for member, place in self.seated.items()
        ]
        results = ratings.record(self.table.id, self.table.game, entrants)
        return dict(zip(self.seated, results, strict=True))

    def seconds_played(self, member: Member) -> float:
        decisions = [
            (before.at, row.at)
            for before, row in pairwise(self.log)
            if row.by == Mover.PERSON
            and row.move
            and (row.move["kind"], row.move["seat"]) == (Kind.ACT, member.seat)
        ]
        return coins.seconds_played(self.log[0].at, decisions)

    def rivals_of(self, member: Member) -> list[Member]:
        sides = self.live.game.sides(len(self.seated)) or range(len(self.seated))
        return [each for each in self.seated if sides[each.seat or 0] != sides[member.seat or 0]]


class Payout:
    """One person's share."""

    def __init__(
        self, finish: Finish, member: Member, user: User, wallet: Wallet, rated: RankedResult | None
    ) -> None:
        self.finish, self.table, self.member = finish, finish.table, member
        self.user, self.wallet, self.rated = user, wallet, rated
        self.place = finish.seated[member]
        # Quitting earns nothing, and nor does a game that the player took no part in.
        self.seconds = 0.0 if member.forfeited else finish.seconds_played(member)

    def make(self) -> dict[str, Any]:
        """Pay, and return the `reward` of docs/protocol.md."""
        self._add_to_record()
        paid, capped = self._pay_coins()
        honours = [*self._reach_tiers(), *self._earn_badges()] if self.seconds else []
        rating = None
        if self.rated:
            rating = {
                "before": self.rated.before,
                "after": self.rated.after,
                "tier": tiers.tier_of(self.rated.after).label,
                "held": self.rated.after == tiers.TOP_OF_GOLD,
                "weight": round(self.rated.weight, 2),
            }
        return {"coins": paid, "capped": capped, "honours": honours, "rating": rating}

    def _add_to_record(self) -> None:
        record, _ = Record.objects.get_or_create(user=self.user, game=self.table.game)
        record.played += 1
        record.won += self.place == 1 and not self.member.forfeited
        record.seconds += math.ceil(self.seconds)
        record.save()

    def _pay_coins(self) -> tuple[int, bool]:
        rated = self.rated
        full_pay = bool(
            rated and not rated.ranked_game.against_house and rated.weight >= _FULL_PAY_WEIGHT
        )
        person = "ranked" if full_pay else "friend"
        rivals = [
            (self.finish.seated[each], self.table.options["bots"] if each.is_bot else person)
            for each in self.finish.rivals_of(self.member)
        ]
        worth = coins.earned(self.seconds, self.place, rivals)
        paid = worth if full_pay else min(worth, ledger.left_under_cap(self.wallet))
        if paid:
            reason = Reason.RANKED_GAME if full_pay else Reason.GAME
            note = notes.for_game(
                self.table.game, self.table.mode, self.place, len(self.finish.seated)
            )
            ledger.post(self.wallet, reason, self.table.id, note, coins=paid)
        return paid, paid < worth

    def _reach_tiers(self) -> Iterator[dict[str, Any]]:
        rating = ratings.rating_of(self.user, self.table.game)
        while self.rated and not rating.games_to_place and rating.best_tier < rating.tier:
            tier = rating.best_tier = Tier(rating.best_tier + 1)
            rating.save(update_fields=["best_tier"])
            name = f"{tier.label} in {self.finish.live.game.name}"
            key = f"{self.table.game}.{tier.value}"
            # A tier lost to a voided game has been paid for already.
            if self.user.entries.filter(reason=Reason.TIER, key=key).exists():
                continue
            note = notes.for_tier(self.table.game, tier)
            ledger.post(self.wallet, Reason.TIER, key, note, gems=tiers.GEMS[tier])
            yield {"name": name, "goal": "A new tier", "gems": tiers.GEMS[tier]}

    def _earn_badges(self) -> Iterator[dict[str, Any]]:
        seat, seated = self.member.seat or 0, self.finish.seated
        now = Occasion(
            user=self.user,
            wallet=self.wallet,
            table=self.table,
            story=Story(seat, len(seated), self.place == 1, seen_by(seat, self.finish.events)),
            records=list(self.user.records.all()),
            ratings=list(self.user.ratings.all()),
            company=sum(not each.is_bot for each in seated) - 1,
        )
        held = set(self.user.achievements.values_list("key", flat=True))
        for badge in BADGES:
            if badge.key not in held and badge.done(now):
                Achievement.objects.create(user=self.user, key=badge.key)
                note = notes.for_badge(badge.key)
                ledger.post(self.wallet, Reason.ACHIEVEMENT, badge.key, note, gems=badge.gems)
                yield {"name": badge.name, "goal": badge.goal, "gems": badge.gems}
