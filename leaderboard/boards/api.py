from typing import Any

from django.urls import path, re_path
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from game.core.fields import DayQuerySerializer
from game.core.refusals import not_found
from game.core.shapes import answers
from game.players.authentication import optional_player

from . import boards, ranks, scoring
from .queries import (
    DAILY,
    BoardQuery,
    DailyQuerySerializer,
    PageQuerySerializer,
    UnaidedQuerySerializer,
    board_named,
)
from .spread import spread_of


class BoardRowSerializer(serializers.Serializer):
    rank = serializers.IntegerField()
    name = serializers.CharField()
    player = serializers.UUIDField()
    guest = serializers.BooleanField()
    time_ms = serializers.IntegerField(help_text="On a period's board, the sum. So are the next three.")
    moves = serializers.IntegerField()
    score = serializers.IntegerField()
    undos = serializers.IntegerField()
    wins = serializers.IntegerField(help_text="1, except on a period's board.")
    self_timed = serializers.BooleanField()
    hinted = serializers.BooleanField(help_text="With hints. On a period's board, any of the wins.")
    game = serializers.UUIDField(allow_null=True, help_text="Null for a period, and for others while sealed.")


class OwnRowSerializer(BoardRowSerializer):
    listed = serializers.BooleanField(
        help_text="False for the place that a guest would have with an account."
    )


class NoticeSerializer(serializers.Serializer):
    code = serializers.ChoiceField(list(scoring.REASONS))
    message = serializers.CharField()


class BoardSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    next = serializers.CharField(allow_null=True, help_text="The address of the next page.")
    results = BoardRowSerializer(many=True)
    you = OwnRowSerializer(allow_null=True)
    notice = NoticeSerializer(allow_null=True, help_text="Why a win of yours is not on this board.")
    open = serializers.BooleanField(help_text="Anybody may watch the rows' games.")
    first_day = serializers.DateField(allow_null=True)
    last_day = serializers.DateField(allow_null=True)


class SpreadSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    from_ms = serializers.IntegerField(help_text="Where the first bar begins.")
    step_ms = serializers.IntegerField(help_text="The width of a bar.")
    bars = serializers.ListField(
        child=serializers.IntegerField(), help_text="The last holds all slower times."
    )


def spread_payload(board: boards.Board) -> dict[str, Any]:
    count, from_ms, step_ms, bars = spread_of(board)
    return {"count": count, "from_ms": from_ms, "step_ms": step_ms, "bars": bars}


def _answer(request: Request, kind: str, code: str = "") -> Response:
    query = BoardQuery.parse(request.query_params, kind, code)
    page = query.read(f"{request.scheme}://{request.get_host()}")
    return Response(page | ranks.own_place(query.board, optional_player(request)))


@extend_schema(tags=["Leaderboards"])
class DailyBoardView(APIView):
    @extend_schema(
        summary="A day's board",
        parameters=[DailyQuerySerializer, UnaidedQuerySerializer, PageQuerySerializer],
        responses=answers({200: BoardSerializer}),
    )
    def get(self, request: Request) -> Response:
        """Accounts only, by time, then fewest moves, then who won earlier."""
        return _answer(request, DAILY)


@extend_schema(tags=["Leaderboards"])
class CodeBoardView(APIView):
    @extend_schema(
        summary="An open deal's board",
        parameters=[UnaidedQuerySerializer, PageQuerySerializer],
        responses=answers({200: BoardSerializer}),
    )
    def get(self, request: Request, code: str) -> Response:
        """Each player's best win, guests too. Self-timed wins come after all that the server timed."""
        return _answer(request, boards.CODE, code)


@extend_schema(tags=["Leaderboards"])
class PeriodBoardView(APIView):
    @extend_schema(
        summary="The board of a week, a month or all time",
        parameters=[
            OpenApiParameter("period", location="path", enum=list(boards.PERIODS)),
            DayQuerySerializer,
            UnaidedQuerySerializer,
            PageQuerySerializer,
        ],
        responses=answers({200: BoardSerializer}),
    )
    def get(self, request: Request, period: str) -> Response:
        """Most dailies won at the first try, then least total time. `date` is any day of the period."""
        if period not in boards.PERIODS:
            raise not_found("board")
        return _answer(request, period)


@extend_schema(tags=["Leaderboards"])
class SpreadView(APIView):
    authentication_classes = []

    @extend_schema(
        summary="How a day's times are spread",
        parameters=[DailyQuerySerializer, UnaidedQuerySerializer],
        responses=answers({200: SpreadSerializer}),
    )
    def get(self, request: Request) -> Response:
        return Response(spread_payload(board_named(request.query_params, DAILY)))


urlpatterns = [
    path("leaderboards/daily/", DailyBoardView.as_view()),
    path("leaderboards/daily/spread/", SpreadView.as_view()),
    # Slashes and line breaks too, since a whole share message is taken for a code.
    re_path(r"^leaderboards/codes/(?P<code>[\s\S]+)/$", CodeBoardView.as_view()),
    path("leaderboards/<str:period>/", PeriodBoardView.as_view()),
]
