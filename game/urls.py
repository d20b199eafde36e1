from django.urls import include, path
from drf_spectacular.views import SpectacularJSONAPIView

from .api import dailies, deals, games, players, races, reviews

api = [
    path("schema/", SpectacularJSONAPIView.as_view(authentication_classes=[]), name="api-schema"),
    path("players/", players.PlayersView.as_view()),
    path("session/", players.SessionView.as_view()),
    path("tokens/", players.TokensView.as_view()),
    path("daily/", dailies.DailyView.as_view()),
    path("daily/offline/", dailies.OfflineDealsView.as_view()),
    path("games/", games.GamesView.as_view()),
    path("games/<uuid:id>/", games.GameView.as_view()),
    path("games/<uuid:id>/actions/", games.ActionsView.as_view()),
    path("games/<uuid:id>/abandon/", games.AbandonView.as_view()),
    path("games/<uuid:id>/replay/", games.ReplayView.as_view()),
    path("results/", games.ResultsView.as_view()),
    path("reviews/", reviews.ReviewsView.as_view()),
    path("deals/winnable/", deals.WinnableDealsView.as_view()),
    path("deals/<str:code>/", deals.OpenDealView.as_view()),
    path("challenges/", deals.ChallengesView.as_view()),
    path("rooms/", races.RoomView.as_view()),
    path("races/", races.RacesView.as_view()),
    path("races/<uuid:id>/", races.RaceView.as_view()),
    path("races/<uuid:id>/join/", races.JoinView.as_view()),
    path("races/<uuid:id>/join-next/", races.JoinNextView.as_view()),
    path("races/<uuid:id>/leave/", races.LeaveView.as_view()),
    path("races/<uuid:id>/start/", races.StartView.as_view()),
    path("races/<uuid:id>/rematch/", races.RematchView.as_view()),
]

urlpatterns = [path("api/v1/", include(api))]
