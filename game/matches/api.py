from datetime import timedelta

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from game.core import limits
from game.core.fields import validated
from game.core.shapes import answers
from game.players.authentication import player_or_new_guest, required_player
from game.races.api import NewRaceSerializer

from . import queue


class MatchSerializer(serializers.Serializer):
    status = serializers.ChoiceField(["waiting", "matched"])
    race = serializers.UUIDField(allow_null=True)
    others = serializers.IntegerField(help_text="People who wait for the same draw.")
    wait_ms = serializers.IntegerField(help_text="Until computers take the empty places.")


@extend_schema(tags=["Races"])
class MatchesView(APIView):
    @extend_schema(
        summary="Ask for a rated race", request=NewRaceSerializer, responses=answers({200: MatchSerializer})
    )
    def post(self, request: Request) -> Response:
        """Send it every second until you are matched. While you play a rated race, that one is the answer."""
        draw = validated(NewRaceSerializer, request.data)["draw"]
        player = player_or_new_guest(request)
        limits.spend(limits.MATCH_ASKS, player.pk)
        race, others, wait = queue.ask(player, draw)
        wait_ms = wait // timedelta(milliseconds=1)
        return Response(
            {"status": "matched" if race else "waiting", "race": race, "others": others, "wait_ms": wait_ms}
        )

    @extend_schema(summary="Leave the queue", responses=answers({204: None}))
    def delete(self, request: Request) -> Response:
        """If you were matched but have not been shown the cards, you leave that race too, at no cost."""
        queue.leave(required_player(request))
        return Response(status=204)


urlpatterns = [path("matches/", MatchesView.as_view())]
