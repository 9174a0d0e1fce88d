from django.http import HttpRequest, HttpResponse
from django.urls import path

from records.exports import results_download


def results(request: HttpRequest, code: str) -> HttpResponse:
    return results_download(code)


urlpatterns = [path("e/<slug:code>/results.csv", results, name="results-file")]
