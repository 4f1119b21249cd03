"""Portraits drawn offline from a seed, people's in DiceBear's CC0 styles."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from dicebear import Avatar, Style
from django.utils.text import slugify

from accounts import bot_faces

_WARM = {"backgroundColor": ["e9c98b", "e8b196", "c9d6a3", "e3b7c6", "f0dcc0"]}
_COLOURED = {
    "backgroundColor": [
        *("f6d365", "ff9f6e", "f2a7b8", "c3a6f0", "8ec5f2"),
        *("6fd3c7", "a8e0b0", "c9dd6e", "f3e3c3", "f28b82"),
    ],
    "scale": 1.12,
    "skinColor": list(bot_faces.SKINS[:4]),
    "hairColor": ["2a1a16", "6b3d22", "8a3a14", "c2410c", "f5cf4e", "8f2a3c", "34508f", "6d4a9c"],
}
_FRIENDLY = {"beardProbability": 0, "mouthVariant": [f"happy{n:02}" for n in range(1, 19)]}
#: A seventh of a portrait's weight. CC0 asks for no notice, and the README credits the artists.
_NOTICES = re.compile(r"<!--.*?-->|<metadata.*?</metadata>")

#: Each kind of person's style and options. All but the first are sold in the shop.
STYLES: dict[str, tuple[str, dict[str, Any]]] = {
    "person": ("lorelei", _COLOURED | _FRIENDLY),
    **{
        style: (style, _WARM)
        for style in ("critters", "cutouts", "notionists", "open-peeps", "pixel-art", "sprouts")
    },
}
BOT = "bot"
KINDS = (BOT, *STYLES)


def url(kind: str, seed: str) -> str:
    return f"/avatars/{kind}/{seed}.svg"


@lru_cache(maxsize=512)
def of_bot(name: str) -> str:
    """With no name, a deleted player's."""
    return url(BOT, slugify(name) or "x")


@lru_cache(maxsize=512)
def draw(kind: str, seed: str) -> str:
    if kind == BOT:
        return bot_faces.draw(seed)
    name, options = STYLES[kind]
    return _NOTICES.sub("", Avatar(_style(name), {"seed": seed, **options}).to_string())


class _ShippedStyle(Style):
    """One of DiceBear's own, which needs no checking.

    The check has no switch, and would slow every move for up to a second a style.
    """

    def __init__(self, definition: dict[str, Any]) -> None:
        super().__init__({"canvas": {"width": 1, "height": 1, "elements": []}})
        self._data = definition


@cache
def _style(name: str) -> Style:
    definition = files("dicebear_styles").joinpath(f"{name}.json").read_text("utf-8")
    return _ShippedStyle.from_json(definition)
