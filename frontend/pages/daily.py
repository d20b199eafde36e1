"""The home page, the link to somebody's result, and the calendar reminder. None makes a game or a guest."""

from datetime import datetime, time, timedelta
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe
from icalendar import Alarm, Calendar, Event

from frontend.pages.public import OfflinePage, public_page, render_public
from game.core import clock, days
from game.core.links import origin_of
from game.daily.outcome import Outcome, outcome_of
from game.models import Game
from game.players import visibility
from leaderboard.templatetags.boards import duration

HOME_TEMPLATE = "frontend/today.html"
HOURS = [str(hour) for hour in range(24)]


def _in_words(outcome: Outcome, name: str) -> str:
    daily = _("Daily #%(number)s") % {"number": outcome.number} if outcome.number > 0 else _("the daily")
    if outcome.won and outcome.attempt == 1:
        sentence = _("%(name)s won %(daily)s in %(time)s")
    elif outcome.won:
        sentence = _("%(name)s won %(daily)s in %(time)s on try %(attempt)s")
    elif outcome.attempt == 1:
        sentence = ngettext(
            "%(name)s got %(count)s card home in %(daily)s",
            "%(name)s got %(count)s cards home in %(daily)s",
            outcome.home,
        )
    else:
        sentence = ngettext(
            "%(name)s got %(count)s card home in %(daily)s on try %(attempt)s",
            "%(name)s got %(count)s cards home in %(daily)s on try %(attempt)s",
            outcome.home,
        )
    result = sentence % {
        "name": name,
        "daily": daily,
        "time": duration(outcome.time_ms or 0),
        "count": outcome.home,
        "attempt": outcome.attempt,
    }
    return _("%(result)s, with hints") % {"result": result} if outcome.hinted else result


@require_safe
def result_to_beat(request: HttpRequest, id: UUID) -> HttpResponse:
    """Opens the day of a shared game: the home page while that is today, and then its deal in the archive."""
    game, now = (
        Game.objects.filter(pk=id, kind=Game.Kind.DAILY).select_related("deal", "player").first(),
        clock.now(),
    )
    if game is None:
        return redirect("today")
    code = game.deal.public_code(now)
    sender = visibility.shown(game.player, game)
    if not sender.counts or game.status_at(now) == Game.Status.PLAYING:
        return (
            redirect("challenge", code)
            if code
            else redirect(reverse("today", query={"draw": game.deal.draw}))
        )
    rival, name = outcome_of(game), sender.name if game.player.named else ""
    return render_public(
        request,
        "frontend/past-result.html" if code else HOME_TEMPLATE,
        status=200,
        rival=rival,
        sender=name,
        rival_words=_in_words(rival, name or _("A friend")),
        code=code,
        is_over=game.day != days.day_of(now),
    )


@require_safe
def reminder(request: HttpRequest) -> HttpResponse:
    hour = request.GET.get("hour")
    if hour not in HOURS:
        return HttpResponseBadRequest("hour: give a whole number from 0 to 23.", content_type="text/plain")
    home = origin_of(request) + reverse("today")
    alarm = Alarm()
    for name, value in {
        "action": "DISPLAY",
        "description": settings.SITE_NAME,
        "trigger": timedelta(0),
    }.items():
        alarm.add(name, value)
    event = Event()
    fields = {
        # One id for the site, so that a calendar replaces the reminder when the hour is changed.
        "uid": f"daily@{request.get_host()}",
        "dtstamp": clock.now(),
        # With no zone, it follows the player's own clock through travel and clock changes.
        "dtstart": datetime.combine(clock.today() - timedelta(days=1), time(int(hour))),
        "duration": timedelta(minutes=10),
        "rrule": {"freq": "daily"},
        "summary": _("Play today’s %(site)s") % {"site": settings.SITE_NAME},
        "description": home,
        "url": home,
        "transp": "TRANSPARENT",
    }
    for name, field in fields.items():
        event.add(name, field)
    event.add_component(alarm)
    calendar = Calendar(version="2.0", prodid="-//Klondike//Daily reminder//EN")
    calendar.add_component(event)
    headers = {"Content-Disposition": 'attachment; filename="klondike.ics"'}
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8", headers=headers)


urlpatterns = [
    path("", public_page(HOME_TEMPLATE), name="today"),
    path("d/<uuid:id>/", result_to_beat, name="result-to-beat"),
    path("reminder.ics", reminder, name="reminder"),
]
OFFLINE_PAGES = [OfflinePage("/", serves=r"^/d/[^/]+/$")]
