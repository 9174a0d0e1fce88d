from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        from rooms.jobs import JOBS, Job
        from rooms.registry import PARENTS, Parent
        from tournaments.queries import events, rounds
        from tournaments.services import changes, clock, demos, drafts, schedule

        PARENTS["event"] = Parent(changes.lock_by_id, events.link_from_room, drafts.register_decks)
        JOBS[changes.NEXT_STEP] = Job(events.events_with_a_step_due, schedule.take_step_if_due)
        JOBS["round.call_time"] = Job(rounds.rounds_out_of_time, clock.call_time_if_due)
        JOBS["demo.discard"] = Job(events.demos_to_discard, demos.discard_demo)
