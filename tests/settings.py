"""SQLite and the memory broker, or the servers that the DRAFTHALL_TEST_* variables name.

DATABASE_URL and REDIS_URL are never read, so that tests cannot touch a real installation.
"""

import os
import tempfile
from pathlib import Path

from drafthall.settings import backends
from drafthall.settings.base import *  # noqa: F403

SECRET_KEY = "for tests only"
TEST_DATABASE_URL = os.environ.get("DRAFTHALL_TEST_DATABASE_URL", "")
REDIS_URL = os.environ.get("DRAFTHALL_TEST_REDIS_URL", "")

_folder = tempfile.TemporaryDirectory()
DATA_DIR = Path(_folder.name)
DATABASES = backends.databases(TEST_DATABASE_URL, ":memory:")
if not TEST_DATABASE_URL:
    # A file, so that threads share it as they do in the server.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
CELERY_BROKER_URL, CELERY_BROKER_TRANSPORT_OPTIONS = backends.broker(REDIS_URL)
CHANNEL_LAYERS = backends.channel_layers(REDIS_URL)
if REDIS_URL:
    # Names of their own, or a real server in the other test process would take these tasks and hear these changes.
    CELERY_BROKER_TRANSPORT_OPTIONS["global_keyprefix"] = "in-process:"
    CHANNEL_LAYERS["default"]["CONFIG"]["prefix"] = "in-process"
WHITENOISE_AUTOREFRESH = True  # otherwise each test client begins by listing every static file
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
