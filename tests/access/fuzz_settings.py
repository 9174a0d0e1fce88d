"""An installation with no rate limits, which would otherwise answer most of the fuzzer's requests."""

from drafthall.settings.server import *  # noqa: F403

CACHES = {"default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
ALLOWED_HOSTS = ["127.0.0.1", "testserver"]
