import asyncio
import json
from collections.abc import AsyncIterator
from typing import get_args

from django.db import connection
from django.http import HttpResponseBase, StreamingHttpResponse
from django.urls import path
from django.utils import translation
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from game.core import limits
from game.core.addresses import client_address
from game.core.fields import ActionsField, CodeField, validated
from game.core.refusals import Refusal
from game.core.shapes import answers
from game.solver import Verdict
from game.solver.blame import Blame

from . import service

VERDICTS = get_args(Verdict)
BLAMES = get_args(Blame)
PROGRESS_SECONDS = 0.1


class ReviewRequestSerializer(serializers.Serializer):
    code = CodeField()
    actions = ActionsField(help_text="The game so far. It may hold undos.")


class OddsSerializer(serializers.Serializer):
    other_line = ActionsField(help_text="The best other move, after any draws that lead to it.")
    other = serializers.FloatField(help_text="The share of the deals that it won.")
    yours = serializers.FloatField(help_text="The share that the losing move won.")
    deals = serializers.IntegerField(help_text="In how many ways the unseen cards were dealt.")
    solved = serializers.BooleanField(
        help_text="The solver played them, and not a player who cannot see hidden cards."
    )


class ReviewSerializer(serializers.Serializer):
    code = serializers.CharField()
    deal = serializers.ChoiceField(VERDICTS)
    position = serializers.ChoiceField(VERDICTS, help_text="After all the actions.")
    last_winnable = serializers.IntegerField(
        allow_null=True, help_text="The most kept moves after which a win is proved."
    )
    line = ActionsField(help_text="A win from there.")
    moves = ActionsField(help_text="The kept moves.")
    strip = serializers.ListField(
        child=serializers.ChoiceField(VERDICTS), help_text="The verdict at the deal and after each move."
    )
    losing_move = serializers.CharField(
        allow_null=True, help_text="The move from a position proved winnable to one proved lost."
    )
    better_move = serializers.CharField(allow_null=True, help_text="One in its place that keeps the win.")
    blame = serializers.ChoiceField(BLAMES, allow_null=True, help_text="Null without a losing move.")
    odds = OddsSerializer(allow_null=True, help_text="The grounds for the blame.")
    par = serializers.IntegerField(allow_null=True, help_text="Moves in the shortest known win of the deal.")
    par_line = ActionsField(help_text="That win.")


class JSONLinesRenderer(JSONRenderer):
    media_type = "application/x-ndjson"


@extend_schema(tags=["Solver"])
class ReviewsView(APIView):
    authentication_classes = []
    renderer_classes = [JSONRenderer, JSONLinesRenderer]

    @extend_schema(
        summary="Review a game",
        request=ReviewRequestSerializer,
        responses=answers({200: ReviewSerializer}),
    )
    def post(self, request: Request) -> HttpResponseBase:
        """The verdicts know the hidden cards. A sealed deal is 403, and a full queue is 503 busy.

        With Accept: application/x-ndjson, lines of progress come first, and the last line is the answer.
        Once the verdicts are known, one line of progress has them as `so_far`.
        """
        limits.spend(limits.REVIEWS, client_address(request._request))
        pending = service.begin(**validated(ReviewRequestSerializer, request.data))
        if not connection.in_atomic_block:
            connection.close()  # Returns it to the pool during the search, which takes seconds.
        if not isinstance(request.accepted_renderer, JSONLinesRenderer):
            return Response(pending.payload())
        # Compression or buffering, here or in a proxy, would hold the lines back.
        headers = {"Content-Encoding": "identity", "X-Accel-Buffering": "no", "Cache-Control": "no-store"}
        return StreamingHttpResponse(
            _lines(pending, translation.get_language()), JSONLinesRenderer.media_type, headers=headers
        )


async def _lines(pending: service.PendingReview, language: str) -> AsyncIterator[str]:
    search, has_told = pending.search, False
    while not search.outcome.done():
        line: dict[str, object] = {"progress": round(search.progress, 2), "queued": search.queued}
        if search.so_far and not has_told:
            line["so_far"], has_told = pending.verdicts(search.so_far), True
        yield json.dumps(line) + "\n"
        await asyncio.sleep(PROGRESS_SECONDS)
    try:
        last = pending.payload()
    except Refusal as refusal:
        with translation.override(language):
            last = refusal.body()
    yield json.dumps(last) + "\n"


urlpatterns = [
    path("reviews/", ReviewsView.as_view()),
]
