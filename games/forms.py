from typing import Any
from uuid import UUID

from django import forms

from cards.queries.decks import decks_of
from stores.access import Actor
from stores.forms import ConditionalFields, JoinForm
from stores.queries import known_players


class SitDownForm(JoinForm, ConditionalFields):
    deck = forms.TypedChoiceField(required=False, coerce=UUID, empty_value=None)

    def __init__(self, data: Any, actor: Actor, deck: str = "") -> None:
        name = next((player.name for player in known_players(actor.player_ids, None) if player.name), "")
        super().__init__(data, initial={"name": name, "deck": deck})
        self.set_choices("deck", [("", "A ready-made deck"), *((str(each.pk), each.name) for each in decks_of(actor))])
