"""Fields that take only what the schema says: DRF's own would read "3" as 3 and 3 as "3"."""

from typing import Any
from zoneinfo import ZoneInfo

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from game.engine.codes import DRAWS

from . import inputs, limits

ACTION_SCHEMA = {"type": "string", "pattern": "^(draw|undo|[A2-9TJQK][CDHS]-[1-7F])$", "example": "7H-3"}


def validated(serializer: type[serializers.Serializer], data: Any) -> dict[str, Any]:
    checked = serializer(data=data)
    checked.is_valid(raise_exception=True)
    return dict(checked.validated_data)


class TextField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class NumberField(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if type(data) not in (int, float):
            self.fail("invalid")
        return super().to_internal_value(data)


class FlagField(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid")
        return data


class ListField(serializers.ListField):
    """DRF's own judges every item before it looks at their number, and describes each bad one."""

    def run_child_validation(self, data: Any) -> list[Any]:
        if self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        items = []
        for place, item in enumerate(data):
            try:
                items.append(self.child.run_validation(item))
            except serializers.ValidationError as error:
                raise serializers.ValidationError({str(place): error.detail}) from None
        return items


@extend_schema_field({"type": "integer", "enum": list(DRAWS)})
class DrawField(serializers.Field):
    """For a JSON body. A query string has only text: use `QueryDrawField`."""

    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, bool) or data not in DRAWS:
            raise serializers.ValidationError("The draw is 1 or 3.")
        return int(data)


class QueryDrawField(DrawField):
    def to_internal_value(self, data: Any) -> int:
        return super().to_internal_value({str(draw): draw for draw in DRAWS}.get(data))


@extend_schema_field({"type": "string", "example": "3K0Q-1M2J"})
class CodeField(serializers.Field):
    def to_internal_value(self, data: Any) -> str:
        return inputs.read_code(data)


@extend_schema_field({"type": "array", "items": ACTION_SCHEMA, "maxItems": limits.GAME_ACTIONS})
class ActionsField(serializers.Field):
    def to_internal_value(self, data: Any) -> list[str]:
        return inputs.read_actions(data)


@extend_schema_field({"type": "string", "example": "Europe/Rome"})
class TimeZoneField(serializers.Field):
    def to_internal_value(self, data: Any) -> ZoneInfo:
        return inputs.read_time_zone(data if isinstance(data, str) else "")


@extend_schema_field({"type": "string", "minLength": 1, "example": "Zoë"})
class NameField(serializers.Field):
    """`names.clean_name` judges the text."""

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            raise serializers.ValidationError("A name is text.")
        return data


class DayQuerySerializer(serializers.Serializer):
    draw = QueryDrawField(default=1)
    date = serializers.DateField(required=False, help_text="A day in the site's zone. Today, if left out.")
