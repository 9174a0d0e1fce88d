"""API routes for what a store's bots have learned about a card set."""

from rest_framework import serializers

from common.web.api.views import Serializer
from drafting.queries.tastes import PickOrder, get_pick_order
from drafting.services.learning import forget_picks
from stores.api.routes import Routes


class PickOrderSerializer(Serializer):
    cards = serializers.SerializerMethodField(help_text="Names, in the order in which a bot would first pick them.")
    picks = serializers.IntegerField(help_text="How many of the players' picks it rests on.")
    drafts = serializers.IntegerField(help_text="How many drafts those came from.")

    def get_cards(self, order: PickOrder) -> list[str]:
        return [card.name for card in order.cards]


routes = Routes("stores/<slug:slug>/card-sets/<int:set_id>/", PickOrderSerializer)
routes.action("pick-order/", get_pick_order, "Staff: the order that the bots have learned.", method="get")
routes.deletion("pick-order/", forget_picks, "Staff: make the bots forget the picks so far.")

urlpatterns = [routes.urls]
