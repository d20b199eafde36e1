"""What races do when something happens to a game or a player."""

from typing import Any

from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from game.core import clock, live
from game.models import Game, Player, Race
from game.players import locks
from game.signals import game_abandoned, game_won, player_changed, players_merging

from .standings import Standings, settled

_ROOMS_TOLD = 20


@receiver([game_won, game_abandoned])
def _settle_when_all_are_done(game: Game, **_: Any) -> None:
    if game.kind == Game.Kind.RACE:
        _settle_on_commit(game.deal_id)


@receiver(pre_delete, sender=Player)
def _keep_what_others_are_placed_behind(instance: Player, **_: Any) -> None:
    """In a race that is not settled yet, the cards that a deleted player had sent home still count."""
    locks.locked_player(instance.pk)
    for race in Race.objects.filter(seats__player=instance, deal__isnull=False, settled_at=None).distinct():
        standings = Standings(race)
        for runner in standings.runners:
            if runner.seat.player_id == instance.pk and runner.home:
                result = standings.result_of(runner)
                result.game = result.place = None
                result.save()
        _settle_on_commit(race.deal_id)


def _settle_on_commit(deal_id: int | None) -> None:
    """Before the commit, the last two would each see the other playing, and the lock order forbids it."""
    transaction.on_commit(lambda: _settle_if_over(deal_id), robust=True)


def _settle_if_over(deal_id: int | None) -> None:
    for race in Race.objects.filter(deal=deal_id, settled_at=None):
        settled(Standings(race))


@receiver(players_merging)
def _keep_the_guests_seats(guest: Player, account: Player, **_: Any) -> None:
    for seat in guest.seats.all():
        if twin := account.seats.filter(race=seat.race_id).first():
            spare = [either for either in (seat, twin) if not either.game_id]
            if spare:
                max(spare, key=lambda either: either.pk).delete()
    guest.seats.update(player=account, moved=True)


@receiver(player_changed)
def _show_the_change(player: Player, **_: Any) -> None:
    """Only in the player's latest rooms. An older one that is still open shows it at its feed's next read."""
    latest = player.seats.order_by("-pk").values("race")[:_ROOMS_TOLD]
    for race in Race.objects.filter(pk__in=latest, expires_at__gt=clock.now()):
        live.publish_on_commit(race.topic)
