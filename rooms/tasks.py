from celery import shared_task

from rooms.jobs import JOBS, run_due
from rooms.services.clocks import note_sweep


@shared_task
def sweep() -> None:
    note_sweep()
    run_due()


@shared_task
def run_job(name: str, row_id: int | str) -> None:
    JOBS[name].run(row_id)
