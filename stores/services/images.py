"""Encodes and keeps a store's logo and its events' pictures, as PNG and JPEG, which every chat shows."""

import hashlib
import io
from typing import NamedTuple

from django.db.models import ManyToOneRel
from django.utils.translation import gettext as _
from PIL import Image, ImageStat

from common.errors import Invalid
from common.files.images import read_image
from common.files.uploads import File
from rules.wording import tidy
from stores.models import StoreImage

MOST_MEGABYTES = 10
_LOGO_SIZE = (512, 512)
_PICTURE_SIZE = (1200, 1200)
_LIGHT = 190  # of 255


class Encoded(NamedTuple):
    content: bytes
    suffix: str
    is_light: bool = False


def encode_logo(file: File) -> Encoded:
    """Keeps transparency, and trims a transparent margin."""
    image = _read(file, _LOGO_SIZE, "logo")
    if not (drawn := image.getbbox()):
        raise Invalid("logo", _("This picture is wholly transparent. Choose another."))
    alpha = ImageStat.Stat(image.getchannel("A"))
    is_light = alpha.extrema[0][0] == 0 and ImageStat.Stat(image.convert("L"), image.getchannel("A")).mean[0] > _LIGHT
    image.crop(drawn).save(output := io.BytesIO(), "PNG")
    return Encoded(output.getvalue(), "png", is_light)


def encode_picture(file: File) -> Encoded:
    image = _read(file, _PICTURE_SIZE, "picture")
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    flat.save(output := io.BytesIO(), "JPEG", quality=80, progressive=True)
    return Encoded(output.getvalue(), "jpg")


def _read(file: File, size: tuple[int, int], field: str) -> Image.Image:
    try:
        if len(file.data) > MOST_MEGABYTES * 2**20:
            raise ValueError(_("it is larger than %(most)d MB. Make it smaller.") % {"most": MOST_MEGABYTES})
        return read_image(file.data, size)
    except ValueError as error:
        raise Invalid(field, f"{tidy(file.name)}: {error}") from None


def keep_image(store_id: int, image: Encoded) -> str:
    """Stores the image once, and returns its name. The caller holds the store's lock."""
    name = f"{hashlib.sha256(b'%d:%b' % (store_id, image.content)).hexdigest()}.{image.suffix}"
    StoreImage.objects.bulk_create(
        [StoreImage(name=name, store_id=store_id, content=image.content)], ignore_conflicts=True
    )
    return name


def drop_unused_images(store_id: int) -> None:
    """Deletes the store's images that no row points to. The caller holds the store's lock."""
    unused = StoreImage.objects.filter(store=store_id)
    for relation in StoreImage._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):
            rows, column = relation.field.model._base_manager, relation.field.name
            unused = unused.exclude(pk__in=rows.filter(**{f"{column}__isnull": False}).values(column))
    unused.only("pk").delete()
