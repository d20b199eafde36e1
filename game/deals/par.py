"""Each daily's par: the length of the shortest win that the solver knows."""

from collections.abc import Callable

from game.core import clock
from game.engine.history import replay
from game.models import DailyDeal, Deal
from game.solver.shortest import shortest_of

# A width, so that every process finds the same line however busy it is. It takes a few seconds.
WIDTH = 1024


def next_without_par() -> Deal | None:
    """Today's and the coming days' first, then back through the archive."""
    waiting = DailyDeal.objects.filter(deal__par_line="").exclude(deal__line="").select_related("deal")
    daily = (
        waiting.filter(date__gte=clock.today()).order_by("date").first() or waiting.order_by("-date").first()
    )
    return daily.deal if daily else None


def find_par(deal: Deal, search: Callable[[str, list[str], int], tuple[str, ...]] = shortest_of) -> None:
    line = search(deal.code, deal.line.split(), WIDTH)
    if not replay(deal.code, line).table.won:
        raise ValueError("The par line does not win its deal.")
    Deal.objects.filter(pk=deal.pk, par_line="").update(par_line=" ".join(line))
