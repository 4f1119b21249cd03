"""An upload, checked and redrawn at each size. Nothing of the file itself is kept or served."""

import hashlib
import io
from typing import IO

from django.core.exceptions import ValidationError
from PIL import Image, ImageOps, ImageStat, UnidentifiedImageError

from venue.models import Logo
from wording import _

MOST_MEGABYTES = 5
MOST_MEGAPIXELS = 25
LEAST_SIDE = 32

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_ROOM, _PAPER, _CLEAR = "#17100c", "#fbf6ea", "#00000000"
#: Launchers crop an icon to a circle.
_ICON_FILLED = 0.7
#: A mean grey, of 255, below which a logo would be lost against the room.
_DARK = 70


def drawn(upload: IO[bytes]) -> list[Logo]:
    """Raises ValidationError for a file that will not do."""
    picture = _read(upload)
    seen = picture.getchannel("A")
    if not (box := seen.getbbox()):
        raise ValidationError(_("That picture is wholly transparent."))
    see_through = seen.histogram()[255] < picture.width * picture.height
    dark = see_through and ImageStat.Stat(picture.convert("L"), seen).mean[0] < _DARK
    picture = picture.crop(box)
    return [
        _square(picture, Logo.MARK, *((0.85, _PAPER) if dark else (1, _CLEAR))),
        *(_square(picture, side, _ICON_FILLED, _PAPER if dark else _ROOM) for side in Logo.ICONS),
    ]


def digest(logos: list[Logo]) -> str:
    return hashlib.sha256(b"".join(each.png for each in logos)).hexdigest()[:16] if logos else ""


def _read(upload: IO[bytes]) -> Image.Image:
    if upload.seek(0, io.SEEK_END) > MOST_MEGABYTES * 2**20:
        raise ValidationError(
            _("That file is over {size} MB. Save a smaller one.", size=MOST_MEGABYTES)
        )
    too_many = ValidationError(
        _("That picture has over {size} million pixels.", size=MOST_MEGAPIXELS)
    )
    try:
        picture: Image.Image = Image.open(upload, formats=_FORMATS)
        # Only the header has been read so far.
        if picture.width * picture.height > MOST_MEGAPIXELS * 10**6:
            raise too_many
        if max(picture.size) < LEAST_SIDE:
            raise ValidationError(_("That picture is under {size} pixels across.", size=LEAST_SIDE))
        picture = ImageOps.exif_transpose(picture)
        if picture.mode == "I;16":
            # Converting would clip its greys to white.
            picture = picture.point(lambda grey: grey / 256)
        return picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many from None
    except UnidentifiedImageError:
        raise ValidationError(_("That is not a PNG, JPEG, WebP or GIF. Save it as one.")) from None
    except (OSError, SyntaxError, ValueError):
        raise ValidationError(_("That picture is damaged or cut short. Save it again.")) from None


def _square(picture: Image.Image, side: int, filled: float, ground: str) -> Logo:
    scale = side * filled / max(picture.size)
    width, height = (max(1, round(length * scale)) for length in picture.size)
    square, png = Image.new("RGBA", (side, side), ground), io.BytesIO()
    fitted = picture.resize((width, height), Image.Resampling.LANCZOS)
    square.alpha_composite(fitted, ((side - width) // 2, (side - height) // 2))
    square.save(png, "PNG")
    return Logo(side=side, png=png.getvalue())
