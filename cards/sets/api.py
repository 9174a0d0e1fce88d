from collections.abc import Sequence
from http import HTTPStatus

from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema_field
from rest_framework import serializers

from cards.decks.api.checks import encoding_field, given_files
from cards.formats.queries import get_deck_format
from cards.models import CardSet
from cards.pictures.addresses import local_address
from cards.sets.queries import sets as queries
from cards.sets.queries.contents import matches_of
from cards.sets.queries.links import get_link, links_at
from cards.sets.queries.reports import all_set_options
from cards.sets.queries.search import FILTER_NAMES, search_of
from cards.sets.services import links
from cards.sets.services import sets as services
from cards.sets.services.pictures import add_pictures
from common.files.uploads import File
from common.web.api.views import Serializer
from rules.cards import Card
from stores.api.routes import ApiRequest, Routes, Upload
from stores.queries import get_store


class CardSerializer(Serializer):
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
    image = serializers.CharField(help_text="The address of its picture, or empty.")
    picture = serializers.SerializerMethodField(help_text="This server's copy of it, which is blank until it arrives.")

    def get_picture(self, card: Card) -> str:
        return local_address(card.image, card.game_id)


class MatchesSerializer(Serializer):
    filled = serializers.IntegerField(help_text="How many cards the catalogue filled in.")
    unmatched = serializers.DictField(
        child=serializers.ListField(child=serializers.CharField()), help_text="The suggestions for each unknown name."
    )
    renamed = serializers.DictField(
        child=serializers.CharField(), help_text="The card for each unknown name that its set and number identified."
    )


class CardSetSerializer(Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    game_id = serializers.CharField()
    box_size = serializers.IntegerField()
    is_bundled = serializers.BooleanField()
    is_public = serializers.BooleanField(help_text="Anyone may build and check decks with it.")
    slots = serializers.CharField(help_text="Those of its packs, one on each line, or empty.")
    is_unlimited = serializers.BooleanField(help_text="By default a draft opens as many copies as it takes.")


class FillingSerializer(Serializer):
    matches = serializers.SerializerMethodField()
    corrections = serializers.DictField(child=serializers.CharField())
    is_incomplete = serializers.BooleanField(help_text="It is filled in again when a new catalogue arrives.")

    @extend_schema_field(MatchesSerializer)
    def get_matches(self, card_set: CardSet) -> object:
        return MatchesSerializer(matches_of(card_set)).data


class CorrectionsSerializer(Serializer):
    corrections = serializers.DictField(
        child=serializers.CharField(allow_blank=True, allow_null=True),
        required=False,
        help_text="The card that each name means. An empty text keeps it as written, and null undoes a correction.",
    )


class CubeLinkSerializer(Serializer):
    id = serializers.IntegerField()
    cube_id = serializers.CharField()
    card_set = serializers.IntegerField(source="card_set_id", allow_null=True, help_text="Null until it is imported.")
    is_busy = serializers.BooleanField()
    failure = serializers.CharField(help_text="Why the last try failed, or empty.")
    fetched_at = serializers.DateTimeField(allow_null=True)
    changes = serializers.DictField(
        child=serializers.ListField(child=serializers.CharField()),
        help_text="The names that the last refresh `added`, `removed` and `changed`.",
    )


class CubeImportSerializer(Serializer):
    link = serializers.CharField(help_text="The address of a cube on Cube Cobra, or its short ID.")
    name = serializers.CharField(default="", allow_blank=True, help_text="By default the cube's name.")


class CubeRefreshSerializer(Serializer):
    link = serializers.CharField(default="", allow_blank=True, help_text="By default the cube that it is linked to.")


class CardUploadSerializer(Serializer):
    file = serializers.ListField(child=serializers.FileField(allow_empty_file=True), help_text="One or more.")
    encoding = encoding_field()
    name = serializers.CharField(default="", allow_blank=True, help_text="By default the first file's name.")
    game_id = serializers.CharField(
        default="", allow_blank=True, help_text="Default: that of the set that it replaces, or else a suggestion."
    )


class CardImportSerializer(CardUploadSerializer):
    is_public = serializers.BooleanField(
        default=None, allow_null=True, help_text="Default: false for a new set. A set that is replaced stays as it was."
    )
    replace = serializers.BooleanField(default=False, help_text="Replace the cards of a set with this name.")


class PreviewSerializer(Serializer):
    name = serializers.CharField()
    cards = CardSerializer(many=True)
    notes = serializers.ListField(child=serializers.CharField())
    replaces = CardSetSerializer(allow_null=True)
    game_id = serializers.CharField()
    matches = MatchesSerializer(source="contents.matches")
    lacks_catalogue = serializers.BooleanField(
        source="contents.lacks_catalogue", help_text="The cards will be filled in once their game has a catalogue."
    )
    added = serializers.ListField(child=serializers.CharField())
    removed = serializers.ListField(child=serializers.CharField())
    changed = serializers.ListField(child=serializers.CharField())


class PicturesSerializer(Serializer):
    pictures = serializers.ListField(child=serializers.FileField(), help_text="Each named after its card.")


class CardSetChangeSerializer(Serializer):
    is_public = serializers.BooleanField(default=None, allow_null=True)
    game_id = serializers.CharField(required=False)


SEARCH_PARAMETERS = [
    OpenApiParameter("q", description="Words on the card, or a code such as a set and number."),
    OpenApiParameter("legal_in", description="A format's id. Cards that it allows in no deck today are left out."),
    *map(OpenApiParameter, FILTER_NAMES),
]


def found_cards(cards_id: str, request: ApiRequest) -> Sequence[Card]:
    format_id = request.query_params.get("legal_in")
    legal_in = (get_deck_format(format_id), timezone.localdate().isoformat()) if format_id else None
    return search_of(cards_id).matching(request.query_params, legal_in)


routes = Routes()

of_store = Routes("stores/<slug:slug>/")

of_set = Routes("stores/<slug:slug>/card-sets/<int:set_id>/", CardSetSerializer)
of_set.action(
    "",
    services.update_card_set,
    "Staff: change the set's game, open it to anyone's decks, or close it.",
    CardSetChangeSerializer,
    method="patch",
)
of_set.deletion("", services.delete_card_set, "Staff: delete a card set. Events keep their copy.")
of_set.action(
    "filling/",
    services.fill_card_set,
    "Staff: fill the set in from its game's catalogue, and settle unmatched names.",
    CorrectionsSerializer,
    answers=FillingSerializer,
)
of_set.action(
    "refresh/",
    links.refresh_cube,
    "Staff: have the set's list replaced by that of its cube on Cube Cobra.",
    CubeRefreshSerializer,
    answers=CubeLinkSerializer,
    status=HTTPStatus.ACCEPTED,
)
of_links = Routes("stores/<slug:slug>/cube-links/", CubeLinkSerializer)
of_links.action("", links_at, "Staff: the store's cubes on Cube Cobra.", method="get", many=True)
of_links.action(
    "", links.import_cube, "Staff: import a cube from Cube Cobra.", CubeImportSerializer, status=HTTPStatus.ACCEPTED
)
of_links.action("<int:link_id>/", get_link, "Staff: how an import or a refresh went.", method="get")
of_links.deletion("<int:link_id>/", links.delete_link, "Staff: forget a link. Its set keeps its cards.")
for name, option in all_set_options().items():
    takes = type(f"{name.title()}Serializer", (Serializer,), {name: serializers.ChoiceField(list(option.meanings))})
    of_set.action(f"{name}/", services.set_option, f"Staff: what {option.title} does.", takes)


@routes.get("card-sets/", CardSetSerializer, many=True)
def list_open_card_sets(request: ApiRequest) -> object:
    """Anyone: the card sets that you can build and check decks with."""
    return queries.card_sets_open_to(request.actor)


@routes.get(
    "card-sets/<int:set_id>/cards/",
    CardSerializer,
    many=True,
    parameters=SEARCH_PARAMETERS,
)
def list_open_cards(request: ApiRequest, set_id: int) -> object:
    """Anyone: search such a set, as the deck builder does."""
    return found_cards(queries.usable_card_set(request.actor, set_id).cards_id, request)


@of_store.get("card-sets/", CardSetSerializer, many=True)
def list_card_sets(request: ApiRequest, slug: str) -> object:
    """Staff: the card sets that this store can use."""
    return queries.card_sets_of(get_store(request.actor, slug))


@of_store.post("card-sets/", CardSetSerializer, CardImportSerializer, status=HTTPStatus.CREATED, view=Upload)
def import_card_set(request: ApiRequest, slug: str) -> object:
    """Staff: import card lists as one set."""
    given = request.values()
    read = services.preview_card_set(request.actor, slug, given_files(given), given["name"], given["game_id"])
    return services.save_card_set(
        request.actor, slug, read.digest, read.name, given["is_public"], given["replace"], given["game_id"]
    )


@of_store.post("card-sets/preview/", PreviewSerializer, CardUploadSerializer, view=Upload)
def preview_card_set(request: ApiRequest, slug: str) -> object:
    """Staff: what an import would do."""
    given = request.values()
    return services.preview_card_set(request.actor, slug, given_files(given), given["name"], given["game_id"])


@of_set.get("", CardSetSerializer)
def show_card_set(request: ApiRequest, slug: str, set_id: int) -> object:
    """Staff: one card set."""
    return queries.get_card_set(get_store(request.actor, slug), set_id)


@of_set.get("filling/", FillingSerializer)
def show_filling(request: ApiRequest, slug: str, set_id: int) -> object:
    """Staff: which of the set's names the catalogue has, with suggestions for the others."""
    return queries.get_card_set(get_store(request.actor, slug), set_id)


@of_set.get("cards/", CardSerializer, many=True)
def list_cards(request: ApiRequest, slug: str, set_id: int) -> object:
    """Staff: the cards of a set."""
    card_set = queries.get_card_set(get_store(request.actor, slug), set_id)
    return queries.cards_in(card_set.cards_id)


@of_set.post("pictures/", CardSetSerializer, PicturesSerializer, view=Upload)
def upload_pictures(request: ApiRequest, slug: str, set_id: int) -> object:
    """Staff: give cards their pictures."""
    files = list(map(File.uploaded, request.values()["pictures"]))
    return add_pictures(request.actor, slug, set_id, files)


urlpatterns = [routes.urls, of_store.urls, of_set.urls, of_links.urls]
