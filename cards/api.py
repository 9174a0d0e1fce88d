from http import HTTPStatus

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from cards import queries, services
from stores.api.endpoint import Endpoint, Shape, no_content
from stores.queries import get_store


class CardSerializer(Shape):
    name = serializers.CharField()
    faction = serializers.CharField()
    cost = serializers.IntegerField(allow_null=True)
    type = serializers.CharField()
    subtype = serializers.CharField(help_text="The card list's `class` column.")
    attack = serializers.IntegerField(allow_null=True)
    defense = serializers.IntegerField(allow_null=True)
    text = serializers.CharField()
    discard_pile_text = serializers.CharField()
    one_copy = serializers.BooleanField()
    copies = serializers.IntegerField(help_text="How many are in one box.")
    attributes = serializers.DictField(child=serializers.CharField(), help_text="The card list's other columns.")


class CardSetSerializer(Shape):
    id = serializers.IntegerField()
    name = serializers.CharField()
    box_size = serializers.IntegerField()
    is_bundled = serializers.BooleanField()


class CardUploadSerializer(Shape):
    file = serializers.FileField(allow_empty_file=True)
    name = serializers.CharField(default="", allow_blank=True, help_text="By default the file's name.")


class CardSets(Endpoint):
    parser_classes = [MultiPartParser]

    @extend_schema(responses=CardSetSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """Staff: the card sets that this store can use."""
        return self.show_page(CardSetSerializer, queries.card_sets_of(get_store(self.actor, slug)))

    @extend_schema(request=CardUploadSerializer, responses={201: CardSetSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Staff: upload a card list."""
        given = self.read(CardUploadSerializer)
        added = services.import_card_set(self.actor, slug, given["file"].read(), given["file"].name, given["name"])
        return self.show(CardSetSerializer, added, HTTPStatus.CREATED)


class OneCardSet(Endpoint):
    @extend_schema(responses=CardSetSerializer)
    def get(self, request: Request, slug: str, set_id: int) -> Response:
        """Staff: one card set."""
        return self.show(CardSetSerializer, queries.get_card_set(get_store(self.actor, slug), set_id))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, slug: str, set_id: int) -> Response:
        """Staff: delete a card set. Events keep their copy."""
        services.delete_card_set(self.actor, slug, set_id)
        return no_content()


class Cards(Endpoint):
    @extend_schema(responses=CardSerializer(many=True))
    def get(self, request: Request, slug: str, set_id: int) -> Response:
        """Staff: the cards of a set."""
        card_set = queries.get_card_set(get_store(self.actor, slug), set_id)
        return self.show_page(CardSerializer, queries.cards_in(card_set.cards_id))


urlpatterns = [
    path("stores/<slug:slug>/card-sets/", CardSets.as_view()),
    path("stores/<slug:slug>/card-sets/<int:set_id>/", OneCardSet.as_view()),
    path("stores/<slug:slug>/card-sets/<int:set_id>/cards/", Cards.as_view()),
]
