"""A game's table and cards as clients see them. A sealed deal gives only the cards that have been shown."""

from collections.abc import Iterable
from typing import Any

from game.core import clock
from game.core.clock import iso
from game.engine.cards import Card
from game.engine.history import seen_cards
from game.engine.rules import UNDO, legal_moves
from game.engine.table import public_view
from game.models import Game, Player
from game.players import visibility

from . import action_log
from .referee import HELD_REASON, GameState


def ack_payload(state: GameState, now: float, shown: Iterable[Card] | None = None) -> dict[str, Any]:
    """With no `shown`, it holds every card seen so far."""
    history = state.history
    cards = seen_cards(history).values() if shown is None else shown
    return {
        "seq": history.seq,
        "status": state.status(now),
        "moves": history.moves,
        "score": history.table.score,
        "elapsed_ms": state.elapsed_ms(now),
        "seen": {str(history.deck.index(card)): card for card in cards},
    }


def table_payload(state: GameState) -> dict[str, Any]:
    """What a program needs to choose its next action. Both follow from the face-up cards alone."""
    history = state.history
    legal = [*legal_moves(history.table), *([UNDO] if history.moves else [])]
    return {
        "table": public_view(history.table),
        "legal": legal if state.status(clock.time()) == "playing" else [],
    }


def held_reason(game: Game) -> str | None:
    return HELD_REASON if game.held else None


def game_payload(game: Game, state: GameState | None = None) -> dict[str, Any]:
    state = state or action_log.state_of(game)
    now, history = clock.now(), state.history
    code = game.deal.public_code(now)
    return {
        "id": str(game.id),
        "kind": game.kind,
        "draw": history.table.draw,
        **ack_payload(state, now.timestamp(), history.deck if code else None),
        "undos": history.undos,
        "actions": state.actions(),
        "table": public_view(history.table),
        "code": code,
        "date": game.day.isoformat() if game.day else None,
        "started_at": iso(game.started_at),
        "closes_at": iso(game.closes_at),
        "self_timed": game.self_timed,
        "hinted": game.hinted,
        "held": game.held,
        "held_reason": held_reason(game),
    }


def replay_payload(game: Game, viewer: Player | None = None) -> dict[str, Any]:
    player = visibility.shown(game.player, game, viewer=viewer)
    return {
        **game_payload(game),
        "times_ms": action_log.times_of(game),
        "name": player.name,
        "guest": player.guest,
        "computer": False,
    }
