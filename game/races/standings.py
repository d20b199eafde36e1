"""A race's ranked table: from its games while it runs, and from its results once it is settled."""

from collections import Counter
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from game.core import clock, live
from game.models import Deal, Game, Race, RaceResult, Seat
from game.play import action_log, games
from game.players import locks, visibility

from .presence import is_around


class Runner(NamedTuple):
    seat: Seat
    """For a player who has been deleted, an unsaved seat that has only its id."""
    status: str = "waiting"
    home: int = 0
    time_ms: int | None = None
    held: bool = False
    """Takes no place: too fast for a person, or ruled out by the operator."""

    @property
    def is_removed(self) -> bool:
        return self.seat.player_id is None

    @property
    def finished(self) -> bool:
        return self.time_ms is not None and not self.held

    @property
    def merit(self) -> tuple[int, int]:
        """Lower is better."""
        if self.time_ms is not None:
            return (1 if self.held else 0), self.time_ms
        return 2, -self.home


class Standings:
    def __init__(self, race: Race) -> None:
        self.race = race
        self.now = now = clock.now()
        seats = race.seats.select_related("player", "game")
        # A banned player keeps a game that was already dealt, and gets no other.
        self.seats = [seat for seat in seats if seat.game_id or not seat.player.banned]
        self.is_dealt = race.starts_at is not None and race.starts_at <= now
        self._results = {result.seat_number: result for result in race.results.all()} if race.deal_id else {}
        self.runners = self._read_runners() if race.deal_id else [Runner(seat) for seat in self.seats]
        self.playing = [runner.seat for runner in self.runners if runner.status == "playing"]
        self.is_over = self.is_dealt and not self.playing

    @property
    def status(self) -> str:
        return "over" if self.is_over else "running" if self.race.deal else "waiting"

    @property
    def host(self) -> Seat | None:
        """The first to arrive of those who are around. So a host who comes back is host again."""
        seats = [seat for seat in self.seats if seat.game_id or not self.race.deal]
        return next((seat for seat in seats if is_around(seat, self.now)), seats[0] if seats else None)

    def place(self, runner: Runner) -> int | None:
        """Equals share a place. If nobody has a card home, there are no places."""
        if runner.held:
            return None
        if self.race.settled_at:
            return self._results[runner.seat.pk].place
        ranked = [other for other in self.runners if not other.held]
        if not (runner.finished or self.is_over) or not any(other.home for other in ranked):
            return None
        return 1 + sum(other.merit < runner.merit for other in ranked)

    def leaders(self) -> list[Seat]:
        """The winners, as soon as they are certain."""
        return [runner.seat for runner in self.runners if self.place(runner) == 1 and not runner.is_removed]

    def rounds_won(self) -> Counter[UUID]:
        """Rounds won in this room, by player, up to this one."""
        wins = Counter(seat.player_id for seat in self.leaders())
        if self.race.round > 1:
            earlier = Race.objects.filter(room_code=self.race.room_code, round__lt=self.race.round)
            # A rematch can begin while somebody still plays an earlier round.
            running = [Standings(race) for race in earlier.filter(settled_at=None)]
            wins.update(seat.player_id for standings in running for seat in standings.leaders())
            settled = earlier.exclude(pk__in=[standings.race.pk for standings in running])
            winners = Seat.objects.filter(visibility.counted("game__"), race__in=settled, tallied=True)
            wins.update(winners.values_list("player", flat=True))
        return wins

    def may_call_rematch(self, seat: Seat) -> bool:
        """Allowed once all who still play are away, and to the host as soon as there is a winner."""
        if not self.is_dealt or seat in self.playing:
            return False
        is_quiet = not any(is_around(other, self.now) for other in self.playing)
        return is_quiet or (any(runner.finished for runner in self.runners) and seat == self.host)

    def open_deal_if_over(self) -> None:
        """Settles the race if it is over, which opens its deal. `settled` also gives the final standings."""
        settled(self)

    def result_of(self, runner: Runner) -> RaceResult:
        return RaceResult(
            race=self.race,
            seat_number=runner.seat.pk,
            game_id=runner.seat.game_id,
            home=runner.home,
            time_ms=runner.time_ms,
            held=runner.held,
            place=self.place(runner),
        )

    def _read_runners(self) -> list[Runner]:
        seats = {seat.pk: seat for seat in self.seats if seat.game_id}
        runners = [
            _stored_runner(result, seats.pop(number, None)) for number, result in self._results.items()
        ]
        live_games = {seat: seat.game for seat in seats.values() if seat.game}
        homes = action_log.cards_home([game.pk for game in live_games.values()])
        runners += (_runner(seat, game, homes.get(game.pk, 0), self.now) for seat, game in live_games.items())
        return sorted(runners, key=lambda runner: (runner.merit, runner.seat.pk))


def settled(standings: Standings) -> Standings:
    """The same standings while the race runs, and the stored ones once it is over. Settles it if need be."""
    if standings.race.settled_at or not standings.is_over:
        return standings
    return Standings(_settle(standings.race.pk))


def settle_overdue() -> None:
    """For races that reached their limit with nobody watching."""
    for race in Race.objects.filter(settled_at=None, closes_at__lte=clock.now()):
        _settle(race.pk)


def _settle(race_id: UUID) -> Race:
    games.read_ahead(Game.objects.filter(seat__race=race_id, status=Game.Status.PLAYING))
    return _store_places(race_id)


@transaction.atomic
def _store_places(race_id: UUID) -> Race:
    """Stores the places and opens the deal, exactly once, under the race's lock."""
    locks.lock_race(race_id)
    race = Race.objects.get(pk=race_id)
    if race.settled_at:
        return race
    # Ending the games that ran out of time stops a move that is still on its way to the log.
    for game in Game.objects.filter(seat__race=race).exclude(status=Game.Status.WON):
        games.abandon(game)
    standings = Standings(race)
    results = [standings.result_of(runner) for runner in standings.runners]
    race.results.all().delete()  # Those of deleted players were kept without a place.
    RaceResult.objects.bulk_create(results)
    race.seats.filter(pk__in=[seat.pk for seat in standings.leaders()]).update(tallied=True)
    Deal.objects.filter(race=race, sealed_until__gt=standings.now).update(sealed_until=standings.now)
    race.settled_at = standings.now
    race.save(update_fields=["settled_at"])
    live.publish_on_commit(race.topic)
    return race


def _runner(seat: Seat, game: Game, home: int, now: datetime) -> Runner:
    return Runner(
        seat, game.status_at(now), home, game.time_ms, not visibility.shown(seat.player, game).counts
    )


def _stored_runner(result: RaceResult, seat: Seat | None) -> Runner:
    """The operator can still rule a result out. It then loses its place, and the others keep theirs."""
    counts = not result.held and (seat is None or visibility.shown(seat.player, seat.game).counts)
    status = "abandoned" if result.time_ms is None else "won"
    return Runner(seat or Seat(pk=result.seat_number), status, result.home, result.time_ms, not counts)
