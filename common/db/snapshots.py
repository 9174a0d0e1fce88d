"""Runs a page's queries in one snapshot, or it could see an event before a change and its pods after it."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection
from django.http import HttpRequest, HttpResponse

from common.web.middleware import Handler

# Not `atomic`, which on SQLite would queue every reader behind the writers.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


def read_one_snapshot(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not _has_snapshot(request):
            return get_response(request)
        bool(request.user)  # loading the user may delete an outdated session, which is a write
        with _between(_BEGIN[connection.vendor], "COMMIT"):
            return get_response(request)

    return middleware


@contextmanager
def outside_snapshot(request: HttpRequest) -> Iterator[None]:
    """Leaves the snapshot for the block, for the one read that has to write: an API look at hidden cards."""
    with _between("COMMIT", _BEGIN[connection.vendor]) if _has_snapshot(request) else nullcontext():
        yield


def _has_snapshot(request: HttpRequest) -> bool:
    # A picture must not depend on the session, or a browser would drop it from its cache with each new cookie.
    # Nor may a page in another site's frame.
    is_page = request.path != "/healthz" and not request.path.startswith(("/pictures/", "/branding/", "/embed/"))
    return request.method in ("GET", "HEAD") and not connection.in_atomic_block and is_page


@contextmanager
def _between(first: str, last: str) -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute(first)
        try:
            yield
        finally:
            cursor.execute(last)
