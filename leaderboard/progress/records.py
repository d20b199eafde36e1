"""The records from which browsers work out statistics and achievements, kept for a player's other devices."""

import re
from collections.abc import Iterable
from typing import Any

from django.db import transaction

from game.core import clock
from game.core.refusals import Refusal
from game.models import Game, Player
from game.players import locks
from leaderboard.models import Record

BATCH_RECORDS = 500
RECORDS_A_PLAYER = 20_000
ID_PATTERN = r"^[A-Za-z0-9_-]{1,64}$"

_FIELDS = ("kind", "draw", "won", "ended_at", "time_ms", "moves", "score", "undos", "passes", "head_start")


def record_payload(record: Record) -> dict[str, Any]:
    return {"id": record.key, **{name: getattr(record, name) for name in _FIELDS}}


@transaction.atomic
def receive(player: Player, records: Iterable[dict[str, Any]]) -> int:
    """Stores what is new among a device's records, and returns how many those are."""
    if player.is_guest:
        raise Refusal(403, "needs_account", "Only an account keeps statistics for other devices. Sign up.")
    locks.lock_player(player)
    before = player.records.count()
    stored = _merge(
        player, [Record(key=data["id"], **{name: data[name] for name in _FIELDS}) for data in records]
    )
    if player.records.count() > max(before, RECORDS_A_PLAYER):
        raise Refusal(
            409, "too_many_records", f"An account keeps at most {RECORDS_A_PLAYER} games' statistics."
        )
    return stored


def record_win(game: Game) -> None:
    """So that a win reaches other devices even if the one that played it is wiped at once."""
    # A win that was sent later is known to its device by the id that it was sent under.
    key = game.client_id if re.fullmatch(ID_PATTERN, game.client_id) else str(game.pk)
    result = {name: getattr(game, name) for name in ("kind", "time_ms", "moves", "score", "undos")}
    ended_at = int(clock.time() * 1000)
    _merge(game.player, [Record(key=key, draw=game.deal.draw, won=True, ended_at=ended_at, **result)])


def move(guest: Player, account: Player) -> None:
    _merge(account, list(guest.records.all()))


def _merge(player: Player, records: list[Record]) -> int:
    """The caller holds the player's lock, so their rows' ids rise in the order of commits."""
    known = {record.key: record for record in player.records.filter(key__in=[new.key for new in records])}
    stored = set(known)
    changed: dict[str, Record] = {}
    for record in records:
        if record.key not in known or _detail(record) > _detail(known[record.key]):
            record.pk, record.player = None, player
            known[record.key] = changed[record.key] = record
    if bettered := stored & changed.keys():
        player.records.filter(key__in=bettered).delete()
    Record.objects.bulk_create(changed.values())
    return len(changed)


def _detail(record: Record) -> tuple[bool, bool]:
    """A win beats a loss, and a device's record beats the server's, which counts no passes."""
    return record.won, record.passes > 0
