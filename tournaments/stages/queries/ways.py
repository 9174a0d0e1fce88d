"""Describes one player's way through a bracket."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from tournaments.entries.queries.situation import OwnMatch, Situation
from tournaments.models import Entry, Event, Member, Stage
from tournaments.pairing.brackets import THIRD_PLACE, Empty, Half, Tie
from tournaments.pairing.outlook import Outlook
from tournaments.stages.queries.brackets import bracket_of

Outlooks = Mapping[int, tuple[Stage, Outlook[int]]]


@dataclass(frozen=True)
class Step:
    title: str
    against: str
    played: OwnMatch | None = None
    is_ahead: bool = False
    needs_win: bool = False


@dataclass(frozen=True)
class Way:
    stage: Stage
    seed: int
    field: int
    steps: Sequence[Step]
    ending: str


def outlooks_of(event: Event) -> Outlooks:
    """Returns by entry id the last bracket that it was seeded into."""
    stages = [stage for stage in event.all_stages if stage.is_elimination and stage.has_begun]
    outlooks = [(stage, Outlook(each)) for stage in stages for each in bracket_of(stage).all if len(each.seeds) > 1]
    return {entry_id: (stage, outlook) for stage, outlook in outlooks for entry_id in outlook.seeds}


def active_names(event: Event) -> dict[int, str]:
    """Returns the names of the active entries by id, in one query."""
    names = defaultdict(list)
    members = Member.objects.filter(event=event, entry__status=Entry.Status.ACTIVE)
    for entry_id, name in members.values_list("entry", "player__name"):
        names[entry_id].append(name)
    return {entry_id: " & ".join(team) for entry_id, team in names.items()}


def way_of(
    event: Event, situation: Situation, outlooks: Outlooks, names: Callable[[], Mapping[int, str]]
) -> Way | None:
    me = situation.entry.pk
    if me not in outlooks:
        return None
    stage, outlook = outlooks[me]
    matches = {played.match.slot: played for played in situation.matches if played.match.round.stage == stage}
    goes_on = situation.entry.is_active and not event.is_over and stage == event.stage

    def seeded(entry_id: int, name: str) -> str:
        return _("%(name)s (seed\xa0%(seed)s)") % {"name": name, "seed": outlook.seeds[entry_id]}

    def ahead(tie: Tie[int], needs_win: bool = False) -> Step:
        known = names()
        rivals = [seeded(each, known[each]) for each in outlook.rivals(me, tie) if each in known]
        either = (
            _("%(one)s or %(other)s") % {"one": rivals[0], "other": rivals[1]} if len(rivals) > 1 else "".join(rivals)
        )
        return Step(_title(outlook, tie), either or _("To be decided"), is_ahead=True, needs_win=needs_win)

    steps = []
    for tie in outlook.ties[me]:
        if played := matches.get(tie.slot):
            rival = played.opponent
            against = seeded(rival.entry_id, played.against) if rival else played.match.get_kind_display()
            steps.append(Step(_title(outlook, tie), against, played))
        elif tie.is_walkover and tie.half == Half.UPPER:
            steps.append(Step(_title(outlook, tie), _("Bye")))
        elif goes_on and tie.winner is Empty.UNDECIDED:
            steps.append(ahead(tie))
        if goes_on and tie.is_ready and (following := outlook.after_winning(me, tie)):
            steps.append(ahead(following, needs_win=True))
    return Way(stage, outlook.seeds[me], len(outlook.seeds), steps, _ending(outlook, me))


def _title(outlook: Outlook[int], tie: Tie[int]) -> str:
    title = THIRD_PLACE if tie.half == Half.THIRD else outlook.bracket.title(tie.wave)
    return _("%(round)s, losers' side") % {"round": title} if tie.half == Half.LOWER else title


def _ending(outlook: Outlook[int], entry_id: int) -> str:
    if entry_id not in outlook.exits:
        return ""
    is_numbered = outlook.ties[entry_id][-1].half != Half.FINAL and outlook.bracket.is_double
    sentence = _("Out in %(round)s") if is_numbered else _("Out in the %(round)s")
    return sentence % {"round": outlook.bracket.title(outlook.exits[entry_id]).lower()}
