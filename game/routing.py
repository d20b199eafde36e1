from typing import Any

from django.urls import path

from game.play.socket import GameSocket
from game.races.socket import RaceSocket

socket_routes: list[Any] = [
    path("ws/v1/games/<uuid:id>/", GameSocket.as_asgi()),
    path("ws/v1/races/<uuid:id>/", RaceSocket.as_asgi()),
]
