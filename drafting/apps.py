from functools import partial

from django.apps import AppConfig


class DraftingConfig(AppConfig):
    name = "drafting"

    def ready(self) -> None:
        from common.web.slots import SLOTS
        from drafting.bots import choose_move
        from drafting.formats.catalogue import PROCEDURES
        from drafting.queries.drafts import after_the_picks, drafts_out_of_time, drafts_to_finish
        from drafting.queries.lessons import learnings_due
        from drafting.queries.tastes import taste_in
        from drafting.services import decks, drafts, learning, lobbies
        from rooms.jobs import JOBS, Job
        from rooms.registry import MACHINES, ROOM_OWNERS, MachineConfig

        for name, procedure in PROCEDURES.items():
            MACHINES[name] = MachineConfig(
                machine=procedure,
                template=f"drafting/rooms/{name}.html",
                choose=partial(choose_move, procedure),
                knowledge=taste_in,
                clock_share=procedure.clock_share,
                card_of=procedure.card_of,
                keeps_wanted=procedure.keeps_wanted,
                waits_for_days=True,
                on_end=drafts.save_pools,
                exit_url=after_the_picks,
            )
        ROOM_OWNERS["lobby"] = lobbies.CasualDraftAsOwner
        JOBS["draft.deck_clock"] = Job(
            drafts_out_of_time, decks.submit_for_the_absent, decks.extend_deck_clocks, decks.move_deck_clocks
        )
        JOBS["draft.finish"] = Job(drafts_to_finish, drafts.finish_closed_draft)
        JOBS["draft.learn"] = Job(learnings_due, learning.learn_from_drafts, calls_out=True)
        SLOTS["card set"].append("drafting/pick_order_panel.html")
