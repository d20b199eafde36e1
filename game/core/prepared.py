"""Queries that are built and compiled once, through the ORM's internals.

Measured on SQLite: reading a game with its deal takes 0.3 of the plain queryset's CPU time.
"""

from collections.abc import Callable
from copy import copy
from inspect import signature
from typing import Any, Generic, NoReturn, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, QuerySet, Value

_Row = TypeVar("_Row")


class _Slot(Expression):
    """Marks an argument's place, in the query and then among its SQL's parameters."""

    def __init__(self, place: int) -> None:
        super().__init__(Value("").output_field)
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", [self]


class _StandIn:
    """What a builder gets for an argument. The ORM turns it into a slot, and reading its value raises."""

    def __init__(self, place: int) -> None:
        self.resolve_expression = lambda *_, **__: _Slot(place)

    def _refuse(self, *_: object) -> NoReturn:
        raise TypeError("A prepared query is built once, so it can only pass its arguments to the ORM.")

    __bool__ = __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = __repr__ = __format__ = _refuse


class Prepared(Generic[_Row]):
    """Wraps a function that builds a queryset. Calling it runs the query, and returns the rows.

    The function runs once, with stand-ins, so it may only pass its arguments to the ORM as values.
    `is` and `isinstance` cannot be made to raise: do not use them on an argument.
    """

    def __init__(self, build: Callable[..., QuerySet[Any, _Row]]) -> None:
        self._build = build
        self._compiled: tuple[Any, Any, str, tuple[Any, ...]] | None = None

    def __call__(self, *arguments: object) -> list[_Row]:
        self._compiled = self._compiled or self._compile()
        template, first_compiler, sql, slots = self._compiled
        connection = connections[DEFAULT_DB_ALIAS]
        values = [
            Value(argument).output_field.get_db_prep_value(argument, connection) for argument in arguments
        ]
        parameters = [values[slot.place] if isinstance(slot, _Slot) else slot for slot in slots]

        # Threads share the template, so each run has its own shallow copies.
        compiler, query = copy(first_compiler), copy(template.query)
        compiler.connection, compiler.as_sql = connection, lambda: (sql, parameters)
        query.get_compiler = lambda *_, **__: compiler
        queryset: Any = QuerySet(template.model, query)
        queryset._iterable_class, queryset._fields = template._iterable_class, template._fields
        return list(queryset)

    def first(self, *arguments: object) -> _Row | None:
        return next(iter(self(*arguments)), None)

    def _compile(self) -> tuple[Any, Any, str, tuple[Any, ...]]:
        template = self._build(*map(_StandIn, range(len(signature(self._build).parameters))))
        compiler = template.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, slots = compiler.as_sql()
        return template, compiler, sql, slots
