"""Keeps the stored entries and tallies equal to what `scoring` makes of the games.

Only the holder of a player's row lock writes that player's entries. Tallies are shared, and only added to.
"""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db import connection, transaction

from game.core import live
from game.models import Game, Player
from game.players.locks import locked_player
from game.players.visibility import shown
from leaderboard.models import Entry, Tally

from . import boards, scoring, tallies
from .boards import Board

_VALUES = [field.attname for field in Entry._meta.concrete_fields if not field.primary_key]


class Change(NamedTuple):
    old: Entry | None
    new: Entry | None


def enter_win(game: Game) -> None:
    """Brings up to date the boards that this win can bear on."""
    if game.kind == Game.Kind.CODE:
        touched = [Board(boards.CODE, code=game.deal.code)]
    elif game.day:
        kinds = (boards.FIRST_TRY, boards.BEST_TIME, *boards.PERIODS)
        touched = [boards.dated(kind, game.deal.draw, game.day) for kind in kinds]
    else:
        return
    _apply(_changes(game.player_id, [twin for board in touched for twin in board.twins]))


@transaction.atomic
def refresh_players(*player_ids: UUID) -> None:
    _apply([change for player_id in player_ids for change in _changes(player_id)])


def announce_player(player: Player) -> None:
    """Rows show the player's name, so each of their boards is told to read again."""
    for key in player.entries.values_list("board", flat=True):
        live.publish_on_commit(boards.topic_of(key))


def remove_player(player: Player) -> None:
    locked_player(player.pk)
    _apply([Change(entry, None) for entry in player.entries.all()])


def rebuild_boards(*, repair: bool = True) -> int:
    """Recomputes every board from the games, while play goes on. Returns how many rows were wrong."""
    winners = Game.objects.filter(status=Game.Status.WON).values_list("player_id", flat=True)
    wrong = 0
    for player_id in list(winners.union(Entry.objects.values_list("player_id", flat=True))):
        with transaction.atomic():
            changes = _changes(player_id)
            wrong += len(changes)
            if repair:
                _apply(changes)
    keys = Entry.objects.values_list("board", flat=True).union(Tally.objects.values_list("board", flat=True))
    return wrong + sum(recount(key, repair=repair) for key in list(keys))


@transaction.atomic
def recount(key: str, *, repair: bool = True) -> int:
    """Recomputes a board's tallies from its entries. Returns how many were wrong."""
    if connection.vendor == "postgresql":
        # Wins wait, so that both reads below see the same ones. SQLite has one writer anyway.
        with connection.cursor() as cursor:
            cursor.execute("LOCK TABLE leaderboard_tally IN EXCLUSIVE MODE")
    errors = tallies.count_up(Entry.objects.filter(board=key).values_list("board", "position").iterator())
    stored = Tally.objects.filter(board=key)
    errors.subtract({tally.pk: tally.entries for tally in stored})
    if repair:
        tallies.add(errors)
        stored.filter(entries=0).delete()
    return sum(map(bool, errors.values()))


def _changes(player_id: UUID, only: list[Board] | None = None) -> list[Change]:
    """Locks the player. The last board of `only` must span all the others."""
    player = locked_player.first(player_id)
    if player is None:
        return []
    entries = player.entries.filter(board__in=[board.key for board in only]) if only else player.entries.all()
    stored = {entry.board: entry for entry in entries}
    earned = {entry.board: entry for entry in _earned(player, only)}
    pairs = (Change(stored.get(key), earned.get(key)) for key in stored.keys() | earned.keys())
    return [change for change in pairs if _values(change.old) != _values(change.new)]


def _earned(player: Player, only: list[Board] | None) -> Iterable[Entry]:
    if not shown(player).counts:
        return
    games = scoring.games_for(only[-1], player.pk) if only else player.games.all()
    if player.is_guest:
        games = games.filter(kind=Game.Kind.CODE)
    for board, wins in scoring.wins_by_board(scoring.read_attempts(games)).items():
        if (not only or board in only) and (entry := scoring.entry_for(board, player.pk, wins)):
            yield entry


def _values(entry: Entry | None) -> list[object] | None:
    return [getattr(entry, name) for name in _VALUES] if entry else None


def _apply(changes: list[Change]) -> None:
    if not changes:
        return
    old = [change.old for change in changes if change.old]
    new = [change.new for change in changes if change.new]
    if old:
        Entry.objects.filter(pk__in=[entry.pk for entry in old]).delete()
    Entry.objects.bulk_create(new)
    difference = tallies.count_up((entry.board, entry.position) for entry in new)
    difference.subtract(tallies.count_up((entry.board, entry.position) for entry in old))
    tallies.add(difference)
    for key in {entry.board for entry in (*old, *new)}:
        live.publish_on_commit(boards.topic_of(key))
