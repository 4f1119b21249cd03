"""An accent colour as the shades that take the place of brass."""

from bisect import bisect_left

#: As in static/css/tokens.css.
BRASS = {"brass": "#d9ac55", "brass-bright": "#f0d08a", "brass-dark": "#a97c2c"}


def shades(accent: str) -> dict[str, str]:
    """Each has the accent's hue, and is no darker than the brass that it replaces.

    Brass is always set against something darker, so no contrast is less than it was.
    """
    own = luminance(accent)
    return {
        name: _lit(accent, luminance(brass) if name == "brass-dark" else max(own, luminance(brass)))
        for name, brass in BRASS.items()
    }


def luminance(colour: str) -> float:
    """As WCAG defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in _parts(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _lit(colour: str, wanted: float) -> str:
    """Mixed with black or white, to the luminance wanted. More light alone would make teal neon."""
    if luminance(colour) == wanted:
        return colour

    def at(step: int) -> str:
        """From black at 0, through the colour at 500, to white at 1000."""
        white = max(step / 500 - 1, 0)
        own = min(step / 500, 1) - white
        return "#" + bytes(round(255 * (own * part + white)) for part in _parts(colour)).hex()

    return at(bisect_left(range(1000), wanted, key=lambda step: luminance(at(step))))


def _parts(colour: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(colour[1:])]
