"""Exports a whole event as one file. Only what `layout` declares leaves: no link, team code or seed."""

import json
from base64 import b64encode
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _

from cards.catalogues.storage import NO_CARDS
from cards.sets.queries.sets import cards_in
from common.errors import Refused
from common.web.pages import attachment
from records.exports import file_name
from records.prizes.queries import pool_of
from records.transfer import carried
from records.transfer.carried import values_of
from records.transfer.layout import MARK, VERSION, CardPart, EventFile, PrizesPart
from rules.cards import Card
from rules.games import OTHER
from stores.access import Actor
from tournaments.decks.queries.decks import require_decks
from tournaments.details.queries.details import Details, details_in
from tournaments.entries.queries.entries import entries_of
from tournaments.events.queries.events import get_event_as_staff
from tournaments.events.queries.games import game_name
from tournaments.models import Entry, Event, Match, Question, RegisteredDeck, Stage
from tournaments.rounds.queries.rounds import rounds_of
from tournaments.standings.queries import standings_of

Data = dict[str, Any]

_MOST_PRINTINGS = 20  # a basic land has hundreds


def event_download(actor: Actor, code: str) -> HttpResponse:
    event = get_event_as_staff(actor, code)
    if not rounds_of(event).exists():
        raise Refused(_("This event has had no round yet, so there is nothing to take along."))
    require_decks(actor, event, RegisteredDeck.objects.filter(stage__event=event).only("member", "stage"))
    tree = _Writer(event).file().model_dump(mode="json", exclude_defaults=True)
    content = json.dumps(tree, ensure_ascii=False, indent=1).encode()
    return attachment(content, file_name(event, "event", "json"), "application/json")


class _Writer:
    """Writes an event's data, with the file's own numbers in place of database ids."""

    def __init__(self, event: Event) -> None:
        self.event = event
        self.entries = list(entries_of(event).prefetch_related("penalties"))
        self.numbers = {entry.pk: entry.number for entry in self.entries}
        self.seats = {
            player.pk: {"entry": entry.number, "member": at}
            for entry in self.entries
            for at, player in enumerate(entry.players, 1)
        }
        self.card_lists: list[dict[str, Card]] = []
        self.list_numbers: dict[str, int] = {}
        self.shared_lists: list[int] = []

    def file(self) -> EventFile:
        event, stage = self.event, self.event.stage
        game = game_name(event)  # named outright, as what it may follow from stays behind
        stages = [self._stage(each) for each in event.all_stages]
        pool, details, questions = pool_of(event), details_in(event), list(event.questions.all())
        if event.asks_birth_year == Event.Asks.NO and not event.has_divisions:  # they gave it for another event
            details = {member: replace(each, birth_year=None) for member, each in details.items()}
        data: Data = {
            "format": MARK,
            "version": VERSION,
            **values_of(event, carried.OF_THE_EVENT),
            **values_of(stage, carried.OF_ALL_STAGES),
            "game": "" if (event.game_id, game) == (OTHER.id, OTHER.label) else game,
            "status": event.status if event.is_over else "unfinished",
            "lists_are_open": event.lists_are_open,
            "picture": b64encode(event.picture.content).decode() if event.picture else "",
            "scoring": stage.scoring.to_data(),
            "questions": [values_of(each, carried.QUESTION_FIELDS) for each in questions],
            "entries": [_entry(entry, details, questions) for entry in self.entries],
            "stages": stages,
            "prizes": values_of(pool, PrizesPart.model_fields) if pool else None,
            "standings": [{"entry": row.entry.number, "points": row.standing.points} for row in standings_of(event)],
            "card_lists": [[_card(card) for card in cards.values()] for cards in self.card_lists],
        }
        return EventFile(**data)

    def _card_list(self, digest: str) -> int:
        if digest not in self.list_numbers:
            self.card_lists.append({card.name: card for card in cards_in(digest)})
            self.list_numbers[digest] = len(self.card_lists)
        return self.list_numbers[digest]

    def _cards_of(self, deck: RegisteredDeck, stage: Stage) -> int:
        """Gathers the cards that decks kept of a catalogue in one list, and in another where an update changed one."""
        if not stage.uses_catalogue or deck.cards_id == NO_CARDS:
            return self._card_list(deck.cards_id)
        own = {card.name: card for card in cards_in(deck.cards_id)}
        for number in self.shared_lists:
            if all(self.card_lists[number - 1].get(name, card) == card for name, card in own.items()):
                self.card_lists[number - 1] |= own
                return number
        self.card_lists.append(own)
        self.shared_lists.append(len(self.card_lists))
        return len(self.card_lists)

    def _stage(self, stage: Stage) -> Data:
        pods, seeds = list(stage.pods.prefetch_related("seats")), list(stage.seeds.all())
        pod_numbers = {pod.pk: at for at, pod in enumerate(pods, 1)}
        matches = defaultdict(list)
        for match in Match.objects.filter(round__stage=stage).prefetch_related("sides"):
            matches[match.round_id].append(self._match(match) | {"pod": pod_numbers.get(match.pod_id or 0)})
        return {
            **values_of(stage, carried.OF_EACH_STAGE),
            **values_of(stage, carried.STAGE_FIELDS),
            "format": _format(stage),
            "card_list": None if stage.is_unlisted else self._card_list(stage.cards_id),
            "card_set_name": "" if stage.is_unlisted else stage.card_set_name,
            "seeds": [self.numbers[seed.entry_id] for seed in seeds],
            "groups": [seed.group for seed in seeds] if any(seed.group for seed in seeds) else [],
            "pods": [[self.seats[seat.player_id] | {"seat": seat.number} for seat in pod.seats.all()] for pod in pods],
            "rounds": [
                values_of(each, carried.ROUND_FIELDS) | {"matches": matches[each.pk]}
                for each in stage.rounds.exclude(published_at=None)
            ],
            "decks": [
                self.seats[deck.member.player_id]
                | values_of(deck, carried.DECK_FIELDS)
                | {
                    "round": deck.match.round.number if deck.match else None,
                    "card_list": self._cards_of(deck, stage),
                    "faults": [{"code": fault["code"], "message": fault["message"]} for fault in deck.faults],
                }
                for deck in stage.decks.select_related("member", "match__round").order_by("pk")
            ],
        }

    def _match(self, match: Match) -> Data:
        """Exports a match. A disputed score does not count, and is left out."""
        counts = match.has_result
        sides = [
            {"entry": self.numbers[side.entry_id], "points_before": side.points_before}
            | ({"seat": side.seat, "left_table": side.left_table} if side.seat else {})
            | ({"games": side.games_won, "place": side.place, "points": side.points} if counts else {})
            | ({"achievements": side.achievements} if counts else {})
            for side in match.sides.all()
        ]
        score = {"sides": sides, "draws": match.draws if counts else 0, "has_result": counts}
        return values_of(match, carried.MATCH_FIELDS) | score


def _entry(entry: Entry, details: Mapping[int, Details], questions: Sequence[Question]) -> Data:
    return {
        **values_of(entry, carried.ENTRY_FIELDS),
        "players": [
            {"name": member.player.name, "is_bot": member.player.is_bot, "has_paid": member.has_paid}
            | _details(details[member.pk], questions)
            for member in entry.members.all()
        ],
        "lot": str(entry.lot),
        "penalties": [
            values_of(each, carried.PENALTY_FIELDS) | {"round": each.round_number}
            for each in sorted(entry.penalties.all(), key=lambda each: each.pk)
        ],
    }


def _details(details: Details, questions: Sequence[Question]) -> Data:
    answers = [details.answers.get(each.pk, "") for each in questions] if details.answers else []
    return {"publisher_id": details.publisher_id, "birth_year": details.birth_year, "answers": answers}


def _format(stage: Stage) -> Data:
    if stage.is_unlisted:
        return {"kind": "unlisted"}
    if stage.is_constructed:
        rules = json.loads(json.dumps(stage.deck_format.rules))
        return {"kind": "constructed", "id": stage.format.id, "name": stage.format.name, "rules": rules}
    draft = stage.chosen_format
    sizes = {size.name: size.value for size in draft.sizes}
    return {"kind": "draft", "id": draft.id, "sizes": sizes, "free_cards": list(draft.free_cards)}


def _card(card: Card) -> Data:
    """Exports a card, without an uploaded picture, whose address works on this server only."""
    return values_of(card, CardPart.model_fields) | {
        "image": _public(card.image),
        "printings": [each._replace(image=_public(each.image)) for each in card.printings[:_MOST_PRINTINGS]],
        "faces": [each._replace(image=_public(each.image)) for each in card.faces],
        "codes": list(card.codes),
    }


def _public(image: str) -> str:
    return image if image.lower().startswith(("http://", "https://")) else ""
