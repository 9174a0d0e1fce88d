from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "rooms"

    def ready(self) -> None:
        from rooms import queries
        from rooms.jobs import JOBS, Job
        from rooms.services import clocks, rooms
        from rooms.services.locked_room import WRAP_UP

        JOBS["room.time_out"] = Job(
            queries.seats_out_of_time, clocks.time_out, clocks.restart_clocks, clocks.move_long_clocks
        )
        JOBS[WRAP_UP] = Job(queries.rooms_to_wrap_up, rooms.wrap_up, after_clock_change=clocks.move_wrap_ups)
