"""The names that a new site's shop comes with. Its rows hold them in English."""

from wording import N_, _

NAMES = {
    # Card backs
    N_("Navy Lattice"),
    N_("Tartan"),
    N_("High Tide"),
    N_("İznik Tile"),
    N_("Night Sky"),
    N_("Gilded Age"),
    # Felts
    N_("Slate"),
    N_("Midnight"),
    N_("Claret"),
    N_("Lagoon"),
    N_("Plum Damask"),
    N_("Onyx and Gold"),
    # Avatars
    N_("Pen and Ink"),
    N_("Arcade"),
    N_("Characters"),
    N_("House Plants"),
    N_("Critters"),
    N_("Collage"),
    # Frames
    N_("Brass Rope"),
    N_("Poker Chip"),
    N_("Pearls"),
    N_("Sunburst"),
    N_("Laurel"),
    N_("Crown"),
    # Titles, which static/js/players/titles.js has too
    N_("Night Owl"),
    N_("Wild Card"),
    N_("Old Hand"),
    N_("High Roller"),
    N_("Poker Face"),
    N_("Card Sharp"),
}


def shown(name: str) -> str:
    """An item's name, or a title. One that staff wrote stays as they wrote it."""
    return _(name) if name in NAMES else name
