from django.apps import AppConfig


class StoresConfig(AppConfig):
    name = "stores"

    def ready(self) -> None:
        from django.contrib.auth.signals import user_logged_in

        from common.web.slots import SLOTS
        from stores.services.sessions import note_device

        user_logged_in.connect(note_device)
        SLOTS["head"].append("stores/accent.html")
        SLOTS["masthead"].append("stores/masthead.html")
