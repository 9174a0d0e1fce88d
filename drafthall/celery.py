"""The Celery application: `celery -A drafthall worker` and `celery -A drafthall beat` find it here."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "drafthall.settings.server")

app = Celery("drafthall")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
app.autodiscover_tasks()
