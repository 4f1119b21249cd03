"""What a page fetches of the site's own looks, and the page of its house rules."""

import json
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from venue import colours, current
from venue.models import Logo
from wording import _

_A_YEAR = 365 * 24 * 3600


@require_safe
def logo(request: HttpRequest, side: str) -> HttpResponse:
    # Its digest first: a logo changed in between is then never kept under its successor's.
    latest = request.GET.get("v") == current.get().logo
    png = bytes(get_object_or_404(Logo, side=side).png)
    response = HttpResponse(png, content_type="image/png")
    patch_cache_control(response, public=True, max_age=_A_YEAR if latest else 0)
    return response


@require_safe
def accent(request: HttpRequest, colour: str) -> HttpResponse:
    """A file of its own, as the site's policy allows no style inside a page."""
    tokens = colours.shades(f"#{colour}")
    tokens["brass-sheen"] = "linear-gradient(var(--brass-bright), var(--brass))"
    rules = "".join(f"--{name}: {value}; " for name, value in tokens.items())
    response = HttpResponse(f":root {{ {rules}}}\n", content_type="text/css")
    patch_cache_control(response, public=True, max_age=_A_YEAR)
    return response


@require_safe
@never_cache
def manifest(request: HttpRequest) -> JsonResponse:
    """The static one, with this site's name and icons, in the reader's language."""
    venue = current.get()
    described = json.loads(Path(str(finders.find("manifest.webmanifest"))).read_bytes())
    described["name"] = described["short_name"] = venue.name
    described["description"] = _("Card games with friends or against the computer.")
    described["lang"] = translation.get_language()
    for icon in described["icons"]:
        icon["src"] = venue.icon(int(icon["sizes"].partition("x")[0]))
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
def house_rules(request: HttpRequest) -> HttpResponse:
    return render(request, "venue/house_rules.html")
