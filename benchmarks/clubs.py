"""What a club's day and month cost at 100,000 results and at 1,000,000, and what clubs add to a win.

Two sites, one of each size, are asked in turn over HTTP, so that the machine's load falls on both alike.
"""

import json
import random
import statistics
import time

from benchmarks.boards import asking, compare_sizes, insert, report
from tests.support.server import Server

DAYS = 20
MEMBERS = 50
WINS = 41
CLUBS = 20


def fill(results: int) -> None:
    """Runs inside a site. Everybody wins each of `DAYS` dailies, and some of them, far apart, are a club."""
    from django.db import connection, transaction

    from game.core import clock
    from game.models import DailyDeal, Player
    from game.players import identity
    from leaderboard.clubs import membership

    chance, stamp = random.Random(1), connection.ops.adapt_datetimefield_value
    day = clock.today()
    dailies = DailyDeal.objects.filter(draw=1, date__lte=day).order_by("-date")[:DAYS]
    people, now = [f"{number:032x}" for number in range(results // len(dailies))], stamp(clock.now())
    flags = ("resumable", "self_timed", "offline", "replaced", "hinted", "held", "hidden")
    games = (
        (
            *(
                f"{chance.getrandbits(128):032x}",
                player,
                daily.deal_id,
                "daily",
                daily.date.isoformat(),
                "won",
            ),
            *(now, now, chance.randrange(100_000, 900_000), 120, "", *[False] * len(flags)),
        )
        for daily in dailies
        for player in people
    )
    with transaction.atomic():
        rows = ((player, player, player, True, False, now) for player in people)
        insert("game_player", "id, name, name_key, named, banned, created_at", rows)
        columns = (
            "id, player_id, deal_id, kind, day, status, started_at, finished_at, time_ms, moves, client_id"
        )
        insert("game_game", ", ".join((columns, *flags)), games)
        owner, *others = Player.objects.filter(pk__in=chance.sample(people, MEMBERS))
        club = membership.create(owner, "Office", 1)
        for player in others:
            membership.join(player, club)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")
    print(json.dumps({"token": identity.issue_token(owner), "club": str(club.pk), "day": day.isoformat()}))


def winning_move_ms(server: Server, clubs: list[dict]) -> float:
    guest, line = server.guest(), server.winning_line()
    for club in clubs:
        guest.post("clubs/join/", json={"invite": club["invite"]}).raise_for_status()
    path = f"games/{guest.post('games/', json={'daily': 1}).json()['id']}/actions/"
    server.clock.advance(60)
    guest.post(path, json={"seq": 0, "actions": line[:-1]}).raise_for_status()
    start = time.perf_counter()
    ack = guest.post(path, json={"seq": len(line) - 1, "actions": line[-1:]}).json()
    taken = 1000 * (time.perf_counter() - start)
    if ack["status"] != "won":
        raise SystemExit(f"The game was not won: {ack}")
    return taken


def measure_wins(server: Server) -> None:
    owner = server.guest()
    clubs = [owner.post("clubs/", json={"name": f"Club {number}"}).json() for number in range(CLUBS)]
    pairs = [(winning_move_ms(server, []), winning_move_ms(server, clubs)) for _ in range(WINS)]
    alone, member = map(statistics.median, zip(*pairs, strict=True))
    print(
        f"  {f'a win: in no club, in {CLUBS}':<52}{alone:>9.1f}{member:>9.1f}{member / alone:>8.2f}",
        flush=True,
    )


def measure(sites: list[tuple[Server, dict[str, str]]]) -> None:
    for what, path in {"day": "day/?date={day}", "month": "month/?month={day:.7}"}.items():
        calls = [
            asking(server, f"clubs/{{club}}/{path}".format(**probe), probe["token"])
            for server, probe in sites
        ]
        if any(sum(row["points"] > 0 for row in call()["results"]) != MEMBERS for call in calls):
            raise SystemExit(f"The {what} does not list every member's wins.")
        report(f"the {what} of a club of {MEMBERS}", calls)
    measure_wins(sites[0][0])


if __name__ == "__main__":
    compare_sizes("benchmarks.clubs", __doc__, measure)
