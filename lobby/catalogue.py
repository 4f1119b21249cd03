"""The games and their options, as the pages need them."""

from dataclasses import asdict
from functools import cache
from typing import Any

from django.http import Http404, HttpRequest
from django.utils.translation import get_language

from games import offering
from games.engine.game import AnyGame
from games.engine.options import Option
from games.engine.registry import GAMES
from games.lessons.registry import LESSONS
from games.tables.policies.base import Policy
from games.tables.policies.friends import Friends
from games.tables.policies.practice import Practice
from wording import _, lower_first, p_


def catalogue() -> dict[str, dict[str, Any]]:
    return _catalogue_in(get_language())


@cache
def _catalogue_in(language: str) -> dict[str, dict[str, Any]]:
    """`language` is the active one, and is here to keep each one's apart."""
    return {game.key: entry(game, Practice, Friends) for game in GAMES.values()}


def entry(game: AnyGame, *policies: type[Policy]) -> dict[str, Any]:
    return {
        "key": game.key,
        "name": _(game.name),
        "hand_word": game.hand_word,
        "options": {
            policy.key: [
                _described(option, game) for option in _in_order(policy.offered_options(game))
            ]
            for policy in policies
        },
        "presets": [asdict(preset) | {"name": _(preset.name)} for preset in game.presets],
    }


def game_or_404(key: str) -> AnyGame:
    if key not in GAMES:
        raise Http404
    return GAMES[key]


def ranked_terms(game: AnyGame) -> list[str]:
    seats = game.ranked_options["seats"]
    terms = [
        p_("a game for two", "Head to head")
        if seats == 2
        else _("Up to {seats} players", seats=seats)
    ]
    for option in game.options:
        value = game.ranked_options.get(option.name, option.default)
        assert value is not None
        terms.append(f"{_(option.label)}: {lower_first(_(option.choices[value]))}")
    return terms


def template_context(request: HttpRequest) -> dict[str, Any]:
    offered = offering.offered()
    # A game that is withdrawn is still in the catalogue, for its replays and unfinished tables.
    withdrawn = {
        key: described | {"withdrawn": True}
        for key, described in catalogue().items()
        if GAMES[key] not in offered
    }
    return {
        "games": offered,
        "every_game": list(GAMES.values()),
        "lessons": LESSONS,
        "puzzle_games": [game for game in offered if game.puzzles],
        "has_tournaments": any(game.floor.has_tournaments for game in offered),
        "catalogue": catalogue() | withdrawn,
    }


def _in_order(options: list[Option]) -> list[Option]:
    """Each after those that it needs, so that no choice moves its own row."""
    named = {option.name: option for option in options}
    names = dict.fromkeys(name for option in options for name in (*option.needs, option.name))
    return [named[name] for name in names]


def _described(option: Option, game: AnyGame) -> dict[str, Any]:
    """`Option` in static/js/options/options.js. Every page has it, so blanks are left out."""
    preset = any(option.name in preset.options for preset in game.presets)
    extras = {
        "hint": _(option.hint),
        "span": option.span and {"min": option.span[0], "max": option.span[-1]},
        "needs": dict(option.needs),
        "house_rule": option.house_rule,
        "structural": option.house_rule or preset,
    }
    return {
        "name": option.name,
        "label": _(option.label),
        "default": option.default,
        "choices": [{"value": value, "label": _(label)} for value, label in option.choices.items()],
        **{name: value for name, value in extras.items() if value},
    }
