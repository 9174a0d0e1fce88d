"""Turns a picture file into one of a size for phones."""

import io

from PIL import Image

from common.files.images import MOST_PIXELS, read_image

_KEPT_SIZE = (600, 840)
_SMALL_SIZE = (244, 340)


def shrunk(data: bytes, most_pixels: int = MOST_PIXELS) -> bytes:
    """Shrinks a picture and encodes it afresh as WebP, so that only pixels are ever served. Raises `ValueError`."""
    read_image(data, _KEPT_SIZE, most_pixels).save(output := io.BytesIO(), "WEBP", quality=82, method=2)
    return output.getvalue()


def thumbnail(picture: bytes) -> bytes:
    """Makes the size that a pack shows, from a picture that `shrunk` made."""
    image = Image.open(io.BytesIO(picture), formats=["WEBP"])
    image.thumbnail(_SMALL_SIZE)
    image.save(output := io.BytesIO(), "WEBP", quality=70, method=2)
    return output.getvalue()
