"""What the operator can do to results and players."""

from django.db import transaction

from game.models import Game, Player
from game.signals import player_changed, results_changed, ruling_begins

from . import identity, locks


def hide(game: Game) -> None:
    _set_visibility(game, hidden=True)


def release(game: Game) -> None:
    """Puts a hidden or held result on the boards."""
    _set_visibility(game, hidden=False, held=False)


@transaction.atomic
def set_banned(player: Player, banned: bool) -> None:
    locks.lock_player(player)
    ruling_begins.send(Player, player=player)
    player.banned = banned
    player.save(update_fields=["banned"])
    results_changed.send(Player, player=player)
    player_changed.send(Player, player=player)
    identity.recheck_sockets(player)


@transaction.atomic
def _set_visibility(game: Game, **flags: bool) -> None:
    locks.lock_player(game.player)
    ruling_begins.send(Player, player=game.player)
    Game.objects.filter(pk=game.pk).update(**flags)
    game.refresh_from_db()
    results_changed.send(Player, player=game.player)
    player_changed.send(Player, player=game.player)
