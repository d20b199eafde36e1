"""Who opened a socket."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest
from django.http.cookie import parse_cookie
from django.utils.translation import get_language_from_request

from game.core import origins
from game.models import Player
from game.players import accounts, identity
from game.players.authentication import bearer_header

FIRST_RELEASE_SESSION_COOKIE = "sessionid"


def session_key(cookies: Mapping[str, str]) -> str | None:
    """The older cookie may be another site's. Its key then names no session here."""
    return cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(FIRST_RELEASE_SESSION_COOKIE)


def header(scope: dict[str, Any], name: bytes) -> str | None:
    return next((value.decode("latin-1") for key, value in scope["headers"] if key == name), None)


def language_of(scope: dict[str, Any]) -> str:
    request = HttpRequest()
    request.COOKIES = parse_cookie(header(scope, b"cookie") or "")
    request.META["HTTP_ACCEPT_LANGUAGE"] = header(scope, b"accept-language") or ""
    return get_language_from_request(request)


def from_another_origin(scope: dict[str, Any]) -> bool:
    """Browsers send cookies with a socket that any page opens, and say which page it was.

    Programs send no Origin, or bring a token. Unlike Channels' validator, this tells ports apart.
    """
    origin = header(scope, b"origin")
    if origin is None or bearer_header(header(scope, b"authorization")):
        return False
    host = header(scope, b"host")
    if origins.is_own(origin, f"http://{host}", f"https://{host}"):
        return False
    origins.report_mismatch(origin, settings.PUBLIC_URL or f"http://{host}")
    return True


def player_of_socket(scope: dict[str, Any]) -> Player | None:
    if authorization := bearer_header(header(scope, b"authorization")):
        return identity.player_for_header(authorization)
    key = session_key(parse_cookie(header(scope, b"cookie") or ""))
    if key is None:
        return None
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    player = accounts.player_in_browser(request.session, get_user(request))
    return player and identity.unless_banned(player)
