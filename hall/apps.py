from django.apps import AppConfig


class HallConfig(AppConfig):
    name = "hall"

    def ready(self) -> None:
        from common.web.slots import SLOTS
        from hall.calendar.queries import series_due
        from hall.calendar.services.repeats import extend_if_due
        from hall.calendar.services.time_zones import follow_time_zone
        from hall.tv.services import replace_exposed_address
        from rooms.jobs import JOBS, Job
        from stores import signals

        signals.time_zone_changing.connect(follow_time_zone)
        signals.tv_address_exposed.connect(replace_exposed_address)
        JOBS["series.extend"] = Job(series_due, extend_if_due)
        SLOTS["first event"].append("hall/demo_offer.html")
        SLOTS["needs staff"].append("hall/demo_guide.html")
        SLOTS["event tools"].append("hall/tools.html")
        SLOTS["store appearance"].append("hall/calendar/snippet.html")
