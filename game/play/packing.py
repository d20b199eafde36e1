"""How a folded log is stored: a line of actions and a line of the milliseconds before each, deflated."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise


def pack(timed: Sequence[tuple[str, int]]) -> bytes | None:
    if not timed:
        return None
    actions, times = zip(*timed, strict=True)
    waits = (str(later - earlier) for earlier, later in pairwise([0, *times]))
    return zlib.compress(f"{' '.join(actions)}\n{' '.join(waits)}".encode())


def unpack(packed: bytes) -> Iterator[tuple[str, int]]:
    """Each action with the game's clock."""
    actions, waits = zlib.decompress(packed).decode().split("\n")
    return zip(actions.split(), accumulate(map(int, waits.split())), strict=True)
