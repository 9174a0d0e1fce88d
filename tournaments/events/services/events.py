"""Creates, changes and cancels an event."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count
from django.utils import timezone
from django.utils.translation import gettext

from cards.formats.queries import find_deck_format
from cards.games import clean_game_id
from cards.sets.queries.sets import card_sets_of, starter_set
from common.errors import Invalid, Problem, Refused
from common.nouns import count
from common.validation import clean_name
from drafting.formats.catalogue import DEFAULT_FORMAT
from drafting.services.drafts import close_drafts
from drafting.setting import Scope, apply_settings, check_settings, copy_settings
from rooms.models import Room
from rooms.services.control import abandon
from rules.game import Game
from rules.games import GAMES, OTHER, get_game
from rules.wording import listing, tidy
from stores.access import Actor
from stores.models import Store
from stores.queries import get_store
from stores.services.stores import lock_own_store
from tournaments.decks.services.decks import Verdicts, precheck_lists, recheck_lists
from tournaments.details.queries.divisions import divisions_of
from tournaments.details.services.storing import follow_divisions
from tournaments.entries.services.waiting import check_capacity, move_up
from tournaments.events.queries.events import get_event, get_event_as_staff, just_created, newest_rules, scorings_of
from tournaments.events.queries.games import inherited_game, usual_scoring
from tournaments.events.queries.settings import FIXED_AT_START, NEVER_FIXED, labels_of, settings_of
from tournaments.events.services.changes import lock_as_staff, require_not_over, save_change, step_taken
from tournaments.models import UNLISTED, Event, Stage
from tournaments.rounds.queries.rounds import latest_round
from tournaments.rounds.services.clock import plan_settling, stop_clocks
from tournaments.scoring.achievements import achievements_in
from tournaments.scoring.results import TWO_GAMES
from tournaments.stages.queries.groups import largest_group
from tournaments.stages.queries.seating import plan_rounds
from tournaments.stages.services.scoring import check_scoring, follow_achievements
from tournaments.stages.services.stages import add_stage, changes_from, configure_stage, fit_to_table, stage_after

# No vowels, so that no code spells a word, and nothing that looks like something else.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
_CODE_LENGTH = 6
_JUST_NOW = timedelta(minutes=2)
_FURTHEST_START = timedelta(days=10 * 365)
_OF_THE_VERDICTS = {"starts_at", "format", "card_set"}


@transaction.atomic
def create_event(actor: Actor, store_slug: str, settings: Mapping[str, Any], seed: str = "") -> Event:
    """Creates an event. `settings` has `name` and `starts_at`, and may have the other keys of `settings_of`.

    `top_cut`, a number or "auto", adds a bracket or a final table with the same decks.
    """
    event = Event(store=get_store(actor, store_slug), code=free_code(), seed=seed or secrets.token_hex(32))
    event.stage = Stage()
    starter, game = starter_set(), GAMES.get(settings.get("game_id") or "")
    boxes = (card_sets_of(event.store).filter(pk=settings.get("card_set") or 0).first() or starter).usual_boxes
    has_cards = game in (None, starter.game_type) or "card_set" in settings
    usual = {"format": DEFAULT_FORMAT if has_cards else UNLISTED.id, "card_set": starter.pk, "boxes": boxes}
    _apply(event, {"game_id": "", **usual, **_with_usual(event.store, game, settings)})
    check_scoring(event.stage)
    event.save()
    event.stage.event = event
    event.stage.save()
    save_change(actor, event, "event.created")
    if top_cut := settings.get("top_cut"):
        add_stage(actor, event.code, {"cut": None if top_cut == "auto" else int(top_cut)})
    return get_event(event.code)


@transaction.atomic
def create_event_once(actor: Actor, store_slug: str, settings: Mapping[str, Any]) -> tuple[Event, bool]:
    """Creates the event unless a first tap just did, and says whether it is new."""
    store = lock_own_store(actor, store_slug)
    twin = just_created(store, clean_name(settings["name"], 80), settings["starts_at"])
    return (twin, False) if twin else (create_event(actor, store_slug, settings), True)


def _with_usual(store: Store, game: Game | None, settings: Mapping[str, Any]) -> dict[str, Any]:
    """Adds what is usual for the game, which is the format's unless one is chosen."""
    deck_format = find_deck_format(settings.get("format", ""), store)
    game = game or (get_game(deck_format.game_id) if deck_format else OTHER)
    usual = game.defaults_for(settings.get("format", ""))
    if (scoring := scorings_of(store).get(settings.get("scoring") or "")) and scoring.per_game:
        usual["best_of"] = TWO_GAMES
    given = usual | dict(settings)
    return given | {
        "scoring": settings.get("scoring") or usual_scoring(given.get("table", ""), game, given.get("best_of"))
    }


def update_event(actor: Actor, code: str, settings: Mapping[str, Any]) -> Event:
    seen, verdicts = get_event_as_staff(actor, code), None
    changes = changes_from(settings_of(seen), settings)
    if changes.keys() & _OF_THE_VERDICTS:
        with suppress(Problem):  # it is raised again under the lock
            _apply(seen, changes)
            verdicts = precheck_lists(seen)
    return _update_event(actor, code, settings, verdicts)


@transaction.atomic
def _update_event(actor: Actor, code: str, settings: Mapping[str, Any], verdicts: Verdicts | None) -> Event:
    event = lock_as_staff(actor, code)
    changes = changes_from(settings_of(event), settings)
    if not changes:
        return event
    if changes.keys() - NEVER_FIXED:
        require_not_over(event)
    if event.status != Event.Status.SIGNUP:
        _refuse_what_is_fixed(event, changes)
    divisions = divisions_of(event)
    _apply_with_scoring(event, changes)
    follow_divisions(event, divisions)
    if "rounds" in changes and event.status != Event.Status.SIGNUP:
        _replan_rounds(event)
    if changes.keys() & {"starts_at", "rounds", "pause_seconds", "round_days"}:
        event.next_step_at = None
    if "starts_at" in changes or ("rounds" in changes and event.status != Event.Status.SIGNUP):
        event.failure = ""
    event.stage.save()
    _share_with_other_stages(event)
    if changes.keys() & _OF_THE_VERDICTS:
        recheck_lists(event, verdicts)
    if changes.keys() & {"late_policy", "grace_minutes"} and (played := latest_round(event)):
        plan_settling(played)
        played.save()
    save_change(actor, event, "event.changed", settings=sorted(changes))
    move_up(event)
    return event


def take_newer_rules(actor: Actor, code: str) -> Event:
    """Copies the store's card set and format again. Registered lists stay as they are, and get a new verdict."""
    verdicts = precheck_lists(_with_newest_rules(get_event_as_staff(actor, code)))
    with transaction.atomic():
        event = _with_newest_rules(lock_as_staff(actor, code))
        for stage in event.all_stages:
            stage.save()
        recheck_lists(event, verdicts)
        save_change(actor, event, "event.rules_renewed")
    return event


def _with_newest_rules(event: Event) -> Event:
    if event.status != Event.Status.SIGNUP:
        raise Refused(gettext("The event has started, so its cards and format cannot change."))
    follows = _game_follows(event)
    for stage in event.all_stages:
        for field, value in newest_rules(event, stage).items():
            setattr(stage, field, value)
    if follows and (game_id := inherited_game(event.stage)) != event.game_id:
        event.game_id = game_id
        for stage in event.all_stages:
            fit_to_table(stage, event.game_type)
    return event


@transaction.atomic
def cancel_event(actor: Actor, code: str) -> Event:
    event = lock_as_staff(actor, code)
    if event.status == Event.Status.CANCELLED:
        return event
    require_not_over(event)
    stop_clocks(event)
    event.status = Event.Status.CANCELLED
    step_taken(event)
    save_change(actor, event, "event.cancelled")
    close_drafts(event.owner_key)
    abandon(*Room.objects.filter(owner_key=event.owner_key, game__isnull=False).values_list("pk", flat=True))
    return event


def _apply_with_scoring(event: Event, changes: dict[str, Any]) -> None:
    """Applies the changes, and adds to them a scoring that follows from them."""
    was_usual, listed = _usual_scoring(event), achievements_in(event.stage.achievements)
    follows = event.status == Event.Status.SIGNUP and "scoring" not in changes and _has_usual_scoring(event)
    _apply(event, changes)
    if follows and _usual_scoring(event) != was_usual:
        changes["scoring"] = _usual_scoring(event)
        _apply(event, {"scoring": changes["scoring"]})
    if changes.keys() - NEVER_FIXED:
        check_scoring(event.stage)
    if "achievements" in changes:
        follow_achievements(event, listed)


def _usual_scoring(event: Event) -> str:
    return usual_scoring(event.stage.table, event.game_type, event.stage.best_of)


def _has_usual_scoring(event: Event) -> bool:
    """Says whether the scoring is one that changes with the game and the kind of match."""
    return event.stage.scoring.id in (_usual_scoring(event), "pods" if event.stage.is_multiplayer else "standard")


def _game_follows(event: Event) -> bool:
    """Says whether the event takes its game from its stage, as it does unless staff have chosen another."""
    return not event.is_game_chosen and event.stage_number == 1 and event.game_id == inherited_game(event.stage)


def _apply(event: Event, changes: Mapping[str, Any]) -> None:
    tidied = {"name": clean_name(changes.get("name", event.name), 80), "game": tidy(changes.get("game", event.game))}
    follows = not changes["game_id"] if "game_id" in changes else _game_follows(event)
    tidied["game_id"] = "" if follows else changes.get("game_id", event.game_id)
    if "game_id" in changes:
        event.is_game_chosen = bool(changes["game_id"] and clean_game_id(changes["game_id"]))
    apply_settings(event, {**changes, **tidied})
    check_settings(event)
    divisions_of(event)  # refuses names that it cannot read
    configure_stage(event.stage, event.store, changes, None if follows else event.game_type)
    if follows:
        event.game_id = inherited_game(event.stage)
    check_capacity(event)
    if "scoring" in changes:
        offered = scorings_of(event.store)
        if changes["scoring"] not in offered:
            raise Invalid(
                "scoring",
                gettext("There is no scoring called “%(scoring)s”, only %(offered)s.")
                % {"scoring": changes["scoring"], "offered": listing(offered)},
            )
        event.stage.scoring_data = offered[changes["scoring"]].to_data()
    if changes.keys() & {"starts_at", "auto_start"}:
        check_start(event)
    if event.deck_deadline and event.deck_deadline > event.starts_at:
        raise Invalid(
            "deck_deadline", gettext("The lists must be due by the start. Leave it empty to close them at the start.")
        )


def _share_with_other_stages(event: Event) -> None:
    if event.members.values("entry").annotate(size=Count("pk")).filter(size__gt=event.stage.entry_size).exists():
        raise Invalid("table", gettext("Teams that are too large for this have signed up. Split them first."))
    for stage in event.all_stages:
        if stage != event.stage:
            was_multiplayer = stage.is_multiplayer
            stage.scoring_data = event.stage.scoring_data
            copy_settings(event.stage, stage, Scope.SHARED)
            if stage.is_playoff and was_multiplayer != stage.is_multiplayer:
                stage.structure, stage.cut = stage_after(event.stage).structure, None
            fit_to_table(stage, event.game_type)
            if not stage.has_begun:
                check_scoring(stage)
            stage.save()


def check_start(event: Event) -> None:
    if abs(event.starts_at - timezone.now()) > _FURTHEST_START:
        raise Invalid(
            "starts_at",
            gettext("The year %(year)s is too far from today. Check the date.") % {"year": event.starts_at.year},
        )
    if event.auto_start and event.starts_at < timezone.now() - _JUST_NOW:
        raise Invalid(
            "starts_at", gettext("That time has passed. Choose a later one, or turn off the automatic start.")
        )


def _refuse_what_is_fixed(event: Event, changes: Mapping[str, Any]) -> None:
    if fixed := sorted(FIXED_AT_START & changes.keys()):
        raise Refused(
            gettext("The event has started, so %(names)s cannot change.") % {"names": labels_of(fixed, event)}
        )
    if changes.keys() & {"has_divisions", "division_names"} and event.entries.filter(seeds__group__gt=0).exists():
        raise Refused(gettext("The divisions have begun to play apart, so they cannot change."))


def _replan_rounds(event: Event) -> None:
    stage = event.stage
    if not stage.is_swiss:
        raise Invalid("rounds", gettext("The number of players decides how many rounds this stage has."))
    sizes = list(stage.pods.annotate(size=Count("seats")).values_list("size", flat=True))
    stage.rounds_planned, paired = plan_rounds(stage, largest_group(stage), sizes), stage.rounds.count()
    if stage.rounds_planned < paired:
        raise Invalid(
            "rounds",
            gettext("This stage has already paired %(rounds)s, so there must be at least %(paired)s.")
            % {"rounds": count(paired, "round"), "paired": paired},
        )
    if stage.rounds_wanted and stage.rounds_planned < stage.rounds_wanted:
        raise Invalid(
            "rounds",
            gettext("These players can play at most %(rounds)s without a rematch.")
            % {"rounds": count(stage.rounds_planned, "round")},
        )


def free_code() -> str:
    while True:
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        if not Event.objects.filter(code=code).exists():
            return code
