from collections.abc import Iterable

from django import template
from django.utils.html import format_html, format_html_join

from accounts.models import RankedResult
from lobby.showcase import BANDS
from wording import _

register = template.Library()


@register.simple_tag
def tier_bands() -> list[dict[str, object]]:
    """For the results of a ranked game, lowest first."""
    return [band._asdict() | {"name": _(band.tier)} for band in BANDS]


@register.filter
def linked_rivals(rivals: Iterable[RankedResult]) -> str:
    """As one part, so that a sentence can put them where its language does."""
    return format_html_join(", ", "{}", ([_linked(each)] for each in rivals))


def _linked(rival: RankedResult) -> str:
    if rival.user is None:
        return _("a deleted player")
    return format_html('<a href="{}"><bdi>{}</bdi></a>', rival.user.get_absolute_url(), rival.name)
