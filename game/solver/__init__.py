"""Solving, reviewing and grading deals. Imports only the engine and the standard library."""

from .deals import ProvenDeal, find_winnable
from .decks import BadDeck, parse_deck
from .grades import GRADES, Grade, grade_of
from .review import Review, review
from .shortest import shortest
from .tidy import tidy
from .verdicts import Solution, Verdict, solve

__all__ = [
    "GRADES",
    "BadDeck",
    "Grade",
    "ProvenDeal",
    "Review",
    "Solution",
    "Verdict",
    "find_winnable",
    "grade_of",
    "parse_deck",
    "review",
    "shortest",
    "solve",
    "tidy",
]
