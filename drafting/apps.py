from django.apps import AppConfig


class DraftingConfig(AppConfig):
    name = "drafting"

    def ready(self) -> None:
        from drafting.bots import choose_pick
        from drafting.formats.catalogue import PROCEDURES
        from drafting.services import save_pools
        from rooms.registry import HOSTINGS, Hosting

        for name, procedure in PROCEDURES.items():
            template = f"drafting/{name}.html"
            HOSTINGS[name] = Hosting(name, procedure, template, choose_pick, procedure.clock_share, save_pools)
