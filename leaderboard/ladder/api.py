from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from game.core.shapes import answers
from game.players.authentication import optional_player
from game.ratings.skill import PROVISIONAL_RACES
from leaderboard.boards.queries import checked

from . import ladder
from .ladder import LadderQuerySerializer


class LadderRowSerializer(serializers.Serializer):
    rank = serializers.IntegerField()
    name = serializers.CharField()
    player = serializers.UUIDField()
    rating = serializers.IntegerField()
    races = serializers.IntegerField()
    provisional = serializers.BooleanField(help_text=f"Fewer than {PROVISIONAL_RACES} races.")


class OwnLadderRowSerializer(LadderRowSerializer):
    listed = serializers.BooleanField(
        help_text="False for a guest, and for an account that has not raced lately."
    )


class LadderSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    next = serializers.CharField(allow_null=True, help_text="The address of the next page.")
    results = LadderRowSerializer(many=True)
    you = OwnLadderRowSerializer(allow_null=True)


@extend_schema(tags=["Leaderboards"])
class RatingsView(APIView):
    @extend_schema(
        summary="The ladder of race ratings",
        parameters=[LadderQuerySerializer],
        responses=answers({200: LadderSerializer}),
    )
    def get(self, request: Request) -> Response:
        """Accounts that have finished a rated race in the last 30 days."""
        query = checked(LadderQuerySerializer, request.query_params)
        draw, number = query["draw"], query["page"]
        page = ladder.read_page(draw, number, optional_player(request))
        following = request.build_absolute_uri(f"?draw={draw}&page={number + 1}") if page.has_next else None
        return Response({"count": page.size, "next": following, "results": page.rows, "you": page.you})


urlpatterns = [path("ratings/", RatingsView.as_view())]
