"""Mail goes out on a thread of its own, so that a slow mail server holds up neither a request nor a clock."""

import logging
import threading
import time

from django.core.mail import EmailMessage

logger = logging.getLogger(__name__)

PAUSES_SECONDS = (0, 30, 120)


def send_soon(message: EmailMessage) -> None:
    threading.Thread(target=_send, args=[message], name="mail", daemon=True).start()


def _send(message: EmailMessage) -> None:
    for attempt, pause in enumerate(PAUSES_SECONDS, 1):
        time.sleep(pause)
        try:
            message.send()
        except OSError as error:
            logger.error("Could not send mail, on try %s of %s: %r", attempt, len(PAUSES_SECONDS), error)
            message.connection = None
        else:
            return
