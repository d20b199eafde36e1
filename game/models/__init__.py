from .deals import DailyDeal, Deal, OfflineDeal
from .games import Batch, Game
from .players import Player, Token, Transfer
from .races import Race, RaceResult, Seat

__all__ = [
    "Batch",
    "DailyDeal",
    "Deal",
    "Game",
    "OfflineDeal",
    "Player",
    "Race",
    "RaceResult",
    "Seat",
    "Token",
    "Transfer",
]
