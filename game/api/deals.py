from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from game.engine.codes import draw_of
from game.models import DailyDeal, Deal, Game
from game.services import deals, games, limits
from game.services.inputs import read_code
from game.services.payloads import game_payload
from game.solver import GRADES

from .authentication import client_address, optional_player
from .fields import DrawField, validated
from .shapes import GameSerializer, answers


class WinnableDealSerializer(serializers.Serializer):
    code = serializers.CharField()
    draw = DrawField()
    grade = serializers.ChoiceField(GRADES)


class WinnableDealsSerializer(serializers.Serializer):
    deals = WinnableDealSerializer(many=True)


class NewChallengeSerializer(serializers.Serializer):
    draw = DrawField()


class OpenDealSerializer(serializers.Serializer):
    code = serializers.CharField()
    draw = DrawField()
    date = serializers.DateField(allow_null=True, help_text="The UTC day on which it was the daily.")
    game = GameSerializer(allow_null=True, help_text="Your game that starting this code would resume.")


@extend_schema(tags=["Games"])
class OpenDealView(APIView):
    @extend_schema(summary="An open deal, and your game of it", responses=answers({200: OpenDealSerializer}))
    def get(self, request: Request, code: str) -> Response:
        """Asking makes no guest and starts no clock."""
        code, player = read_code(code), optional_player(request)
        deal = deals.known_open_deal(code)
        day = deal and DailyDeal.objects.filter(deal=deal).values_list("date", flat=True).first()
        game = games.game_to_resume(player, deal, Game.Kind.CODE) if player and deal else None
        return Response(
            {"code": code, "draw": draw_of(code), "date": day, "game": game and game_payload(game)}
        )


@extend_schema(tags=["Games"])
class ChallengesView(APIView):
    @extend_schema(
        summary="A winnable deal that nobody else has been given",
        request=NewChallengeSerializer,
        responses=answers({201: WinnableDealSerializer}),
    )
    def post(self, request: Request) -> Response:
        draw = validated(NewChallengeSerializer, request.data)["draw"]
        limits.spend(limits.CHALLENGES, client_address(request._request))
        deal = deals.take_challenge_deal(draw)
        return Response({"code": deal.code, "draw": deal.draw, "grade": deal.grade}, 201)


@extend_schema(tags=["Solver"])
class WinnableDealsView(APIView):
    authentication_classes = []

    @extend_schema(
        summary="Open deals that are proven winnable", responses=answers({200: WinnableDealsSerializer})
    )
    def get(self, request: Request) -> Response:
        """All draws and grades, so that asking says nothing of what you play. Some change each hour."""
        shelf = Deal.objects.filter(shelf=Deal.Shelf.FREE).order_by("pk")
        return Response({"deals": list(shelf.values("code", "draw", "grade"))})
