"""Routes for a store's logo, accent, address and words."""

from rest_framework import serializers

from common.files.uploads import File
from common.web.api.views import Serializer
from stores.api.routes import ApiRequest, Routes, Upload
from stores.api.serializers import ImageUrlField
from stores.queries import get_public_store, get_store_as_owner
from stores.services.branding import update_branding


class BrandingSerializer(Serializer):
    name = serializers.CharField(read_only=True)
    address = serializers.CharField(allow_blank=True, help_text="Up to 200 characters.")
    about = serializers.CharField(allow_blank=True, help_text="Plain text of up to 500 characters.")
    accent = serializers.CharField(allow_blank=True, help_text="Such as `#0a7d6b`. Empty: Drafthall's own.")
    logo_url = ImageUrlField(source="logo_id")


class LogoSerializer(Serializer):
    logo = serializers.FileField(help_text="A JPEG, PNG, WebP, AVIF or GIF of up to 10 MB.")


of_store = Routes("stores/<slug:slug>/", BrandingSerializer)
of_store.action("branding/", update_branding, "Owner: change how the store looks.", BrandingSerializer, "patch")


@of_store.get("branding/")
def show_branding(request: ApiRequest, slug: str) -> object:
    """Anyone: the store's logo, accent, address and words."""
    return get_public_store(slug)


@of_store.post("logo/", takes=LogoSerializer, view=Upload)
def upload_logo(request: ApiRequest, slug: str) -> object:
    """Owner: set or replace the logo."""
    get_store_as_owner(request.actor, slug)
    return update_branding(request.actor, slug, logo=File.uploaded(request.values()["logo"]))


@of_store.delete("logo/")
def remove_logo(request: ApiRequest, slug: str) -> None:
    """Owner: remove the logo."""
    update_branding(request.actor, slug, remove_logo=True)


urlpatterns = [of_store.urls]
