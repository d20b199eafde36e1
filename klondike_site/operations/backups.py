"""A backup that SQLite and PostgreSQL can both write and read, so it also moves a site between them.

It is gzipped JSON, one value a line: a header, then for each table an object that names it and its columns,
followed by its rows as arrays. The header lists the migrations applied, so any later release can rebuild
those tables, fill them, and migrate on from there.
"""

import base64
import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import IO, Any, NamedTuple

from django.conf import settings
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

FORMAT = "klondike-backup"
VERSION = 1

Migrations = list[tuple[str, str]]


class BadBackup(Exception):
    """The message says what is wrong with the file."""


class Restored(NamedTuple):
    rows: int
    secret_key: str


def write_backup(file: IO[bytes]) -> int:
    """Write the database as it stood at one instant, while play goes on. Returns the number of rows."""
    rows = 0
    with _snapshot(), gzip.open(file, "wt", compresslevel=6, encoding="ascii") as output:

        def write(value: Any) -> None:
            output.write(json.dumps(value, default=_as_text, separators=(",", ":")) + "\n")

        loader = MigrationLoader(connection)
        applied = sorted(loader.applied_migrations)
        write(
            {"format": FORMAT, "version": VERSION, "migrations": applied, "secret_key": settings.SECRET_KEY}
        )
        for table, model in _tables(loader, applied).items():
            fields = _stored_fields(model)
            write({"table": table, "columns": list(fields)})
            for row in model._base_manager.values_list(*(f.attname for f in fields.values())).iterator():
                write(row)
                rows += 1
    return rows


def restore_backup(file: IO[bytes]) -> Restored:
    """Replace the whole database in one transaction: a file that turns out damaged changes nothing."""
    lines = _read_lines(file)
    header = next(lines, None)
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise BadBackup("it is not a Klondike backup")
    if header["version"] > VERSION:
        raise BadBackup("a newer release of Klondike made it")
    applied = [(app, name) for app, name in header["migrations"]]
    with connection.constraint_checks_disabled(), transaction.atomic():
        tables = _tables(MigrationLoader(None), applied)
        _rebuild_tables(tables, applied)
        rows = _fill_tables(tables, lines)
        connection.check_constraints()
        _execute(connection.ops.sequence_reset_sql(no_style(), list(tables.values())))
    return Restored(rows, header["secret_key"])


@contextmanager
def _snapshot() -> Iterator[None]:
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        # The site's usual mode would hold the write lock all the while.
        connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
    with transaction.atomic():
        if connection.vendor == "postgresql":
            _execute(["SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"])
        yield


def _tables(loader: MigrationLoader, applied: Migrations) -> dict[str, type[Model]]:
    """The models as they stood after those migrations, by table name."""
    if unknown := [".".join(key) for key in applied if key not in loader.graph.nodes]:
        raise BadBackup(f"it comes from a newer release of Klondike, with the migration {unknown[0]}")
    models = loader.project_state(applied).apps.get_models(include_auto_created=True)
    return {model._meta.db_table: model for model in models if model._meta.managed and not model._meta.proxy}


def _stored_fields(model: type[Model]) -> dict[str, Field]:
    return {field.column: field for field in model._meta.local_concrete_fields if not field.generated}


def _as_text(value: Any) -> str:
    """The form that each field's `to_python` reads back. Django's JSON encoder would round off times."""
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _read_lines(file: IO[bytes]) -> Iterator[Any]:
    try:
        with gzip.open(file) as lines:
            yield from map(json.loads, lines)
    except (gzip.BadGzipFile, EOFError, ValueError, zlib.error) as error:
        raise BadBackup("it is damaged, cut short, or not a Klondike backup") from error


def _rebuild_tables(tables: dict[str, type[Model]], applied: Migrations) -> None:
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    ours = {*tables, *connection.introspection.django_table_names(), "django_migrations"}
    _execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)}{cascade}" for table in ours)
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    order = dict.fromkeys(key for target in applied for key in graph.forwards_plan(target))
    executor.migrate(applied, plan=[(graph.nodes[key], False) for key in order])


def _fill_tables(tables: dict[str, type[Model]], lines: Iterator[Any]) -> int:
    if connection.vendor == "postgresql":
        # A migration that adds a foreign key leaves it checked at once, and rows come in any order.
        _execute(["SET CONSTRAINTS ALL DEFERRED"])
    count = 0
    for are_rows, group in groupby(lines, key=lambda line: isinstance(line, list)):
        if not are_rows:
            *_, heading = group  # The ones before it head empty tables.
        else:
            count += _insert(tables[heading["table"]], heading["columns"], group)
    return count


def _insert(model: type[Model], columns: list[str], rows: Iterable[list[Any]]) -> int:
    """Plain SQL, because saving a model would stamp it with new times and send signals."""
    fields = [_stored_fields(model)[column] for column in columns]
    quote = connection.ops.quote_name
    table, names, marks = (
        quote(model._meta.db_table),
        ",".join(map(quote, columns)),
        ",".join(["%s"] * len(fields)),
    )
    values = (
        [
            field.get_db_prep_save(field.to_python(value), connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in rows
    )
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {table}")  # A migration may have put rows there.
        cursor.executemany(f"INSERT INTO {table} ({names}) VALUES ({marks})", values)  # type: ignore[arg-type]
        return int(cursor.rowcount)


def _execute(statements: Iterable[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
