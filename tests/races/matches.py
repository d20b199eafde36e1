"""Rated races between programs, for tests that run Django in their own process."""

from datetime import datetime

from game.matches import queue
from game.models import Rating
from tests.races.rooms import Room
from tests.support.inside import Program, stock_race


def ask(client, draw=1):
    response = client.post("/api/v1/matches/", {"draw": draw})
    assert response.status_code == 200, response.content
    return response.json()


def wait_together(clock, *clients, draw=1):
    """Each asks every second until the wait is up. Returns their races."""
    for _ in range(queue.WAIT.seconds):
        for client in clients:
            ask(client, draw)
        clock.advance(1)
    return [ask(client, draw)["race"] for client in clients]


def rated_at(rating, name=None, clock=None, player=None):
    client = Program(player, name)
    Rating.objects.create(player=client.player, draw=1, mu=rating, sigma=60, races=20, raced_at=clock.moment)
    return client


def rating(client):
    return Rating.objects.filter(player=client.player, draw=1).values_list("mu", "races").first()


class Match(Room):
    """Takes names, or clients by name."""

    def __init__(self, clock, *names, **clients):
        self.clock, self.draw = clock, 1
        self._clients = {name: Program(name=name) for name in names} | clients
        stock_race()
        [self.id] = set(wait_together(clock, *self._clients.values()))

    def begin(self, *absent):
        """Lets the countdown run out, and shows the cards to all but the absent."""
        self.clock.moment = datetime.fromisoformat(self.read()["starts_at"])
        for name in self._clients.keys() - set(absent):
            self.read(name)
        return self

    def row(self, name):
        return next(player for player in self.read()["players"] if player["name"] == name)
