"""Reads and extends the action log."""

import json
import sys
import threading
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db import connection
from django.db.models import OuterRef, QuerySet, Subquery

from game.core.prepared import Prepared
from game.engine.history import act, replay
from game.models import Batch, Game

from .referee import GameState, Ruling

_REMEMBERED_GAMES = 2_000

# The rows travel as one JSON value, so the statement is the same for any number of them.
_INSERT = """
    INSERT INTO game_batch (game_id, seq, actions, time_ms, home) {rows}
    ON CONFLICT DO NOTHING RETURNING {game}
"""
_INSERTS = {
    "postgresql": _INSERT.format(
        rows="SELECT (r->>0)::uuid, (r->>1)::int, r->>2, (r->>3)::bigint, (r->>4)::smallint "
        "FROM jsonb_array_elements(%s::jsonb) AS r",
        game="replace(game_id::text, '-', '')",
    ),
    # SQLite needs a WHERE to tell ON CONFLICT from the ON of a join.
    "sqlite": _INSERT.format(
        rows="SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]'), "
        "json_extract(value, '$[3]'), json_extract(value, '$[4]') FROM json_each(%s) WHERE true",
        game="game_id",
    ),
}

_lock = threading.Lock()
_recent: OrderedDict[str, GameState] = OrderedDict()


class Row(NamedTuple):
    game: str
    seq: int
    actions: str
    time_ms: int
    home: int


def row_for(ruling: Ruling) -> Row:
    before, after = ruling.before, ruling.after
    return Row(after.id, before.history.seq, " ".join(ruling.fresh), after.time_ms, after.history.table.home)


def append(rows: Iterable[Row]) -> set[str]:
    """Adds rows, at most one a game, in one statement. Returns the games whose place was still free."""
    with connection.cursor() as cursor:
        # In one order everywhere, so that two processes cannot deadlock.
        cursor.execute(_INSERTS[connection.vendor], [json.dumps(sorted(rows))])
        return {game for (game,) in cursor.fetchall()}


def state_of(game: Game, known: GameState | None = None) -> GameState:
    """The game as the log has it now. Only what follows a state already known is read and replayed."""
    state = known or _recent.get(game.id.hex) or _at_the_deal(game)
    if batches := _batches_from(game.pk, state.history.seq):
        actions = " ".join(text for text, _ in batches).split()
        history = state.history
        for action in actions:
            history = act(history, action)
        last_actions, time_ms = batches[-1]
        if actions:
            state = state.after(actions, history, time_ms)
        if not last_actions:
            state = state._replace(time_ms=time_ms, given_up=True)
    if game.status == Game.Status.PLAYING and state.history.table.won:
        game.refresh_from_db()  # The win was committed between the two reads.
    remember(state)
    return state


def remember(state: GameState) -> None:
    with _lock:
        _recent[state.id] = state
        _recent.move_to_end(state.id)
        if len(_recent) > _REMEMBERED_GAMES:
            _recent.popitem(last=False)


def timed_actions(game: Game) -> list[tuple[str, int]]:
    """Each action with the game's clock. Equal actions share one string, since a download holds them all."""
    rows = _batches_from(game.pk, 0)
    return [(sys.intern(action), time_ms) for actions, time_ms in rows for action in actions.split()]


def times_of(game: Game) -> list[int]:
    return [time_ms for _, time_ms in timed_actions(game)]


def cards_home(games: Sequence[UUID]) -> dict[UUID, int]:
    last = Batch.objects.filter(game=OuterRef("pk")).order_by("-seq").values("home")[:1]
    counts = Game.objects.filter(pk__in=games).annotate(home=Subquery(last)).values_list("pk", "home")
    return {game: home or 0 for game, home in counts}


def race_topic(deal_id: int) -> str:
    """Changes when a game of the race on this deal gets cards home, or ends."""
    return f"race-deal.{deal_id}"


@Prepared
def _batches_from(game: UUID, seq: int) -> QuerySet[Batch, tuple[str, int]]:
    return Batch.objects.filter(game=game, seq__gte=seq).order_by("seq").values_list("actions", "time_ms")


def _at_the_deal(game: Game) -> GameState:
    return GameState(
        id=game.id.hex,
        started=game.started_at.timestamp(),
        closes=game.closes_at.timestamp() if game.closes_at else None,
        topic=race_topic(game.deal_id) if game.kind == Game.Kind.RACE else None,
        history=replay(game.deal.code),
    )
