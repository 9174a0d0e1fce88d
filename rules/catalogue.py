"""Describes a game's public card data: the records in its files, and where they are published."""

import re
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import AfterValidator, AliasChoices, AliasGenerator, BaseModel, ConfigDict, model_validator
from pydantic.alias_generators import to_pascal

from rules.cards import Card
from rules.wording import tidy

Label = Annotated[str, AfterValidator(tidy)]
"""A name, a type or a code, which must not differ by its spacing."""
Stat = Annotated[str, AfterValidator(lambda text: tidy(text).removesuffix(".0"))]
"""A number or what stands for one, such as X."""
PASCAL_KEYS = ConfigDict(
    alias_generator=AliasGenerator(validation_alias=lambda key: AliasChoices(to_pascal(key), key.replace("_", "")))
)
"""For a record whose keys are as in "FrontText", which a table's headings give in lower case."""


def whole_number(stat: str) -> int | None:
    return int(stat) if re.fullmatch(r"[+-]?\d{1,9}", stat) else None


class Printed(NamedTuple):
    card: Card
    """Records that give the same name are printings of one card."""
    released: str = ""
    """Sorts them by age, as an ISO date does. Of equals, the first read counts as the newest."""
    key: str = ""
    """What printings of one card share, where the name does not tell. `finish` must then make the names differ."""
    set_names: Mapping[str, str] = {}
    """By code, for the sets that the record names."""


class Record(BaseModel):
    """An object of a public JSON file, or a row of a table. One that is no `CardRecord` is read first, as a set is."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    layout_name: ClassVar[str]
    """Finishes "Read as …"."""
    signature: ClassVar[Set[str]]
    """Keys or headings that every such record has, and no other object in any game's files."""


class SparseRecord(Record):
    """A record in which null means the same as an absent key."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data


class CardRecord(Record):
    def printed(self, context: Any) -> Printed | None:
        """Makes the card, or None for a token or the like. A `ValueError` says why the record is of no use."""
        raise NotImplementedError


@dataclass(frozen=True)
class Source:
    """Says where the server downloads the files."""

    name: str
    page: str
    """Where people read about the data and its terms."""
    hosts: Set[str]
    """All that serve its files, after redirects too."""
    addresses: Sequence[str] = ()
    """Files that are always at the same address."""
    index: str = ""
    """A small JSON file that leads to further files."""
    listed_in: Callable[[Any], Sequence[str]] = lambda index: ()
    pause_seconds: float = 0.1
    """Between two requests."""
    picture_terms: str = ""
    """What staff should know before the server copies its pictures."""


@dataclass(frozen=True)
class CardData:
    records: Sequence[type[Record]]
    """Tried in this order."""
    source: Source
    context: Callable[[Sequence[Any]], Any] = lambda records: None
    """Turns the records that are not cards into what `printed` gets. A `ValueError` says which file is missing."""
    joined: Sequence[str] = ("set", "rarity")
    """The attributes that gather every printing's value, parted by "|". The others are the newest printing's."""
    merge: Callable[[Card, Card], Mapping[str, Any]] = lambda newer, older: {}
    """Gives any fields that the older of two printings decides too."""
    complete: Callable[[Card], Card] = lambda card: card
    """Works out what depends on all of a card's records."""
    finish: Callable[[list[Card]], list[Card]] | None = None
    """Works out what depends on other cards, for which the whole catalogue has to be in memory."""
