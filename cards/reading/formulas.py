"""Keeping a spreadsheet from running a name as a formula."""

_FORMULA_STARTS = ("=", "+", "-", "@")


def looks_like_formula(name: str) -> bool:
    """Apostrophes are looked past, so that a name which only looks guarded gets a guard of its own."""
    return name.lstrip("'").startswith(_FORMULA_STARTS)


def guarded(name: str) -> str:
    return f"'{name}" if looks_like_formula(name) else name


def unguarded(cell: str) -> str:
    return cell.removeprefix("'") if looks_like_formula(cell) else cell
