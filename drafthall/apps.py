from django.apps import AppConfig


class DrafthallConfig(AppConfig):
    name = "drafthall"

    def ready(self) -> None:
        import drafthall.celery  # noqa: F401  (tasks are sent through it)
