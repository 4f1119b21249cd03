"""The games and their options, as the pages need them."""

from functools import cache
from typing import Any

from django.http import HttpRequest

from games.engine.options import Option
from games.engine.registry import GAMES
from games.models import Mode
from games.tables.options import table_options


@cache
def catalogue() -> dict[str, dict[str, Any]]:
    return {
        game.key: {
            "key": game.key,
            "name": game.name,
            "options": {
                mode.value: [_described(option) for option in table_options(game, mode)]
                for mode in Mode
            },
        }
        for game in GAMES.values()
    }


def template_context(request: HttpRequest) -> dict[str, Any]:
    return {"games": GAMES.values(), "catalogue": catalogue()}


def _described(option: Option) -> dict[str, Any]:
    return {
        "name": option.name,
        "label": option.label,
        "hint": option.hint,
        "default": option.default,
        "choices": [{"value": value, "label": label} for value, label in option.choices.items()],
    }
