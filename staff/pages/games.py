from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.models import RankedGame, User
from clubs.models import Club, Tournament
from games.engine.registry import GAMES
from games.models import Table
from games.tables.policies import policy_of
from games.tables.policies.options import ABSENT, CLOCK
from staff.forms.games import Close, Reinstate, Void
from staff.pages.base import DetailPage
from wording import _


@admin.display(description=pgettext_lazy("admin", "game"), ordering="game")
def game_played(row: Any) -> str:
    return _(GAMES[row.game].name)


def _options(table: Table) -> list[str]:
    """As its host chose them. One that no host is offered goes by its key."""
    options = [*policy_of(table).offered_options(GAMES[table.game]), CLOCK, ABSENT]
    offered = {each.name: each for each in options}
    return [
        f"{_(option.label)}: {_(option.choices.get(value, '')) or value}"
        if (option := offered.get(name))
        else f"{name}: {value}"
        for name, value in table.options.items()
    ]


class Tables(DetailPage):
    template = "staff/table.html"
    forms = (Close,)
    list_display = ["id", game_played, "mode", "status", "players", "played_at"]
    list_filter = ["status", "mode"]
    lookups = ("status__exact", "mode__exact", "members__user__id")
    search_fields = ["=id", "=invite__code"]
    search_help_text = gettext_lazy("A table's id or four-letter code.")
    ordering = ["-played_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        tables = Table.objects.defer("state").prefetch_related("members__user", "members__line")
        return tables.order_by(*self.ordering)

    @admin.display(description=pgettext_lazy("admin", "players"))
    def players(self, table: Table) -> str:
        return ", ".join(member.name for member in table.members.all() if not member.is_bot)

    def facts(self, staff: User, subject: Table) -> dict[str, Any]:
        return {
            "options": _options(subject),
            "tournament": Tournament.objects.filter(pk=subject.group).first(),
            "club": Club.objects.filter(groups=subject.group).first(),
        }


class RankedGames(DetailPage):
    template = "staff/ranked_game.html"
    forms = (Void, Reinstate)
    list_display = ["table_id", game_played, "finish", "against_house", "voided", "at"]
    list_filter = ["against_house", "voided"]
    lookups = ("against_house__exact", "voided__exact", "results__user__id")
    ordering = ["-at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[RankedGame]:
        return RankedGame.objects.prefetch_related("results__user").order_by(*self.ordering)

    @admin.display(description=pgettext_lazy("admin", "finish"))
    def finish(self, game: Any) -> str:
        return ", ".join(
            f"{each.place}. {each.name}" for each in game.results.all() if each.user_id
        )
