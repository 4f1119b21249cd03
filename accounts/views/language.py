from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from accounts import languages
from accounts.errors import Code
from accounts.identity import player_of
from wording import _


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    code = request.POST.get("language", "")
    # Django's view would take any language that Django itself has.
    if not languages.is_offered(code):
        error = Code.BAD_REQUEST
        context = {"title": _(error.heading), "message": _("This site is not in that language.")}
        return render(request, "notice.html", context, status=error.status)
    if player := player_of(request):
        languages.choose(player, code)
    return set_language(request)
