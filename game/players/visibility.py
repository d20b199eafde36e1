"""What the public may be shown of a player or a game. Every page, payload and count asks here."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q

from game.models import Game, Player

from .names import name_key

MASK = "A player"
REMOVED = "Removed player"


class Shown(NamedTuple):
    name: str
    guest: bool
    counts: bool
    """Whether the result, or with no game any result of this player's, may be listed, placed or counted."""


def shown(player: Player | None, game: Game | None = None, *, viewer: Player | None = None) -> Shown:
    """A banned player, or the player of a hidden game, is masked to everybody else. None is a deleted one."""
    if player is None:
        return Shown(REMOVED, guest=False, counts=True)
    is_ruled_out = player.banned or bool(game and game.hidden)
    counts = not is_ruled_out and not (game and game.held)
    if is_ruled_out and viewer != player:
        return Shown(MASK, guest=False, counts=counts)
    return Shown(player.name, player.is_guest, counts)


def counted(path: str = "") -> Q:
    """`shown(...).counts` as a filter on games. `path` leads to the game from another model: "game__"."""
    return Q(**{f"{path}held": False, f"{path}hidden": False}) & players_shown(f"{path}player__")


def players_shown(path: str = "") -> Q:
    """`shown(player).counts` as a filter. `path` leads to the player: "player__"."""
    return Q(**{f"{path}banned": False})


def distinct_names(players: Iterable[Player]) -> dict[UUID, str]:
    """For a list in which guests may share a name. The first keeps it, and the next becomes "Sam (2)"."""
    names: dict[UUID, str] = {}
    taken = set()
    for player in dict.fromkeys(players):
        name = plain = shown(player).name
        number = 1
        while name_key(name) in taken:
            number += 1
            name = f"{plain} ({number})"
        taken.add(name_key(name))
        names[player.pk] = name
    return names
