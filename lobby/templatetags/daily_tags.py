from django import template

from games.daily.boards import Band
from games.engine.daily import DailyTerms
from lobby.daily import as_figure, in_words
from wording import _, p_

register = template.Library()
register.filter(as_figure)
register.filter(in_words)


@register.filter
def band_name(band: Band, terms: DailyTerms) -> str:
    least, most = (
        None if end is None else as_figure(end, terms) for end in (band.least, band.most)
    )
    if least and most:
        return p_("a band of scores", "{least} to {most}", least=least, most=most)
    return _("{least} or more", least=least) if least else _("{most} or less", most=most)
