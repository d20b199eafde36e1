"""Writes model instances in plain SQL. The ORM takes longer to build its SQL than to run it."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model


def store(model: type[Model], instances: Iterable[Model], *, replacing: tuple[str, ...] = ()) -> None:
    """Inserts them. `replacing` names unique columns: a row that has the same values there is overwritten."""
    connection = connections[DEFAULT_DB_ALIAS]
    fields, sql = _statement(model, replacing)
    rows = [
        [_for_database(getattr(instance, field.attname), field, connection) for field in fields]
        for instance in instances
    ]
    if rows:
        with connection.cursor() as cursor:
            cursor.executemany(sql, rows)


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
def _statement(model: type[Model], replacing: tuple[str, ...]) -> tuple[list["Field[Any, Any]"], str]:
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    columns = [f'"{field.column}"' for field in fields]
    marks = ", ".join(["%s"] * len(fields))
    sql = f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) VALUES ({marks})"
    if replacing:
        updates = ", ".join(f"{column} = excluded.{column}" for column in columns)
        sql += f" ON CONFLICT ({', '.join(replacing)}) DO UPDATE SET {updates}"
    return fields, sql
