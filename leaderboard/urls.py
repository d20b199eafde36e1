from django.urls import include, path, re_path

from .api import boards, progress
from .pages import boards as board_pages
from .pages import guest_games, players

api = [
    path("leaderboards/daily/", boards.DailyBoardView.as_view()),
    path("leaderboards/daily/spread/", boards.SpreadView.as_view()),
    # Slashes and line breaks too, since a whole share message is taken for a code.
    re_path(r"^leaderboards/codes/(?P<code>[\s\S]+)/$", boards.CodeBoardView.as_view()),
    path("leaderboards/<str:period>/", boards.PeriodBoardView.as_view()),
    path("streak/", progress.StreakView.as_view()),
    path("records/", progress.RecordsView.as_view()),
    path("me/", progress.MeView.as_view()),
    path("me/data/", progress.DataView.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("leaderboard/", board_pages.leaderboard),
    path("leaderboard/yours/", board_pages.own_board),
    path("archive/", board_pages.archive_page),
    path("me/", players.me),
    path("me/data/", players.download),
    path("me/guest-games/", guest_games.guest_games, name="guest-games"),
    path("me/delete/", players.delete),
    path("players/<uuid:id>/", players.public_page),
]
