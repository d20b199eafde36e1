"""The board page. Its controls are plain links, and a script keeps the table live."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.core import clock
from game.core.fields import DayQuerySerializer
from game.core.inputs import read_code
from game.core.refusals import bad_request
from game.core.words import DRAW_NAMES, Text
from game.deals import supply
from game.models import DailyDeal
from game.players.authentication import player_of_page
from leaderboard.problems import explains_refusals

from . import boards
from .addresses import board_page, ladder_page, own_board_page
from .queries import as_asked, checked

_VIEWS = {
    boards.FIRST_TRY: _("First try"),
    boards.BEST_TIME: _("Best time"),
    boards.WEEK: _("Week"),
    boards.MONTH: _("Month"),
    boards.ALL_TIME: _("All time"),
}
_DAY = timedelta(days=1)


class Tab(NamedTuple):
    label: Text
    href: str
    current: bool


def view_tabs(address: Callable[[str], str], draw: int, current: str | None) -> list[Tab]:
    """With no current board, the ladder is."""
    tabs = [Tab(label, address(view), view == current) for view, label in _VIEWS.items()]
    return [*tabs, Tab(_("Races"), ladder_page(draw), current is None)]


@require_safe
@explains_refusals
def leaderboard(request: HttpRequest) -> HttpResponse:
    if "code" in request.GET:
        board = as_asked(boards.find_code(read_code(request.GET["code"])), request.GET)
        return render(request, "leaderboard/code_board.html", {"board": board})
    kind = request.GET.get("view", boards.FIRST_TRY)
    if kind not in _VIEWS:
        raise bad_request(f"view: choose one of {', '.join(_VIEWS)}.")
    draw, day = draw_and_day(request)
    board, today = as_asked(boards.find_dated(kind, draw, day), request.GET), clock.today()
    address = partial(board_page, unaided=board.unaided)
    context: dict[str, Any] = {
        "board": board,
        "day": day,
        "today": today,
        "day_left_ms": int((supply.end_of(today) - clock.now()).total_seconds() * 1000),
        "views": view_tabs(lambda view: address(view, draw, day), draw, kind),
        "draws": [
            Tab(label, address(kind, other, day), other == draw) for other, label in DRAW_NAMES.items()
        ],
    }
    published = DailyDeal.objects.filter(draw=draw)
    if board.first_day and published.filter(date__lt=board.first_day).exists():
        context["earlier"] = address(kind, draw, board.first_day - _DAY)
    if board.last_day and board.last_day < today:
        context["later"] = address(kind, draw, board.last_day + _DAY)
    if not board.is_period and (daily := published.filter(date=day).first()):
        context["code"] = daily.deal.public_code(clock.now())
    player = player_of_page(request)
    context["account"] = player.pk if player and not player.is_guest else ""
    return render(request, "leaderboard/board.html", context)


@require_safe
@never_cache
@explains_refusals
def own_board(request: HttpRequest) -> HttpResponse:
    """Picks the board only after the login, which can turn a guest's first try into a retry."""
    return redirect(own_board_page(player_of_page(request), *draw_and_day(request)))


def draw_and_day(request: HttpRequest) -> tuple[int, date]:
    query = checked(DayQuerySerializer, request.GET)
    return query["draw"], query.get("date") or clock.today()
