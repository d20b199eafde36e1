"""Clubs as their members see them. None holds a card or a sealed game's id."""

from datetime import date
from typing import Any

from django.utils.translation import gettext_lazy as _

from game.core import clock
from game.core.days import day_of
from game.core.refusals import Refusal
from game.deals import dailies
from game.models import Game, Player
from game.players import visibility
from leaderboard.boards import boards
from leaderboard.models import Club, Member

from . import as_text, invitations, membership, standings
from .standings import DayRow


def club_payload(club: Club, members: list[Member]) -> dict[str, Any]:
    """The same for every member."""
    names, race = (
        visibility.distinct_names(member.player for member in members),
        membership.current_race(club),
    )
    return {
        "id": str(club.pk),
        "name": club.name,
        "draw": club.draw,
        "invite": invitations.shown(club.invite),
        "members": [{"id": each.pk, "name": names[each.player_id], "owner": each.owner} for each in members],
        "race": race and {"id": str(race.pk), "started": race.deal_id is not None},
        "created": day_of(club.created_at).isoformat(),
    }


def own_club_payload(club: Club, player: Player) -> dict[str, Any]:
    members = standings.members_of(club)
    you = next((member.pk for member in members if member.player_id == player.pk), None)
    return {**club_payload(club, members), "you": you}


def day_payload(club: Club, members: list[Member], day: date) -> dict[str, Any]:
    is_open = boards.find_dated(boards.FIRST_TRY, club.draw, day).shows_replays
    names = visibility.distinct_names(member.player for member in members)
    results = [
        _day_row(row, names[row.member.player_id], is_open) for row in standings.day_rows(club, members, day)
    ]
    number = dailies.number_of(day)
    text = as_text.day(club, day, number, results)
    return {"date": day.isoformat(), "number": number, "results": results, "text": text}


def month_payload(club: Club, members: list[Member], month: date) -> dict[str, Any]:
    if month > clock.today():
        raise Refusal(404, "not_found", _("That month has not come yet."))
    rows = membership.results_of(club, members, month)
    # Members first, so that they have the names that they have everywhere else in the club.
    players = [*(member.player for member in members), *(row.player for row in rows if row.player)]
    names, ids = visibility.distinct_names(players), {member.player_id: member.pk for member in members}
    results: list[dict[str, Any]] = [
        {
            "member": ids.get(row.player.pk) if row.player else None,
            "name": names[row.player.pk] if row.player else visibility.shown(None).name,
            "rank": row.rank,
            "points": row.points,
            "wins": row.wins,
        }
        for row in rows
    ]
    is_finished = standings.is_finished(month)
    return {
        "month": f"{month.year:04}-{month.month:02}",
        "finished": is_finished,
        "rule": str(standings.RULE),
        "results": results,
        "text": as_text.month(club, month, is_finished, results),
    }


def summaries(player: Player | None, day: date, draw: int | None = None) -> list[dict[str, Any]]:
    """A line's worth for each of the player's clubs: their place that day, and who has not played."""
    found = []
    for club in membership.clubs_of(player):
        if draw not in (None, club.draw):
            continue
        members = standings.members_of(club)
        names = visibility.distinct_names(member.player for member in members)
        rows = standings.day_rows(club, members, day)
        others = [row for row in rows if row.member.player != player]
        race = membership.current_race(club)
        found.append(
            {
                "id": club.pk,
                "name": club.name,
                "rank": next((row.rank for row in rows if row.member.player == player), None),
                "played": sum(row.game is not None for row in rows),
                "members": len(rows),
                "absent": [names[row.member.player_id] for row in others if row.game is None],
                "race": race.pk if race and race.deal_id is None else None,
            }
        )
    return found


def _day_row(row: DayRow, name: str, is_open: bool) -> dict[str, Any]:
    game, player = row.game if row.counts else None, row.member.player
    won_again = [each for each in row.retries if each.status == Game.Status.WON]
    times = [each.time_ms or 0 for each in won_again if visibility.shown(player, each).counts]
    return {
        "member": row.member.pk,
        "name": name,
        "status": row.status,
        "rank": row.rank,
        "time_ms": row.time_ms,
        "home": row.home,
        "points": row.points,
        "hinted": bool(game and game.hinted),
        "held": not row.counts,
        "retries": len(row.retries),
        "retry_time_ms": min(times, default=None),
        "game": str(game.pk) if game and is_open else None,
    }
