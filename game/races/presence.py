"""Who is in a room. Presence is a lease on the seat, so it lapses by itself when a process dies."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction

from game.core import clock, live
from game.models import Player, Race, Seat

RENEW_SECONDS = 10
LEASE = timedelta(seconds=3 * RENEW_SECONDS)
# A program need not hold a socket or poll, so each of its requests counts for longer.
PROGRAM_LEASE = timedelta(minutes=5)
# A player still counts as around for this long after the lease ends, which covers a reload.
GRACE = timedelta(seconds=5)


def is_present(seat: Seat, now: datetime) -> bool:
    return now < seat.present_until


def is_around(seat: Seat, now: datetime) -> bool:
    return now < seat.present_until + GRACE and not seat.player.banned


def note_request(race: Race, player: Player, lease: timedelta) -> None:
    """Writes only once half of the lease has run, however often the player polls."""
    now = clock.now()
    running_out = race.seats.filter(player=player, present_until__lt=now + lease / 2)
    if seat := running_out.first():
        running_out.update(present_until=now + lease)
        if not is_present(seat, now):
            live.publish_on_commit(race.topic)


@transaction.atomic
def note_sockets(connected: Collection[int], disconnected: Collection[int]) -> None:
    """Renews or ends the leases of any number of seats at once."""
    now = clock.now()
    renewed = Seat.objects.filter(pk__in=connected)
    ended = Seat.objects.filter(pk__in=disconnected, present_until__gt=now)
    for seats, until in ((renewed, now + LEASE), (ended, now)):
        # Waiting for a seat that a start has locked could deadlock, and the next renewal will do.
        free = seats.select_for_update(skip_locked=True).values_list("pk", flat=True)
        Seat.objects.filter(pk__in=list(free)).update(present_until=until)
