"""Portraits drawn from a seed, offline, in DiceBear's Lorelei style (Lisa Wischofsky, CC0)."""

import json
from functools import cache, lru_cache
from importlib.resources import files

from dicebear import Avatar, Style

#: Warm for people and steel for bots.
BACKGROUNDS = {
    "person": ["e9c98b", "e8b196", "c9d6a3", "e3b7c6", "f0dcc0"],
    "bot": ["a9bcc9", "b3bac4", "a5bfc0"],
}


def url(kind: str, seed: str) -> str:
    return f"/avatars/{kind}/{seed}.svg"


@lru_cache(maxsize=512)
def draw(kind: str, seed: str) -> str:
    options = {
        "seed": seed,
        "backgroundColor": BACKGROUNDS[kind],
        "beardProbability": 0,
        "mouthVariant": [f"happy{number:02}" for number in range(1, 19)],
    }
    return Avatar(_style(), options).to_string()


@cache
def _style() -> Style:
    return Style(json.loads(files("dicebear_styles").joinpath("lorelei.json").read_text("utf-8")))
