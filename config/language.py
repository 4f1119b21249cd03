"""Django's catalogues, for `wording` and for scripts."""

from django.conf import settings
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.utils import translation
from django.utils.formats import get_format
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog

from wording.reader import Reader


class ActiveLanguage(Reader):
    @property
    def language(self) -> str:
        return translation.get_language() or settings.LANGUAGE_CODE

    @property
    def separators(self) -> tuple[str, str]:
        return get_format("THOUSAND_SEPARATOR"), get_format("DECIMAL_SEPARATOR")

    def gettext(self, message: str) -> str:
        return translation.gettext(message)

    def ngettext(self, one: str, many: str, count: int) -> str:
        return translation.ngettext(one, many, count)

    def pgettext(self, context: str, message: str) -> str:
        return translation.pgettext(context, message)


@require_safe
@cache_control(max_age=settings.SERVESTATIC_MAX_AGE, public=True)
def script_catalogue(request: HttpRequest, release: str, code: str) -> HttpResponseBase:
    """The release is in its address only so that browsers may keep it."""
    if code not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(code):
        # Naming a package leaves out the admin's messages.
        return JavaScriptCatalog.as_view(packages=["config"])(request)
