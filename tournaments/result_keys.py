"""Results typed at the desk: the table, one key for the score, and Enter."""

import re

from rules.wording import listing

_KEYS = re.compile(r"(\d{1,4})(?:\s*([a-z])|[\s,.]+(\d)\D?(\d)(?:\D?(\d))?)")


def score_keys(best_of: int) -> dict[str, tuple[int, int, int]]:
    """The left hand is for the first player and the right for the second, the clearest win outermost."""
    needed = best_of // 2 + 1
    firsts = {key: (needed, lost, 0) for lost, key in enumerate("asd"[:needed])}
    seconds = {key: (lost, needed, 0) for lost, key in enumerate("lkj"[:needed])}
    return firsts | {"g": (needed - 1, needed - 1, 1)} | dict(reversed(seconds.items()))


def read_keys(keys: str, best_of: int) -> tuple[int, list[int], int]:
    """The table, each side's games, and the drawn games."""
    found, letters = _KEYS.fullmatch(keys.strip().lower()), score_keys(best_of)
    if found is None or (found[2] and found[2] not in letters):
        raise ValueError(f"Type the table, then one of {listing(letters)}, as in “12a”, or the score, as in “12 1-0”.")
    first, second, draws = letters[found[2]] if found[2] else (int(games or 0) for games in found.groups()[2:])
    return int(found[1]), [first, second], draws
