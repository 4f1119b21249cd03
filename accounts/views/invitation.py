from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import admission
from venue.models import Invitation
from wording import _


@require_safe
@never_cache
def follow(request: HttpRequest, token: str) -> HttpResponse:
    """Only signing up takes a place, so a chat app's preview of the link does not."""
    if request.user.is_authenticated:
        messages.info(request, _("You are logged in already, so you need no invitation."))
        return redirect("home")
    invitation = Invitation.objects.filter(token=token).first()
    if invitation is None or invitation.state != "open":
        return turn_away(request, invitation)
    admission.hold(request, invitation)
    return render(request, "venue/invitation.html", {"state": "open"})


def turn_away(request: HttpRequest, invitation: Invitation | None) -> HttpResponse:
    state, status = (invitation.state, 410) if invitation else ("unknown", 404)
    return render(request, "venue/invitation.html", {"state": state}, status=status)
