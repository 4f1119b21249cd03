"""A patch by which every page notes its own faults, for browsers whose driver cannot hear them."""

from django.conf import settings
from django.http import HttpResponse

_PATH = "/note-faults.js"
#: In `sessionStorage`, which outlasts the page.
_SCRIPT = """{
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`);
  addEventListener("error", ({ target, message, filename }) => {
    if (target === window) note(`${message} in ${filename}`);
    else if (target.matches("script, link")) note(`Could not load ${target.src ?? target.href}`);
  }, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} in ${reason?.stack}`));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => note(`Blocked ${blockedURI}`));
}"""


def install():
    # Innermost, so that it sees each page before it is zipped.
    settings.MIDDLEWARE.append(f"{__name__}.middleware")


def middleware(get_response):
    def answer(request):
        if request.path == _PATH:
            return HttpResponse(_SCRIPT, content_type="text/javascript")
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            response.content = response.text.replace(
                "<head>", f'<head><script src="{_PATH}"></script>'
            )
        return response

    return answer


def take_faults(window):
    """All since the last call."""
    taken = window.run(
        "const { faults } = sessionStorage; delete sessionStorage.faults; return faults"
    )
    return (taken or "").splitlines()
