"""A store's settings, and one more route."""

from drafthall.settings.server import *  # noqa: F403

ROOT_URLCONF = "loading.floor"
