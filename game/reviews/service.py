"""Was the deal winnable, and which move lost it?"""

import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.core.cache.backends.locmem import LocMemCache

from game.core import limits
from game.deals import catalog
from game.engine.history import kept_moves
from game.play import referee
from game.solver import Review

from .pool import ReviewPool, Search

ANSWERS_KEPT = 500
KEEP_SECONDS = 24 * 3600
# A search that a busy server cut short may get further at a quieter moment.
KEEP_UNKNOWN_SECONDS = 20

# Apart from the site's cache, where reviews would push out the counts of failed logins.
_answers = LocMemCache("reviews", {"OPTIONS": {"MAX_ENTRIES": ANSWERS_KEPT}})


class PendingReview(NamedTuple):
    search: Search
    known_win: tuple[str, ...]
    """The line that proved the deal winnable, if the server chose the deal."""

    def payload(self) -> dict[str, Any]:
        """Waits for the search. Raises `Refusal` if that was interrupted."""
        found = self.search.outcome.result()
        if found.deal == "unknown" and self.known_win:
            found = _with_known_win(found, self.known_win)
        return {"code": self.search.code, **found._asdict()}


def begin(code: str, actions: Sequence[str]) -> PendingReview:
    """Refuses at once, or returns without waiting for the search."""
    deal = catalog.known_open_deal(code)
    for _ in referee.histories(code, actions):
        pass  # An illegal action is refused here, and never reaches a worker.
    moves = tuple(actions[place] for place in kept_moves(actions))
    if answer := _answers.get(_key(code, moves)):
        search = Search(code, moves, queued=False, progress=1.0)
        search.outcome.set_result(answer)
    else:
        search = _pool.submit(code, moves)
    return PendingReview(search, tuple(deal.line.split()) if deal else ())


def _with_known_win(found: Review, line: tuple[str, ...]) -> Review:
    first_move_lost = found.strip[1:2] == ("lost",)
    return found._replace(
        deal="winnable",
        position=found.position if found.moves else "winnable",
        last_winnable=0,
        line=line,
        strip=("winnable", *found.strip[1:]),
        losing_move=found.moves[0] if first_move_lost else None,
        better_move=line[0] if first_move_lost else None,
    )


def _key(code: str, moves: tuple[str, ...]) -> str:
    return hashlib.sha256(" ".join((code, *moves)).encode()).hexdigest()


def _keep(found: Review, search: Search) -> None:
    seconds = KEEP_UNKNOWN_SECONDS if "unknown" in found.strip else KEEP_SECONDS
    _answers.set(_key(search.code, search.moves), found, seconds)


_pool = ReviewPool(
    workers=limits.REVIEW_WORKERS,
    places=limits.REVIEW_PLACES,
    askers=limits.REVIEW_ASKERS,
    seconds=limits.REVIEW_SECONDS,
    on_answer=_keep,
)
