"""Everything that the site holds about a player: to hand over, and to erase."""

from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F

from game.core import clock, limits
from game.core.clock import iso
from game.models import Game, Player
from game.play import action_log
from game.players.locks import lock_player

from .records import record_payload

FORMAT = "klondike-player"
VERSION = 1

_GAME_FIELDS = (
    *("id", "kind", "day", "streak_day", "status", "time_ms", "moves", "undos", "score"),
    *("self_timed", "client_id", "offline", "hinted", "held", "hidden"),
)


def export(player: Player) -> dict[str, Any]:
    """Boards and streaks are left out, since they follow from the games."""
    limits.spend(limits.EXPORTS, player.pk)
    games = player.games.select_related("deal").order_by("started_at")
    return {
        "format": FORMAT,
        "version": VERSION,
        "exported_at": iso(clock.now()),
        "player": {"id": player.pk, "name": player.name, "created_at": iso(player.created_at)},
        "account": _account(player.user) if player.user else None,
        "tokens": [{"created_at": iso(token.created_at)} for token in player.tokens.all()],
        "games": [_game(game) for game in games.iterator(100)],
        "races": list(player.seats.values("race", "game", room=F("race__room_code"), round=F("race__round"))),
        "clubs": list(player.memberships.values("club", "owner", "joined_at", name=F("club__name"))),
        "club_months": list(player.month_results.values("club", "month", "rank", "points", "wins")),
        "records": [record_payload(record) for record in player.records.order_by("ended_at")],
    }


@transaction.atomic
def erase(player: Player) -> None:
    lock_player(player)  # No game may begin between finding the games and deleting them.
    (player.user or player).delete()


def _account(user: User) -> dict[str, Any]:
    addresses = {user.email, *EmailAddress.objects.filter(user=user).values_list("email", flat=True)}
    return {
        "username": user.username,
        "email_addresses": sorted(addresses - {""}),
        "joined_at": iso(user.date_joined),
        "last_login_at": iso(user.last_login),
    }


def _game(game: Game) -> dict[str, Any]:
    """Actions name only cards that the player was shown, so a sealed game's action log gives nothing away."""
    timed = action_log.timed_actions(game)
    return {
        **{name: getattr(game, name) for name in _GAME_FIELDS},
        "draw": game.deal.draw,
        "code": game.deal.public_code(clock.now()),
        "started_at": iso(game.started_at),
        "finished_at": iso(game.finished_at),
        "actions": [action for action, _ in timed],
        "times_ms": [time_ms for _, time_ms in timed],
    }
