"""The network address of a client, behind the site's own proxies."""

from ipaddress import ip_address, ip_network
from typing import Any

from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    """What rates are counted by. Only the entries that our own proxies appended are believed."""
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), request.META.get("REMOTE_ADDR", "")]
    try:
        address = ip_address(hops[-1 - settings.TRUSTED_PROXIES].strip())
    except (IndexError, ValueError):
        return hops[-1]
    if address.version == 4:
        return str(address)
    # One IPv6 customer has a whole /64.
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


def address_of(scope: dict[str, Any]) -> str:
    request = HttpRequest()
    request.META["REMOTE_ADDR"] = (scope.get("client") or [""])[0]
    forwarded = (value.decode("latin-1") for key, value in scope["headers"] if key == b"x-forwarded-for")
    request.META["HTTP_X_FORWARDED_FOR"] = ",".join(forwarded)
    return client_address(request)
