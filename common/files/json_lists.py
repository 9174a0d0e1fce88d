"""Reads JSON as sheets: each list of objects is a table, headed by their keys."""

import json
import re
from collections.abc import Iterator

from common.files.errors import Unreadable
from common.files.sheet import MAX_COLUMNS, MAX_ROWS, Record, Sheet, record_of, too_many_columns, too_many_rows

MAX_DEPTH = 20
_MAX_CONTAINERS = MAX_ROWS * 10
_MAX_LISTS = 50
_TITLE_KEYS = ("name", "title", "deckname", "deck_name")
_STRING = r'"(?>(?:[^"\\\n]++|\\.)*)"?'
_TOKENS = re.compile(_STRING + r"|[{}\[\]]")
_MAY_HAVE_EXTRAS = re.compile(r"(?<!:)//|/\*|,\s*+[\]}]")
_COMMENT = re.compile(rf"({_STRING})|//.*+|/\*(?s:.*?)(?:\*/|\Z)")
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_NEXT_OBJECT = re.compile(r"(?<=\})[ \t]*+(?=\n\s*+\{)")


class _Object(dict[str, object]):
    line = 1


def read_json(text: str, filename: str) -> tuple[list[Sheet], str]:
    """Returns the lists, named by their keys, and the name that the file gives itself."""
    root = _parse(text, filename)
    lists = list(_lists(root, "", 1))
    if isinstance(root, _Object) and not any(isinstance(entries[0], _Object) for _, entries, _ in lists):
        lists = lists or [("", [root], root.line)]
    if len(lists) > _MAX_LISTS:
        raise Unreadable.because(f"the file holds more than {_MAX_LISTS} lists. Keep only the one to read.", filename)
    if sum(len(entries) for _, entries, _ in lists) > MAX_ROWS:
        raise too_many_rows(filename, lists[-1][2])
    titles = (root.get(key) for key in _TITLE_KEYS) if isinstance(root, _Object) else ()
    sheets = [_sheet(name, entries, line, filename) for name, entries, line in lists]
    return [sheet for sheet in sheets if sheet.records], next((title for title in titles if isinstance(title, str)), "")


def _parse(text: str, filename: str) -> object:
    if _MAY_HAVE_EXTRAS.search(text):
        text = _without_extras(text)
    lines = iter(_lines_of_objects(text, filename))

    def located(pairs: list[tuple[str, object]]) -> _Object:
        entry = _Object(pairs)
        entry.line = next(lines, 1)
        return entry

    if text.lstrip().startswith("{") and _NEXT_OBJECT.search(text) and all(map(_is_whole, text.split("\n", 2)[:2])):
        text = f"[{_NEXT_OBJECT.sub(',', text)}]"  # JSON Lines
    try:
        return json.loads(
            text,
            object_pairs_hook=located,
            parse_int=str,  # numbers stay as written, so that no length of digits can overflow
            parse_float=lambda written: written.removesuffix(".0"),
            parse_constant=lambda _: None,  # by NaN, some programs mean an empty cell
        )
    except json.JSONDecodeError as error:
        cause = f"the JSON is broken at character {error.colno} ({error.msg}). Correct it, or export it again."
        raise Unreadable.because(cause, filename, error.lineno) from None


def _is_whole(line: str) -> bool:
    return line.strip().startswith("{") and line.strip().endswith("}")


def _without_extras(text: str) -> str:
    """Removes the comments and trailing commas that people leave in JSON that they edit."""
    plain = _COMMENT.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)
    return _LAST_COMMA.sub(r"\1", plain)


def _lines_of_objects(text: str, filename: str) -> list[int]:
    """Returns the line where each object starts, in the order in which they end. Also bounds the work of parsing."""
    starts: list[int] = []
    open_lines: list[int] = []
    line, counted_to, containers = 1, 0, 0
    for token in _TOKENS.finditer(text):
        mark = text[token.start()]
        if mark in "{[":
            line += text.count("\n", counted_to, token.start())
            counted_to, containers = token.start(), containers + 1
            open_lines.append(line)
            if len(open_lines) > MAX_DEPTH:
                cause = f"the JSON is nested more than {MAX_DEPTH} deep. Give a plain list of objects."
                raise Unreadable.because(cause, filename, line)
            if containers > _MAX_CONTAINERS:
                raise too_many_rows(filename, line)
        elif mark != '"' and open_lines:
            start = open_lines.pop()
            if mark == "}":
                starts.append(start)
    return starts


def _lists(value: object, name: str, line: int) -> Iterator[tuple[str, list[object], int]]:
    if isinstance(value, list) and value:
        yield name, value, line
    elif isinstance(value, _Object) and value:
        if entries := _keyed_entries(value):
            yield name, entries, value.line
        else:
            for key, inner in value.items():
                yield from _lists(inner, name if key == "cards" and name not in ("", "data") else key, value.line)


def _keyed_entries(holder: _Object) -> list[object]:
    """Reads an object such as {"a1": {"name": "Ox"}} or {"Ox": 3} as a list."""
    if all(isinstance(inner, _Object) and "name" in inner and "cards" not in inner for inner in holder.values()):
        return list(holder.values())
    if all(isinstance(inner, str) and inner.isdecimal() for inner in holder.values()):
        entries = [_Object(name=name, count=copies) for name, copies in holder.items()]
        for entry in entries:
            entry.line = holder.line
        return list(entries)
    return []


def _sheet(name: str, entries: list[object], line: int, filename: str) -> Sheet:
    keys: dict[str, int] = {}
    records = []
    has_keys = any(isinstance(entry, _Object) for entry in entries)
    lines = [entry.line if isinstance(entry, _Object) else line for entry in entries]
    shares_lines = len(set(lines)) < len(lines)
    for number, (entry, entry_line) in enumerate(zip(entries, lines, strict=True), start=1):
        if has_keys:
            filled = dict(_flattened(entry, "")) if isinstance(entry, _Object) else {"name": _shown(entry)}
            for key in filled:
                keys.setdefault(key, len(keys))
            if len(keys) > MAX_COLUMNS:
                raise too_many_columns(filename, entry_line)
            cells = [filled.get(key, "") for key in keys]
        else:
            cells = [_shown(cell) for cell in entry] if isinstance(entry, list) else [_shown(entry)]
        if record := record_of(entry_line, cells, f"entry {number}" if shares_lines else ""):
            records.append(record)
    header = [Record(lines[0], list(keys), len(keys))] if records and has_keys else []
    return Sheet(name, header + records, has_keys)


def _flattened(entry: _Object, prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in entry.items():
        if isinstance(value, _Object):
            yield from _flattened(value, f"{prefix}{key[:100]} ")
        else:
            yield prefix + key, _shown(value)


def _shown(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case list():
            return ", ".join(filter(None, map(_shown, value)))
        case _Object():
            return _shown(value.get("name", list(value.values())))
        case _:
            return str(value)
