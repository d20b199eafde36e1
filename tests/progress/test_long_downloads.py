"""A download that is far larger than what the server may hold of it."""

import json

import psutil
import pytest

pytestmark = pytest.mark.one_stack

GAMES = 300
LONG_GAMES = f"""
from django.db import transaction
from game.models import Batch, Player
from game.play.packing import pack
from tests.support.boards import played_code
log = dict(packed=pack([("draw", 10**9 + number) for number in range(10_000)]), time_ms=1, home=0)
with transaction.atomic():
    for _ in range({GAMES}):
        game = played_code(Player.objects.get(), "3K0Q1M2J", None, folded=True)
        Batch.objects.create(game=game, seq=Batch.FOLDED, **log)
"""


def test_a_long_download_waits_on_disk_for_its_reader(server):
    guest, process = server.guest(), psutil.Process(server.process.pid)
    server.shell(LONG_GAMES)
    before = process.memory_info().rss

    with guest.stream("GET", "me/data/", headers={"Accept-Encoding": "identity"}) as response:
        size = int(response.headers["Content-Length"])
        for _ in range(50):  # The server has time to run ahead of the reader, if it will.
            guest.get("session/").raise_for_status()
        assert process.memory_info().rss - before < size / 2
        plain = json.loads(response.read())
    assert size > 50_000_000
    assert [len(game["times_ms"]) for game in plain["games"]] == [10_000] * GAMES

    server.sql("DELETE FROM game_batch WHERE game_id <> %s", [plain["games"][0]["id"].replace("-", "")])
    gzipped = guest.get("me/data/")
    assert gzipped.headers["Content-Encoding"] == "gzip"
    assert gzipped.json()["games"][0] == plain["games"][0]
    assert "Traceback" not in server.log
