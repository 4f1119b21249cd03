from django import template

from games.daily.boards import Band
from games.engine.daily import DailyTerms
from lobby.daily import as_figure, in_words

register = template.Library()
register.filter(as_figure)
register.filter(in_words)


@register.filter
def band_name(band: Band, terms: DailyTerms) -> str:
    least, most = (
        None if end is None else as_figure(end, terms) for end in (band.least, band.most)
    )
    if least and most:
        return f"{least} to {most}"
    return f"{least} or more" if least else f"{most} or less"
