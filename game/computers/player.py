"""A computer's whole game of a deal, with its timing."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from game.engine.history import History, act, kept_steps, replay
from game.engine.rules import DRAW, STOCK, UNDO
from game.engine.table import Table

from .choices import finish, useful_moves
from .levels import LEVELS, Level

# It stops for good after this many dead ends.
_RETREATS = 8
_CHOICE_NOISE = 3.0
# Lengths of time, in units of the level's card move.
_DRAW, _UNDO, _THINK, _STUCK = 0.45, 0.2, 4.0, 5.0
_THINKS = 0.05
# The spread of the logarithm of the pace: from game to game, and from move to move.
_FORM, _UNEVENNESS = 0.25, 0.45


class Played(NamedTuple):
    actions: list[str]
    times_ms: list[int]
    progress: list[tuple[int, int]]
    """The clock and the cards home, each time that their number changes."""


def play_levels(code: str, limit_ms: int) -> dict[int, Played]:
    chance = random.Random()
    return {number: play(replay(code), level, limit_ms, chance) for number, level in LEVELS.items()}


def play(dealt: History, level: Level, limit_ms: int, chance: random.Random) -> Played:
    played = Played([], [], [])
    pace_ms, clock_ms, home = 1000 * level.seconds * chance.lognormvariate(0, _FORM), 0, 0
    for action, units, after in _Computer(dealt, level, chance).actions():
        clock_ms += round(pace_ms * units * chance.lognormvariate(0, _UNEVENNESS))
        if clock_ms >= limit_ms:
            break
        played.actions.append(action)
        played.times_ms.append(clock_ms)
        if after.home != home:
            home = after.home
            if played.progress and played.progress[-1][0] == clock_ms:
                played.progress.pop()
            played.progress.append((clock_ms, home))
    return played


_Timed = tuple[str, float, Table]
"""An action, how long it took, and the table after it."""


class _Computer:
    def __init__(self, dealt: History, level: Level, chance: random.Random) -> None:
        self.history, self.level, self.chance = dealt, level, chance
        self.kept: list[str] = []
        self.shunned: set[str] = set()
        """Cards whose move it took back. It leaves them until it has nothing else."""

    def actions(self) -> Iterator[_Timed]:
        for _ in range(_RETREATS):
            yield from self._play_on()
            if self.history.table.won or not self.kept:
                return
            yield from self._go_back()
        yield from self._play_on()

    def _play_on(self) -> Iterator[_Timed]:
        """Until it wins, or goes through the stock twice for nothing."""
        idle_passes = 0
        while not (table := self.history.table).won:
            if not table.face_down and not table.stock and (moves := finish(table)):
                yield from (self._do(move, 0 if place else 1) for place, move in enumerate(moves))
                return
            has_talon = bool(table.stock or table.waste)
            if move := self._choose(table, is_stuck=idle_passes > 1 or not has_talon):
                idle_passes = 0
                yield self._do(move, _THINK if self.chance.random() < _THINKS else 1)
            elif idle_passes > 2 or not has_talon:
                return
            else:
                idle_passes += not table.stock
                yield self._do(DRAW, _DRAW)

    def _choose(self, table: Table, *, is_stuck: bool) -> str | None:
        if is_stuck:
            self.shunned.clear()
        elif self.chance.random() < self.level.overlooks:
            return None
        options = [
            (worth + _CHOICE_NOISE * self.chance.random(), move)
            for worth, move in useful_moves(table, is_stuck=is_stuck)
            if move[:2] not in self.shunned
        ]
        return max(options)[1] if options else None

    def _go_back(self) -> Iterator[_Timed]:
        steps = kept_steps(self.history)
        places = [place for place, step in enumerate(steps) if STOCK not in (step.source, step.target)]
        place = self.chance.choice(places[len(places) // 3 :] or [0])
        self.shunned = {self.kept[place][:2]}
        for number in range(len(self.kept) - place):
            yield self._do(UNDO, _UNDO if number else _STUCK)

    def _do(self, action: str, units: float) -> _Timed:
        self.history = act(self.history, action)
        if action == UNDO:
            self.kept.pop()
        else:
            self.kept.append(action)
        return action, units, self.history.table
