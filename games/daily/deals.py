"""The day's deals, and the way to one's table."""

from datetime import date

from django.db import transaction
from django.utils import timezone

from accounts.errors import Code
from accounts.models import User
from games.engine.daily import DailyTerms
from games.engine.game import AnyGame
from games.engine.refusal import Refusal
from games.models import Attempt, DailyDeal, Status, Table
from games.tables.policies.daily import Daily
from games.tables.policies.daily_luck import Luck
from games.tables.seats import door, opening
from games.tables.seats.seating import BOT_NAMES
from wording import _


def today() -> date:
    return timezone.now().date()


def terms_of(game: AnyGame) -> DailyTerms:
    if game.daily is None:
        raise Refusal(Code.NOT_FOUND, _("This game has no daily deal."))
    return game.daily


def attempt_of(user: User | None, game: AnyGame, day: date) -> Attempt | None:
    """None too if they left before the deal, and so may start again."""
    own = Attempt.objects.filter(user=user, deal__game=game.key, deal__day=day)
    attempt = own.select_related("deal", "table", "user").first() if user else None
    return None if attempt is None or _never_dealt(attempt.table) else attempt


@transaction.atomic
def enter(user: User, game: AnyGame) -> Table:
    """Their table for today, which is opened unless they have one."""
    deal = _todays(game)
    attempt, _ = Attempt.objects.select_for_update().get_or_create(user=user, deal=deal)
    if attempt.table is None or _never_dealt(attempt.table):
        door.check_room_for(user)
        attempt.table = opening.lay_table(user, game, Daily, deal.options, deal.opponents)
        attempt.save(update_fields=["table"])
    return attempt.table


def _never_dealt(table: Table | None) -> bool:
    return table is not None and table.status == Status.CLOSED and not table.turn


def _todays(game: AnyGame) -> DailyDeal:
    day, terms = today(), terms_of(game)
    options = Daily.checked_options(game, {}) | terms.options
    options |= {"day": str(day), "hands": terms.hands}
    opponents = Luck(game.key, day).rng("opponents").sample(BOT_NAMES, int(options["seats"]) - 1)
    setting = {"options": options, "opponents": opponents}
    return DailyDeal.objects.get_or_create(setting, game=game.key, day=day)[0]
