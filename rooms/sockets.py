import asyncio
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings

from rooms.live import publish_on, topics_in


class LiveConsumer(AsyncJsonWebsocketConsumer):
    async def dispatch(self, message: Any) -> None:
        """Channels would first go to a thread to tidy database connections, and this uses none."""
        await getattr(self, get_handler_name(message))(message)

    async def websocket_connect(self, message: Any) -> None:
        publish_on(asyncio.get_running_loop())
        self.groups = topics_in(self.scope["path"]) if _is_own_origin(dict(self.scope["headers"])) else []
        await super().websocket_connect(message)

    async def connect(self) -> None:
        await (self.accept() if self.groups else self.close())

    async def receive(self, *args: Any, **kwargs: Any) -> None:
        """Pages have nothing to say here."""

    async def changed(self, message: dict[str, Any]) -> None:
        await self.send_json({"revision": message["revision"]})


def _is_own_origin(headers: dict[bytes, bytes]) -> bool:
    """Programs send no origin; a browser always does."""
    origin = headers.get(b"origin", b"").decode("latin-1")
    host = headers.get(b"host", b"").decode("latin-1")
    return origin in ("", settings.PUBLIC_URL, f"http://{host}", f"https://{host}")
