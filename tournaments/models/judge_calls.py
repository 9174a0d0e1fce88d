from datetime import timedelta
from math import ceil

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from stores.models import User
from tournaments.models.entries import Entry
from tournaments.models.events import Event
from tournaments.models.rounds import Match
from tournaments.models.stages import Pod

_OPEN = models.Q(closed_at=None)


class JudgeCall(models.Model):
    """A player's call for a judge, from a match or a draft pod. It is deleted with a match that is paired again."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="judge_calls")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="judge_calls")  # who called
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="judge_calls")
    pod = models.ForeignKey(Pod, models.CASCADE, null=True, related_name="judge_calls")
    called_at = models.DateTimeField(default=timezone.now)
    claimed_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    minutes_given = models.PositiveSmallIntegerField(default=0)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["match"], condition=_OPEN, name="one_open_call_per_match"),
            models.UniqueConstraint(fields=["pod"], condition=_OPEN, name="one_open_call_per_pod"),
        ]

    @property
    def place(self) -> str:
        if self.match:
            return _("Table %(table)s") % {"table": self.match.table}
        return _("Pod %(pod)s") % {"pod": self.pod and self.pod.number}

    @property
    def minutes_taken(self) -> int:
        """Returns the minutes since the call, rounded up."""
        return max(1, ceil(((self.closed_at or timezone.now()) - self.called_at) / timedelta(minutes=1)))

    @property
    def has_clock(self) -> bool:
        """Returns whether the table is playing against a clock, so that extra time would help it."""
        return bool(self.match and self.match.ends_at and not self.match.has_result)
