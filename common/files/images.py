"""Reads an image file down to its pixels, so that nothing else in it is ever served."""

import io

from django.utils.translation import gettext as _
from PIL import Image, ImageOps

_KINDS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
MOST_PIXELS = 50_000_000
IMAGE_INPUT = {"accept": ",".join(f"image/{kind.lower()}" for kind in _KINDS)}


def read_image(data: bytes, size: tuple[int, int], most_pixels: int = MOST_PIXELS) -> Image.Image:
    """Returns the image upright, as RGBA, within `size` and without metadata. Raises `ValueError`."""
    try:
        image = Image.open(io.BytesIO(data), formats=_KINDS)
        if image.width * image.height > most_pixels:
            raise Image.DecompressionBombError
        image.draft("RGB", size)
        upright = ImageOps.exif_transpose(image)
        if upright.mode == "I;16":  # converting would clip it to white
            upright = upright.point(lambda value: value / 256)
        upright = upright.convert("RGBA")
    except Image.DecompressionBombError:
        raise ValueError(
            _("it has more than %(most_pixels)s pixels. Make it smaller.") % {"most_pixels": f"{most_pixels:,}"}
        ) from None
    except (OSError, SyntaxError, ValueError, RuntimeError):  # the last is the AVIF decoder's
        raise ValueError(_("this is not a whole JPEG, PNG, WebP, AVIF or GIF picture. Save it again as one.")) from None
    upright.thumbnail(size)
    upright.info.clear()
    return upright
