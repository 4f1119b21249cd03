from django import template

from games.engine.registry import GAMES

register = template.Library()


@register.filter
def game_name(key: str) -> str:
    """The first release stored a report's game by its name."""
    return GAMES[key].name if key in GAMES else key
