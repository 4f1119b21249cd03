from django import template

from games.engine.registry import GAMES

register = template.Library()


@register.filter
def game_name(key: str) -> str:
    return GAMES[key].name
