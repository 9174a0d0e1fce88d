from rest_framework import serializers

from cards.boosters import queries, services
from cards.sets.api import CardSerializer, CardSetSerializer
from common.web.api.views import Serializer
from stores.api.routes import ApiRequest, Routes


class CatalogueSetSerializer(Serializer):
    code = serializers.CharField()
    name = serializers.CharField(help_text="Empty if the catalogue's files do not name the set.")
    cards = serializers.IntegerField()


class BoosterSetSerializer(Serializer):
    code = serializers.CharField(help_text="The set's.")
    name = serializers.CharField(default="", allow_blank=True, help_text="Default: the set's name and code.")


class PacksSerializer(Serializer):
    slots = serializers.CharField(required=False, allow_blank=True, help_text="One on each line.")
    is_unlimited = serializers.BooleanField(default=None, allow_null=True)


of_catalogue = Routes("stores/<slug:slug>/catalogues/<slug:game_id>/", CardSetSerializer)
of_catalogue.creation(
    "sets/", services.make_booster_set, "Staff: make a card set of one set's boosters.", BoosterSetSerializer
)

of_set = Routes("stores/<slug:slug>/card-sets/<int:set_id>/", CardSetSerializer)
of_set.action("packs/", services.set_packs, "Staff: change the slots of the set's packs.", PacksSerializer)


@of_catalogue.get("sets/", CatalogueSetSerializer, many=True)
def list_catalogue_sets(request: ApiRequest, slug: str, game_id: str) -> object:
    """Staff: the sets in the game's catalogue."""
    return queries.catalogue_sets(request.actor, slug, game_id)


@of_set.get("sample-pack/", CardSerializer, many=True)
def open_sample_pack(request: ApiRequest, slug: str, set_id: int) -> object:
    """Staff: open a pack of the set, which is another each time."""
    return queries.open_sample(request.actor, slug, set_id)


urlpatterns = [of_catalogue.urls, of_set.urls]
