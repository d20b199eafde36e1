"""The shapes of answers, for the OpenAPI schema. `game.play.payloads` builds the answers themselves."""

from typing import Any

from drf_spectacular.utils import OpenApiResponse
from rest_framework import serializers

from game.models import Game

from .fields import ActionsField, DrawField


class ColumnSerializer(serializers.Serializer):
    down = serializers.IntegerField()
    up = serializers.ListField(child=serializers.CharField())


class TableSerializer(serializers.Serializer):
    columns = ColumnSerializer(many=True)
    stock = serializers.IntegerField()
    waste = serializers.ListField(child=serializers.CharField(), help_text="The playable card is last.")
    foundations = serializers.DictField(child=serializers.IntegerField(), help_text="Suit to top rank.")


class AckSerializer(serializers.Serializer):
    seq = serializers.IntegerField(help_text="Every action so far, undos too.")
    status = serializers.ChoiceField(Game.Status.values)
    moves = serializers.IntegerField(help_text="The kept moves.")
    score = serializers.IntegerField()
    elapsed_ms = serializers.IntegerField()
    seen = serializers.DictField(child=serializers.CharField(), help_text="Deck position to card.")
    held = serializers.BooleanField(required=False, help_text="The win is kept off the public boards.")
    held_reason = serializers.CharField(required=False, allow_null=True)
    hinted = serializers.BooleanField(required=False, help_text="In the acknowledgement of a win.")
    table = TableSerializer(required=False, help_text="With `with_table`.")
    legal = ActionsField(required=False, help_text="With `with_table`: every legal action, undo included.")


class GameSerializer(AckSerializer):
    legal = None  # type: ignore[assignment]
    id = serializers.UUIDField()
    kind = serializers.ChoiceField(Game.Kind.values)
    draw = DrawField()
    undos = serializers.IntegerField()
    actions = ActionsField()
    table = TableSerializer()
    code = serializers.CharField(allow_null=True, help_text="Null while the deal is sealed.")
    date = serializers.DateField(allow_null=True, help_text="The day of a daily, in the site's zone.")
    started_at = serializers.DateTimeField()
    closes_at = serializers.DateTimeField(allow_null=True)
    self_timed = serializers.BooleanField()
    hinted = serializers.BooleanField(help_text="Its client said that a hint was used.")


class ReplaySerializer(GameSerializer):
    times_ms = serializers.ListField(child=serializers.IntegerField(), help_text="The clock at each action.")
    name = serializers.CharField()
    guest = serializers.BooleanField()
    computer = serializers.BooleanField()


class ProblemSerializer(serializers.Serializer):
    code = serializers.CharField()
    message = serializers.CharField()
    retry_after = serializers.IntegerField(required=False, help_text="Seconds to wait.")
    busy = serializers.BooleanField(required=False, help_text="Nothing is broken: the request was not begun.")


class ErrorSerializer(serializers.Serializer):
    error = ProblemSerializer()
    game = GameSerializer(required=False, help_text="Where an action of your own game was refused.")


def answers(successes: dict[int, Any]) -> dict[Any, Any]:
    """A route's `responses`: its own, and the one error shape."""
    return {
        **successes,
        "4XX": OpenApiResponse(ErrorSerializer, "Refused."),
        503: OpenApiResponse(ErrorSerializer, "Try again after Retry-After."),
    }
