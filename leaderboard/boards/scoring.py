"""What one player's games earn on each board. Wins, rebuilds and a guest's would-be place all ask here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet

from game.models import Game
from game.play.referee import HELD_REASON
from leaderboard.models import Entry

from . import boards
from .boards import Board
from .tallies import position_of

# A period's tiers count down from here, so that more wins come first.
_MOST_WINS = 99_999

REASONS = {
    "hidden": "Whoever runs this site took your win off the leaderboard.",
    "held": HELD_REASON,
    "offline": "An offline deal keeps your streak, but is not ranked.",
    "not_first_try": "You won on a later try, so your win is under Best time.",
    "hinted": "Your wins with hints are left out here.",
}


class Attempt(NamedTuple):
    """The columns of a game that ranks depend on. `finished_at` to `undos` are null until it ends."""

    id: UUID
    kind: str
    day: date
    draw: int
    code: str
    status: str
    self_timed: bool
    offline: bool
    held: bool
    hidden: bool
    started_at: datetime
    finished_at: datetime
    time_ms: int
    moves: int
    score: int
    undos: int
    hinted: bool = False

    @property
    def won(self) -> bool:
        return self.status == Game.Status.WON

    @property
    def kept_off(self) -> str | None:
        """The key of the reason, if this win is on no board."""
        return "hidden" if self.hidden else "offline" if self.offline else "held" if self.held else None

    def reason_against(self, board: Board) -> str | None:
        """The key of the reason, if this win does not count on that board."""
        return self.kept_off or ("hinted" if board.unaided and self.hinted else None)

    @property
    def order(self) -> tuple:
        return self.self_timed, self.time_ms, self.moves, self.finished_at, self.id


def read_attempts(games: QuerySet[Game]) -> list[Attempt]:
    columns = (f"deal__{name}" if name in ("draw", "code") else name for name in Attempt._fields)
    return [Attempt(*row) for row in games.values_list(*columns)]


def games_for(board: Board, player_id: UUID) -> QuerySet[Game]:
    """The player's games that bear on the board."""
    games = Game.objects.filter(player_id=player_id)
    if board.kind == boards.CODE:
        return games.filter(kind=Game.Kind.CODE, deal__code=board.code)
    games = games.filter(Q(deal__draw=board.draw), kind=Game.Kind.DAILY)
    return games.filter(day__range=(board.first_day, board.last_day)) if board.first_day else games


def first_tries(attempts: Iterable[Attempt]) -> list[Attempt]:
    """The earliest started game of each daily, however it ended."""
    # A restart can begin in the instant in which the game before it began and was abandoned.
    in_order = sorted(attempts, key=lambda game: (game.started_at, game.status != "abandoned", game.id))
    dailies = [game for game in in_order if game.kind == Game.Kind.DAILY]
    return list({(game.day, game.draw): game for game in reversed(dailies)}.values())


def wins_by_board(attempts: Sequence[Attempt]) -> dict[Board, list[Attempt]]:
    """The wins that each board looks at, those that are kept off it included."""
    wins = defaultdict(list)
    for game in attempts:
        if game.won and game.kind == Game.Kind.CODE:
            wins[Board(boards.CODE, code=game.code)].append(game)
        elif game.won and game.kind == Game.Kind.DAILY:
            wins[boards.dated(boards.BEST_TIME, game.draw, game.day)].append(game)
    for game in first_tries(attempts):
        for kind in (boards.FIRST_TRY, *boards.PERIODS) if game.won else ():
            wins[boards.dated(kind, game.draw, game.day)].append(game)
    return {twin: games for board, games in wins.items() for twin in board.twins}


def position_on(board: Board, time_ms: int, wins: int = 1, self_timed: bool = False) -> int:
    return position_of(_MOST_WINS - wins if board.is_period else int(self_timed), time_ms)


def entry_for(board: Board, player_id: UUID, wins: Iterable[Attempt]) -> Entry | None:
    """A period ranks by most wins, then least total time. Any other board takes the player's best win."""
    counted = sorted((game for game in wins if not game.reason_against(board)), key=lambda game: game.order)
    if not counted:
        return None
    best = counted[0]
    if not board.is_period:
        counted = [best]
    time_ms = sum(game.time_ms for game in counted)
    return Entry(
        board=board.key,
        player_id=player_id,
        position=position_on(board, time_ms, len(counted), best.self_timed),
        moves=sum(game.moves for game in counted),
        achieved_at=max(game.finished_at for game in counted),
        time_ms=time_ms,
        score=sum(game.score for game in counted),
        undos=sum(game.undos for game in counted),
        wins=len(counted),
        self_timed=best.self_timed,
        hinted=any(game.hinted for game in counted),
        game=None if board.is_period else best.id,
    )


def why_not_listed(board: Board, attempts: Sequence[Attempt]) -> str | None:
    """The key of the reason why a win that would have bettered the player's row is not on the board."""
    wins = wins_by_board(attempts).get(board, [])
    if board.is_period:
        return next(filter(None, (game.reason_against(board) for game in wins)), None)
    if wins:
        return min(wins, key=lambda game: game.order).reason_against(board)
    retries = [game.reason_against(board) for game in attempts if game.won]
    return (retries[0] if all(retries) else "not_first_try") if retries else None
