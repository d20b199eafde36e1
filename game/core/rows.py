"""Writes model instances in plain SQL. The ORM takes longer to build its SQL than to run it."""

from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

# SQLite may take no more in one statement.
_PARAMETERS = 999


def store(model: type[Model], instances: Iterable[Model], *, replacing: tuple[str, ...] = ()) -> None:
    """Inserts them. `replacing` names unique columns: a row that has the same values there is overwritten."""
    connection = connections[DEFAULT_DB_ALIAS]
    fields, head, marks, tail = _statement(model, replacing)
    rows = [
        [_for_database(getattr(instance, field.attname), field, connection) for field in fields]
        for instance in instances
    ]
    # Many rows a statement: `executemany` gives up the GIL for each row, while it holds SQLite's write lock.
    at_once = _PARAMETERS // len(fields)
    for first in range(0, len(rows), at_once):
        some = rows[first : first + at_once]
        with connection.cursor() as cursor:
            cursor.execute(f"{head} {', '.join([marks] * len(some))} {tail}", list(chain(*some)))


def update(instance: Model, *names: str) -> None:
    """Like `save(update_fields=names)`."""
    connection, meta = connections[DEFAULT_DB_ALIAS], instance._meta
    fields: list[Any] = [*map(meta.get_field, names), meta.pk]
    *columns, key = (f'"{field.column}" = %s' for field in fields)
    values = [_for_database(getattr(instance, field.attname), field, connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {meta.db_table} SET {', '.join(columns)} WHERE {key}", values)


def _for_database(value: Any, field: "Field[Any, Any]", connection: Any) -> Any:
    # Most values are numbers, which need no converting.
    return value if isinstance(value, int) else field.get_db_prep_save(value, connection)


@cache
def _statement(
    model: type[Model], replacing: tuple[str, ...]
) -> tuple[list["Field[Any, Any]"], str, str, str]:
    """The fields, and the SQL that goes before the rows, in each row, and after them."""
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    columns = [f'"{field.column}"' for field in fields]
    head = f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) VALUES"
    updates = ", ".join(f"{column} = excluded.{column}" for column in columns)
    tail = f"ON CONFLICT ({', '.join(replacing)}) DO UPDATE SET {updates}" if replacing else ""
    return fields, head, f"({', '.join(['%s'] * len(fields))})", tail
