"""Finds where several events stand, with no query for each."""

from collections.abc import Iterable

from django.db.models import Count, OuterRef, Q, Subquery

from tournaments.models import Event, Match, Round


def latest_rounds(events: Iterable[Event]) -> dict[int, Round]:
    """Returns each playing event's last published round by the event's id, with `open_count` for its open tables."""
    playing = Event.objects.filter(pk__in=[event.pk for event in events if event.status == Event.Status.PLAYING])
    published = Round.objects.filter(
        stage__event=OuterRef("pk"), stage__number=OuterRef("stage_number"), published_at__isnull=False
    )
    latest = playing.annotate(latest=Subquery(published.order_by("-number").values("pk")[:1])).values("latest")
    counted = Count("matches", filter=Q(matches__status__in=Match.WITHOUT_RESULT))
    rounds = Round.objects.filter(pk__in=latest).annotate(open_count=counted).prefetch_related("stage")
    return {played.stage.event_id: played for played in rounds}
