"""Portraits drawn offline from a seed, in DiceBear's CC0 styles."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from dicebear import Avatar, Style
from django.utils.text import slugify

_WARM = {"backgroundColor": ["e9c98b", "e8b196", "c9d6a3", "e3b7c6", "f0dcc0"]}
_STEEL = {"backgroundColor": ["a9bcc9", "b3bac4", "a5bfc0"]}
_FRIENDLY = {"beardProbability": 0, "mouthVariant": [f"happy{n:02}" for n in range(1, 19)]}
#: A seventh of a portrait's weight. CC0 asks for no notice, and the README credits the artists.
_NOTICES = re.compile(r"<!--.*?-->|<metadata.*?</metadata>")

#: Each kind's style and options. All but the first two are sold in the shop.
KINDS: dict[str, tuple[str, dict[str, Any]]] = {
    "person": ("lorelei", _WARM | _FRIENDLY),
    "bot": ("lorelei", _STEEL | _FRIENDLY),
    **{
        style: (style, _WARM)
        for style in ("critters", "cutouts", "notionists", "open-peeps", "pixel-art", "sprouts")
    },
}


def url(kind: str, seed: str) -> str:
    return f"/avatars/{kind}/{seed}.svg"


@lru_cache(maxsize=512)
def of_bot(name: str) -> str:
    """With no name, a deleted player's."""
    return url("bot", slugify(name) or "x")


@lru_cache(maxsize=512)
def draw(kind: str, seed: str) -> str:
    name, options = KINDS[kind]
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
