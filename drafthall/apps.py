from django.apps import AppConfig


class DrafthallConfig(AppConfig):
    name = "drafthall"

    def ready(self) -> None:
        import drafthall.celery  # noqa: F401  (tasks are sent through it)
        from cards.catalogues.queries import catalogues_due
        from cards.catalogues.services.importing import import_if_due, resume_imports
        from cards.models import Catalogue, CubeLink, PictureBatch
        from cards.pictures.queries import pictures_due
        from cards.pictures.services.asking import recheck_batches
        from cards.pictures.services.job import fetch_due
        from cards.sets.queries.contents import sets_to_fill
        from cards.sets.queries.links import links_due
        from cards.sets.services.links import fetch_if_due
        from cards.sets.services.sets import fill_if_due
        from rooms.jobs import JOBS, Job
        from stores.models import ResetMail
        from stores.services.reset_mail import mails_due, send_if_due

        # Here, because `cards` and `stores` are below the jobs.
        JOBS["catalogue.import"] = Job(
            catalogues_due,
            import_if_due,
            resume_imports,
            lambda change: change.move(Catalogue.objects.all(), "due_at"),
            calls_out=True,
        )
        JOBS["card_set.fill"] = Job(sets_to_fill, fill_if_due, calls_out=True)  # it may wait for a catalogue to load
        JOBS["cube.fetch"] = Job(
            links_due,
            fetch_if_due,
            after_clock_change=lambda change: change.move(CubeLink.objects.all(), "due_at"),
            calls_out=True,
        )
        JOBS["pictures.fetch"] = Job(
            pictures_due,
            fetch_due,
            recheck_batches,
            lambda change: change.move(PictureBatch.objects.all(), "due_at"),
            calls_out=True,
        )
        JOBS["mail.send"] = Job(
            mails_due,
            send_if_due,
            after_clock_change=lambda change: change.move(ResetMail.objects.all(), "due_at"),
            calls_out=True,
        )
