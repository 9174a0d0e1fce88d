"""Changes how a store looks to its players."""

import re

from django.db import transaction
from django.utils.translation import gettext as _

from common.errors import Invalid
from common.files.uploads import File
from common.validation import check_fields, clean_text
from rules.wording import tidy
from stores.accents import DEFAULT_ACCENT
from stores.access import Actor
from stores.models import LONGEST_ABOUT, Store
from stores.queries import get_store_as_owner
from stores.services.images import drop_unused_images, encode_logo, keep_image
from stores.services.stores import lock_as_owner, log


def update_branding(
    actor: Actor,
    slug: str,
    address: str | None = None,
    about: str | None = None,
    accent: str | None = None,
    logo: File | None = None,
    remove_logo: bool = False,
) -> Store:
    """Changes what is given: all of it, or nothing. An empty `accent` is Drafthall's own."""
    get_store_as_owner(actor, slug)
    image = encode_logo(logo) if logo else None  # slow, so outside the transaction
    with transaction.atomic():
        store = lock_as_owner(actor, slug)
        store.address = tidy(store.address if address is None else address)
        check_fields(store, "address")
        try:
            store.about = clean_text(store.about if about is None else about, LONGEST_ABOUT)
        except ValueError as problem:
            raise Invalid("about", str(problem)) from None
        store.accent = store.accent if accent is None else _clean_accent(accent)
        if image:
            store.logo_id, store.is_logo_light = keep_image(store.pk, image), image.is_light
        elif remove_logo:
            store.logo_id, store.is_logo_light = None, False
        store.save()
        drop_unused_images(store.pk)
        log(actor, store, "store.changed")
    return store


def _clean_accent(text: str) -> str:
    if not re.fullmatch(r"(#[0-9a-f]{6})?", accent := text.lower()):
        raise Invalid("accent", _("Write the colour as # and six hexadecimal digits, such as #0a7d6b."))
    return "" if accent == DEFAULT_ACCENT else accent
