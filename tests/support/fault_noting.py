"""A patch by which every page notes its own faults, for browsers whose driver cannot hear them."""

import json

from django.conf import settings
from django.http import HttpResponse

_NOTER, FAULTY = "/note-faults.js", "/faulty.js"
#: In `sessionStorage`, which outlasts the page.
_NOTE = """{
  const note = (fault) => {
    sessionStorage.faults = JSON.stringify([...JSON.parse(sessionStorage.faults ?? "[]"), fault]);
  };
  addEventListener("error", ({ target, message, filename }) => {
    if (target === window) note(`${message} in ${filename}`);
    else if (target.matches("script, link")) note(`Could not load ${target.src ?? target.href}`);
  }, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} in ${reason?.stack}`));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => note(`Blocked ${blockedURI}`));
}"""
#: One of each kind, to show that each is noted.
_COMMIT = """
  for (const parts of [{ text: "inline" }, { src: "/no-such-script.js" }]) {
    document.head.append(Object.assign(document.createElement("script"), parts));
  }
  Promise.reject(new Error("Rejected"));
  null.thrown;
"""


def install():
    # Innermost, so that it sees each page before it is zipped.
    settings.MIDDLEWARE.append(f"{__name__}.middleware")


def middleware(get_response):
    def answer(request):
        if script := {_NOTER: _NOTE, FAULTY: _COMMIT}.get(request.path):
            return HttpResponse(script, content_type="text/javascript")
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            response.content = response.text.replace(
                "<head>", f'<head><script src="{_NOTER}"></script>'
            )
        return response

    return answer


def take_faults(window):
    """All since the last call."""
    taken = window.run(
        "const { faults } = sessionStorage; delete sessionStorage.faults; return faults"
    )
    return json.loads(taken or "[]")
