"""The ASGI application, for running several web processes."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "drafthall.settings.server")
django.setup()

from drafthall.serving.application import build  # noqa: E402  (needs the app registry)

application = build()
