from allauth.account.decorators import reauthentication_required
from django.contrib import auth, messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import conduct, names, personal_data
from accounts.forms import DeletionForm, ProfileForm
from accounts.guests import ensure_player, switching
from accounts.models import Measure, Sanction, User
from accounts.views.access import for_players
from wording import _

_FORM_METHODS = ["GET", "HEAD", "POST"]


@require_http_methods(_FORM_METHODS)
@for_players
def edit(request: HttpRequest, player: User) -> HttpResponse:
    form = ProfileForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid():
        former = player.username
        try:
            with transaction.atomic():
                form.save()
        except IntegrityError:
            player.refresh_from_db()
            form.add_error("name", names.taken())
        else:
            if player.is_guest or player.username == former:
                told = _("Saved.")
            else:
                told = _("Saved. From now on you log in as {name}.", name=player.username)
            messages.success(request, told)
            return redirect("edit_profile")
    wardrobe = [(slot, items, form[slot].value()) for slot, items in form.owned.items()]
    context = {
        "form": form,
        "wardrobe": wardrobe,
        "snubs": player.snubs.select_related("target"),
        "set_aside": switching.set_aside(request),
    }
    return render(request, "accounts/edit.html", context)


@require_POST
def switch_back(request: HttpRequest, guest_id: str) -> HttpResponse:
    # Sent twice, it finds the guest no longer set aside, and the first has said so.
    if guest := switching.set_aside(request).filter(pk=guest_id).first():
        switching.become(request, guest)
        messages.success(request, _("You are {name} again.", name=guest.username))
    return redirect("home")


@require_safe
@for_players
def download(request: HttpRequest, player: User) -> HttpResponse:
    return JsonResponse(
        personal_data.export(player),
        json_dumps_params={"indent": 2},
        headers={"Content-Disposition": 'attachment; filename="parlour-data.json"'},
    )


@require_http_methods(_FORM_METHODS)
@for_players
@reauthentication_required(allow_get=False, enabled=lambda request: request.user.is_authenticated)  # type: ignore[untyped-decorator]
def delete(request: HttpRequest, player: User) -> HttpResponse:
    form = DeletionForm(player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    suspension = conduct.in_force(player, Measure.SUSPENSION)
    personal_data.erase(player)
    auth.logout(request)
    if suspension:
        # It passes, with the name, to an empty guest, or deleting would be a way round it.
        suspension.pk, suspension.user = None, ensure_player(request, player.username)
        suspension.appeal = suspension.appeal and Sanction.DELETED_APPEAL
        suspension.save()
    messages.success(request, _("Your account and its data are deleted."))
    return redirect("home")
