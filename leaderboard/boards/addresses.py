"""Addresses of the board page."""

from datetime import date

from django.urls import reverse

from game.core import clock
from game.models import Player

from . import boards, ranks


def board_page(kind: str, draw: int, day: date, *, unaided: bool = False) -> str:
    """Today is left out, so that a bookmark keeps showing today."""
    query = {"view": kind, "draw": draw} | ({} if day == clock.today() else {"date": day})
    return reverse("leaderboard", query=query | ({"unaided": "true"} if unaided else {}))


def ladder_page(draw: int) -> str:
    return reverse("ladder", query={"draw": draw})


def own_board_page(player: Player | None, draw: int, day: date) -> str:
    """First try, unless only Best time lists the player."""
    kinds = (boards.FIRST_TRY, boards.BEST_TIME)
    listing = (kind for kind in kinds if ranks.own_place(boards.dated(kind, draw, day), player)["you"])
    return board_page(next(listing, boards.FIRST_TRY), draw, day)
