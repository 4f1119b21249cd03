"""The reader's numbers, capitals and pages, in every template."""

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils import translation

import wording

register = template.Library()
register.filter(wording.figure)
register.filter("place", wording.ordinal)
register.filter("capital", lambda text: wording.capital(str(text)))


@register.filter
def unsigned(number: int) -> int:
    """For choosing a plural, which gettext does only for a count."""
    return abs(number)


@register.filter
def percent(whole: float) -> str:
    return wording.figure(whole / 100, ".0%")


@register.filter
def translated(name: str) -> list[str]:
    """For `include`: a template of prose as the reader's language has it, or else in English."""
    locale = translation.to_locale(translation.get_language() or settings.LANGUAGE_CODE)
    return [f"{locale}/{name}", name]


@register.simple_tag
def own_languages() -> list[tuple[str, str]]:
    """Each by its own name. Django's tag would translate the names."""
    return list(settings.LANGUAGES)


@register.simple_tag
def script_catalogue() -> str:
    """Its address. English needs none."""
    code = translation.get_language()
    if code == settings.LANGUAGE_CODE:
        return ""
    return reverse("words", args=[settings.STATIC_ROOT.name, code])
