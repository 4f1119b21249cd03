"""All that is kept about a player: handing it over, and erasing it."""

from datetime import timedelta
from typing import Any, cast

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.utils import timezone

from accounts import ledger
from accounts.models import User

#: Sent with `user`. A receiver returns a dict to add to their download.
data_requested = Signal()
#: Sent with `user` just before they are deleted, outside any transaction.
erasing = Signal()

#: A day over the year for which a browser remembers a guest, as `last_seen` may lag by a day.
GUESTS_KEPT_FOR = timedelta(days=366)


def export(user: User) -> dict[str, Any]:
    wallet = ledger.wallet_of(user)
    results = user.results.select_related("ranked_game").order_by("id")
    data = {
        "name": user.username,
        "guest": user.is_guest,
        "joined": user.date_joined,
        "last_seen": user.last_seen,
        "last_login": user.last_login,
        "emails": list(EmailAddress.objects.filter(user=user).values("email", "verified")),
        "mail_waiting": list(user.letters.values("at", "to", "subject")),
        "linked_accounts": list(
            SocialAccount.objects.filter(user=user).values("provider", "uid", "extra_data")
        ),
        "language": user.language,
        "chose_language": user.chose_language,
        "avatar": user.avatar,
        "equipped": user.outfit,
        "coins": wallet.coins,
        "gems": wallet.gems,
        "streak": wallet.streak,
        "ledger": [
            {name: getattr(entry, name) for name in ("at", "reason", "note", "coins", "gems")}
            for entry in user.entries.order_by("id")
        ],
        "items": [
            {"item": str(each.item), "at": each.at} for each in user.unlocks.select_related("item")
        ],
        "achievements": list(user.achievements.values("key", "at")),
        "records": list(user.records.values("game", "played", "won", "seconds")),
        "ratings": list(user.ratings.values("game", "mu", "sigma", "games", "wins", "played_at")),
        "ranked_games": [
            {
                "game": each.ranked_game.game,
                "at": each.ranked_game.at,
                "place": each.place,
                "rating": each.after,
                "void": each.ranked_game.voided,
            }
            for each in results
        ],
        "muted_or_blocked": list(user.snubs.values("regard", name=F("target__username"))),
        "reports_sent": list(user.reports.values("at", "subject_name", "complaint", "details")),
        "sanctions": list(
            user.sanctions.values(
                "at", "measure", "reason", "ends_at", "lifted_at", "appeal", "answer"
            )
        ),
        "notices": [
            {"at": each.at, "message": str(each), "shown_at": each.shown_at}
            for each in user.notices.order_by("id")
        ],
        "ranked_games_quit": list(user.lapses.values_list("at", flat=True)),
        "invited_as": list(user.invitations.values_list("label", flat=True)),
        "device_links": [
            {"at": link.made_at, "table": link.table_id or None, "used": bool(link.used_by)}
            for link in user.device_links.order_by("id")
        ],
    }
    for _, more in data_requested.send(sender=User, user=user):
        data |= cast("dict[str, Any]", more)
    return data


def erase(user: User) -> None:
    erasing.send(sender=User, user=user)
    with transaction.atomic():
        ledger.lock([user.pk])
        user.delete()


def purge_guests() -> None:
    unused = User.objects.filter(is_guest=True, last_seen__lt=timezone.now() - GUESTS_KEPT_FOR)
    for guest in unused[:1000]:
        erase(guest)
