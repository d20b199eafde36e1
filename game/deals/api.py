from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from game.core import limits
from game.core.addresses import client_address
from game.core.fields import DrawField, validated
from game.core.shapes import answers
from game.models import Deal
from game.solver import GRADES

from . import catalog


class WinnableDealSerializer(serializers.Serializer):
    code = serializers.CharField()
    draw = DrawField()
    grade = serializers.ChoiceField(GRADES)


class WinnableDealsSerializer(serializers.Serializer):
    deals = WinnableDealSerializer(many=True)


class NewChallengeSerializer(serializers.Serializer):
    draw = DrawField()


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
        deal = catalog.take_challenge_deal(draw)
        return Response({"code": deal.code, "draw": deal.draw, "grade": deal.grade}, 201)


@extend_schema(tags=["Solver"])
class WinnableDealsView(APIView):
    authentication_classes = []

    @extend_schema(
        summary="Open deals that are proven winnable", responses=answers({200: WinnableDealsSerializer})
    )
    def get(self, request: Request) -> Response:
        """All draws and grades, so that asking says nothing of what you play. Some change each hour."""
        free = Deal.objects.filter(shelf=Deal.Shelf.FREE).order_by("pk")
        return Response({"deals": list(free.values("code", "draw", "grade"))})


urlpatterns = [
    path("deals/winnable/", WinnableDealsView.as_view()),
    path("challenges/", ChallengesView.as_view()),
]
