from typing import cast

from django import template

from venue import current
from venue.models import Venue

register = template.Library()


@register.simple_tag(takes_context=True)
def this_venue(context: template.Context) -> Venue:
    """A tag, since an error's page has no request and so no context. Nor may it query."""
    if given := context.get("venue"):
        return cast("Venue", given)
    return current.get() if "request" in context else current.last_known()
