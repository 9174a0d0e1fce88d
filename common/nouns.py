"""Counts things in the reader's language. The nouns are spelt out here so that `makemessages` finds them."""

from django.utils.translation import ngettext_lazy

from rules import wording

NOUNS = {
    "awarded bye": ngettext_lazy("%(number)s awarded bye", "%(number)s awarded byes", "number"),
    "bot": ngettext_lazy("%(number)s bot", "%(number)s bots", "number"),
    "card": ngettext_lazy("%(number)s card", "%(number)s cards", "number"),
    "copy": ngettext_lazy("%(number)s copy", "%(number)s copies", "number"),
    "draft": ngettext_lazy("%(number)s draft", "%(number)s drafts", "number"),
    "drawn game": ngettext_lazy("%(number)s drawn game", "%(number)s drawn games", "number"),
    "extra minute": ngettext_lazy("%(number)s extra minute", "%(number)s extra minutes", "number"),
    "faction": ngettext_lazy("%(number)s faction", "%(number)s factions", "number"),
    "fault": ngettext_lazy("%(number)s fault", "%(number)s faults", "number"),
    "game": ngettext_lazy("%(number)s game", "%(number)s games", "number"),
    "minute": ngettext_lazy("%(number)s minute", "%(number)s minutes", "number"),
    "more card": ngettext_lazy("%(number)s more card", "%(number)s more cards", "number"),
    "more file": ngettext_lazy("%(number)s more file", "%(number)s more files", "number"),
    "more turn": ngettext_lazy("%(number)s more turn", "%(number)s more turns", "number"),
    "open table": ngettext_lazy("%(number)s open table", "%(number)s open tables", "number"),
    "pick": ngettext_lazy("%(number)s pick", "%(number)s picks", "number"),
    "picture": ngettext_lazy("%(number)s picture", "%(number)s pictures", "number"),
    "player": ngettext_lazy("%(number)s player", "%(number)s players", "number"),
    "pod": ngettext_lazy("%(number)s pod", "%(number)s pods", "number"),
    "point": ngettext_lazy("%(number)s point", "%(number)s points", "number"),
    "rematch": ngettext_lazy("%(number)s rematch", "%(number)s rematches", "number"),
    "result": ngettext_lazy("%(number)s result", "%(number)s results", "number"),
    "round": ngettext_lazy("%(number)s round", "%(number)s rounds", "number"),
    "seat": ngettext_lazy("%(number)s seat", "%(number)s seats", "number"),
    "second": ngettext_lazy("%(number)s second", "%(number)s seconds", "number"),
    "table": ngettext_lazy("%(number)s table", "%(number)s tables", "number"),
}


def count(number: int, singular: str, plural: str = "") -> str:
    """Returns a number with its noun, as in "3 players". A noun that is not listed stays English."""
    # A template passes "" for a missing value, and a plural form needs a whole number.
    if singular in NOUNS and isinstance(number, int):
        return NOUNS[singular] % {"number": number}
    return wording.count(number, singular, plural)
