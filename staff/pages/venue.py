"""The site's settings, its announcement and restarts, and invitations."""

from typing import Any
from urllib.parse import urlsplit

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import pgettext_lazy

from accounts.address import LOOPBACK
from accounts.models import User
from games.models import Connection, Status, Table
from games.tables.policies import POLICIES
from lobby import links
from staff.forms import invitations, venue
from staff.pages.base import DetailPage
from venue import current
from venue.models import Invitation, Noticeboard
from wording import _, capital

_STATES = {
    "open": pgettext_lazy("an invitation", "Open"),
    "used": pgettext_lazy("an invitation", "Used"),
    "expired": pgettext_lazy("an invitation", "Expired"),
    "revoked": pgettext_lazy("an invitation", "Revoked"),
}


class OnePage(DetailPage):
    """There is only one of its subject, so the page stands where a list would."""

    pages = ("changelist",)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        return self.show(request, current.stored())

    def title_of(self, subject: Any) -> str:
        return capital(str(self.opts.verbose_name))


class Settings(OnePage):
    template = "staff/settings.html"
    forms = (venue.Looks, venue.Admit, venue.Offer, venue.Writings)


class Notices(OnePage):
    template = "staff/noticeboard.html"
    forms = (venue.StopGames, venue.AllowGames, venue.Announce)

    def facts(self, staff: User, subject: Noticeboard) -> dict[str, Any]:
        attended = Exists(Connection.objects.filter(member__table=OuterRef("pk")))
        # A table that nobody has open, and that will not move by itself, may stay so for days.
        running = Table.objects.filter(attended | Q(due_at__isnull=False), status=Status.PLAYING)
        counts = dict(running.values_list("mode").annotate(Count("pk")))
        kinds = sorted((_(POLICIES[kind].label), count) for kind, count in counts.items())
        return {"running": sum(counts.values()), "kinds": kinds}


class Invitations(DetailPage):
    template = "staff/invitation.html"
    forms = (invitations.Invite, invitations.Revoke)
    list_display = ["label", "standing", "signed_up", "expires_at"]
    ordering = ["-id"]

    def get_urls(self) -> list[URLPattern]:
        add = self.admin_site.admin_view(self.add_view)
        return [path("add/", add, name="venue_invitation_add"), *super().get_urls()]

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        return super().show(request, Invitation())

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("venue.add_invitation")

    @admin.display(description=pgettext_lazy("admin", "signed up"))
    def signed_up(self, invitation: Invitation) -> str:
        return _("{part} of {whole}", part=invitation.used, whole=invitation.places)

    @admin.display(description=pgettext_lazy("admin", "state"))
    def standing(self, invitation: Invitation) -> str:
        return str(_STATES[invitation.state])

    def facts(self, staff: User, subject: Invitation) -> dict[str, Any]:
        return {"state": subject.pk and self.standing(subject)}

    def title_of(self, subject: Invitation) -> str:
        return (
            _("Invitation for {label}", label=subject.label) if subject.pk else _("New invitation")
        )

    def show(self, request: HttpRequest, subject: Invitation, **more: Any) -> HttpResponse:
        link = links.reachable(request, subject.get_absolute_url())
        qr = links.qr_source(link)
        local = split_domain_port(urlsplit(link).netloc)[0] in LOOPBACK
        accounts = subject.accounts.all()
        return super().show(request, subject, link=link, qr=qr, local=local, accounts=accounts)

    def when_done(self, request: HttpRequest, subject: Invitation) -> HttpResponse:
        return redirect("admin:venue_invitation_change", subject.pk)
