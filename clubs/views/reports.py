"""Reporting a club or a tournament to the staff."""

from collections.abc import Iterable

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.forms import NoteField
from accounts.identity import player_of
from accounts.models import Complaint, Report, User
from clubs import door, writings
from clubs.models import Club, Membership, Tournament
from clubs.tournaments import access as tournaments
from clubs.views.access import for_members, turned_away
from games.engine.refusal import Refusal
from lobby import reporting
from lobby.asking import named_player
from lobby.views.tables import notice
from wording import _

_COPIED_OF_EACH_KIND = 50
_with_a_form = require_http_methods(["GET", "HEAD", "POST"])


class NameReport(forms.Form):
    details = NoteField(label=gettext_lazy("Anything to add?"), required=False)


class MembersReport(NameReport):
    complaint = forms.ChoiceField(
        label=gettext_lazy("What is wrong?"),
        choices={
            Complaint.NAME: gettext_lazy("The club’s name"),
            Complaint.OTHER: gettext_lazy("Something an admin wrote"),
        },
    )
    field_order = ["complaint", "details"]


@_with_a_form
@for_members
def report_club(request: HttpRequest, own: Membership) -> HttpResponse:
    club, copied = own.club, writings.of(own.club, _COPIED_OF_EACH_KIND)
    return _page(request, club, club.owner, club.get_absolute_url(), MembersReport, copied)


@_with_a_form
@never_cache
def report_invitation(request: HttpRequest, code: str) -> HttpResponse:
    """Someone who has only the link has seen only the name."""
    try:
        club = door.find(request, code)
    except Refusal as refusal:
        return turned_away(request, refusal)
    if club.closed_at:
        return redirect(club.invite_path)
    return _page(request, club, club.owner, club.invite_path)


@_with_a_form
@never_cache
def report_tournament(request: HttpRequest, tournament_id: str) -> HttpResponse:
    try:
        tournament = tournaments.visible(tournament_id, player_of(request))
    except Refusal as refusal:
        return notice(request, refusal, _("No tournament here"))
    return _page(request, tournament, tournament.maker, tournament.get_absolute_url())


def _page(
    request: HttpRequest,
    thing: Club | Tournament,
    answerable: User | None,
    back: str,
    asks: type[NameReport] = NameReport,
    copied: Iterable[writings.Writing] = (),
) -> HttpResponse:
    form, kind = asks(request.POST if request.method == "POST" else None), thing._meta.model_name
    if form.is_valid():
        try:
            # Nobody should have to join a club in order to report it.
            reporter = named_player(request)
            reporting.check_allowance(reporter)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            texts = [{"kind": each.kind, "text": each.text} for each in copied]
            Report.objects.create(
                reporter=reporter,
                subject=answerable,
                subject_name=thing.name,
                complaint=form.cleaned_data.get("complaint", Complaint.NAME),
                details=form.cleaned_data["details"],
                about={"kind": kind, "id": thing.id, "texts": texts},
            )
            messages.success(request, _("Your report is sent. You will be told whether staff act."))
            return redirect(back)
    name = thing.title if isinstance(thing, Tournament) else thing.name
    context = {"name": name, "kind": kind, "form": form, "back": back}
    return render(request, "clubs/report.html", context)
