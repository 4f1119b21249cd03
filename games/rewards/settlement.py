"""Paying out. It runs once, inside the transaction that finishes the game."""

from collections.abc import Iterator
from typing import Any

from accounts import ledger, ratings, tiers
from accounts.models import Achievement, Rating, Reason, Wallet
from accounts.ratings import Rated
from accounts.tiers import Tier
from games.engine.feats import Story
from games.engine.places import bought_into
from games.models import Member, Mover
from games.rewards import best_hands, coins, notes, records
from games.rewards.achievements import BADGES, Occasion
from games.rewards.turns import Timeline, Turn
from games.tables.moving import history
from games.tables.moving.finishing import Result

#: A ranked game that counts for less than this pays as a game between friends.
_FULL_PAY_WEIGHT = 0.5
#: House rules can make a game as short as one likes. With fewer, it earns no achievement.
FEWEST_DECISIONS = 10


def settle(result: Result) -> None:
    people = [(member, member.user) for member in result.lines if member.user]
    wallets = ledger.lock([user.pk for _, user in people])
    rated = _rate(result) if result.live.policy.rated else {}
    # Only feats need the events, and a long evening's would keep the table locked.
    has_feats = result.live.floor.is_usual(result.live.table.options)
    log = list((history.whole_log if has_feats else history.bare_log)(result.live))
    timeline = Timeline([row for row, _ in log])
    for member, user in people:
        steps = [seen for seen in history.steps(result.live, member, log) if seen.seat is not None]
        payout = Payout(result, member, steps, wallets[user.pk], rated.get(member), timeline)
        member.reward = payout.make()
        member.save(update_fields=["reward"])
        best_hands.keep(result.lines[member], steps)


def _rate(result: Result) -> dict[Member, Rated]:
    table = result.live.table
    entrants = [
        ratings.Entrant(
            place, member.user, member.rating or 0, member.bot_name, result.lines[member].forfeited
        )
        for member, place in result.places.items()
    ]
    return dict(zip(result.places, ratings.record(table.id, table.game, entrants), strict=True))


class Payout:
    """One person's share, for the time that they held a seat and the decisions that they made."""

    def __init__(
        self,
        result: Result,
        member: Member,
        steps: list[history.Seen],
        wallet: Wallet,
        rated: Rated | None,
        timeline: Timeline,
    ) -> None:
        self.result, self.live, self.table = result, result.live, result.live.table
        self.member, self.line = member, result.lines[member]
        assert member.user
        self.user, self.steps, self.wallet, self.rated = member.user, steps, wallet, rated
        self.timeline = timeline
        seats = {seen.row.turn: seen.seat for seen in steps}
        #: Their seat's, whoever took them.
        self.turns = [each for each in self.timeline.turns if seats.get(each.row.turn) == each.seat]
        self.usual = self.live.floor.is_usual(self.table.options)
        standings = self.live.game.standings(self.live.state)
        #: A place could be bought, or fed with a friend's chips, so none pays extra.
        self.bought_into = bought_into(standings, self.table.options["seats"])
        # Quitting earns nothing, and nor does a game that the player took no part in.
        self.seconds = 0.0 if self.line.forfeited else self._seconds_played()

    def make(self) -> dict[str, Any]:
        """Pay, and return the `reward` of docs/protocol.md, with phrases for its words."""
        records.add(self.line, self.seconds)
        paid, capped = self._pay_coins()
        honours: list[dict[str, Any]] = []
        shown = None
        if self.rated:
            rating, ranked = ratings.rating_of(self.user, self.table.game), self.rated.result
            honours += self._reach_tiers(rating)
            shown = {
                "before": ranked.before,
                "after": ranked.after,
                "tier": notes.tier_name(rating.tier),
                "to_place": rating.games_to_place,
                "held": self.rated.held,
                "weight": round(ranked.weight, 2),
            }
        if self._saw_it_out():
            honours += self._earn_badges()
        reward = {"coins": paid, "capped": capped, "honours": honours, "rating": shown}
        return reward if self.usual else reward | {"house_rules": True}

    def _turns(self, by: Mover) -> list[Turn]:
        return [each for each in self.turns if each.row.by == by]

    def _seconds_played(self) -> float:
        decisions = [(each.asked, each.answered) for each in self._turns(Mover.PERSON)]
        return coins.seconds_played(self.timeline.at[self.steps[0].row.turn], decisions)

    def _saw_it_out(self) -> bool:
        """True too if it ended before their first turn, but not if every one was taken for them."""
        if self.line.forfeited or not self.line.place:
            return False
        made = len(self._turns(Mover.PERSON))
        if not self.usual:
            return made >= FEWEST_DECISIONS
        return bool(made) or not (self._turns(Mover.BOT) or self._turns(Mover.DEALER))

    def _pay_coins(self) -> tuple[int, bool]:
        rated, line = self.rated.result if self.rated else None, self.line
        full_pay = bool(
            rated and not rated.ranked_game.against_house and rated.weight >= _FULL_PAY_WEIGHT
        )
        person = "ranked" if full_pay else "friend"
        met = self._rivals()
        rivals = [(place, line.bots if each.is_bot else person) for each, place in met]
        if self.bought_into:
            faced = self._decisions_against([each for each, _ in met])
            worth = min(coins.earned(self.seconds, at, rivals, faced) for at in (line.place, None))
        else:
            worth = coins.earned(self.seconds, line.place, rivals)
        paid = worth if full_pay else min(worth, ledger.left_under_cap(self.wallet))
        if paid:
            reason = Reason.RANKED_GAME if full_pay else Reason.GAME
            ledger.post(self.wallet, reason, self.table.id, notes.for_line(line), coins=paid)
        return paid, paid < worth

    def _rivals(self) -> list[tuple[Member, int]]:
        places = self.result.places.items()
        if sides := self.live.game.sides_at(self.line.seats, self.table.options):
            own = sides[self.steps[-1].seat or 0]
            return [(each, place) for each, place in places if sides[each.seat or 0] != own]
        # Someone whose seat was handed on did not play against whoever got it.
        heir = self.steps[-1].seat if self.member.entrant is None else -1
        return [(each, at) for each, at in places if each is not self.member and each.seat != heir]

    def _decisions_against(self, rivals: list[Member]) -> list[int]:
        """So that Hard bots who sat for a hand do not raise the pay for a whole evening."""
        turns = [each.row.turn for each in self._turns(Mover.PERSON)]
        return [
            sum(held.covers(turn) for held in self.live.occupancies.of(rival) for turn in turns)
            for rival in rivals
        ]

    def _reach_tiers(self, rating: Rating) -> Iterator[dict[str, Any]]:
        """However the game ended, since the tier is shown from now on."""
        game = self.table.game
        while rating.tier and rating.best_tier < rating.tier:
            tier = rating.best_tier = Tier(rating.best_tier + 1)
            rating.save(update_fields=["best_tier"])
            key, gems = f"{game}.{tier.value}", tiers.GEMS[tier]
            # A tier lost to a voided game has been paid for already.
            if self.user.entries.filter(reason=Reason.TIER, key=key).exists():
                continue
            ledger.post(self.wallet, Reason.TIER, key, notes.for_tier(game, tier), gems=gems)
            yield notes.tier_honour(game, tier) | {"gems": gems}

    def _earn_badges(self) -> Iterator[dict[str, Any]]:
        events = [event for seen in self.steps for event in seen.events]
        now = Occasion(
            user=self.user,
            wallet=self.wallet,
            line=self.line,
            policy=self.live.policy,
            story=Story(self.member.seat or 0, self.line.seats, self.line.place == 1, events),
            usual=self.usual,
            records=list(self.user.records.all()),
            ratings=list(self.user.ratings.all()),
            company=sum(not each.is_bot for each in self.result.lines) - 1,
        )
        held = set(self.user.achievements.values_list("key", flat=True))
        for badge in BADGES:
            if badge.key not in held and badge.done(now):
                Achievement.objects.create(user=self.user, key=badge.key)
                note = notes.for_badge(badge.key)
                ledger.post(self.wallet, Reason.ACHIEVEMENT, badge.key, note, gems=badge.gems)
                yield notes.badge_honour(badge.key) | {"gems": badge.gems}
