"""HTTP on a small pool of threads with kept connections, and sockets on the event loop."""

import os
from typing import cast

from channels.routing import ProtocolTypeRouter
from django.core.handlers.wsgi import WSGIHandler

from cards.reading.text import MAX_FILE_BYTES
from drafthall.serving import process
from drafthall.serving.buffering import Application, BufferedBodies
from drafthall.serving.lanes import ByMethod, Lane
from rooms.sockets import LiveConsumer

_READING_THREADS, _WRITING_THREADS = 4, 6
# Above the readers' own limit, so that a file a little too large gets their message on the form.
_MAX_BODY_BYTES = 2 * MAX_FILE_BYTES
_UPLOAD_SECONDS = 60


def build() -> Application:
    django = WSGIHandler()
    process.prepare()
    r, w = map(int, os.environ.get("XW", "1 2").split())
    pages = ByMethod(Lane(django, r, _READING_THREADS), Lane(django, w, _WRITING_THREADS))
    protocols = {"http": BufferedBodies(pages, _MAX_BODY_BYTES, _UPLOAD_SECONDS), "websocket": LiveConsumer.as_asgi()}
    return cast(Application, ProtocolTypeRouter(protocols))
