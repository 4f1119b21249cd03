"""The admin. Only what is registered here exists in it."""

from typing import Any, cast

from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path, reverse
from django.utils.translation import gettext_lazy

from accounts import mail
from accounts.models import Entry, Item, RankedGame, Report, Sanction, User
from clubs.models import Club, Tournament
from games.models import Status, Table
from staff import pairs, rights
from staff.models import AuditEntry
from staff.pages import conduct, games, gatherings, players, shop, venue
from venue import current
from venue.models import Invitation, Noticeboard, Venue
from wording import _

_SHOWN = 10
#: view_on_site would hand any staff member the link to any friends' table.
_UNWANTED = ("view_on_site", "autocomplete", "password_change_done")


class StaffSite(admin.AdminSite):
    index_title = gettext_lazy("The floor")
    index_template = "staff/front.html"

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return super().each_context(request) | {"venue": current.get()}

    def login(self, request: HttpRequest, extra_context: Any = None) -> Any:
        """Django's own form would get round allauth's rate limits and two-factor codes."""
        if self.has_permission(request):
            return redirect("admin:index")
        if request.user.is_authenticated:
            raise PermissionDenied
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account_logout")

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account_change_password")

    def get_urls(self) -> list[URLResolver | URLPattern]:
        kept = [each for each in super().get_urls() if getattr(each, "name", "") not in _UNWANTED]
        return [path("pairs/", self.admin_view(self.pairs), name="pairs"), *kept]

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        live = Table.objects.filter(status=Status.PLAYING)
        sanctions = rights.sanctions_for(request.user).select_related("user")
        lists = {
            "reports": rights.reports_for(request.user)
            .filter(outcome="")
            .defer("evidence")
            .order_by("id"),
            "appeals": sanctions.appealed().order_by("id"),
            "tables": live.defer("state").order_by("-played_at"),
            "online": User.objects.filter(memberships__connections__isnull=False).distinct(),
            "mail": mail.held_up().defer("body"),
            "sanctions": sanctions.order_by("-id"),
        }
        floor = {name: {"count": rows.count, "rows": rows[:_SHOWN]} for name, rows in lists.items()}
        return super().index(request, {"floor": floor})

    def pairs(self, request: HttpRequest) -> HttpResponse:
        if not request.user.has_perm("accounts.view_rankedgame"):
            raise PermissionDenied
        context = {
            **self.each_context(request),
            "title": _("Frequent ranked pairs"),
            "pairs": [
                pair
                for pair in pairs.frequent()
                if rights.may_touch(cast("User", request.user), [pair["first"], pair["second"]])
            ],
            "days": pairs.WITHIN.days,
            "at_least": pairs.AT_LEAST,
        }
        return TemplateResponse(request, "staff/pairs.html", context)


site = StaffSite()
site.register(Report, conduct.Reports)
site.register(Sanction, conduct.Sanctions)
site.register(AuditEntry, conduct.AuditLog)
site.register(User, players.Players)
site.register(Entry, players.Ledger)
site.register(Table, games.Tables)
site.register(RankedGame, games.RankedGames)
site.register(Club, gatherings.Clubs)
site.register(Tournament, gatherings.Tournaments)
site.register(Item, shop.Shop)
site.register(Venue, venue.Settings)
site.register(Noticeboard, venue.Notices)
site.register(Invitation, venue.Invitations)
