"""HTTP on a small pool of threads with kept connections, and sockets on the event loop."""

from typing import Any, cast

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter
from django.core.handlers.wsgi import WSGIHandler

from cards.reading.text import MAX_FILE_BYTES
from drafthall.serving.buffering import Application, BufferedBodies
from rooms.sockets import LiveConsumer

_THREADS = 8
# Above the readers' own limit, so that a file a little too large gets their message on the form.
_MAX_BODY_BYTES = 2 * MAX_FILE_BYTES
_UPLOAD_SECONDS = 60


def build() -> Application:
    pages = WSGIMiddleware(cast(Any, WSGIHandler()), workers=_THREADS)
    protocols = {"http": BufferedBodies(pages, _MAX_BODY_BYTES, _UPLOAD_SECONDS), "websocket": LiveConsumer.as_asgi()}
    return cast(Application, ProtocolTypeRouter(protocols))
