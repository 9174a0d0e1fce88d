from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from drafting.formats.catalogue import FORMATS
from stores.api.endpoint import Endpoint, Shape


class FormatSerializer(Shape):
    id = serializers.CharField()
    name = serializers.CharField()
    summary = serializers.CharField()
    options = serializers.DictField()
    fewest_seats = serializers.IntegerField()
    most_seats = serializers.IntegerField()


class Formats(Endpoint):
    @extend_schema(responses=FormatSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Anyone: the formats that an event can have."""
        return self.show_page(FormatSerializer, list(FORMATS.values()))


urlpatterns = [path("formats/", Formats.as_view())]
