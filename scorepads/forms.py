from typing import Any

from django import forms

from rules.scorepads.catalogue import TEAM_TABLES, PadKind, usual_teams
from stores.forms import ConditionalFields, JoinForm
from stores.models import MAX_PERSON_NAME

_SEATING = {
    "teams": "Teams alternate round the table: Players 1 and 3 are partners when there are two teams.",
    "hydra": "Partners sit together: name one team, then the next.",
    "open-team": "Players 1 and 2 play against Players 3 and 4.",
    "closed-team": "Players 1 and 3 play against Players 2 and 4.",
}


class SeatForm(forms.Form):
    seat = forms.IntegerField()
    secret = JoinForm.base_fields["secret"]


class NewPadForm(ConditionalFields):
    players = forms.TypedChoiceField(coerce=int)
    teams = forms.TypedChoiceField(coerce=int, choices=[(number, number) for number in (2, 3, 4)])
    best_of = forms.TypedChoiceField(
        label="Match", coerce=int, choices=[(1, "One game"), (3, "Best of 3"), (5, "Best of 5")]
    )
    secret = JoinForm.base_fields["secret"]

    def __init__(self, data: Any, kind: PadKind, table: str, own_name: str) -> None:
        sizes = kind.tables[table]
        super().__init__(data, initial={"name_1": own_name, "players": 4})
        self.table, self.sizes = table, sizes
        self.seating = _SEATING.get(table, "")
        self.set_choices("players", [(str(size), size) for size in sizes])
        if len(sizes) == 1:
            del self.fields["players"]
        if len(sizes) == 1 or table not in TEAM_TABLES:
            del self.fields["teams"]
        for number in range(1, max(sizes) + 1):
            self.fields[f"name_{number}"] = forms.CharField(
                label=f"Player {number}" + (" (you)" if number == 1 else ""),
                required=False,
                max_length=MAX_PERSON_NAME,
                widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "words", "placeholder": "Optional"}),
            )
            self.show_when(f"name_{number}", players=[str(size) for size in sizes if size >= number])

    def plan(self) -> dict[str, Any]:
        given = self.cleaned_data
        seats = given.get("players", self.sizes[0])
        return {
            "table": self.table,
            "names": [given[f"name_{number}"] for number in range(1, seats + 1)],
            "teams": usual_teams(self.table, seats, given.get("teams", 2)),
            "best_of": given["best_of"],
            "secret": given["secret"],
        }
