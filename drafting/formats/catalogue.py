"""Lists the procedures, and gathers the formats that their files declare."""

from collections.abc import Callable, Mapping
from typing import Any

from drafting.formats.format import Format, procedure_file
from drafting.formats.procedure import Procedure

_FILES = ("packs", "deal", "swap", "winston", "grid", "winchester", "rochester", "rotisserie", "factions")
"""In the order in which forms offer them."""

PROCEDURES: Mapping[str, Procedure[Any]] = {name: procedure_file(name).PROCEDURE for name in _FILES}
FORMATS: Mapping[str, Format] = {each.id: each for name in _FILES for each in procedure_file(name).FORMATS}
DEFAULT_FORMAT = "pool"
BOOSTER_FORMAT = "booster"
"""The default for a card set that has slots."""


def formats_where(test: Callable[[Format], bool]) -> list[str]:
    return [each.id for each in FORMATS.values() if test(each)]
