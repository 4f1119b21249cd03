"""The bots' portraits, put together from the parts in templates/sprites/portrait.svg."""

import random
from typing import NamedTuple

from django.template.loader import render_to_string

SKINS = _FAIR, _PEACH, _TAN, _BROWN, _DEEP = "fbdcc4", "f3c39d", "dea272", "b97c50", "94603d"


class Face(NamedTuple):
    parts: str
    ground: str
    skin: str
    hair: str
    coat: str
    #: Of a hat, glasses and the like.
    trim: str = "24140f"


#: Each has an outline and a ground of its own, by which it is known when small.
FACES = {
    "ada": Face("bob fringe keen lips pearls", "e2574c", _FAIR, "1d1722", "1d1722"),
    "basil": Face("temples topper moustache monocle", "e9b44c", _PEACH, "8a4420", "a3202c"),
    "cleo": Face("curls hoops lips", "3fb8af", _DEEP, "241514", "f2b134"),
    "dante": Face("swept beard grin", "f08a4b", _TAN, "2a1a16", "f4ead8"),
    "edie": Face("bun parted glasses pearls", "9d7fd6", _FAIR, "ece8ee", "5b3a8c", "a3204f"),
    "felix": Face("spikes wink bow", "58a6e0", _FAIR, "e0661f", "1f3f73", "f5c542"),
    "greta": Face("plaits parted calm", "4a72b8", _FAIR, "f2cd62", "c2242b"),
    "hugo": Face("temples shades keen bow", "c8cdd4", _DEEP, "241514", "1d1722", "c2242b"),
    "ines": Face("long parted flower grin", "f6d365", _TAN, "3a1d14", "c2242b", "e23b4e"),
    "jules": Face("bob swept beret keen", "f2a7b8", _PEACH, "6b3d22", "22385f", "22385f"),
    "kemal": Face("temples cap moustache calm", "8fbf6a", _TAN, "33302f", "4d3a2c", "6b5a48"),
    "lotte": Face("bob parted visor", "f3e3c3", _PEACH, "b5451f", "2c2a33", "16915b"),
    "milo": Face("swept headphones grin", "7a5fd0", _BROWN, "241514", "f08a4b", "f4ead8"),
    "nadia": Face("long parted hoops lips wink", "d86aa6", _PEACH, "4a1730", "14706a"),
    "otto": Face("temples beard glasses keen", "2f8f83", _PEACH, "eeeae2", "7a1f27"),
    "priya": Face("long parted glasses lips", "ff9f6e", _BROWN, "1d1722", "1d6fa5", "fbf6ea"),
    "rufus": Face("temples beanie beard grin", "9fd8e8", _FAIR, "c9581f", "26513c", "2b5f9e"),
    "suki": Face("buns fringe grin", "a8e0b0", _PEACH, "e0458b", "2c2a33"),
    "theo": Face("temples hat keen", "b5533c", _BROWN, "241514", "22385f", "f0dcb0"),
    "vera": Face("bob swept shades lips hoops", "34406b", _FAIR, "f5e6b8", "e2574c"),
    # A deleted player.
    "x": Face("", "5c5048", "94877c", "94877c", "94877c"),
}


def draw(seed: str) -> str:
    face = FACES.get(seed) or _relative(seed)
    return render_to_string("sprites/portrait.svg", face._asdict() | {"parts": face.parts.split()})


def _relative(seed: str) -> Face:
    """A big tournament's "Ada 2" has Ada's features, in other colours."""
    rng, named = random.Random(seed), [face for face in FACES.values() if face.parts]
    like = FACES.get(seed.partition("-")[0]) or rng.choice(named)
    other = rng.choice([face for face in named if face != like])
    return like._replace(ground=other.ground, coat=other.coat)
