from typing import Any

from django.urls import reverse
from rest_framework import serializers

from common.web.addresses import public_url
from common.web.api.views import Serializer
from stores.access import Actor
from stores.links import player_link_path
from stores.models import Role
from stores.services.stores import Keep


class ImageUrlField(serializers.URLField):
    """Gives the address of a `StoreImage`, from its name."""

    def __init__(self, source: str) -> None:
        super().__init__(source=source, read_only=True, allow_null=True)

    def to_representation(self, value: str) -> str:
        return public_url(self.context["request"], reverse("store-image", args=[value]))


class NameSerializer(Serializer):
    name = serializers.CharField()


class PlayerSecretSerializer(Serializer):
    token = serializers.CharField(
        source="secret", allow_null=True, help_text="The player's bearer token, shown once. Null if they had one."
    )
    link = serializers.SerializerMethodField(help_text="The same secret as a private link.")

    def get_link(self, holder: Any) -> str | None:
        return public_url(self.context["request"], player_link_path(holder.secret)) if holder.secret else None


class StoreSerializer(Serializer):
    slug = serializers.CharField(read_only=True)
    name = serializers.CharField()
    time_zone = serializers.CharField()
    games = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="The ids of the games that it runs."
    )
    keep = serializers.ChoiceField(
        Keep.choices,
        required=False,
        write_only=True,
        help_text="What coming events keep when the time zone changes: the times on the clock, or the moments.",
    )


class RemovalSerializer(Serializer):
    replace_tv_address = serializers.BooleanField(default=False)
    end_links = serializers.BooleanField(default=False, help_text="End the players' links that they made.")


class StaffMemberSerializer(Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField(source="user.name")
    email = serializers.EmailField(source="user.email")
    role = serializers.ChoiceField(Role.choices)


class InvitationSerializer(Serializer):
    role = serializers.ChoiceField(Role.choices)
    secret = serializers.CharField(read_only=True, help_text="Shown once.")
    url = serializers.URLField(read_only=True)


class OpenInvitationSerializer(Serializer):
    id = serializers.IntegerField()
    role = serializers.ChoiceField(Role.choices)
    made_by = serializers.CharField(source="made_by.name", allow_null=True)
    created_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField()


class AcceptanceSerializer(Serializer):
    secret = serializers.CharField(help_text="The last part of the invitation link.")
    name = serializers.CharField()
    email = serializers.EmailField()
    password = serializers.CharField(trim_whitespace=False)
    store_name = serializers.CharField(required=False, help_text="For a link that creates a store.")
    time_zone = serializers.CharField(required=False, help_text="For a link that creates a store.")


class AcceptedSerializer(Serializer):
    store = StoreSerializer()
    token = serializers.CharField(help_text="An API token for the account. Shown once.")


class TokenSerializer(Serializer):
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField()
    created_at = serializers.DateTimeField(read_only=True)


class NewTokenSerializer(TokenSerializer):
    token = serializers.CharField(read_only=True, help_text="Shown once.")
    email = serializers.EmailField(required=False, write_only=True, help_text="With `password`, in place of a token.")
    password = serializers.CharField(required=False, write_only=True, trim_whitespace=False)


def reader_of(field: Any) -> Actor:
    """Returns the actor who will read the output of a serializer, or of one of its fields."""
    reader: Actor = field.context["request"].actor
    return reader
