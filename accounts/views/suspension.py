from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_POST

from accounts import conduct, notices
from accounts.forms import AppealForm
from accounts.models import Measure, Sanction, User
from accounts.views.access import for_players


def notice_page(
    request: HttpRequest, suspension: Sanction, form: AppealForm | None = None
) -> HttpResponse:
    notices.shown_otherwise(suspension.user, suspension.said["key"])
    context = {"suspension": suspension, "form": form or AppealForm()}
    response = render(request, "accounts/suspended.html", context, status=403)
    add_never_cache_headers(response)
    return response


@require_POST
@for_players
def appeal(request: HttpRequest, player: User) -> HttpResponse:
    if suspension := conduct.in_force(player, Measure.SUSPENSION):
        form = AppealForm(request.POST)
        if not form.is_valid():
            return notice_page(request, suspension, form)
        player.sanctions.filter(pk=suspension.pk, appeal="").update(
            appeal=form.cleaned_data["appeal"]
        )
    return redirect("home")
