"""An accent colour as the shades that take the place of brass."""

import colorsys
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
    """The darkest colour of this hue and saturation that has the luminance wanted."""
    if luminance(colour) == wanted:
        return colour
    hue, _, saturation = colorsys.rgb_to_hls(*_parts(colour))

    def at(lightness: int) -> str:
        parts = colorsys.hls_to_rgb(hue, lightness / 1000, saturation)
        return "#" + bytes(round(255 * part) for part in parts).hex()

    return at(bisect_left(range(1000), wanted, key=lambda lightness: luminance(at(lightness))))


def _parts(colour: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(colour[1:])]
