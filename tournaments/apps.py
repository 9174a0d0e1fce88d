from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        from drafting.signals import decks_ready
        from rooms.jobs import JOBS, Job
        from rooms.registry import PARENTS
        from tournaments.queries import events, rounds
        from tournaments.services import changes, clock, demos, drafts, parent, schedule

        PARENTS["event"] = parent.EventAsParent
        decks_ready.connect(drafts.register_decks)
        JOBS[changes.NEXT_STEP] = Job(events.events_with_a_step_due, schedule.take_step_if_due)
        JOBS["round.call_time"] = Job(rounds.rounds_out_of_time, clock.call_time_if_due)
        JOBS["round.settle"] = Job(rounds.rounds_to_settle, clock.settle_if_due, clock.give_time_to_report)
        JOBS["demo.discard"] = Job(events.demos_to_discard, demos.discard_demo)
