import time

from channels.layers import InMemoryChannelLayer


class ProcessChannelLayer(InMemoryChannelLayer):
    """Cleans up once a second. The stock layer scans every channel on each send and receive."""

    _cleaned_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._cleaned_at >= 1:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()
