"""The end of an attempt: its score, and its pay."""

from typing import Any

from django.utils import timezone

from accounts import ledger
from accounts.models import Reason
from games.daily.deals import terms_of
from games.engine.game import AnyGame
from games.engine.recall import steps_in
from games.engine.step import Event
from games.models import Attempt
from games.tables.moving import rows
from games.tables.moving.finishing import Result
from wording import N_, define, phrase

#: Whatever the score, so that knowing the cards earns nothing.
COINS = 50

define("ledger", {"daily_deal": N_("{game}: the daily deal")})


def score_of(game: AnyGame, state: Any, seat: int, log: list[tuple[int, list[Event]]]) -> int:
    public = [event.body for _, events in log for event in events if event.reaches(None)]
    return terms_of(game).score(seat, game.scores(state), public)


def settle(result: Result) -> None:
    live = result.live
    member = next(each for each in result.lines if not each.is_bot)
    if member.forfeited or member.user is None or member.seat is None:
        return
    log = steps_in(rows.events(live.table.id, 1, live.table.turn))
    score = score_of(live.game, live.state, member.seat, log)
    wallet = ledger.lock([member.user.pk])[member.user.pk]
    # None is found for a guest's table, brought to an account that had already tried this deal.
    attempt = Attempt.objects.filter(table=live.table, user=member.user)
    if not attempt.update(score=score, finished_at=timezone.now()):
        return
    if coins := min(COINS, ledger.left_under_cap(wallet)):
        note = phrase("ledger.daily_deal", game=phrase(f"game.{live.game.key}"))
        ledger.post(wallet, Reason.GAME, live.table.id, note, coins=coins)
    member.reward = {"coins": coins, "capped": coins < COINS, "honours": [], "rating": None}
    member.save(update_fields=["reward"])
