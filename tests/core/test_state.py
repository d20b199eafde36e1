import asyncio

from game.core.state import PerLoop


def test_each_loop_gets_one_value_even_if_that_is_empty():
    state = PerLoop(list)

    async def ask_twice():
        assert state() is state()
        return state()

    assert state.latest is None
    first, second = asyncio.run(ask_twice()), asyncio.run(ask_twice())
    assert first is not second
    assert state.latest is second
