"""A page is many queries. Without one snapshot it could see an event before a change and its pods after it."""

from django.db import connection
from django.http import HttpRequest, HttpResponse

from stores.middleware import Handler

# Not `atomic`, which on SQLite would queue every reader behind the writers.
_BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


def read_one_snapshot(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method not in ("GET", "HEAD") or connection.in_atomic_block or request.path == "/healthz":
            return get_response(request)
        bool(request.user)  # loading the user may delete an outdated session, which is a write
        with connection.cursor() as cursor:
            cursor.execute(_BEGIN[connection.vendor])
            try:
                return get_response(request)
            finally:
                cursor.execute("COMMIT")

    return middleware
