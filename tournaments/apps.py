from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        from common.web.slots import SLOTS
        from drafting.signals import decks_ready
        from play.online.signals import game_ended
        from rooms.jobs import JOBS, Job
        from rooms.registry import ROOM_OWNERS
        from stores import signals
        from tournaments.decks.services.looks import take_look
        from tournaments.events.queries import events
        from tournaments.events.services import changes, clock_changes, demos, room_owner, schedule
        from tournaments.play.queries.online import games_out_of_time, matches_with_a_game_due
        from tournaments.play.services import online
        from tournaments.rounds.queries import rounds
        from tournaments.rounds.services import clock
        from tournaments.stages.services import drafts

        ROOM_OWNERS["event"] = room_owner.EventAsOwner
        signals.look_asked.connect(take_look)
        decks_ready.connect(drafts.register_decks)
        JOBS[changes.NEXT_STEP] = Job(
            events.events_with_a_step_due, schedule.take_step_if_due, schedule.restart_pauses, clock_changes.move_breaks
        )
        JOBS["round.call_time"] = Job(
            rounds.rounds_out_of_time, clock.call_time_if_due, after_clock_change=clock_changes.move_clocks
        )
        JOBS["round.settle"] = Job(rounds.rounds_to_settle, clock.settle_if_due, clock.give_time_to_report)
        game_ended.connect(online.count_game)
        JOBS[online.NEXT_GAME] = Job(matches_with_a_game_due, online.begin_game_if_due, online.extend_online_clocks)
        JOBS["game.call_time"] = Job(games_out_of_time, online.call_time_in_game)
        JOBS["demo.discard"] = Job(events.demos_to_discard, demos.discard_demo)
        SLOTS["needs staff"].append("tournaments/judging/event_calls.html")
        SLOTS["new store"].append("tournaments/demo_offer.html")
