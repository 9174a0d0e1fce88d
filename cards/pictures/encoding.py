"""Turns a picture file into one of a size for phones."""

import io

from django.utils.translation import gettext as _
from PIL import Image, ImageOps

_KINDS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
_KEPT_SIZE = (600, 840)
_SMALL_SIZE = (244, 340)


def shrunk(data: bytes, most_pixels: int = 50_000_000) -> bytes:
    """Shrinks a picture and encodes it afresh as WebP, so that only pixels are ever served. Raises `ValueError`."""
    try:
        image = Image.open(io.BytesIO(data), formats=_KINDS)
        if image.width * image.height > most_pixels:
            raise Image.DecompressionBombError
        image.draft("RGB", _KEPT_SIZE)
        upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise ValueError(
            _("it has more than %(most_pixels)s pixels. Make it smaller.") % {"most_pixels": f"{most_pixels:,}"}
        ) from None
    except (OSError, SyntaxError, ValueError, RuntimeError):  # the last is the AVIF decoder's
        raise ValueError(_("this is not a whole JPEG, PNG, WebP, AVIF or GIF picture. Save it again as one.")) from None
    upright.thumbnail(_KEPT_SIZE)
    output = io.BytesIO()
    upright.save(output, "WEBP", quality=82, method=2)
    return output.getvalue()


def thumbnail(picture: bytes) -> bytes:
    """Makes the size that a pack shows, from a picture that `shrunk` made."""
    image = Image.open(io.BytesIO(picture), formats=["WEBP"])
    image.thumbnail(_SMALL_SIZE)
    image.save(output := io.BytesIO(), "WEBP", quality=70, method=2)
    return output.getvalue()
