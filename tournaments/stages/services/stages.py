"""Adds, changes and removes an event's stages."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from cards.catalogues.queries import catalogue_name, has_catalogue
from cards.catalogues.storage import NO_CARDS
from cards.decks.queries.verdicts import other_games_cards
from cards.formats.queries import find_deck_format
from cards.sets.queries.sets import card_sets_of, cards_in, starter_set
from common.errors import Invalid, Refused
from drafting.formats.format import Format
from drafting.queries.needs import check_packs, format_with
from drafting.setting import Scope, apply_settings, check_settings, copy_settings
from rules.game import Game
from rules.games import game_of, get_game, table_kinds
from rules.wording import listing
from stores.access import Actor
from stores.models import Store
from tournaments.decks.services.decks import precheck_lists, recheck_lists
from tournaments.events.queries.events import get_event_as_staff, get_stage
from tournaments.events.queries.games import inherited_game
from tournaments.events.queries.history import audit_of
from tournaments.events.queries.settings import FORMAT_SETTINGS, SAME_DECKS, stage_settings
from tournaments.events.services.changes import change_length, lock_as_staff, require_not_over, save_change
from tournaments.models import UNLISTED, Event, Stage
from tournaments.models.stages import FOR_POINTS
from tournaments.pairing.multiplayer import LARGEST_TABLE
from tournaments.play.queries.online import why_not_online
from tournaments.play.queries.scorepads import check_scorepad
from tournaments.scoring.achievements import achievements_fault
from tournaments.stages.queries.groups import largest_group
from tournaments.stages.queries.seating import plan_rounds
from tournaments.stages.services.scoring import check_scoring

_MOST_STAGES = 8
_SHORTEST_LEAGUE_MOVE = 3600
_OF_THE_CARDS = ("format_data", "is_constructed", "card_set_id", "card_set_name", "cards_id", "set_slots")


@transaction.atomic
def add_stage(actor: Actor, code: str, settings: Mapping[str, Any]) -> Stage:
    """Adds a stage at the end: by default a bracket or a final table, with the same decks."""
    event = lock_as_staff(actor, code)
    require_not_over(event)
    if len(event.all_stages) >= _MOST_STAGES:
        raise Refused(_("An event has at most %(most_stages)s stages.") % {"most_stages": _MOST_STAGES})
    is_cut = settings.get("structure") not in FOR_POINTS["structure"]
    stage, usual = stage_after(event.all_stages[-1], is_cut), _usual_rounds(event)
    _configure_later(event, stage, settings)
    stage.save()
    event.all_stages.append(stage)
    _replan(actor, event, usual, "stage.added", stage=stage.number)
    return stage


def stage_after(last: Stage, is_cut: bool = True) -> Stage:
    structure = Stage.Structure.FINAL_TABLE if last.is_multiplayer else Stage.Structure.SINGLE
    stage = Stage(event_id=last.event_id, number=last.number + 1, structure=structure, keeps_decks=True)
    stage.scoring_data = last.scoring_data
    copy_settings(last, stage, Scope.SHARED, Scope.INHERITED)
    inherit_decks(stage, last)
    if is_cut and stage.is_elimination and not last.is_playoff:
        usual = {"best_of": last.best_of + last.is_two_games, **last.event.game_type.cut_defaults}
        apply_settings(stage, usual | {"best_of": max(usual["best_of"], last.best_of)})
    return stage


def update_stage(actor: Actor, code: str, number: int, settings: Mapping[str, Any]) -> Stage:
    seen = get_event_as_staff(actor, code)
    stage = _later_stage(seen, number)
    if changes := changes_from(stage_settings(stage), settings):
        _configure_later(seen, stage, changes)
    verdicts = precheck_lists(seen)
    with transaction.atomic():
        event = lock_as_staff(actor, code)
        stage = _later_stage(event, number)
        if changes := changes_from(stage_settings(stage), settings):
            usual = _usual_rounds(event)
            _configure_later(event, stage, changes)
            stage.save()
            recheck_lists(event, verdicts)
            _replan(actor, event, usual, "stage.changed", stage=number, settings=sorted(changes))
    return stage


@transaction.atomic
def remove_stage(actor: Actor, code: str, number: int) -> Event:
    event = lock_as_staff(actor, code)
    stage = _later_stage(event, number)
    if stage.decks.exists():
        raise Refused(_("Players have registered decks for that stage. Finish the event before it instead."))
    usual = _usual_rounds(event)
    event.all_stages.remove(stage)
    stage.delete()
    for later in event.all_stages[number - 1 :]:
        later.number -= 1
        later.save()
    _replan(actor, event, usual, "stage.removed", stage=number)
    return event


def inherit_decks(stage: Stage, before: Stage) -> None:
    if stage.keeps_decks:
        copy_settings(before, stage, Scope.WITH_DECKS)
        for field in _OF_THE_CARDS:
            setattr(stage, field, getattr(before, field))


def changes_from(current: Mapping[str, Any], settings: Mapping[str, Any]) -> dict[str, Any]:
    changes = {name: value for name, value in settings.items() if value != current[name]}
    if "format" in changes:  # what comes with a new format is meant for it, even if the old one had the same
        changes |= {name: settings[name] for name in FORMAT_SETTINGS if name in settings}
    return changes


def _later_stage(event: Event, number: int) -> Stage:
    require_not_over(event)
    stage = get_stage(event, number)
    if number <= event.stage_number:
        raise Refused(
            _("Only a stage that is still to come can be changed here. The event's settings have the current one.")
        )
    return stage


def _configure_later(event: Event, stage: Stage, changes: Mapping[str, Any]) -> None:
    configure_stage(stage, event.store, changes, event.game_type)
    inherit_decks(stage, event.all_stages[stage.number - 2])
    fit_to_table(stage, event.game_type)
    check_scoring(stage)
    # A reopened event has published its seed.
    if stage.deals_cards and audit_of(event).filter(action="event.finished").exists():
        raise Invalid("format", _("This event's seed is public now, so it cannot deal cards again."))


def _usual_rounds(event: Event) -> int | None:
    """Returns the running stage's default length, while that can still follow the cut: until its last round."""
    stage = event.stage
    if not (stage.has_begun and stage.is_swiss) or stage.rounds_wanted or stage.pairs_within_pods:
        return None
    if stage.rounds.filter(number__gte=stage.last_round, published_at__isnull=False).exists():
        return None
    return max(plan_rounds(stage, largest_group(stage), []), stage.rounds.count())


def _replan(actor: Actor, event: Event, usual_before: int | None, action: str, **details: Any) -> None:
    if (usual := _usual_rounds(event)) not in (usual_before, event.stage.rounds_planned):
        change_length(actor, event, usual, "stage.replanned")
    if event.status != Event.Status.SIGNUP:
        event.next_step_at = None
    save_change(actor, event, action, **details)


def configure_stage(stage: Stage, store: Store, changes: Mapping[str, Any], game: Game | None = None) -> None:
    """Checks the settings and applies them, without saving. Without a game, the stage's choices give it."""
    apply_settings(stage, changes)
    if stage.number == 1 and (changes.get("cut") or changes.get("not_before")):
        raise Invalid("cut", _("Everyone plays in the first stage, from the start. Add a stage for a cut."))
    set_id = changes.get("card_set")
    if set_id is None and stage.cards_id == NO_CARDS and "format" in changes:
        set_id = starter_set().pk  # the new format may have no catalogue
    if set_id is not None:
        card_set = card_sets_of(store).filter(pk=set_id).first()
        if card_set is None:
            raise Invalid("card_set", _("This store has no such card set."))
        stage.card_set, stage.card_set_name, stage.cards_id = card_set, card_set.name, card_set.cards_id
        stage.set_slots = card_set.slots
    _set_format(stage, store, changes)
    _check_game_of_set(stage, set_id)
    if _takes_catalogue(stage, set_id is not None, "format" in changes):
        name = catalogue_name(get_game(stage.deck_format.game_id))
        stage.card_set, stage.card_set_name, stage.cards_id = None, name, NO_CARDS
    if stage.table not in table_kinds():
        raise Invalid("table", _("The tables are %(tables)s.") % {"tables": listing(table_kinds())})
    if "team_size" not in changes:
        stage.team_size = stage.table_kind.team_size or stage.team_size
    check_settings(stage)
    _check_packs(stage)
    if "achievements" in changes:
        stage.achievements = "\n".join(stage.achievements.splitlines())
        if fault := achievements_fault(stage.achievements):
            raise Invalid("achievements", fault)
    fit_to_table(stage, game or get_game(inherited_game(stage)))


def _check_packs(stage: Stage) -> None:
    if stage.deals_cards:
        check_packs(stage, cards_in(stage.cards_id))


def _check_game_of_set(stage: Stage, set_id: int | None) -> None:
    is_chosen = set_id is not None and stage.takes_lists and stage.card_set and not stage.card_set.is_bundled
    if is_chosen and (message := other_games_cards(stage.deck_format, game_of(cards_in(stage.cards_id)))):
        raise Invalid("card_set", message)


def _takes_catalogue(stage: Stage, is_set_new: bool, is_format_new: bool) -> bool:
    """Says whether the format brings its game's catalogue. A store's set stays if it is named, or is of that game."""
    if not ((is_set_new or is_format_new) and stage.takes_lists and has_catalogue(stage.deck_format)):
        return False
    if is_set_new:
        return bool(stage.card_set and stage.card_set.is_bundled)
    return game_of(cards_in(stage.cards_id)).id != stage.deck_format.game_id


def fit_to_table(stage: Stage, game: Game) -> None:
    """Refuses what cannot be played at the stage's kind of table."""
    kind = stage.table_kind
    if stage.is_multiplayer:
        stage.best_of = 1
        if not (stage.is_swiss or stage.is_final_table):
            raise Invalid(
                "structure", _("%(name)s is played in Swiss rounds, or at one final table.") % {"name": kind.name}
            )
    elif stage.is_final_table:
        raise Invalid("structure", _("A final table is for three or more who play for themselves. Choose a bracket."))
    if stage.is_elimination and stage.is_two_games:
        raise Invalid("best_of", _("Two games can end 1–1, and a bracket needs a winner. Choose a best of 1, 3 or 5."))
    if stage.is_final_table and (stage.cut or 0) > LARGEST_TABLE:
        raise Invalid(
            "cut",
            _("A final table seats up to %(largest_table)s. For more, add a Swiss stage before it.")
            % {"largest_table": LARGEST_TABLE},
        )
    if stage.is_per_match and stage.table != "duel":
        raise Invalid(
            "table",
            _("%(name)s is for 1v1. Choose that, or another format.") % {"name": stage.format.name},
        )
    if kind.team_size not in (None, stage.team_size):
        raise Invalid("team_size", _("%(name)s has teams of %(size)s.") % {"name": kind.name, "size": kind.team_size})
    if stage.plays_online and (fault := why_not_online(game, stage)):
        raise Invalid("plays_online", fault)
    if stage.plays_online and stage.round_days and 0 < (stage.move_seconds or 0) < _SHORTEST_LEAGUE_MOVE:
        advice = _("A league's games are dealt while players are away. Allow at least an hour (3600), or no timer.")
        raise Invalid("move_seconds", advice)
    check_scorepad(stage)


def _set_format(stage: Stage, store: Store, changes: Mapping[str, Any]) -> None:
    if "format" in changes:
        stage.keeps_decks = changes["format"] == SAME_DECKS
    if stage.keeps_decks:
        if stage.number == 1:
            raise Invalid("format", _("The first stage needs a format of its own."))
        return
    wanted = changes.get("format", "")
    if deck_format := UNLISTED if wanted == UNLISTED.id else find_deck_format(wanted, store):
        stage.is_constructed, stage.format_data = True, deck_format.to_data()
    elif "format" in changes or (changes.keys() & FORMAT_SETTINGS and not stage.is_constructed):
        if stage.pk and stage.decks.exists():
            raise Invalid("format", _("Players have registered decks for this event. Create a new one for a draft."))
        stage.format_data, stage.is_constructed = _changed_format(stage, changes).to_data(), False
    if stage.is_constructed:
        stage.on_paper = False
        if changes.get("sizes") or changes.get("free_cards"):
            raise Invalid("sizes", _("A constructed format has no sizes or free cards. Copy the format to change it."))


def _changed_format(stage: Stage, changes: Mapping[str, Any]) -> Format:
    cards, sizes = cards_in(stage.cards_id), changes.get("sizes", {})
    if "format" in changes:
        return format_with(changes["format"], cards, sizes, changes.get("free_cards"))
    old = stage.chosen_format
    kept = {size.name: size.value for size in old.sizes}
    return format_with(old.id, cards, kept | sizes, changes.get("free_cards", old.free_cards))
