"""A player's games, as their own page and their public page list them."""

from typing import NamedTuple

from django.db.models import QuerySet

from game.core import clock
from game.engine.codes import DRAWS
from game.models import Game, Player
from game.players import visibility

_BEST_TIMES = 3


class Line(NamedTuple):
    game: Game
    status: str
    code: str | None
    """None while the deal is sealed."""


def games_of(player: Player, *, public: bool) -> QuerySet[Game]:
    """Newest first. The public sees only wins that a board may show."""
    games = player.games.filter(started_at__lte=clock.now()).select_related("deal__dailydeal")
    return (_shown_wins(games) if public else games.filter(replaced=False)).order_by("-started_at", "pk")


def best_times(player: Player) -> dict[int, list[Line]]:
    """The fastest wins that the server timed, by draw."""
    wins = games_of(player, public=True).filter(self_timed=False).order_by("time_ms", "moves", "finished_at")
    return {draw: [line_for(game) for game in wins.filter(deal__draw=draw)[:_BEST_TIMES]] for draw in DRAWS}


def dailies_won(player: Player, *, public: bool = False) -> int:
    wins = player.games.filter(kind=Game.Kind.DAILY, status=Game.Status.WON)
    return (_shown_wins(wins) if public else wins).values("deal").distinct().count()


def line_for(game: Game) -> Line:
    now = clock.now()
    return Line(game, game.status_at(now), game.deal.public_code(now))


def _shown_wins(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.filter(visibility.counted(), status=Game.Status.WON)
