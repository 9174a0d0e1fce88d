"""For the few queries that every phone makes. Django takes far longer to write their SQL than the database to run it.

No result is cached. This reaches into the ORM, so its tests compare it with the plain queries.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet
from django.db.models.expressions import RawSQL

Row = TypeVar("Row")
Value = int | str | UUID | datetime


class _Slot(NamedTuple):
    argument: int
    item: int


def prepared(build: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    """Compiles `build`'s query once. It gets placeholders, so it may only hand its arguments to filters.

    Call the result with plain values, and a list for each `__in`. An empty list finds nothing.
    """

    @lru_cache(maxsize=64)
    def compiled(vendor: str, lengths: tuple[int, ...]) -> tuple[QuerySet[Any, Row], Any, str, Sequence[Any]]:
        slots = [[_Slot(argument, item) for item in range(length)] for argument, length in enumerate(lengths)]
        rows = build(*(RawSQL(", ".join(["%s"] * len(each)), each) for each in slots))  # noqa: S611
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select[: compiler.col_count]])
        vars(compiler)["get_converters"] = lambda _: converters
        return rows, compiler, sql, parameters

    def run(*arguments: Value | list[Value]) -> list[Row]:
        values = [each if isinstance(each, list) else [each] for each in arguments]
        if not all(values):
            return []
        database = connections[DEFAULT_DB_ALIAS]
        pattern, shared, sql, slots = compiled(database.vendor, tuple(map(len, values)))
        filled = [_plain(values[each.argument][each.item]) if isinstance(each, _Slot) else each for each in slots]
        rows, compiler = pattern.all(), copy(shared)  # threads share the originals
        compiler.connection, compiler.as_sql = database, lambda: (sql, filled)
        vars(rows.query)["get_compiler"] = lambda *_, **__: compiler
        return list(rows)

    return run


def _plain(value: Value) -> object:
    if isinstance(value, datetime):
        return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(value)
    return value.hex if isinstance(value, UUID) else value


def attach(parents: Sequence[Model], name: str, fetch: Callable[..., list[Row]]) -> list[Row]:
    """As `prefetch_related(name)`, from a prepared query that takes the parents' ids. Returns the children."""
    if not parents:
        return []
    key = getattr(type(parents[0]), name).field
    children, by_parent = fetch(list({parent.pk for parent in parents})), defaultdict(list)
    for child in children:
        by_parent[getattr(child, key.attname)].append(child)
    for parent in parents:
        rows = getattr(parent, name).get_queryset()
        rows._result_cache, rows._prefetch_done = by_parent[parent.pk], True
        vars(parent).setdefault("_prefetched_objects_cache", {})[name] = rows
        for child in by_parent[parent.pk]:
            key.set_cached_value(child, parent)
    return children


def update(row: Model, names: Iterable[str]) -> None:
    """As `save(update_fields=names)`, for a row that is locked."""
    database, meta = connections[DEFAULT_DB_ALIAS], row._meta
    fields: list[Any] = [meta.get_field(name) for name in names]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    with database.cursor() as cursor:
        cursor.execute(
            f'UPDATE "{meta.db_table}" SET {columns} WHERE "{meta.pk.column}" = %s',  # noqa: S608  (names from the model)
            [field.get_db_prep_save(getattr(row, field.attname), database) for field in (*fields, meta.pk)],
        )


def insert(rows: Sequence[Model]) -> None:
    """As `bulk_create`, for rows of one model whose new ids nobody needs."""
    if len(rows) != 1:
        if rows:
            type(rows[0])._default_manager.bulk_create(rows)
        return
    database, meta = connections[DEFAULT_DB_ALIAS], rows[0]._meta
    fields = [field for field in meta.concrete_fields if not field.primary_key]
    columns, slots = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    with database.cursor() as cursor:
        cursor.execute(
            f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({slots})',  # noqa: S608  (names from the model)
            [field.get_db_prep_save(getattr(rows[0], field.attname), database) for field in fields],
        )
