"""Entries as the lobby lists them. As models, 200 take most of the time of a request."""

from datetime import datetime
from typing import NamedTuple

from django.db.models.functions import Coalesce

from accounts import avatars
from accounts.models import DELETED_NAME
from clubs.models import Tournament
from wording import _


class Line(NamedTuple):
    id: int
    bot_name: str
    chips: int
    bought: int
    fell_at: datetime | None
    fell_with: int
    out: bool
    username: str | None
    #: The kind of avatar that they have put on, if any, and the seed that it is drawn from.
    look: str | None
    seed: str | None
    table_id: str | None
    #: Theirs now, or from the next deal.
    seat: int | None

    @property
    def name(self) -> str:
        return self.username or self.bot_name or _(DELETED_NAME)

    @property
    def avatar(self) -> str:
        if self.seed is None:
            return avatars.of_bot(self.bot_name)
        return avatars.url(self.look or "person", self.seed)


def of(tournament: Tournament) -> list[Line]:
    rows = tournament.entries.filter(removed=False).values_list(
        *("id", "bot_name", "chips", "bought", "fell_at", "fell_with", "out"),
        *("user__username", "user__outfit__avatar", "user__avatar"),
        *("member__table", Coalesce("member__claim", "member__seat")),
    )
    return list(map(Line._make, rows))
