from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from alerts import subscriptions


@require_safe
@never_cache
def worker(request: HttpRequest) -> HttpResponse:
    """Not under /static/, where its address would change with every release."""
    source = Path(str(finders.find("alerts-worker.js")))
    return HttpResponse(source.read_bytes(), content_type="text/javascript")


# Mail programs and the worker have no CSRF token to send. The one in the address does its job.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def turn_off(request: HttpRequest, token: str) -> HttpResponse:
    """A GET only asks, as a scanner may follow any link in a letter."""
    named = subscriptions.named_by(token)
    if named is None:
        raise Http404
    if request.method == "POST":
        named.delete()
    return render(request, "alerts/off.html", {"on": named.exists()})
