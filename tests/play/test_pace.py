from game.engine.cards import suit_of
from game.engine.history import act, replay
from game.engine.rules import is_safe
from game.play.referee import FASTEST_HUMAN_MOVE_MS, too_fast
from tests.support.inside import proven_deal


def times_of(deal, chosen_ms):
    """Draws and safe cards take no time at all."""
    history, times = replay(deal.code), [0]
    for move in deal.line:
        is_free = move == "draw" or (
            move.endswith("F") and is_safe(suit_of(move[:2]), history.table.foundations)
        )
        times.append(times[-1] + (0 if is_free else chosen_ms))
        history = act(history, move)
    return times[1:]


def test_safe_cards_that_the_page_plays_at_once_get_no_win_held():
    for deal in proven_deal(1), proven_deal(3):
        assert not too_fast(deal.code, deal.line, times_of(deal, FASTEST_HUMAN_MOVE_MS))
        assert too_fast(deal.code, deal.line, times_of(deal, FASTEST_HUMAN_MOVE_MS - 10))
